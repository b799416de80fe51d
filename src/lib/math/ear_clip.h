// Cuts a polygon into triangles by ear clipping, so it may be concave. Its points are homogeneous:
// {x, y, 0, 1} in a plane, or in clip space, where they may be behind the camera.
#pragma once

#include "math/vec.h"

enum { MAX_POLYGON_POINTS = 2048 }; // The cost can grow with their square.

// In proportion to the polygon's signed area along two axes, such as 0 and 1 for X and Y.
double ear_clip_area(const vec4s *points, int count, int u, int v);

// Writes 3 * (count - 2) indices, for from 3 to MAX_POLYGON_POINTS points. `winding` is the sign of
// the area along X and Y. A convex quad is cut from its first corner to its third. Returns false if
// some triangles overlap or face the wrong way, as they do when the polygon's edges cross.
bool ear_clip(const vec4s *points, int count, int winding, int *indices);
