// Makes each spawned map one fixed collider.
#include "core.h"

#include "base/hash.h"
#include "base/memory.h"

// The child that stands for one layer of a map. If the layer is newer than the entity, as in an old
// save, it is the map itself.
static Entity child_on(const World *world, Entity map, uint32_t layer)
{
    Entity child = world->node[map].first_child;
    while (child && (world->collide[child].layer != layer || has(world, child, HAS_COLLIDE))) {
        child = world->node[child].next;
    }
    return child ? child : map;
}

static void add_piece(void *list, const Convex *shape, uint32_t layer)
{
    ColliderList *found = list;
    APPEND(found->list, (Collider){.shape = *shape, .layer = layer});
}

// Brings together the pieces of each layer, from `first` on, and names their entity.
static void group_pieces(const World *world, Entity map, ColliderList *found, int first)
{
    while (first < found->list_count) {
        const uint32_t layer = found->list[first].layer;
        const Entity child = child_on(world, map, layer);
        for (int i = first; i < found->list_count; i++) {
            if (found->list[i].layer == layer) {
                const Collider piece = found->list[i];
                found->list[i] = found->list[first];
                found->list[first] = piece;
                found->list[first++].entity = child;
            }
        }
    }
}

static void find(const Game *game, Box area, uint32_t layers, ColliderList *found)
{
    const World *world = &game->world;
    for (int i = 0; i < world->tilemaps.solid_count; i++) {
        const Entity e = ref_get(world, world->tilemaps.solid[i]);
        if (e) {
            const TilemapCells cells = tilemap_cells(game, e);
            const int first = found->list_count;
            solids_find(maps_solids(game, world->tilemap[e].map), cells.map,
                        &(SolidSearch){position_of(world, e), area, layers, tilemap_area(game, e),
                                       tilemap_read, &cells, add_piece, found});
            group_pieces(world, e, found, first);
        }
    }
}

static float measure(const Game *game, Box *bounds)
{
    const World *world = &game->world;
    float least = 0;
    vec3s origin = {0};
    for (int i = 0; i < world->tilemaps.solid_count; i++) {
        const Entity e = ref_get(world, world->tilemaps.solid[i]);
        if (e) {
            const TiledMap *map = &maps_get(game, world->tilemap[e].map)->map;
            const float cell = (float)MAX(MIN(map->tile_width, map->tile_height), 1);
            const Box box = solids_bounds(maps_solids(game, world->tilemap[e].map), map,
                                          tilemap_area(game, e), position_of(world, e));
            *bounds = least ? box_around(*bounds, box) : box;
            if (!least || cell < least) {
                least = cell;
                origin = position_of(world, e);
            }
        }
    }
    for (int i = 0; i < 2 && least; i++) { // Objects and offsets can end part way through a cell.
        const float low = (bounds->center.raw[i] - bounds->half.raw[i] - origin.raw[i]) / least;
        bounds->half.raw[i] += (low - floorf(low)) * least;
    }
    return least;
}

static uint64_t version(const Game *game)
{
    const World *world = &game->world;
    uint64_t hash = world->tilemaps.solid_edits;
    for (int i = 0; i < world->tilemaps.solid_count; i++) {
        const Entity e = ref_get(world, world->tilemaps.solid[i]);
        if (e) {
            const vec3s at = position_of(world, e);
            hash = hash_number(hash, maps_solids(game, world->tilemap[e].map)->checksum);
            hash = hash_number(hash + e, hash_bytes((const uint8_t *)&at, sizeof at));
        }
    }
    return hash;
}

const CollideTerrain tilemap_terrain = {find, measure, version};
