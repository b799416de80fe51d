// Used if a game with com_rulebook has no game_go_to_level().
#include "core.h"

bool game_go_to_level(Game *game, const char *level, const char *entrance)
{
    (void)game, (void)entrance;
    log_warning_once("\"%s\" isn't entered, since the game has no game_go_to_level()", level);
    return false;
}
