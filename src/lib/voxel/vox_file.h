// Reads MagicaVoxel's .vox files into a flat list of coloured cells: the scene as the editor shows
// it at frame 0, without what is hidden. Axes stay MagicaVoxel's, with Z up. For Y up, a cell goes
// to (x, z, -1 - y); swapping y and z would mirror the model.
#pragma once

#include "base/color.h"
#include "base/file.h"

// A file past any of these is refused before memory is taken for its cells.
enum {
    VOX_MAX_MODELS = 1 << 16,
    VOX_MAX_LAYERS = 1 << 12,
    VOX_MAX_NODES = 1 << 18,
    VOX_MAX_DEPTH = 256,      // Nodes from the root to a shape. A nested group takes two.
    VOX_MAX_VISITS = 1 << 20, // A shared node counts once for each path to it.
    VOX_MAX_CELLS = 1 << 24,  // Over all instances. As many as a solid cube of 256.
    VOX_MAX_OFFSET = 1 << 16, // Cells from the origin to a model's pivot, along each axis.
};

typedef struct {
    int x, y, z; // After the scene graph's transforms.
    Color color; // 0xRRGGBB.
    bool glows;  // Its material is "Emit".
} VoxCell;

typedef struct VoxFile {
    int models;     // In the file, shown or not.
    VoxCell *cells; // Where instances overlap, both are listed. Release it with free().
    int cells_count;
    int cells_capacity;
    int low[3], high[3]; // The tight box, both ends included. With no cells, both are zero.
} VoxFile;

// Whether the bytes look like a .vox file.
bool vox_is(Bytes bytes);

// The error gives the cause; put the file's name before it. On failure, `file` is left empty.
bool vox_parse(Bytes bytes, VoxFile *file, Error *error);

// The one JSON line of --check, on standard output.
void vox_print_summary(const VoxFile *file);
