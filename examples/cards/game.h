#pragma once

#include "types.h"

#define GAME_ID "example-cards"
#define GAME_TITLE "Cards"
#define UI_TEXT 0xf8f0e0
#define UI_DIM 0xa090b8
#define UI_ACCENT 0xffd070
#define UI_BUTTON 0x4c3c74
#define UI_RIM 0x4a3a68
#define UI_PANEL 0x140e22
#define UI_THEME .panel_skin = IMAGE_PANEL, .button_skin = IMAGE_BUTTON, .lit_skin = IMAGE_LIT

typedef struct {
    char name[16];
    int hp[2], mana, hand[5], held;
    int log[64], logged; // The cards that were played, the newest first.
} State;
#define STATE_FIELDS                                                                               \
    FIELD_TEXT(State, name), FIELD_ARRAY(State, hp), FIELD(State, mana), FIELD_ARRAY(State, hand), \
        FIELD(State, held), FIELD_ARRAY(State, log), FIELD(State, logged)
typedef NoMembers Bot;
