// Plays each Sprite's clip, and fades its flash.
#include "core.h"

void sys_sprite(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_SPRITE) {
        Sprite *sprite = &world->sprite[e];
        sprite->seconds += sprite->clip[0] ? sprite->speed * TICK : 0;
        sprite->flash = MAX(sprite->flash - 5 * TICK, 0);
    }
}
