// A level from the Tiled editor. Maps are the rows of MAPS in ids.h. The map's top left corner is
// at the entity, so the map lies below it; it neither turns nor scales. In Tiled, a "Class" that
// names a row of LAYERS makes something solid, and one that names a row of BLUEPRINTS spawns it.
//
//     tilemap_spawn(game, MAP_CAVE, VEC3(0), NULL);
#pragma once

#include "sprite/map_art.h"
#include "types.h"

typedef struct {
    MapId map;
    int layer; // As for a Sprite, and behind the sprites of that layer. A layer of the map can have
               // its own, in a property called "layer".
} Tilemap;
#define TILEMAP_FIELDS FIELD_ENUM(Tilemap, map, MAPS), FIELD(Tilemap, layer)

// Called for each object that was spawned, so that a scene can apply its custom properties.
typedef void TilemapSetup(Builder spawned, const TiledObject *object);

// Spawns the map, its colliders as its children, and its objects. `setup` may be NULL. A bad file
// gives one warning and 0.
Entity tilemap_spawn(Game *game, MapId map, vec3s position, TilemapSetup *setup);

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
} Maps;
void maps_free(Maps *maps);

// The first call reads the file, and later ones use the cache. `map` has the file's contents.
MapArt *maps_get(const Game *game, MapId map);
