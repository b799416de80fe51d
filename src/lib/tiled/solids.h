// The solid parts of a map, as flat convex pieces: the shapes of its tiles, and its solid objects.
// Something is solid if its class has a layer. The pieces are placed in the world, where Y is up.
#pragma once

#include "physics/convex.h"
#include "space/box_tree.h"
#include "tiled/tiled.h"

enum { MAX_SOLID_PIECES = 1 << 20 }; // Past this many, further shapes aren't solid.

typedef enum { SOLID_BOX, SOLID_TRIANGLE, SOLID_LINE, SOLID_ELLIPSE, SOLID_CAPSULE } SolidKind;

// It fills `quad`. A triangle is the half at the quad's corner, and a line is its top edge.
typedef struct {
    SolidKind kind;
    TiledQuad quad;
    uint32_t layer; // 0 leaves it to the tile's layer of the map, or to its object.
} Solid;

typedef struct {
    int first, count; // In `pieces`. They are measured in the pixels of the tile's image.
    uint32_t layers;  // Of those together.
    bool fills_cell;  // They are measured from the cell's box instead.
} TileSolids;

typedef struct {
    Solid *pieces; // Those of the tiles, and then those of the objects.
    int pieces_count, pieces_capacity;
    TileSolids *tiles;      // One for each of the map's tiles.
    uint32_t *layer_layers; // The layer that each of the map's layers gives to its tiles, or 0.
    BoxTree objects;        // Each id is an index into `pieces`.
    uint32_t layers;        // All that it has, or could have if any tile were placed.
    vec2s reach;            // How far a tile's pieces may stick out of its cell's box.
    Box objects_bounds;     // In the map's pixels.
    uint64_t checksum;      // Of all that decides where the file's pieces are.
} MapSolids;

// The layer of a class, as a bit, or 0.
typedef uint32_t SolidLayer(const char *type);

// `of_class` is for tiles, their shapes and the map's layers, and `of_object` for objects.
void solids_build(MapSolids *solids, const TiledMap *map, SolidLayer *of_class,
                  SolidLayer *of_object);
void solids_free(MapSolids *solids);

// A box round all the pieces that a map at `origin` can have in these cells.
Box solids_bounds(const MapSolids *solids, const TiledMap *map, TiledArea cells, vec3s origin);

typedef struct {
    vec3s origin;    // Of the map.
    Box area;        // Only pieces whose bounds overlap it are found,
    uint32_t layers; // and only those on these layers.

    // The cells as they now are, which may differ from the file's, and reach further.
    TiledArea cells;
    TiledCell (*cell_at)(const void *context, int layer, MapCell cell);
    const void *context;

    void (*found)(void *list, const Convex *shape, uint32_t layer);
    void *list;
} SolidSearch;

// Its cost follows the size of the search's area.
void solids_find(const MapSolids *solids, const TiledMap *map, const SolidSearch *search);
