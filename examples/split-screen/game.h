#pragma once

#include "types.h"

#define GAME_ID "example-split-screen"
#define GAME_TITLE "Split Screen"
#define UI_PANEL 0x202848
typedef struct {
    Ref crew; // The camera that films for the big screen.
} State;
#define STATE_FIELDS FIELD_REF(State, crew)
typedef NoMembers Bot;
