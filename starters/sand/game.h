// The game's name, its colours, and the State that outlives scenes.
#pragma once

#include "types.h"

#define GAME_ID "starter-sand" // Names the program and the save folder.
#define GAME_TITLE "Sandbox"

#define UI_TEXT 0xf4ecdc
#define UI_DIM 0x7c7894
#define UI_ACCENT 0xf4c460
#define UI_BUTTON 0x2c2840
#define UI_RIM 0x4c4868
#define UI_PANEL 0x14121e

typedef struct {
    TileMaterial brush;
    vec2s cursor;        // On the canvas.
    uint32_t discovered; // A bit for each row of `reactions`.
    int newest;          // The row that was discovered last,
    float news;          // and the seconds left to say so.
    bool paused;
} State;
#define STATE_FIELDS                                                                          \
    FIELD_ENUM(State, brush, TILE_MATERIALS), FIELD(State, cursor), FIELD(State, discovered), \
        FIELD(State, newest), FIELD(State, news), FIELD(State, paused)

// What the bot remembers.
typedef struct {
    int ticks; // Spent on experiments.
} Bot;
