#pragma once

#include "types.h"

#define GAME_ID "example-torches"
#define GAME_TITLE "Torches"
#define UI_PANEL 0x101428

typedef struct {
    int crystals; // That are left.
} State;
#define STATE_FIELDS FIELD(State, crystals)
typedef NoMembers Bot;
