// Places each orbiting camera. It moves in at once when a wall is in the way, and eases out again.
#include "core.h"

#define EYE_HEIGHT 0.15f // Above the player's middle.
#define CLEARANCE 0.25f  // From walls. It must fit inside the player, and hold the near plane.

void sys_orbit(Game *game)
{
    World *world = &game->world;
    const vec3s eye =
        glms_vec3_add(position_of(world, entity_with(world, HAS_PLAYER)), VEC3(0, EYE_HEIGHT, 0));
    EACH (world, e, HAS_TRANSFORM | HAS_ORBIT) {
        Orbit *orbit = &world->orbit[e];
        const versors rotation = rotation_degrees(orbit->pitch, orbit->yaw, 0);
        const vec3s pivot = world->transform[ref_get(world, orbit->pivot)].position;
        const vec3s wanted =
            glms_vec3_add(pivot, glms_quat_rotatev(rotation, VEC3(0, 0, orbit->distance)));

        const vec3s way = glms_vec3_sub(wanted, eye);
        const Convex lens = convex_box((Box){eye, {CLEARANCE, CLEARANCE, CLEARANCE}});
        const Hit wall = collide_sweep(game, lens, way, LAYER_LAND | LAYER_PLATFORM);
        const float room = wall.entity ? wall.distance / glms_vec3_norm(way) : 1;
        orbit->share = orbit->first_person ? 0 : fminf(room, glm_lerp(orbit->share, 1, 4 * TICK));
        transform_set_position(world, e, vec3_along(eye, way, orbit->share));
        transform_set_rotation(world, e, rotation);
    }
}
