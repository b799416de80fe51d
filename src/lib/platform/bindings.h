// Sorts an action's bindings by the device that they are on, and names them for the player.
#pragma once

#include "platform/controls.h"
#include "platform/pad_names.h"

// The groups from 0 to MAX_KEY_SETS - 1 are the keyboard's key sets. The mouse is in the first.
enum { GROUP_GAMEPAD = MAX_KEY_SETS, GROUP_COUNT, GROUP_NONE = -1 };

// Touch bindings and empty ones are in GROUP_NONE.
int binding_group(Binding binding);

// Where a row of a Keymap has its binding number `index` of this group, or -1 if it has too few.
int bindings_find(const Binding row[MAX_BINDINGS], int group, int index);
int bindings_count(const Binding row[MAX_BINDINGS], int group);

// For SDL_SCANCODE_W, "W" on QWERTY and "Z" on AZERTY.
Name key_name(const KeyLayout *layout, int scancode);

// Such as "Space", "Right click" or "Cross". The built-in font can show every name.
Name binding_name(Binding binding, const KeyLayout *layout, PadFamily family);
