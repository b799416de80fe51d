// Lists the lights that may reach each part of a view, so that a pixel adds up only those. This is
// clustered shading: the picture is cut into tiles, and each tile into slices by depth.
//
// Each cluster has a linked list, and its first node is at the cluster's own index. A node holds a
// light's index plus one in its low bits, and above them the index of the next node, or 0.
#pragma once

#include "math/view.h"

// mesh.glsl knows all of these but the last.
enum {
    LIGHT_COLUMNS = 64,
    LIGHT_ROWS = 32,
    LIGHT_SLICES = 16,
    LIGHT_INDEX_BITS = 11,
    LIGHT_NODES_ACROSS = 1024,     // The nodes are the texels of a texture this wide.
    MAX_LIGHT_NODES = 1024 * 1024, // The largest texture that OpenGL 3.3 promises.
};

typedef struct {
    vec3s position;
    float range;
    vec3s color; // Linear, and it may be over 1.
    float halo;  // The radius of a glow in the air around it.

    float cone;   // If not 0, it is a spot light this many degrees wide.
    vec3s toward; // Which way a spot light points. Its length is 1.
    bool shadows; // Only a spot light casts them.
} PointLight;

// The same light with no cone, moved and shrunk to the least ball around what it reaches.
PointLight light_ball(PointLight light);

// A zeroed one is ready to build. Release `nodes` with free().
typedef struct {
    uint32_t *nodes; // It has room for whole rows of the texture.
    int nodes_count, nodes_capacity;
    float nearest; // How far ahead the first slice starts. It takes all that is nearer, too.
    float slices_per_unit;
} LightGrid;

// Replaces what the grid held. Past MAX_LIGHT_NODES it warns once, and leaves lights out.
void light_grid_build(LightGrid *grid, const View *view, const PointLight *lights, int count);

static inline int light_grid_texture_rows(const LightGrid *grid)
{
    return (grid->nodes_count + LIGHT_NODES_ACROSS - 1) / LIGHT_NODES_ACROSS;
}
