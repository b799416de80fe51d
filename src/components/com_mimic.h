// Makes an entity follow another's position, without turning with it.
#pragma once

#include "types.h"

typedef struct {
    Ref target; // Once it is gone, the follower stays where it is.
    vec3s offset;
    float stiffness; // The share of the gap that it closes in a second; 60 keeps up exactly.
} Mimic;
#define MIMIC_FIELDS FIELD_REF(Mimic, target), FIELD(Mimic, offset), FIELD_OR(Mimic, stiffness, 60)
