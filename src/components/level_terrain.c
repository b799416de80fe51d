// A level's cells as solid ground: for colliders, for rays and for paths.
#include "level_cache.h"

#ifndef TERRAINS
#error "A level needs this line in world.h: #define TERRAINS(X) X(level_terrain)"
#endif

OctreeHit level_pick(const Game *game, vec3s from, vec3s motion)
{
    return octree_cast(&level_data(game)->solid, (Box){from}, motion);
}

static void find_cells(const Game *game, Box area, uint32_t layers, ColliderList *found)
{
    const Entity e = level_entity(&game->world);
    const LevelData *level = level_data(game);
    OctreeSearch search;
    octree_search(&search, &level->solid, area);
    for (OctreeCube cube; layers & LAYER_LEVEL && octree_next(&search, &cube);) {
        const float step = level->cells[cube.id].floor ? LEVEL_STEP : 0;
        APPEND(found->list, (Collider){convex_box(cube_box(cube)), e, LAYER_LEVEL, step});
    }
}

static int floor_at(CachedLevel *level, int x, int z)
{
    CachedFloor *cached = &level->floors[z % FLOOR_CACHE_SIDE][x % FLOOR_CACHE_SIDE];
    if (!cached->known || cached->x != x || cached->z != z) {
        *cached =
            (CachedFloor){(int16_t)x, (int16_t)z, (int16_t)level_floor(&level->data, x, z), true};
    }
    return cached->height;
}

// Whether a square has floor under all of it, with no more than a step between any two parts.
static bool square_has_floor(CachedLevel *level, vec3s at, float half)
{
    const float side = (float)level->data.solid.size;
    if (!(at.x >= half && at.z >= half && at.x + half < side && at.z + half < side)) {
        return false;
    }
    int low = INT32_MAX;
    int high = 0;
    for (int z = (int)(at.z - half); z <= (int)(at.z + half); z++) {
        for (int x = (int)(at.x - half); x <= (int)(at.x + half); x++) {
            const int height = floor_at(level, x, z);
            low = MIN(low, height);
            high = MAX(high, height);
        }
    }
    return low >= 0 && high - low <= LEVEL_STEP;
}

bool level_is_walkable(const Game *game, vec3s from, vec3s to, float half_width)
{
    CachedLevel *level = level_cached(game);
    const float half = fmaxf(half_width, 0.15f); // So that each square overlaps the last.
    if (!level->data.solid.root) {
        return true;
    }
    if (!square_has_floor(level, from, half) || !square_has_floor(level, to, half)) {
        return false;
    }
    const int steps = (int)(level_distance(from, to) * 4) + 1;
    for (int i = 1; i < steps; i++) {
        if (!square_has_floor(level, glms_vec3_lerp(from, to, (float)i / (float)steps), half)) {
            return false;
        }
    }
    return true;
}

static float measure_cells(const Game *game, Box *bounds)
{
    const LevelData *level = level_data(game);
    *bounds = level->extent;
    return level->solid.root ? 1 : 0;
}

static uint64_t cells_version(const Game *game)
{
    return level_entity(&game->world)
               ? hash_text(level_data(game)->edits_sum, game->world.level.name)
               : 0;
}

static bool cells_are_walkable(const Game *game, uint32_t layers, vec3s from, vec3s to,
                               float half_width)
{
    return !(layers & LAYER_LEVEL) || level_is_walkable(game, from, to, half_width);
}

const CollideTerrain level_terrain = {find_cells, measure_cells, cells_version, cells_are_walkable};
