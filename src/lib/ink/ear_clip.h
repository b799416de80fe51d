// Cuts a polygon into triangles by ear clipping, so it may be concave. It works on points in clip
// space, which may be behind the camera.
#pragma once

#include "math/vec.h"

// In proportion to the polygon's signed area along two axes, such as 0 and 1 for the screen.
double ear_clip_area(const vec4s *points, int count, int u, int v);

// Writes 3 * (count - 2) indices, for from 3 to MAX_POLYGON_POINTS points. `winding` is the
// sign of the area on the screen. Returns false if some
// triangles overlap or face the wrong way, as they do when the polygon's edges cross.
bool ear_clip(const vec4s *points, int count, int winding, int *indices);
