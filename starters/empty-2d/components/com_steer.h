// The player moves this entity with the arrow keys, WASD, a gamepad or touch buttons.
#pragma once

#include "types.h"

typedef struct {
    float speed; // World units a second.
} Steer;
#define STEER_FIELDS FIELD(Steer, speed)
