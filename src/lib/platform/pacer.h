// Turns the time between frames into whole ticks of a fixed length.
#pragma once

#include "base/common.h"

// After a stall, such as a dragged window, time beyond this many ticks is dropped.
enum { MAX_TICKS_PER_FRAME = 12 };

// When ticks are slow, a frame runs only those that fit in this. Play slows down, but drawing goes
// on.
#define MAX_TICKING_SECONDS 0.03

typedef struct {
    double owed;         // The accumulator, in ticks. Drawing blends by the fraction that is left.
    double tick_seconds; // What the last tick took, which the caller sets.
} Pacer;

// Returns how many ticks to run now.
static inline int pacer_advance(Pacer *pacer, double seconds, int ticks_per_second)
{
    int most = MAX_TICKS_PER_FRAME;
    while (most > 1 && most * pacer->tick_seconds > MAX_TICKING_SECONDS) {
        most--;
    }
    pacer->owed = MIN(pacer->owed + seconds * ticks_per_second, most);
    const int ticks = (int)pacer->owed;
    pacer->owed -= ticks;
    return ticks;
}
