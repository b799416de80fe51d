#pragma once

#include "types.h"

#define GAME_ID "example-ramps"
#define GAME_TITLE "Ramps"
#define UI_PANEL 0x283050

typedef struct {
    int gems;
} State;
#define STATE_FIELDS FIELD(State, gems)
typedef NoMembers Bot;
