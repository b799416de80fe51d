// A line of text that the player types. A click or Confirm starts the typing, and Enter, Esc or a
// click elsewhere ends it. With a gamepad, Up and Down choose each letter.
//
//     if (UI_TEXT_FIELD(game, state->name, .label = "Name", .note = "Who are you?")) { ... }
#pragma once

#include "ui.h"

// `text` is an array of char, whose size is the limit. It changes as the player types, and is
// always whole UTF-8. The note shows while it is empty. Returns true when Enter or Confirm ends the
// typing.
#define UI_TEXT_FIELD(game, text, ...) \
    ui_text_field(game, text, UI_ARRAY_SIZE(text), (UiButton){__VA_ARGS__})
bool ui_text_field(Game *game, char *text, size_t size, UiButton button);

// Gives the focus to the next widget, which must be a text field, and starts the typing.
void ui_start_typing(Game *game);

// While a field is typed in, these keys arrive in input.typed, in order with the text. The codes
// are those that a terminal uses.
enum {
    TYPED_HOME = 1,
    TYPED_LEFT = 2,
    TYPED_END = 5,
    TYPED_RIGHT = 6,
    TYPED_BACKSPACE = '\b',
    TYPED_ENTER = '\n',
    TYPED_ESCAPE = 27,
    TYPED_DELETE = 127,
};

// It doesn't compile with a pointer, whose size is not the text's.
#define UI_ARRAY_SIZE(text) _Generic(&(text), char(*)[sizeof(text)] : sizeof(text))
