// Counts down each Lifespan.
#include "core.h"

void sys_lifespan(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_LIFESPAN) {
        Lifespan *lifespan = &world->lifespan[e];
        lifespan->seconds -= TICK;
        if (lifespan->seconds <= 0) {
            const Ref self = ref_to(world, e); // The action may destroy it, and reuse its slot.
            dispatch(game, lifespan->on_end, e, 0);
            entity_destroy(world, ref_get(world, self));
        }
    }
}
