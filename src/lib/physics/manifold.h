// The points at which two convex shapes touch. It clips one's face to the other's.
#pragma once

#include "physics/gap.h"

enum { MAX_MANIFOLD_POINTS = 8 }; // As many as two boxes can have.

typedef struct {
    vec3s at; // Half way between the two surfaces, and measured from the first shape's center.
    float distance; // Along the gap's normal.
} ManifoldPoint;

typedef struct {
    ManifoldPoint points[MAX_MANIFOLD_POINTS];
    int count; // At least 1.
} Manifold;

// Leaves out points that are farther apart than `margin`.
Manifold convex_manifold(const Convex *a, const Convex *b, Gap gap, float margin);

// The middle of where they touch, in the world.
vec3s convex_contact_point(const Convex *a, const Convex *b, vec3s normal);
