// Hides the wait for memory in a world that is too large for the processor's cache:
//
//     EACH (world, e, HAS_MOVE) {
//         PREFETCH(world->move[EACH_AHEAD(e)]);
#pragma once

#include "query.h"

// In a loop over `count` items: the index of one that it will visit soon.
static inline int index_ahead(int index, int count)
{
    return MIN(index + 16, count - 1);
}

// In the body of an EACH over `e`: an entity that it will visit soon.
#define EACH_AHEAD(e) query_ahead(&e##_query, e##_list)
ALWAYS_INLINE Entity query_ahead(const Query *query, const uint16_t *list)
{
    const uint32_t at = (uint32_t)index_ahead((int)query->at, (int)query->stop);
    return query->is_listed ? query->first + list[at] : at;
}

#define PREFETCH(value) prefetch_bytes((const char *)&(value), sizeof(value))
ALWAYS_INLINE void prefetch_bytes(const char *start, size_t size)
{
    if (MAX_ENTITIES < 20000) {
        return; // It would cost more than it saves.
    }
    for (size_t at = 0; at < size; at += 64) {
        PREFETCH_LINE(start + at);
    }
    PREFETCH_LINE(start + size - 1);
}

// All that moving an entity touches.
ALWAYS_INLINE void prefetch_transform(const World *world, Entity e)
{
    PREFETCH(world->node[e]);
    PREFETCH(world->transform[e]);
    PREFETCH(world->placed[e]);
    PREFETCH(world->matrix[e]);
    PREFETCH(world->last_matrix[e]);
    PREFETCH(world->moved_tick[e]);
    PREFETCH(world->snap_tick[e]);
}
