#pragma once

#include "types.h"

#define GAME_ID "example-dialogue"
#define GAME_TITLE "The Last Ferry"

#define UI_TEXT 0xf4ecdc
#define UI_DIM 0x9088b0
#define UI_ACCENT 0xffc860
#define UI_BUTTON 0x2c2850
#define UI_RIM 0x484070
#define UI_PANEL 0x16122a
#define UI_THEME .panel_skin = IMAGE_PANEL
#define DIALOGUE_WIDTH 480

// What the story's commands have done to the picture.
typedef struct {
    bool is_lit, is_fox_aboard, is_sailing;
    float sailed; // Units from the pier.
} State;
#define STATE_FIELDS                                                             \
    FIELD(State, is_lit), FIELD(State, is_fox_aboard), FIELD(State, is_sailing), \
        FIELD(State, sailed)

typedef NoMembers Bot;
