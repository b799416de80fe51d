// Shakes a player's gamepad. It does nothing in a replay, in a rewind or for a bot, or if the
// player has turned it off in the options.
#pragma once

#include "types.h"

// `strength` is from 0 to 1. A call replaces the pad's last one, so a zero stops it. In a game
// without the part `players`, player 0 has the gamepad that is in use.
void rumble(Game *game, int player, float strength, float seconds);
