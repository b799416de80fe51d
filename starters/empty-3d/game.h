// The game's name, its colours, and the State that outlives scenes.
#pragma once

#include "types.h"

#define GAME_ID "starter-empty-3d" // Names the program and the save folder.
#define GAME_TITLE "Empty 3D"

// For ui_text(), and for the widgets that ./jam take ui brings.
#define UI_TEXT 0xf0f0f0
#define UI_DIM 0x888c98
#define UI_ACCENT 0xffc04a
#define UI_BUTTON 0x2c303c
#define UI_RIM 0x505868
#define UI_PANEL 0x14161c

// Give each member a row in the table.
typedef struct {
    int score;
} State;
#define STATE_FIELDS FIELD(State, score)

// What a game_bot() of your own remembers. Until you write one, --autoplay presses keys at random.
typedef NoMembers Bot;
