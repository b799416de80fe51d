// Pours a material onto the board, for ever.
#pragma once

#include "types.h"

typedef struct {
    TileMaterial material;
    int x, y;
    float rate; // Tiles a second.
} Spout;
#define SPOUT_FIELDS                                                               \
    FIELD_ENUM(Spout, material, TILE_MATERIALS), FIELD(Spout, x), FIELD(Spout, y), \
        FIELD_OR(Spout, rate, 10)
