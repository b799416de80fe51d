// Moves and turns an entity steadily, in its parent's space: a cloud, a spinning coin, or a
// platform that goes back and forth.
#pragma once

#include "types.h"

typedef struct {
    vec3s velocity; // Units a second.
    vec3s spin;     // Degrees a second about X, Y and Z.
    float swing;    // Seconds. If set, it eases out to velocity * swing in that time, and back.
    float clock;    // Seconds into the round trip. Set it to `swing` to start at the far end.
} Drift;
#define DRIFT_FIELDS \
    FIELD(Drift, velocity), FIELD(Drift, spin), FIELD(Drift, swing), FIELD(Drift, clock)
