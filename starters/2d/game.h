// The game's name, its colours, and the State that outlives scenes.
#pragma once

#include "types.h"

#define GAME_ID "starter-2d" // Names the program and the save folder.
#define GAME_TITLE "Foxfire"

#define UI_TEXT 0xfff1d6
#define UI_DIM 0x8d7aa8
#define UI_ACCENT 0xffd166
#define UI_BUTTON 0x3b2f5b
#define UI_RIM 0x7a5a9c
#define UI_PANEL 0x1f1833

// One run through all the levels.
typedef struct {
    uint32_t fireflies;
    uint32_t fireflies_seen; // In all the levels so far.
    uint32_t faints;
    uint32_t ticks;
    bool paused;
    bool finished;
} State;
#define STATE_FIELDS                                                             \
    FIELD(State, fireflies), FIELD(State, fireflies_seen), FIELD(State, faints), \
        FIELD(State, ticks), FIELD(State, paused), FIELD(State, finished)

// The move that the bot is making. It isn't game state, so no replay needs it.
typedef struct {
    int jump_ticks; // How much longer it holds each button.
    int run_ticks;
} Bot;
