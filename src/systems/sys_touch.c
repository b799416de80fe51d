// Shows every touch button that INPUTS binds, with its own arrow or letter. Run it in the tick,
// after the HUD, and not under a menu. platform/touch.c has their places.
#include "core.h"

void sys_touch(Game *game)
{
    for (TouchButton button = 0; button < TOUCH_COUNT; button++) {
        ui_touch_button(game, button, NULL);
    }
}
