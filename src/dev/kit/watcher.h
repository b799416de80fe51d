// Runs the build whenever a source file is saved, on a thread of its own, so that play goes on.
// The build's folder is $WATCH_FOLDER, which ./jam watch sets.
#pragma once

#include "base/file.h"

#include <SDL.h>

typedef enum { BUILD_IDLE, BUILD_RUNNING, BUILD_PASSED, BUILD_FAILED } BuildState;

typedef struct {
    char sources[2][MAX_PATH_BYTES]; // Folders. Set these and the next two, and then start it.
    char target[128];
    char build_folder[MAX_PATH_BYTES]; // In UTF-8, which on Windows the variable isn't.

    SDL_Thread *thread;
    SDL_atomic_t state, stopping;
    char output[1 << 15]; // The start of it. Read it only once the build has passed or failed.
} Watcher;

bool watcher_start(Watcher *watcher, Error *error);

// After BUILD_PASSED or BUILD_FAILED, nothing is built until watcher_go_on().
BuildState watcher_state(Watcher *watcher);
void watcher_go_on(Watcher *watcher);

// Waits for a build that is running.
void watcher_stop(Watcher *watcher);
