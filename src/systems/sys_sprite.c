// Plays each Sprite's clip, and fades its flash.
#include "core.h"

void sys_sprite(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_SPRITE) {
        EACH_AHEAD (e, ahead) {
            PREFETCH(world->sprite[ahead]);
        }
        Sprite *sprite = &world->sprite[e];
        if (sprite->clip[0]) {
            sprite->seconds += sprite->speed * TICK;
        }
        if (sprite->flash != 0) { // Memory that is only read needn't be written back.
            sprite->flash = MAX(sprite->flash - 5 * TICK, 0);
        }
    }
}
