// Adds the level's cells to the scene that sys_render will draw.
#include "core.h"

void sys_draw_level(const Game *game, Frame *frame)
{
    level_draw(game, render_begin(game, frame));
}
