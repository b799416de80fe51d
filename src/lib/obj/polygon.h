// Cuts a polygon into triangles by ear clipping, so it may be concave.
#pragma once

#include "render/mesh.h"

// The result isn't normalised. For a polygon that isn't quite flat, it is an average.
vec3s polygon_normal(const Vertex *corners, int count);

// Writes 3 * (count - 2) indices of corners, which keep the polygon's winding.
void polygon_triangulate(const Vertex *corners, int count, uint32_t *indices);
