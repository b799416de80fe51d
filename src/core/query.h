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

#define EACH(world, e, mask)                                                                     \
    for (uint16_t e##_list[QUERY_SPAN + 8], e##_once = 1; e##_once; e##_once = 0)                \
        for (Query e##_query = query_begin(world, mask); query_next_span(&e##_query, e##_list);) \
            for (Entity e; query_at(&e##_query, e##_list, &e); e##_query.at++)                   \
                if (query_skips(&e##_query, e)) {                                                \
                } else

// EACH takes the slots a span at a time. It lists the span's matches with vector instructions,
// unless nearly all of the span before matched: then it is quicker to try every slot.
#ifndef QUERY_SPAN
#define QUERY_SPAN MAX_LISTED // Slots: a multiple of 64. Each takes two bytes of the stack.
#endif
typedef struct {
    const uint32_t *signatures;
    uint32_t mask, last;
    Entity first, end; // Of the span.
    uint32_t at, stop; // In the list if there is one, and otherwise in the slots.
    uint32_t matches;  // In the span. Exact once the loop has been through it.
    bool is_listed;
    bool open; // The body is running, or has left with `break`.
} Query;

ALWAYS_INLINE Query query_begin(const World *world, uint32_t mask)
{
    return (Query){world->signature, mask, world->last};
}

ALWAYS_INLINE bool query_next_span(Query *query, uint16_t *list)
{
    if (query->open || query->end > query->last) {
        return false;
    }
    const Entity first = query->end; // The first span is short, to learn the density early.
    query->is_listed = query->matches * 16 <= (first - query->first) * 15;
    query->first = first;
    query->end = MIN(first ? first + QUERY_SPAN : 64, query->last + 1);
    query->matches = query->is_listed
                         ? match_list(query->signatures, query->mask, first, query->end, list)
                         : query->end - first;
    query->at = query->is_listed ? 0 : first;
    query->stop = query->at + query->matches;
    return true;
}

// With a small body, the compiler makes a loop for each value of `is_listed`.
ALWAYS_INLINE bool query_at(Query *query, const uint16_t *list, Entity *e)
{
    query->open = query->at < query->stop;
    if (query->open) {
        *e = query->is_listed ? query->first + list[query->at] : query->at;
    }
    return query->open;
}

ALWAYS_INLINE bool query_skips(Query *query, Entity e)
{
    if (RARELY((query->signatures[e] & query->mask) != query->mask)) {
        query->matches--;
        return true;
    }
    return false;
}

// Inside an EACH over `e`, gives each entity PREFETCH_LEAD visits early, to PREFETCH its data.
#define EACH_AHEAD(e, ahead)                                                     \
    for (Entity ahead, e##_at = e##_query.at ? e##_query.at + PREFETCH_LEAD : 0; \
         IS_LARGE_WORLD && query_ahead(&e##_query, e##_list, e##_at, &ahead); e##_at++)
#define IS_LARGE_WORLD (MAX_ENTITIES >= 20000) // A smaller world fits in the cache.
enum { PREFETCH_LEAD = 32 };                   // So many visits outlast a wait for memory.
ALWAYS_INLINE bool query_ahead(const Query *query, const uint16_t *list, uint32_t at, Entity *ahead)
{
    const bool is_due = at < query->stop && at <= query->at + PREFETCH_LEAD;
    *ahead = is_due && query->is_listed ? query->first + list[at] : at;
    return is_due;
}

// The first entity with these components, or 0. Cheap enough to find the player every tick.
static inline Entity entity_with(const World *world, uint32_t mask)
{
    return match_first(world->signature, mask, world->last + 1);
}
