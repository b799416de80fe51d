// The rows of an options menu: volumes, full screen, quality and camera shake. It has no row in
// world.h. Call it from the UI in each tick that the menu is open. It saves each change.
//
//     options_menu(game, (Rect){220, 100, 200, 22}, 26, NULL);
#pragma once

#include "gfx/canvas.h"
#include "types.h"

typedef struct {
    const char *label;
    enum { OPTION_EFFECTS, OPTION_MUSIC, OPTION_FULLSCREEN, OPTION_QUALITY, OPTION_SHAKE } kind;
    bool hides_value; // A switch then doesn't say "On" or "Off".
} OptionRow;

// The first row goes in `rect`, and each of the rest `spacing` lower. `rows` ends with {0}, and
// NULL shows every option. Returns the Y of the row that would come next.
float options_menu(Game *game, Rect rect, float spacing, const OptionRow *rows);
