// Used if a game with com_effects has no game_flags().
#include "core.h"

uint32_t *game_flags(Game *game)
{
    return &game->effect_flags.bits;
}
