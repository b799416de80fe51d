// Walks a Character to and fro, and turns at walls, edges and thorns.
#pragma once

#include "types.h"

typedef struct {
    float speed; // Pixels a second, to the right. Turning changes its sign.
} Patrol;
#define PATROL_FIELDS FIELD_OR(Patrol, speed, -24)
