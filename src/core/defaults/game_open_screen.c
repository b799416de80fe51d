// Used if a game with com_effects has no game_open_screen().
#include "core.h"

void game_open_screen(Game *game, Screen screen)
{
    (void)game, (void)screen;
    log_warning_once("no screen opens, since the game has no game_open_screen()");
}
