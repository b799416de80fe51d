// A pool: where the hero should go next. sys_objective points an arrow along the way there.
#pragma once

#include "types.h"

typedef struct {
    Ref target;
    Ref arrow;
    vec3s corner; // The next turn of the way.
    char text[64];
} Objective;
#define OBJECTIVE_FIELDS                                                                 \
    FIELD_REF(Objective, target), FIELD_REF(Objective, arrow), FIELD(Objective, corner), \
        FIELD_TEXT(Objective, text)
