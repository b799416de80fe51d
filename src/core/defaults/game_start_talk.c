// Used if a game with com_effects has no game_start_talk().
#include "core.h"

void game_start_talk(Game *game, Entity source, const char *node)
{
    (void)game, (void)source;
    log_warning_once("\"%s\" isn't started, since the game has no game_start_talk()", node);
}
