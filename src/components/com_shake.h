// Jitters a child around its parent, or a root around its own place. Put it on a child to shake
// what is drawn while the parent's Collide stays still.
#pragma once

#include "types.h"

typedef struct {
    float radius;  // Largest offset on each axis, in world units.
    float seconds; // Time left; INFINITY never ends.
    vec3s offset;  // How far it is from the middle now.
} Shake;
#define SHAKE_FIELDS FIELD_OR(Shake, radius, 0.5f), FIELD(Shake, seconds), FIELD(Shake, offset)
