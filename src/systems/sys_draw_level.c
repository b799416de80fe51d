// Adds the level's cells to the scene that sys_render will draw.
#include "core.h"

void sys_draw_level(const Game *game, Frame *frame)
{
    Renderer *renderer = render_begin(game, frame);
    Levels *levels = &game->resources->levels;
    const LevelData *data = level_data(game);
    if (levels->scene != game->resources->scenes) {
        levels->scene = game->resources->scenes;
        levels->art.mesh = 0;
        levels->drawn = NULL;
    }
    if (!data->visible.root || !frame_sees(frame, game->world.level.groups)) {
        return;
    }
    if (levels->drawn != data) {
        levels->drawn = data;
        level_art_make(&levels->art, renderer, data);
    }
    level_art_draw(&levels->art, renderer, data);
}
