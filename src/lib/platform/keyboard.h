// What the player's keyboard has printed on its keys. Bindings go by a key's place, its SDL
// scancode, so the layout is only for telling the player which key to press.
#pragma once

#include "base/names.h"

enum { KEY_PLACES = 512 };

// A zeroed layout names keys as a US keyboard does.
typedef struct {
    int32_t keys[KEY_PLACES]; // The SDL keycode of each scancode.
} KeyLayout;

// Reads the system's current layout.
KeyLayout key_layout_read(void);

// Whether the key is one that text is typed with: a letter, a digit, a symbol or the space bar.
bool key_types_text(int scancode);
