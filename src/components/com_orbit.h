// Holds a camera on an arm that swings round a target, and keeps it out of walls. With no arm, it
// is a first-person camera. blueprints/blu_cameras.h spawns each kind. It is for root entities.
//
//     const Entity camera = orbit_find(world, hero);
//     orbit_turn(world, camera, &game->input, right_stick);
//     const vec3s ahead = orbit_direction(world, camera, left_stick);
#pragma once

#include "platform/input.h"
#include "types.h"

typedef struct {
    Ref target;
    vec3s center;   // The target's position. With no target, set it yourself.
    vec3s offset;   // From there to the pivot of the arm.
    float shoulder; // How far the camera is to the right of the arm.
    float yaw;      // Degrees. At 0 it looks along -Z, and more turns it left.
    float pitch;    // Degrees. Under 0 it looks down.
    float min_pitch, max_pitch;
    float distance;                   // The arm's length, when nothing is in the way.
    float min_distance, max_distance; // For orbit_zoom().
    float stiffness;                  // How fast it catches up, per second: 60 never lags.
    vec2s sensitivity;                // Scales orbit_turn(). A negative Y inverts it.
    uint32_t walls;                   // The layers that it stays out of.
    float hide_within;                // Any nearer, the camera `hides` the target. 0 is never.
    bool first_person; // It is `eye_height` above the target, with no arm and no lag.
    float eye_height;

    bool placed; // Clear it for a cut. sys_orbit keeps this and the rest.
    vec3s lag;   // From the pivot to where it trails behind.
    float arm;   // It eases toward `distance`.
    float share; // The fraction of its way out that there is room for.
} Orbit;
#define ORBIT_FIELDS                                                                              \
    FIELD_REF(Orbit, target), FIELD(Orbit, center), FIELD(Orbit, offset), FIELD(Orbit, shoulder), \
        FIELD(Orbit, yaw), FIELD(Orbit, pitch), FIELD_OR(Orbit, min_pitch, -85),                  \
        FIELD_OR(Orbit, max_pitch, 85), FIELD_OR(Orbit, distance, 6),                             \
        FIELD_OR(Orbit, min_distance, 2), FIELD_OR(Orbit, max_distance, 12),                      \
        FIELD_OR(Orbit, stiffness, 10), FIELD_OR(Orbit, sensitivity, {1, 1}),                     \
        FIELD_MASK(Orbit, walls, LAYERS), FIELD_OR(Orbit, hide_within, 1.5f),                     \
        FIELD(Orbit, first_person), FIELD(Orbit, eye_height), FIELD(Orbit, placed),               \
        FIELD(Orbit, lag), FIELD(Orbit, arm), FIELD(Orbit, share)

// The first camera that has this target, or 0.
Entity orbit_find(const World *world, Entity target);

// Turns it by a captured mouse, a dragging finger and a stick, and zooms it by the mouse's wheel.
void orbit_turn(World *world, Entity camera, const Input *input, vec2s stick);

// Each step is a notch of the wheel. Above 0 it goes nearer.
void orbit_zoom(World *world, Entity camera, float steps);

// The level direction that a stick means: up is away from the camera. It keeps the stick's length.
vec3s orbit_direction(const World *world, Entity camera, vec2s stick);
