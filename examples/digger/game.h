#pragma once

#include "types.h"

#define GAME_ID "example-digger"
#define GAME_TITLE "Digger"
#define UI_PANEL 0x181020

typedef struct {
    int freed, rest; // `rest` is the ticks until the mole can dig again.
} State;
#define STATE_FIELDS FIELD(State, freed), FIELD(State, rest)
typedef NoMembers Bot;
