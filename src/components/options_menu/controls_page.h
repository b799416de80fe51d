// The page of the options menu on which the player rebinds the actions.
#pragma once

#include "core.h"

// It begins on the tab of the device in use.
void controls_page_open(Game *game);

// Returns true when the player chooses Back.
bool controls_page_show(Game *game);

// A length that suits the built-in font, scaled to the theme's.
static inline float options_menu_length(const Game *game, float length)
{
    const float size = game->resources->widgets.theme.size;
    return roundf(size > 0 ? length * size / FONT_HEIGHT : length);
}
