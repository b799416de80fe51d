// Lets the pointer pick an entity. sys_select leaves what it is over in world->selection.
#pragma once

#include "types.h"

typedef struct {
    vec3s size; // Of a box that stands on the entity's origin. A larger one is easier to pick.
} Select;
#define SELECT_FIELDS FIELD_OR(Select, size, {8, 8, 8})

// A pool.
typedef struct {
    Ref entity; // The nearest under the pointer.
    vec3s from; // The pointer's ray.
    vec3s direction;
} Selection;
#define SELECTION_FIELDS \
    FIELD_REF(Selection, entity), FIELD(Selection, from), FIELD(Selection, direction)

// Where the pointer's ray crosses the horizontal plane at `y`.
static inline vec3s selection_at_height(const Selection *selection, float y)
{
    const float slope = selection->direction.y;
    return vec3_along(selection->from, selection->direction,
                      slope != 0 ? (y - selection->from.y) / slope : 0);
}
