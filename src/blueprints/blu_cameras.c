#include "core.h"

Orbit *blu_third_person_camera(Builder camera, Entity target, uint32_t walls)
{
    ADD(camera, Camera, .fov = 58);
    return ADD(camera, Orbit, ref_to(camera.world, target), .offset = {0, 1, 0}, .pitch = -16,
               .max_pitch = 30, .walls = walls);
}

Orbit *blu_first_person_camera(Builder camera, Entity target, float eye_height)
{
    ADD(camera, Camera, .fov = 70);
    return ADD(camera, Orbit, ref_to(camera.world, target), .first_person = true,
               .eye_height = eye_height);
}

Orbit *blu_orbit_camera(Builder camera, vec3s center, float distance)
{
    ADD(camera, Camera, .fov = 50);
    return ADD(camera, Orbit, .center = center, .pitch = -30, .max_pitch = -5, .distance = distance,
               .min_distance = distance / 4, .max_distance = distance * 3);
}
