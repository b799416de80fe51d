// What com_level keeps of each level that it has read, for its own three files.
#pragma once

#include "core.h"

enum { FLOOR_CACHE_SIDE = 128 };

typedef struct {
    int16_t x, z, height;
    bool known;
} CachedFloor;

typedef struct CachedLevel {
    char name[SIZE_OF(Level, name)];
    bool was_read;
    uint32_t steps, changes; // When `data` was last given the world's edits.
    LevelData data;          // Empty if the file is faulty.
    CachedFloor floors[FLOOR_CACHE_SIDE][FLOOR_CACHE_SIDE]; // Results of level_floor(), by Z and X.
} CachedLevel;

static inline Entity level_entity(const World *world)
{
    return ref_get(world, world->level.entity);
}

// The world's level, with its edits. With no level, it is empty.
CachedLevel *level_cached(const Game *game);
