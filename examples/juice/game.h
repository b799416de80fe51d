#pragma once

#include "types.h"

#define GAME_ID "example-juice"
#define GAME_TITLE "Juice"
#define UI_PANEL 0x100c20

typedef struct {
    int shattered;
} State;
#define STATE_FIELDS FIELD(State, shattered)
typedef NoMembers Bot;
