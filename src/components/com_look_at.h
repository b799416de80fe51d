// Turns an entity, without rolling it, until its +Z points at another.
#pragma once

#include "types.h"

typedef struct {
    Ref target;      // Once it is gone, the entity stays as it is.
    vec3s offset;    // From the target to the point to look at, in the world.
    float quickness; // How fast it turns, per second: 5 trails softly, and 60 never lags.
    bool backward;   // It points its -Z instead, as a camera must.
} LookAt;
#define LOOK_AT_FIELDS                                                                 \
    FIELD_REF(LookAt, target), FIELD(LookAt, offset), FIELD_OR(LookAt, quickness, 60), \
        FIELD(LookAt, backward)
