#include "core.h"

#include "base/hash.h"
#include "tiled/wang.h"

#include <string.h>

enum { TILE_BITS = TILEMAP_FLIP_X - 1, ALL_BITS = 2 * TILEMAP_TURN_120 - 1 };

static const TiledMap *map_of(const Game *game, Entity e)
{
    return &maps_get(game, game->world.tilemap[e].map)->map;
}

MapCell tilemap_cell_at(const Game *game, Entity e, vec3s point)
{
    const vec3s offset = glms_vec3_sub(point, position_of(&game->world, e));
    return tiled_cell_at(map_of(game, e), VEC2(offset.x, -offset.y));
}

vec3s tilemap_cell_center(const Game *game, Entity e, MapCell cell)
{
    return tilemap_point(&game->world, e, tiled_cell_center(map_of(game, e), cell));
}

TiledArea tilemap_area(const Game *game, Entity e)
{
    const TiledMap *map = map_of(game, e);
    const TiledArea area = tiled_area_around(tiled_map_area(map), game->world.tilemap[e].area);
    return tiled_area_fits(map, area) ? area : tiled_map_area(map); // A save may hold anything.
}

static int not_found(const char *kind, const char *name)
{
    log_warning_once("the map has no %s \"%s\"", kind, name);
    return -1;
}

int tilemap_find_layer(const Game *game, Entity e, const char *name)
{
    const TiledMap *map = map_of(game, e);
    for (int i = 0; i < map->layers_count; i++) {
        if (map->layers[i].kind == TILED_TILE_LAYER && names_match(map->layers[i].name, name)) {
            return i;
        }
    }
    return not_found("tile layer called", name);
}

int tilemap_find_tile(const Game *game, Entity e, const char *type)
{
    const TiledMap *map = map_of(game, e);
    for (int i = 1; i < map->tiles_count; i++) {
        if (names_match(map->tiles[i].type, type)) {
            return i;
        }
    }
    return not_found("tile of the class", type);
}

int tilemap_find_terrain(const Game *game, Entity e, const char *name)
{
    const TiledMap *map = map_of(game, e);
    for (int i = 0; i < map->terrains_count; i++) {
        if (names_match(map->terrains[i].name, name)) {
            return i + 1;
        }
    }
    return not_found("terrain called", name);
}

// Finding chunks.

static MapCell chunk_start(MapCell cell)
{
    return (MapCell){cell.x & -TILE_CHUNK_SIDE, cell.y & -TILE_CHUNK_SIDE};
}

static int place_in_chunk(MapCell cell)
{
    return (cell.y & (TILE_CHUNK_SIDE - 1)) * TILE_CHUNK_SIDE + (cell.x & (TILE_CHUNK_SIDE - 1));
}

static uint64_t hash_cell(Ref map, int layer, MapCell cell)
{
    return hash_number((uint64_t)map.generation << 32 | (uint32_t)layer,
                       ((uint64_t)(uint32_t)cell.x << 32 | (uint32_t)cell.y) * 0x9e3779b1U);
}

// The slot that holds a chunk, or else the empty one where it would go.
static int slot_of(const TilemapCells *cells, int layer, MapCell start)
{
    const int *slots = cells->index->slots;
    int slot = (int)(hash_cell(cells->owner, layer, start) % (uint64_t)COUNT(cells->index->slots));
    for (; slots[slot]; slot = (slot + 1) % COUNT(cells->index->slots)) {
        const TileChunk *chunk = &cells->pool->chunks[slots[slot] - 1];
        if (chunk->x == start.x && chunk->y == start.y && chunk->layer == layer &&
            chunk->map.generation == cells->owner.generation) {
            break;
        }
    }
    return slot;
}

// Its index in the pool, or -1.
static int find_chunk(const TilemapCells *cells, int layer, MapCell cell)
{
    return cells->pool->chunks_count
               ? cells->index->slots[slot_of(cells, layer, chunk_start(cell))] - 1
               : -1;
}

// Adds the chunks from the index's `count` on.
static void extend_index(TileChunkIndex *index, const Tilemaps *pool)
{
    for (; index->count < pool->chunks_count; index->count++) {
        const TileChunk *chunk = &pool->chunks[index->count];
        const TilemapCells cells = {.pool = pool, .index = index, .owner = chunk->map};
        index->slots[slot_of(&cells, chunk->layer, (MapCell){chunk->x, chunk->y})] =
            index->count + 1;
    }
    index->layout = pool->layout;
}

static void update_index(TileChunkIndex *index, const Tilemaps *pool)
{
    if (index->layout != pool->layout || index->count != pool->chunks_count) {
        memset(index, 0, sizeof *index);
        extend_index(index, pool);
    }
}

// Reading.

TilemapCells tilemap_cells(const Game *game, Entity e)
{
    TileChunkIndex *index = &game->resources->maps.index;
    update_index(index, &game->world.tilemaps);
    return (TilemapCells){map_of(game, e), &game->world.tilemaps, index, ref_to(&game->world, e)};
}

static int number_of(TiledCell placed)
{
    return (int)placed.tile | placed.flip_x * TILEMAP_FLIP_X | placed.flip_y * TILEMAP_FLIP_Y |
           placed.flip_diagonal * TILEMAP_FLIP_DIAGONAL | placed.turn_120 * TILEMAP_TURN_120;
}

static TiledCell placed_from(uint32_t number)
{
    return (TiledCell){.tile = number & TILE_BITS,
                       .flip_x = (number & TILEMAP_FLIP_X) != 0,
                       .flip_y = (number & TILEMAP_FLIP_Y) != 0,
                       .flip_diagonal = (number & TILEMAP_FLIP_DIAGONAL) != 0,
                       .turn_120 = (number & TILEMAP_TURN_120) != 0};
}

TiledCell tilemap_read(const void *cells, int layer, MapCell cell)
{
    const TilemapCells *own = cells;
    const int chunk = find_chunk(own, layer, cell);
    const uint32_t stored = chunk < 0 ? 0 : own->pool->chunks[chunk].cells[place_in_chunk(cell)];
    if (!stored) {
        return tiled_cell(&own->map->layers[layer], cell.x, cell.y);
    }
    const TiledCell placed = placed_from(stored - 1); // The tileset may have shrunk since.
    return (int)placed.tile < own->map->tiles_count ? placed : (TiledCell){0};
}

static bool has_tile_layer(const Game *game, Entity e, int layer)
{
    if (!entity_alive(&game->world, e)) {
        return false;
    }
    const TiledMap *map = map_of(game, e);
    const bool ok =
        layer >= 0 && layer < map->layers_count && map->layers[layer].kind == TILED_TILE_LAYER;
    if (!ok) {
        log_warning_once("the map's layer %d isn't a tile layer", layer);
    }
    return ok;
}

static TiledCell get(const Game *game, Entity e, int layer, MapCell cell)
{
    if (!has_tile_layer(game, e, layer)) {
        return (TiledCell){0};
    }
    const TilemapCells cells = tilemap_cells(game, e);
    return tilemap_read(&cells, layer, cell);
}

int tilemap_get(const Game *game, Entity e, int layer, MapCell cell)
{
    return (int)get(game, e, layer, cell).tile;
}

int tilemap_get_flips(const Game *game, Entity e, int layer, MapCell cell)
{
    return number_of(get(game, e, layer, cell)) & ~TILE_BITS;
}

int tilemap_get_terrain(const Game *game, Entity e, int layer, MapCell cell)
{
    const int tile = tilemap_get(game, e, layer, cell);
    return tile ? wang_terrain_of(map_of(game, e), tile) : 0;
}

// Writing.

// Frees the chunks of maps that are gone, unless no entity has gone since the last time.
static void sweep(Game *game)
{
    World *world = &game->world;
    Tilemaps *pool = &world->tilemaps;
    const uint32_t destroyed = world->spawned - (uint32_t)world->count;
    if (pool->swept == destroyed) {
        return;
    }
    pool->swept = destroyed;
    for (int i = pool->chunks_count - 1; i >= 0; i--) {
        if (!ref_get(world, pool->chunks[i].map)) {
            pool->chunks[i] = pool->chunks[--pool->chunks_count];
            pool->chunks[pool->chunks_count] = (TileChunk){0};
            pool->layout = (uint32_t)hash_number(pool->layout, (uint64_t)i);
        }
    }
    update_index(&game->resources->maps.index, pool);
}

static bool has_room(Game *game, const TilemapCells *cells, int layer, const WangCell *changes,
                     int count)
{
    int needed = 0;
    for (int i = 0; i < count; i++) {
        const MapCell start = chunk_start(changes[i].cell);
        bool is_new = find_chunk(cells, layer, start) < 0;
        for (int before = 0; before < i && is_new; before++) {
            const MapCell other = chunk_start(changes[before].cell);
            is_new = other.x != start.x || other.y != start.y;
        }
        needed += is_new;
    }
    if (cells->pool->chunks_count + needed > MAX_TILE_CHUNKS) {
        sweep(game);
    }
    const bool fits = cells->pool->chunks_count + needed <= MAX_TILE_CHUNKS;
    if (!fits) {
        log_warning_once("a tile can't be changed: raise MAX_EDITED_CELLS in world.h, from %d",
                         MAX_EDITED_CELLS);
    }
    return fits;
}

static void store(Game *game, const TilemapCells *cells, int layer, WangCell change)
{
    Tilemaps *pool = &game->world.tilemaps;
    const MapCell cell = change.cell;
    const MapSolids *solids = maps_solids(game, game->world.tilemap[cells->owner.entity].map);
    const uint32_t stored = (uint32_t)number_of(change.placed) + 1;
    const uint64_t hash = hash_number(hash_cell(cells->owner, layer, cell), stored);
    pool->edits = (uint32_t)hash_number(pool->edits, hash);
    if (solids->layer_layers[layer] | solids->tiles[change.placed.tile].layers |
        solids->tiles[tilemap_read(cells, layer, cell).tile].layers) {
        pool->solid_edits = (uint32_t)hash_number(pool->solid_edits, hash);
    }
    int chunk = find_chunk(cells, layer, cell);
    if (chunk < 0) {
        const MapCell start = chunk_start(cell);
        chunk = pool->chunks_count++;
        pool->chunks[chunk] = (TileChunk){cells->owner, layer, start.x, start.y};
        pool->layout = (uint32_t)hash_number(pool->layout, hash);
        extend_index(&game->resources->maps.index, pool);
    }
    pool->chunks[chunk].cells[place_in_chunk(cell)] = stored;
}

// Where tiles may be put. An infinite map grows to hold them, as far as the limits of a map.
static bool may_hold(const TiledMap *map, TiledArea area, MapCell cell)
{
    const TiledArea own = {cell.x, cell.y, 1, 1};
    if (!map->infinite || tiled_area_has(area, cell)) {
        return tiled_area_has(area, cell);
    }
    const bool fits =
        tiled_area_fits(map, own) && tiled_area_fits(map, tiled_area_around(area, own));
    if (!fits) {
        log_warning_once("an infinite map can't grow past %d cells, or %d pixels", TILED_MAX_CELLS,
                         TILED_MAX_PIXELS);
    }
    return fits;
}

// Makes all of the changes, or none.
static bool change_cells(Game *game, Entity e, int layer, WangCell *changes, int count)
{
    const TilemapCells cells = tilemap_cells(game, e);
    TiledArea area = tilemap_area(game, e);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const MapCell cell = changes[i].cell;
        if (number_of(changes[i].placed) != number_of(tilemap_read(&cells, layer, cell))) {
            area = tiled_area_around(area, (TiledArea){cell.x, cell.y, 1, 1});
            changes[kept++] = changes[i];
        }
    }
    if (!tiled_area_fits(cells.map, area) || !has_room(game, &cells, layer, changes, kept)) {
        return false;
    }
    for (int i = 0; i < kept; i++) {
        store(game, &cells, layer, changes[i]);
    }
    if (cells.map->infinite) {
        game->world.tilemap[e].area = area;
    }
    return true;
}

bool tilemap_set(Game *game, Entity e, int layer, MapCell cell, int tile)
{
    if (!has_tile_layer(game, e, layer)) {
        return false;
    }
    const TiledMap *map = map_of(game, e);
    if (tile < 0 || tile > ALL_BITS || (tile & TILE_BITS) >= map->tiles_count) {
        log_warning_once("the map has no tile %d", tile);
        return false;
    }
    WangCell change = {cell, placed_from(tile & TILE_BITS ? (uint32_t)tile : 0)};
    return may_hold(map, tilemap_area(game, e), cell) && change_cells(game, e, layer, &change, 1);
}

bool tilemap_paint(Game *game, Entity e, int layer, MapCell cell, int terrain)
{
    if (!has_tile_layer(game, e, layer)) {
        return false;
    }
    const TilemapCells cells = tilemap_cells(game, e);
    const TiledMap *map = cells.map;
    if (map->orientation == TILED_HEXAGONAL) {
        log_warning_once("a hexagonal map has no terrains to paint, so use tilemap_set()");
        return false;
    }
    if (terrain < 0 || terrain > map->terrains_count) {
        log_warning_once("the map has no terrain %d", terrain);
        return false;
    }
    const TiledArea area = tilemap_area(game, e);
    if (!may_hold(map, area, cell)) {
        return false;
    }
    WangCell around[WANG_SIDE][WANG_SIDE];
    for (int i = 0; i < WANG_SIDE * WANG_SIDE; i++) {
        const MapCell at =
            wang_step(map, cell, i % WANG_SIDE - WANG_MIDDLE, i / WANG_SIDE - WANG_MIDDLE);
        around[i / WANG_SIDE][i % WANG_SIDE] = (WangCell){
            at, tilemap_read(&cells, layer, at), !map->infinite && !tiled_area_has(area, at)};
    }
    wang_paint(map, around, terrain);
    WangCell changes[9];
    for (int i = 0; i < COUNT(changes); i++) {
        changes[i] = around[WANG_MIDDLE - 1 + i / 3][WANG_MIDDLE - 1 + i % 3];
    }
    return change_cells(game, e, layer, changes, COUNT(changes));
}
