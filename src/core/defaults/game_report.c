// Used if the game has no game_report().
#include "core.h"

void game_report(const Game *game, struct cJSON *state)
{
    (void)game, (void)state;
}
