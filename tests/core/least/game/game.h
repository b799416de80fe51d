// A game that only counts jumps.
#pragma once

#include "types.h"

#define GAME_ID "least"
#define GAME_TITLE "Least"

#define UI_TEXT 0xffffff
#define UI_DIM 0x808080
#define UI_ACCENT 0xffff00
#define UI_BUTTON 0x202020
#define UI_RIM 0x404040
#define UI_PANEL 0x101010

typedef struct {
    int jumps;
} State;
#define STATE_FIELDS FIELD(State, jumps)

typedef NoMembers Bot;
