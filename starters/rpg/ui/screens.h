// What the HUD and the menus share.
#pragma once

#include "core.h"

#define MIDDLE (CANVAS_WIDTH / 2.0f)

static inline bool uses_touch(const Game *game)
{
    return game->input.device == DEVICE_TOUCH;
}

// One line on a dark plate, which can be read over any scenery. `at` is its top, as for any text.
void show_label(Canvas *canvas, vec2s at, Color color, Align align, const char *text);

void show_hud(Game *game, Entity hero);
// Until a browser has stored the save, show_notice() puts other words in place of these.
#define SAVED_NOTICE "The quest is saved up to here."
void show_notice(Game *game);
