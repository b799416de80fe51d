// Used if the game hasn't taken the part `views`.
#include "core.h"

void views_draw(const Game *game, Frame *frame)
{
    if (game->resources->wants_views) {
        log_warning_once("a Camera has a viewport, a monitor or groups: run ./jam take views");
    }
    game_draw(game, frame);
}
