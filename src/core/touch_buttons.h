// Shows the buttons of platform/touch.h. Call these in a tick.
#pragma once

#include "platform/touch.h"
#include "types.h"

// Puts a touch button on the screen for this tick, if INPUTS binds it. It is drawn only while the
// player uses touch. With a NULL label, it shows its own arrow or letter.
void ui_touch_button(Game *game, TouchButton button, const char *label);
void ui_touch_arrows(Game *game);
