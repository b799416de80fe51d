// Used if the game hasn't taken the part ui.
#include "core.h"

void ui_begin(Game *game)
{
    (void)game;
}

void ui_end(Game *game)
{
    (void)game;
}

void ui_reset(Game *game)
{
    (void)game;
}

bool ui_find(const Game *game, const char *label, vec2s *point)
{
    (void)game, (void)label, (void)point;
    return false;
}
