// Hit-stop and slow motion. They change only how soon the next tick comes, never what a tick does.
// So every system slows down with no edit, a replay is the same, and no press is lost. A run with
// no window has no clock, and goes as fast as ever.
#pragma once

#include "types.h"

#define LONGEST_HIT_STOP 1.0f // Seconds. No tick runs during one, so the UI waits too.
#define SLOWEST_MOTION 0.05f  // That is three ticks a second.

// Holds this tick's picture for some real seconds. 0.05 is a tap, and 0.2 is a heavy blow. Of
// several in one tick, the longest counts.
void hit_stop(Game *game, float seconds);

// Plays at `speed`, where 1 is normal, for some real seconds, and then eases back. It replaces any
// earlier one, and ends with the scene. INFINITY seconds last until slow_motion(game, 1, 0).
void slow_motion(Game *game, float speed, float seconds);

// A pool.
typedef struct {
    float slowing; // The share of the normal speed that is taken off.
    float seconds; // Until it eases back.
} SlowMotion;
#define SLOW_MOTION_FIELDS FIELD(SlowMotion, slowing), FIELD(SlowMotion, seconds)
