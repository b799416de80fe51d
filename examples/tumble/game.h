#pragma once

#include "types.h"

#define GAME_ID "example-tumble"
#define GAME_TITLE "Tumble"
#define UI_PANEL 0x30203c

typedef struct {
    Ref car;
    int pumpkins;
    vec3s pull; // From the slingshot to the stone in it. 0 while it isn't drawn.
} State;
#define STATE_FIELDS FIELD_REF(State, car), FIELD(State, pumpkins), FIELD(State, pull)
typedef NoMembers Bot;
