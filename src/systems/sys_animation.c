// Advances the time of each Animation's clip.
#include "core.h"

void sys_animation(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_ANIMATION) {
        world->animation[e].seconds += world->animation[e].speed * TICK;
    }
}
