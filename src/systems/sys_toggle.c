// Sets or clears the bits of each Toggle, by where it is in its cycle.
#include "core.h"

void sys_toggle(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TOGGLE) {
        Toggle *toggle = &world->toggle[e];
        const float cycle = MAX(toggle->on_seconds + toggle->off_seconds, TICK);
        const float middle = fmodf(toggle->clock + TICK / 2, cycle); // Of this tick.
        toggle->clock = middle + TICK / 2;
        if (middle < toggle->on_seconds) {
            world->signature[e] |= toggle->mask;
        } else {
            world->signature[e] &= ~toggle->mask;
        }
    }
}
