#pragma once

#include "types.h"

#define GAME_ID "example-shapes"
#define GAME_TITLE "Shapes"
#define CANVAS_WIDTH 480
#define CANVAS_HEIGHT 270
#define UI_TEXT 0xe8f4ff
#define UI_RIM 0x4058c0
#define UI_PANEL 0x090b20

typedef struct {
    int score, lives;
} State;
#define STATE_FIELDS FIELD(State, score), FIELD(State, lives)
typedef NoMembers Bot;
