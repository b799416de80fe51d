// Makes an entity follow another's position, without turning with it.
#pragma once

#include "types.h"

typedef struct {
    Ref target; // Once it is gone, the follower stays where it is.
    vec3s offset;
    float stiffness; // How fast it catches up, per second: 5 trails softly, and 60 never lags.
} Mimic;
#define MIMIC_FIELDS FIELD_REF(Mimic, target), FIELD(Mimic, offset), FIELD_OR(Mimic, stiffness, 60)
