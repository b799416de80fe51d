// Text that tells the player what to press.
#pragma once

#include "platform/keyboard.h"
#include "types.h"

typedef struct {
    char text[256];
} KeyHint;

// Puts the name of an action's first key in place of each {action}, as the player's keyboard has
// it: "{up}{left}{down}{right}: walk" gives "ZQSD: walk" on AZERTY. Use it only for drawing. In the
// world, or in the size of a widget, it would make a replay depend on the keyboard.
KeyHint ui_hint(const Game *game, const char *text);

// The same, for whichever of three texts suits the device that the player is using.
KeyHint ui_device_hint(const Game *game, const char *keys, const char *gamepad, const char *touch);
