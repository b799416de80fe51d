// A tile map, from the Tiled editor or made in code. Maps are the rows of MAPS in ids.h. The map's
// top left corner is at the entity, so the map lies below it; it neither turns nor scales. In
// Tiled, a "Class" that names a row of LAYERS makes something solid, and one that names a row of
// BLUEPRINTS spawns it. tilemap_cells.h changes its tiles.
//
//     tilemap_spawn(game, MAP_CAVE, VEC3(0), NULL);
#pragma once

#include "colliders.h"
#include "sprite/map_art.h"
#include "tiled/solids.h"
#include "tilemap_cells.h"

typedef struct {
    MapId map;
    int layer; // As for a Sprite, and behind the sprites of that layer. A layer of the map can have
               // its own, in a property called "layer".
    TiledArea area;  // Cells that it has besides its file's.
    uint32_t groups; // Which cameras see it, with the part `views`.
} Tilemap;
#define TILEMAP_FIELDS                                                               \
    FIELD_ENUM(Tilemap, map, MAPS), FIELD(Tilemap, layer), FIELD(Tilemap, groups),   \
        FIELD_STRUCT(Tilemap, area,                                                  \
                     FIELD_RANGE(TiledArea, x, -TILED_MAX_PIXELS, TILED_MAX_PIXELS), \
                     FIELD_RANGE(TiledArea, y, -TILED_MAX_PIXELS, TILED_MAX_PIXELS), \
                     FIELD_UP_TO(TiledArea, width, TILED_MAX_CELLS),                 \
                     FIELD_UP_TO(TiledArea, height, TILED_MAX_CELLS))

// Called for each object that was spawned, so that a scene can apply its custom properties.
typedef void TilemapSetup(Builder spawned, const TiledObject *object);

// Spawns the map and its objects. `setup` may be NULL. A bad file gives one warning and 0. The map
// is one collider, with a child for each of its LAYERS: that is the entity which a contact or a
// query names, and its Collide, which is switched off, tells the layer.
Entity tilemap_spawn(Game *game, MapId map, vec3s position, TilemapSetup *setup);

// The same, with at least this many cells, for code to fill. Its row of MAPS needs no Tiled map:
// X(MAP_CAVE, "rock.png", .cell = {16, 16}, .tiles = MAP_TILES({"wall", 1, 4})).
Entity tilemap_make(Game *game, MapId map, vec3s position, int width, int height);

// The map's box in the world. It is one unit deep.
Box tilemap_bounds(const Game *game, Entity e);

// The front tile in the cell at a point of the world, for its class or properties, or NULL. Layers
// with parallax are scenery, and don't count.
const TiledTile *tilemap_tile_at(const Game *game, Entity e, vec3s point);

// Where a point of the map, such as an object's `center`, is in the world.
vec3s tilemap_point(const World *world, Entity e, vec2s point);

// A resource.
typedef struct {
    bool loaded[MAP_COUNT];
    MapArt art[MAP_COUNT];
    MapSolids solids[MAP_COUNT];
    TileChunkIndex index;
} Maps;
void maps_free(Maps *maps);

// The first call reads the file, and later ones use the cache. `map` has the file's contents.
MapArt *maps_get(const Game *game, MapId map);
const MapSolids *maps_solids(const Game *game, MapId map);

extern const CollideTerrain tilemap_terrain;
