// The convex hull of some points, with its faces and edges.
#pragma once

#include "math/box.h"
#include "physics/geometry.h"

// From more points than this, a hull keeps those that stand out most.
enum { MAX_HULL_POINTS = 32 };
enum { MAX_HULL_FACES = 2 * MAX_HULL_POINTS - 4, MAX_HULL_EDGES = 3 * MAX_HULL_POINTS - 6 };

typedef struct {
    vec3s normal;         // Outward.
    float distance;       // From the origin to its plane.
    uint8_t first, count; // Its corners, in the hull's `loops`, counter-clockwise.
} HullFace;

typedef struct {
    uint8_t ends[2];
    uint8_t faces[2];
} HullEdge;

typedef struct {
    vec3s points[MAX_HULL_POINTS];
    HullFace faces[MAX_HULL_FACES];
    HullEdge edges[MAX_HULL_EDGES];
    uint8_t loops[2 * MAX_HULL_EDGES];
    int points_count, faces_count, edges_count;
    vec3s middle;    // A point well inside it. The points are measured from here.
    float thickness; // From the middle to the nearest face.
} Hull;

// Returns false if the points enclose no volume.
bool hull_build(Hull *hull, const vec3s *points, int count);

// The hull of an outline in XY, for 2D. It has no faces, and its points and edges go
// counter-clockwise. Returns false if the points enclose no area.
bool hull_build_flat(Hull *hull, const vec2s *points, int count);
