// Hit points. Anything may change `hp`: sys_health notices, and dispatches `on_change`. At zero the
// component is switched off, and the entity is destroyed unless it has an `on_death`.
#pragma once

#include "types.h"

typedef struct {
    int hp;
    int max;      // If left out, it is set to the first `hp`.
    int armor;    // Subtracted from the damage of each hit.
    float immune; // Seconds for which hits do nothing; INFINITY never ends.
    Action on_change;
    Action on_death;
    int noticed; // `hp` as of the last tick. In on_change, `hp - noticed` is the change.
} Health;
#define HEALTH_FIELDS                                                                         \
    FIELD_OR(Health, hp, 1), FIELD(Health, max), FIELD(Health, armor), FIELD(Health, immune), \
        FIELD_ENUM(Health, on_change, ACTIONS), FIELD_ENUM(Health, on_death, ACTIONS),        \
        FIELD(Health, noticed)

// Returns whether it hurt. It does nothing to an entity with no Health.
bool health_hit(World *world, Entity e, int damage);
