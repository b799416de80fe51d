// Text that tells the player what to press. Use it only for drawing: in the world, or in the size
// of a widget, it would make a replay depend on the keyboard and on the bindings.
#pragma once

#include "platform/pad_names.h"
#include "types.h"

typedef struct {
    char text[256];
} KeyHint;

// Puts the name of an action's first binding in place of each {action}, for the device in use and
// as the player has bound it. "{jump}: jump" gives "Space: jump", or "Cross: jump" on a PlayStation
// pad, and "{up}{left}{down}{right}" gives "ZQSD" on AZERTY.
KeyHint ui_hint(const Game *game, const char *text);

// The same, for whichever of three texts suits the device in use.
KeyHint ui_device_hint(const Game *game, const char *keys, const char *gamepad, const char *touch);

typedef struct {
    bool is_gamepad;
    PadFamily family;
    int key_set; // As in KEY_FOR().
    bool is_touch;
} HintDevice;

// The same, for a device of your choice. An action that has nothing on that device shows its key.
KeyHint ui_hint_for(const Game *game, HintDevice device, const char *text);
