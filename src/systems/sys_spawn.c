// Builds the blueprint of each Spawn that is due. Run it between two runs of sys_transform.
#include "core.h"

void sys_spawn(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_SPAWN) {
        Spawn *spawner = &world->spawn[e];
        spawner->seconds -= TICK;
        if (spawner->seconds >= TICK / 2) { // The nearest tick, whichever way the sum was rounded.
            continue;
        }
        spawner->seconds = MAX(spawner->seconds, -TICK / 2) + spawner->interval;
        const Entity made = spawn_blueprint(world, spawner->blueprint, position_of(world, e));
        if (made) {
            if (spawner->count > 0 && --spawner->count == 0) {
                world->signature[e] &= ~HAS_SPAWN;
            }
            dispatch(game, spawner->on_spawn, e, made);
        }
    }
}
