// Shows every touch button and stick that INPUTS binds, with its own arrow or letter. Run it in the
// tick, after the HUD, and not under a menu. touch_buttons.h says how to move them.
#include "core.h"

void sys_touch(Game *game)
{
    for (TouchButton button = 0; button < TOUCH_COUNT; button++) {
        ui_touch_button(game, button, NULL);
    }
}
