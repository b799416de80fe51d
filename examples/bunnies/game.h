#pragma once

#include "types.h"

#define GAME_ID "example-bunnies"
#define GAME_TITLE "Bunnies"
#define UI_PANEL 0x34263a

#define BUNNY_GRAVITY 400.0f // Pixels a second squared.
#define MEADOW_WIDTH 628.0f  // Between the middles of the outermost bunnies.
#define MEADOW_FLOOR (-172.0f)

typedef struct {
    int bunnies;
} State;
#define STATE_FIELDS FIELD(State, bunnies)
typedef NoMembers Bot;
