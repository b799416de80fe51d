// Says where in the source a signal interrupted the program. It needs Linux with glibc, and
// addr2line. Elsewhere it finds nothing.
#pragma once

#include "base/log.h"

typedef struct {
    void *addresses[48]; // The stack, innermost first.
    int count;
} CrashSite;

// Call it in the signal's handler. Call it once before too, since it loads a library at first.
CrashSite crash_site_take(void);

// Whether the program was in its own code. A system's library may be holding a lock.
bool crash_site_is_ours(const CrashSite *site);

// Adds a line for each of the innermost calls in the project: "src/game.c:12, in game_tick".
void crash_site_describe(const CrashSite *site, Error *text);
