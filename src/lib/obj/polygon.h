// The geometry of faces: their triangles, and normals for a file that gives none.
#pragma once

#include "render/mesh.h"

// The result isn't normalised. For a polygon that isn't quite flat, it is an average.
vec3s polygon_normal(const Vertex *corners, int count);

// Writes 3 * (count - 2) indices of corners, which keep the polygon's winding. It may be concave.
void polygon_triangulate(const Vertex *corners, int count, uint32_t *indices);

// A corner of a face in a smoothing group.
typedef struct {
    int group, position; // Corners that share both share a normal.
    int vertex;
    vec3s normal; // From smooth_weigh().
} SmoothCorner;

// A polygon's normal, weighted by the angle at one of its corners. With these weights, the sum is
// the same however a surface is cut into faces.
vec3s smooth_weigh(const Vertex *polygon, int count, int index, vec3s normal);

// Sets the normal of each corner's vertex. It reorders the corners.
void smooth_normals(SmoothCorner *corners, int count, Vertex *vertices);
