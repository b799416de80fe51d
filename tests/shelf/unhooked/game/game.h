// The State has nothing for the parts.
#pragma once

#include "types.h"

#define GAME_ID "unhooked"
#define GAME_TITLE "Unhooked"

#define UI_TEXT 0xffffff
#define UI_DIM 0x808080
#define UI_ACCENT 0xffff00
#define UI_BUTTON 0x202020
#define UI_RIM 0x404040
#define UI_PANEL 0x101010

typedef struct {
    int score;
} State;
#define STATE_FIELDS FIELD(State, score)

typedef NoMembers Bot;
