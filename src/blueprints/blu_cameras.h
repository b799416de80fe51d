// Three kinds of camera for a 3D game. Each adds a Camera and an Orbit to a root entity, and
// returns the Orbit, for any change. com_orbit.h has the calls that turn them. Distances suit a
// game in metres.
//
//     blu_third_person_camera(spawn(world), hero, LAYER_WALL)->distance = 4;
#pragma once

#include "com_orbit.h"

// Follows behind the target, and never goes into a collider on the layers `walls`.
Orbit *blu_third_person_camera(Builder camera, Entity target, uint32_t walls);

// Looks out from this far above the target's position.
Orbit *blu_first_person_camera(Builder camera, Entity target, float eye_height);

// Circles a point, as in a model viewer or a board game.
Orbit *blu_orbit_camera(Builder camera, vec3s center, float distance);
