#include "core.h"

#define MOUSE_DEGREES 0.14f          // For each count of the mouse.
#define STICK_DEGREES VEC2(170, 102) // A second, at full tilt.
#define ZOOM_STEP 0.88f              // The share of the distance that a step leaves.

Entity orbit_find(const World *world, Entity target)
{
    EACH (world, e, HAS_ORBIT) {
        if (ref_get(world, world->orbit[e].target) == target) {
            return e;
        }
    }
    return 0;
}

void orbit_turn(World *world, Entity camera, const Input *input, vec2s stick)
{
    if (!has(world, camera, HAS_ORBIT)) {
        return;
    }
    Orbit *orbit = &world->orbit[camera];
    const float right = input->look.x * MOUSE_DEGREES + stick.x * STICK_DEGREES.x * TICK;
    const float up = -input->look.y * MOUSE_DEGREES + stick.y * STICK_DEGREES.y * TICK;
    orbit->yaw = remainderf(orbit->yaw - right * orbit->sensitivity.x, 360);
    orbit->pitch =
        glm_clamp(orbit->pitch + up * orbit->sensitivity.y, orbit->min_pitch, orbit->max_pitch);
    orbit_zoom(world, camera, (float)input->wheel);
}

void orbit_zoom(World *world, Entity camera, float steps)
{
    Orbit *orbit = &world->orbit[camera];
    if (steps != 0 && has(world, camera, HAS_ORBIT) && !orbit->first_person) {
        // A distance that the game has set beyond the limits never jumps to them.
        orbit->distance = glm_clamp(orbit->distance * powf(ZOOM_STEP, glm_clamp(steps, -99, 99)),
                                    fminf(orbit->min_distance, orbit->distance),
                                    fmaxf(orbit->max_distance, orbit->distance));
    }
}

vec3s orbit_direction(const World *world, Entity camera, vec2s stick)
{
    return level_turn(VEC3(stick.x, 0, -stick.y), glm_rad(world->orbit[camera].yaw));
}
