// Ages the screen effects that die away, and switches each off at its end.
#include "core.h"

void sys_screen_effects(Game *game)
{
    for (int i = 0; i < FX_COUNT; i++) {
        ScreenEffect *effect = &game->screen_effects.all[i];
        if (effect->seconds > 0 && (float)++effect->age >= effect->seconds * TICKS_PER_SECOND) {
            *effect = (ScreenEffect){0};
        }
    }
}
