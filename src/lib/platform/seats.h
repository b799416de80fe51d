// Which device each player holds. A device is a gamepad, or a key set of the keyboard; the first
// key set has the mouse and the touch screen too. Who has joined is the game's own state, and the
// seats follow it. Like SDL's list of gamepads, they are the program's, and outlast a reload of the
// code.
#pragma once

#include "platform/controls.h"

typedef struct {
    uint32_t joined; // A bit for each player.
    bool is_open;    // New players may join.
    int join_action; // A device that nobody holds takes a seat by pressing it.
} SeatRules;

// `controls` are those that all devices share, and must have had the event already.
void seats_handle(const Controls *controls, const SDL_Event *event, vec2s window_size);

// Call it once for each tick. It fills in `shares`, and controls->player_pads.
void seats_take(Controls *controls, SeatRules rules, InputShare shares[MAX_INPUT_PLAYERS]);
