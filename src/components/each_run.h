// As EACH, but it gives unbroken ranges, for arithmetic that the compiler can vectorise. The body
// must not change the signatures of entities outside its range. gcc vectorises a vec3s through .raw
// or cglm's functions, but not through .x, .y and .z.
//
//     EACH_RUN (world, run, HAS_MOVE) {
//         for (size_t e = run.first; e < run.end; e++) { ... }
//     }
#pragma once

#include "base/match.h"
#include "types.h"

#define EACH_RUN(world, run, mask)                                                         \
    for (QueryRuns run##_runs = query_begin_runs((world)->signature, (world)->last, mask); \
         run##_runs.open; run##_runs.open = false)                                         \
        for (Range run; query_next_run(&run##_runs, &run);)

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
} QueryRuns;

ALWAYS_INLINE QueryRuns query_begin_runs(const uint32_t *signatures, Entity last, uint32_t mask)
{
    const uint64_t bits = match_64(signatures, mask) & ~(uint64_t)1; // 0 is no entity.
    return (QueryRuns){signatures, 0, last, bits, mask, true};
}

ALWAYS_INLINE bool query_next_block(QueryRuns *runs)
{
    runs->block += 64;
    if (runs->block > runs->last) {
        return false;
    }
    runs->bits = match_64(runs->signatures + runs->block, runs->mask);
    return true;
}

ALWAYS_INLINE bool query_next_run(QueryRuns *runs, Range *run)
{
    while (!runs->bits) {
        if (!query_next_block(runs)) {
            return false;
        }
    }
    run->first = runs->block + lowest_bit(runs->bits);
    // Adding the lowest set bit clears the run of ones, and sets the bit just after it.
    uint64_t past = runs->bits + (runs->bits & (0 - runs->bits));
    while (!past) {
        if (!query_next_block(runs)) {
            run->end = runs->block;
            runs->bits = 0;
            return true;
        }
        past = runs->bits + 1;
    }
    run->end = runs->block + lowest_bit(past);
    runs->bits &= past;
    return true;
}
