// Loops over the entities that have every bit of a mask, in order of index:
//
//     EACH (world, e, HAS_TRANSFORM | HAS_SHAKE) { ... }
//
// `break`, `continue` and nesting work, and the body may spawn, destroy and write signatures. An
// entity that stops matching is skipped; one that starts to match may wait until the next run.
// The mask must not be zero.
#pragma once

#include "base/match.h"
#include "entity.h"

#define EACH(world, e, mask)                                                                 \
    for (Query e##_query = query_begin(world, mask); e##_query.open; e##_query.open = false) \
        for (Entity e; query_next(&e##_query, &e);)

// Gives unbroken ranges, for arithmetic that the compiler can vectorise. The body must not change
// the signatures of entities outside its range. gcc vectorises a vec3s through .raw or cglm's
// functions, but not through .x, .y and .z.
//
//     EACH_RUN (world, run, HAS_MOVE) {
//         for (size_t e = run.first; e < run.end; e++) { ... }
//     }
#define EACH_RUN(world, run, mask)                                                                 \
    for (Query run##_query = query_begin(world, mask); run##_query.open; run##_query.open = false) \
        for (Range run; query_next_run(&run##_query, &run);)

typedef struct {
    size_t first;
    size_t end; // One past the last.
} Range;

typedef struct {
    const uint32_t *signatures;
    size_t block; // The first of the 64 entities in `bits`.
    size_t last;
    uint64_t bits; // Those that matched, and are still to be visited.
    uint32_t mask;
    bool open;
} Query;

ALWAYS_INLINE Query query_begin(const World *world, uint32_t mask)
{
    const uint64_t bits = match_64(world->signature, mask) & ~(uint64_t)1; // 0 is no entity.
    return (Query){world->signature, 0, world->last, bits, mask, true};
}

ALWAYS_INLINE bool query_next_block(Query *query)
{
    query->block += 64;
    if (query->block > query->last) {
        return false;
    }
    query->bits = match_64(query->signatures + query->block, query->mask);
    return true;
}

ALWAYS_INLINE bool query_next(Query *query, Entity *e)
{
    for (;;) {
        while (!query->bits) {
            if (!query_next_block(query)) {
                return false;
            }
        }
        const size_t found = query->block + lowest_bit(query->bits);
        query->bits &= query->bits - 1;
        if ((query->signatures[found] & query->mask) == query->mask) {
            *e = (Entity)found;
            return true;
        }
    }
}

ALWAYS_INLINE bool query_next_run(Query *query, Range *run)
{
    while (!query->bits) {
        if (!query_next_block(query)) {
            return false;
        }
    }
    run->first = query->block + lowest_bit(query->bits);
    // Adding the lowest set bit clears the run of ones, and sets the bit just after it.
    uint64_t past = query->bits + (query->bits & (0 - query->bits));
    while (!past) {
        if (!query_next_block(query)) {
            run->end = query->block;
            query->bits = 0;
            return true;
        }
        past = query->bits + 1;
    }
    run->end = query->block + lowest_bit(past);
    query->bits &= past;
    return true;
}

// The first entity with these components, or 0. Cheap enough to find the player every tick.
static inline Entity entity_with(const World *world, uint32_t mask)
{
    EACH (world, e, mask) {
        return e;
    }
    return 0;
}
