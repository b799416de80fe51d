// Shows the buttons and sticks of platform/touch_layout.h. Call these in a tick. To move them,
// define TOUCH_LAYOUT in ids.h, with rows like those of the default in touch_buttons.c.
#pragma once

#include "platform/touch_layout.h"
#include "types.h"

// Puts a touch button or a stick on the screen for this tick, if INPUTS binds it. It is drawn only
// while the player uses touch. With a NULL label, it shows its own arrow or letter.
void ui_touch_button(Game *game, TouchButton button, const char *label);
void ui_touch_arrows(Game *game);

// The rows of TOUCH_LAYOUT are for a screen of 640 by 360, so that a button fits a thumb whatever
// the canvas's size. touch_place() gives one in the game's own canvas units.
extern const TouchLayout touch_layout[TOUCH_COUNT];
TouchLayout touch_place(TouchButton button);
