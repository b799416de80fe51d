#pragma once

#include "types.h"

#define GAME_ID "shelf-mixed"
#define GAME_TITLE "Shelf"

#define UI_TEXT 0xffffff
#define UI_DIM 0x808080
#define UI_ACCENT 0xffff00
#define UI_BUTTON 0x404040
#define UI_RIM 0xc0c0c0
#define UI_PANEL 0x202020

typedef struct {
    Color backdrop; // If not 0, game_draw() first paints it, as a game with no camera does.
    bool paused;
    bool only_2d; // The 3D renderer is left out, as in most 2D games.
} State;
#define STATE_FIELDS FIELD_COLOR(State, backdrop), FIELD(State, paused), FIELD(State, only_2d)

typedef struct {
    int unused;
} Bot;
