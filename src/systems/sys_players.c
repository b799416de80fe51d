// Lets a player join by pressing INPUT_CONFIRM, unless game->players.closed is set.
#include "core.h"

void sys_players(Game *game)
{
    Players *players = &game->players;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const bool asks = game->input.players[player].pressed >> INPUT_CONFIRM & 1;
        players->arrived[player] = asks && !players->joined[player] && !players->closed;
        players->joined[player] |= players->arrived[player];
    }
    game->resources->has_players = true;
}
