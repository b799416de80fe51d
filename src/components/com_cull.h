// Switches components off while an entity is far out of every camera's view, and back on when it
// returns. A view is the largest that any window shows, so a game plays the same in all of them.
#pragma once

#include "types.h"

typedef struct {
    uint32_t mask;    // The bits to clear.
    uint32_t cleared; // Those that were set when they were cleared. Only they come back.
    float radius;     // How far the entity, its light or its shadow reaches from its origin.
} Cull;
#define CULL_FIELDS \
    FIELD_SIGNATURE(Cull, mask), FIELD_SIGNATURE(Cull, cleared), FIELD_OR(Cull, radius, 24)

// Adds the component, with the default radius.
void cull(Builder builder, uint32_t mask);

// Switches components off permanently. If you only cleared the bits, a culled one would come back.
void cull_switch_off(World *world, Entity e, uint32_t mask);
