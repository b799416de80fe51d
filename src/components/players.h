// Up to four players, numbered from 0, each with a gamepad or a share of the keyboard. A player
// joins by pressing INPUT_CONFIRM. game->input goes on hearing every device, so anyone can work a
// menu. docs/input.md says how devices are given out.
//
//     EACH_PLAYER (game, player) {
//         if (input_pressed(player_input(game, player), INPUT_JUMP)) { jump(game, player); }
//     }
#pragma once

#include "hints.h"
#include "rumble.h"

#include "platform/input.h"

enum { MAX_PLAYERS = MAX_INPUT_PLAYERS };

// It is game->players, and outlives scenes.
typedef struct {
    bool closed; // Set it while no new player may join, as during a round.
    bool joined[MAX_PLAYERS];
    bool arrived[MAX_PLAYERS]; // They joined in this tick.
} Players;
#define PLAYERS_FIELDS \
    FIELD(Players, closed), FIELD_ARRAY(Players, joined), FIELD_ARRAY(Players, arrived)

// Visits the players who have joined.
#define EACH_PLAYER(game, player)                                     \
    for (int player = player_after(game, -1); (player) < MAX_PLAYERS; \
         (player) = player_after(game, player))
int player_after(const Game *game, int player);

// One player's input in this tick. It is idle if they haven't joined, and it lacks the press that
// they joined with. Only the player who has the mouse gets `pointer`, `look` and `wheel`.
const Input *player_input(const Game *game, int player);

int players_count(const Game *game);
bool player_joined(const Game *game, int player);
bool player_just_joined(const Game *game, int player); // True for one tick: spawn their hero.

// Whether a player who has joined is without a device. It is a good time to pause.
bool player_is_unplugged(const Game *game, int player);

// The first is for a game with no lobby: the player gets a free key set, until a gamepad asks to
// join. The second frees the player's number and device.
void player_join(Game *game, int player);
void player_leave(Game *game, int player);

// ui_hint() for this player's device.
KeyHint player_hint(const Game *game, int player, const char *text);

// For a bot, or a test: makes `own` that player's share of `input`. To join, hold INPUT_CONFIRM.
void player_play(Input *input, int player, Input own);

// What player_input() points to.
typedef struct {
    Input inputs[MAX_PLAYERS + 1]; // The last is for a number that is no player's.
} PlayerInputs;
void player_inputs_free(PlayerInputs *inputs);
