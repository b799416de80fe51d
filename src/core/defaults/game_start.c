// Used if the game has no game_start(). The State starts with the defaults of its field table.
#include "core.h"

void game_start(Game *game)
{
    (void)game;
}
