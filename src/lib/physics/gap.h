// How far apart two convex shapes are, and when a moving one meets another. Both come from the
// separating axis test.
#pragma once

#include "physics/convex.h"

typedef struct {
    float distance; // Along the normal. Below 0 they overlap, by that much.
    vec3s normal;   // From the second shape toward the first.
} Gap;

// The widest gap. It may stop looking once it has one wider than `enough`. Between two sharp
// corners it is less than the true distance, but it has the right sign.
Gap convex_gap(const Convex *a, const Convex *b, float enough);

// Of the planes that part them, give or take `skin`, the one that `a` would cross last in moving by
// `motion`. So a box that slides toward a seam in a floor gets the floor's top, and not its side.
Gap convex_gap_ahead(const Convex *a, const Convex *b, vec3s motion, float skin, float enough);

// The gap along a given normal.
float convex_separation(const Convex *a, const Convex *b, vec3s normal);

typedef struct {
    float share;  // Of the motion, from 0 to 1. INFINITY for a miss.
    vec3s normal; // Of `b`, where they meet.
    bool inside;  // They overlapped at the start. The share is 0, and the normal is the way out.
    float delay;  // How much more of the motion would take it deeper than the skin.
} Meeting;

// Where `a` first touches `b`. One that would go no deeper than `skin` misses.
Meeting convex_cast(const Convex *a, vec3s motion, const Convex *b, float skin);

// The same for a point.
Meeting convex_ray(vec3s from, vec3s motion, const Convex *b);
