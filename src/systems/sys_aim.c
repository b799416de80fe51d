// Turns each entity toward its Aim.
#include "core.h"

void sys_aim(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TRANSFORM | HAS_AIM) {
        const Aim *aim = &world->aim[e];
        if (aim->direction.x != 0 || aim->direction.z != 0) {
            const versors now = world->transform[e].rotation;
            const versors wanted = rotation_facing(aim->direction);
            transform_set_rotation(world, e,
                                   rotation_mix(now, wanted, MIN(aim->quickness * TICK, 1)));
        }
    }
}
