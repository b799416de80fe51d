// A point light. It casts no shadows.
#pragma once

#include "types.h"

typedef struct {
    Color color;
    float strength; // 1 is as bright as a white sun.
    float range;    // It fades to nothing over this many world units.
    float halo;     // The radius of a glow in the air around it.
    float flicker;  // How far the strength dips, from 0 to 1.
} Light;
#define LIGHT_FIELDS                                                      \
    FIELD_COLOR_OR(Light, color, 0xffffff), FIELD_OR(Light, strength, 1), \
        FIELD_OR(Light, range, 20), FIELD(Light, halo), FIELD(Light, flicker)
