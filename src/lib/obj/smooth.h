// Normals for the faces of a smoothing group, where the file gives none.
#pragma once

#include "render/mesh.h"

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
