// Jitters each Shake, and puts it back in the middle when its time is up.
#include "core.h"

void sys_shake(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TRANSFORM | HAS_SHAKE) {
        Shake *shake = &world->shake[e];
        if (shake->seconds > 0) {
            shake->seconds -= TICK;
            const float radius = shake->seconds > 0 ? shake->radius : 0;
            const vec3s middle = world->node[e].parent
                                     ? VEC3(0)
                                     : glms_vec3_sub(world->transform[e].position, shake->offset);
            shake->offset = random_vec3(&world->looks, radius);
            transform_set_position(world, e, glms_vec3_add(middle, shake->offset));
        }
    }
}
