// Keeps a camera behind the player, and out of walls; or in the player's head.
#pragma once

#include "types.h"

typedef struct {
    Ref pivot;      // What it circles: an entity that follows the player with a short lag.
    float yaw;      // Degrees. At 0 it looks along -Z, and more turns it left.
    float pitch;    // Degrees. Under 0 it looks down.
    float distance; // From the pivot, when nothing is in the way.
    float share;    // The fraction of `distance` that there is room for now.
    bool first_person;
} Orbit;
#define ORBIT_FIELDS                                                                               \
    FIELD_REF(Orbit, pivot), FIELD(Orbit, yaw), FIELD(Orbit, pitch), FIELD_OR(Orbit, distance, 6), \
        FIELD_OR(Orbit, share, 1), FIELD(Orbit, first_person)
