// Used if a game with com_effects has no game_show_message().
#include "core.h"

void game_show_message(Game *game, Entity e, const char *text)
{
    (void)game, (void)e;
    log_warning_once("\"%s\" isn't shown, since the game has no game_show_message()", text);
}
