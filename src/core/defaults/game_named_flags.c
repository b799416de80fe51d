// Used if a game with com_rulebook has no game_named_flags().
#include "core.h"

NamedFlags *game_named_flags(Game *game)
{
    return &game->named_flags;
}
