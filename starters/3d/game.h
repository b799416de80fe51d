// The game's name, its colours, and the State that outlives scenes.
#pragma once

#include "types.h"

#define GAME_ID "starter-3d" // Names the program and the save folder.
#define GAME_TITLE "Cloudhop"

#define UI_TEXT 0xfffaf0
#define UI_DIM 0xa8b8d8
#define UI_ACCENT 0xffd040
#define UI_BUTTON 0x2c3e6c
#define UI_RIM 0x5a78b8
#define UI_PANEL 0x1a2444

typedef struct {
    Screen screen;
    uint32_t stars, all_stars;
    float seconds; // Of play, as the HUD shows them.
} State;
#define STATE_FIELDS                                                                  \
    FIELD_ENUM(State, screen, SCREENS), FIELD(State, stars), FIELD(State, all_stars), \
        FIELD(State, seconds)

// What the bot remembers. It isn't game state, so no replay needs it.
typedef struct {
    int step; // Of its route.
} Bot;
