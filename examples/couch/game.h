#pragma once

#include "types.h"

#define GAME_ID "example-couch"
#define GAME_TITLE "Couch"
#define UI_TEXT 0xf4f0ff
#define UI_DIM 0x8e88b0
#define UI_ACCENT 0xffd060
#define UI_BUTTON 0x2e2a52
#define UI_RIM 0x555090
#define UI_PANEL 0x16132e

typedef struct {
    Ref pucks[4];
    int scores[4];
} State;
#define STATE_FIELDS FIELD_REF(State, pucks), FIELD_ARRAY(State, scores)
typedef NoMembers Bot;
