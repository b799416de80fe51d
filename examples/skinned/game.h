#pragma once

#include "types.h"

#define GAME_ID "example-skinned"
#define GAME_TITLE "Pumpkin Tourney"
#define UI_PANEL 0x283050
enum { PUMPKINS = 8 };

typedef struct {
    int chopped;
    uint32_t cheer_until; // A tick.
} State;
#define STATE_FIELDS FIELD(State, chopped), FIELD(State, cheer_until)
typedef NoMembers Bot;
