// Turns an upright entity smoothly until its +Z faces a direction.
#pragma once

#include "types.h"

typedef struct {
    vec3s direction; // In the parent's space. Zero leaves it as it is.
    float quickness; // How fast it turns, per second: 5 is slow, and 30 is sharp.
} Aim;
#define AIM_FIELDS FIELD(Aim, direction), FIELD_OR(Aim, quickness, 16)
