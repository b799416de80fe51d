// The three ways to visit the entities that match a mask, in the shape of EACH. A workload writes
// its body once and compiles it with each of them, so the variants can differ only in the loop.
#pragma once

#include "each_run.h"
#include "query.h"

#define PLAIN(world, e, mask)                                \
    for (size_t e = 1, last = (world)->last; e <= last; e++) \
        if (((world)->signature[e] & (mask)) == (mask))

#define RUNS(world, e, mask)    \
    EACH_RUN (world, run, mask) \
        for (size_t e = run.first; e < run.end; e++)

// Each row is a variant's name and its loop.
#define LOOPS(X)    \
    X(plain, PLAIN) \
    X(each, EACH)   \
    X(runs, RUNS)

// A game's systems are in files of their own, where the compiler can't merge their loops.
#if defined(__GNUC__)
#define NEVER_INLINE static __attribute__((noinline))
#else
#define NEVER_INLINE static __declspec(noinline)
#endif
