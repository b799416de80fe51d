// Dispatches each change of hit points, and each death, once.
#include "core.h"

void sys_health(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_HEALTH) {
        Health *health = &world->health[e];
        const Ref self = ref_to(world, e);
        health->immune = MAX(health->immune - TICK, 0);
        health->max = health->max ? health->max : MAX(health->hp, health->noticed);
        if (health->noticed && health->noticed != health->hp) {
            dispatch(game, health->on_change, e, 0);
        }
        if (!ref_get(world, self)) {
            continue;
        }
        health->noticed = health->hp;
        if (health->hp > 0) {
            continue;
        }
        world->signature[e] &= ~HAS_HEALTH;
        if (health->on_death) {
            dispatch(game, health->on_death, e, 0);
        } else {
            entity_destroy(world, e);
        }
    }
}
