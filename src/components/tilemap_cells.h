// Reads and changes the tiles of a Tilemap in play. The picture, collisions, paths, saves, replays
// and the rewind all follow. `layer` counts the map's layers from 0, back to front. A tile is a
// number, and 0 is none. docs/maps.md has more.
//
//     const MapCell cell = tilemap_cell_at(game, map, position);
//     if (tilemap_get(game, map, 0, cell) == tilemap_find_tile(game, map, "crate")) {
//         tilemap_set(game, map, 0, cell, 0);
#pragma once

#include "tiled/grid.h"
#include "types.h"

// How many cells of a scene may differ from their maps' files. Each layer counts apart, and a
// change takes up a chunk of 8 by 8. A cell costs 4 bytes of the World.
#ifndef MAX_EDITED_CELLS
#define MAX_EDITED_CELLS (1 << 17)
#endif

// Add these to a tile. On a hexagonal map, the last two turn it by 60 and 120 degrees.
typedef enum {
    TILEMAP_FLIP_X = 1 << 24,
    TILEMAP_FLIP_Y = 1 << 25,
    TILEMAP_FLIP_DIAGONAL = 1 << 26,
    TILEMAP_TURN_120 = 1 << 27,
} TilemapFlip;

// Between the world and the map's grid, whatever its orientation. The cell may be outside the map.
// A layer's own offset isn't counted.
MapCell tilemap_cell_at(const Game *game, Entity e, vec3s point);
vec3s tilemap_cell_center(const Game *game, Entity e, MapCell cell);

// All of its cells.
TiledArea tilemap_area(const Game *game, Entity e);

// By a layer's name, a tile's class and a terrain's name in Tiled. If there is none, they warn, and
// give -1, which the calls below refuse.
int tilemap_find_layer(const Game *game, Entity e, const char *name);
int tilemap_find_tile(const Game *game, Entity e, const char *type);
int tilemap_find_terrain(const Game *game, Entity e, const char *name);

// What is in a cell: the tile, its TilemapFlips, and the terrain that it counts as. Outside the
// map, they are 0.
int tilemap_get(const Game *game, Entity e, int layer, MapCell cell);
int tilemap_get_flips(const Game *game, Entity e, int layer, MapCell cell);
int tilemap_get_terrain(const Game *game, Entity e, int layer, MapCell cell);

// The first puts one tile. The second puts a terrain, or digs it out if `terrain` is 0, and chooses
// edge tiles for the cell and its neighbours. They change nothing and return false outside a map
// that isn't infinite; and also, with a warning, for a wrong number or past MAX_EDITED_CELLS.
bool tilemap_set(Game *game, Entity e, int layer, MapCell cell, int tile);
bool tilemap_paint(Game *game, Entity e, int layer, MapCell cell, int terrain);

// The rest is for the part's own code.

enum { TILE_CHUNK_SIDE = 8, MAX_TILE_CHUNKS = (MAX_EDITED_CELLS + 63) / 64 };

typedef struct {
    Ref map;
    int layer;
    int x, y; // Of its first cell.
    // 0 leaves a cell as the file has it. Otherwise it is 1 more than the tile with its flips.
    uint32_t cells[TILE_CHUNK_SIDE * TILE_CHUNK_SIDE];
} TileChunk;
#define TILE_CHUNK_FIELDS                                                                         \
    FIELD_REF(TileChunk, map), FIELD(TileChunk, layer), FIELD(TileChunk, x), FIELD(TileChunk, y), \
        FIELD_ARRAY(TileChunk, cells)

// A pool.
typedef struct {
    int solid_count;
    Ref solid[MAX_ENTITIES]; // The maps that collide. Some may be gone.

    // Running hashes. The first stands for `chunks` in the state's hash, which so stays quick.
    uint32_t edits;       // Of every change.
    uint32_t solid_edits; // Of those that a collider could notice.
    uint32_t layout;      // Of which chunk is where.
    uint32_t swept; // How many entities had been destroyed when unused chunks were last freed.
    int chunks_count;
    TileChunk chunks[MAX_TILE_CHUNKS];
} Tilemaps;
// clang-format off
#define TILEMAPS_FIELDS                                                                      \
    FIELD_UP_TO(Tilemaps, solid_count, MAX_ENTITIES), FIELD_REF(Tilemaps, solid),            \
    FIELD(Tilemaps, edits), FIELD(Tilemaps, solid_edits), FIELD(Tilemaps, layout),           \
    FIELD(Tilemaps, swept), FIELD_UP_TO(Tilemaps, chunks_count, MAX_TILE_CHUNKS),            \
    {FIELD_AT(Tilemaps, chunks), .kind = KIND_STRUCT, .step = sizeof(TileChunk),             \
     .inner = FIELDS(TILE_CHUNK_FIELDS), .is_list = true, .is_unhashed = true}
// clang-format on

// A hash table that finds the pool's chunks. It is made again whenever their `layout` isn't its
// own.
typedef struct {
    uint32_t layout;
    int count;
    int slots[2 * MAX_TILE_CHUNKS]; // 1 more than an index into `chunks`, or 0.
} TileChunkIndex;

// The cells of one entity's map, with its changes. tilemap_read() takes a pointer to one.
typedef struct {
    const TiledMap *map;
    const Tilemaps *pool;
    const TileChunkIndex *index;
    Ref owner;
} TilemapCells;
TilemapCells tilemap_cells(const Game *game, Entity e);
TiledCell tilemap_read(const void *cells, int layer, MapCell cell);
