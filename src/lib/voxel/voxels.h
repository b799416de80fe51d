// A voxel model, made by stacking boxes. A later box replaces what it covers. Coordinates are in
// voxels from the entity's origin, and may be negative:
//
//     void model_crate(Voxels *v, uint32_t variant)
//     {
//         voxels_box(v, -3, 0, -3, 6, 6, 6, 0x9a6a3c); // Lowest corner, size, colour.
//         voxels_box(v, -2, 1, -2, 4, 5, 4, VOXEL_AIR);
//     }
#pragma once

#include "base/color.h"
#include "base/log.h"
#include "render/mesh.h"

// A colour, 0xRRGGBB or PAINT(), with any of the flags below.
typedef uint32_t Voxel;
enum {
    VOXEL_GLOW = MESH_GLOW,  // Gives its own light.
    VOXEL_GRAIN = 1 << 25,   // Speckled, at no cost in triangles. Both patterns are fixed to the
    VOXEL_PATCHES = 1 << 26, // world, so they suit things that stand still.
    // Not drawn, but it hides the faces next to it, as a neighbouring model would.
    VOXEL_UNSEEN = 1 << 30,
};
#define VOXEL_AIR 0x80000000U

enum { MAX_MODEL_CELLS = 1 << 25 }; // In the box around a model.

typedef struct {
    int low[3];
    int size[3];
    Voxel voxel;
} VoxelBox;

typedef struct {
    float scale;      // World units for each voxel. 0 means 1.
    vec3s pivot;      // In voxels: the point that goes to the entity's origin.
    bool grounded;    // It stands on y = 0: its underside is dropped, and its foot is shaded.
    bool exact;       // For collision: its faces don't overlap, as they do to hide cracks.
    const char *file; // The last one loaded, for messages.
    VoxelBox *boxes;
    int boxes_count, boxes_capacity;
} Voxels;

void voxels_box(Voxels *v, int x, int y, int z, int width, int height, int depth, Voxel voxel);
void voxels_dot(Voxels *v, int x, int y, int z, Voxel voxel);

// A box and its mirror image across x = 0.
void voxels_pair(Voxels *v, int x, int y, int z, int width, int height, int depth, Voxel voxel);

// A box with its four upright edges cut back by `cut` steps, which makes it look round.
void voxels_round(Voxels *v, int x, int y, int z, int width, int height, int depth, int cut,
                  Voxel voxel);

// One line in the built-in font, facing +Z, centred on x and standing on y. Capitals are 7 high.
void voxels_text(Voxels *v, int x, int y, int z, const char *text, Voxel voxel);

// Adds a MagicaVoxel asset, such as "models/crate.vox", centred over the origin and standing on
// y = 0. A bad file gives a warning and a placeholder.
void voxels_load(Voxels *v, const char *name);

// The same for a file that is already read.
struct VoxFile;
void voxels_add_file(Voxels *v, const struct VoxFile *file);

// Replaces the model with a chequered cube that nobody can miss.
void voxels_placeholder(Voxels *v);

// Drops hidden faces, merges the rest, and bakes ambient occlusion into the corners.
bool voxels_mesh(const Voxels *v, MeshData *mesh, Error *error);

void voxels_free(Voxels *v);
