// Used if the game has no game_dispatch().
#include "core.h"

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    (void)game, (void)action, (void)self, (void)other;
    log_warning_once("actions do nothing, since the game has no game_dispatch()");
}
