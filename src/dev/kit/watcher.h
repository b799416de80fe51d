// A file watcher: it runs the build whenever a source file is saved, on its own thread, so that
// play goes on. The build's folder is $WATCH_FOLDER, which ./jam watch sets.
#pragma once

#include "base/file.h"

#include <SDL.h>

typedef enum { WATCHER_IDLE, WATCHER_BUILDING, WATCHER_PASSED, WATCHER_FAILED } WatcherState;

typedef struct {
    char sources[2][MAX_PATH_BYTES]; // Folders. Set these and the next two, and then start it.
    char target[128];
    char build_folder[MAX_PATH_BYTES]; // In UTF-8. On Windows, $WATCH_FOLDER isn't.

    SDL_Thread *thread;
    SDL_atomic_t state, stopping;
    char output[1 << 15]; // The build's output, cut to fit. Read it only after the build has ended.
} FileWatcher;

bool watcher_start(FileWatcher *watcher, Error *error);

// After WATCHER_PASSED or WATCHER_FAILED, nothing is built until watcher_go_on().
WatcherState watcher_state(FileWatcher *watcher);
void watcher_go_on(FileWatcher *watcher);

// Waits for a build that is running.
void watcher_stop(FileWatcher *watcher);

// Hashes a built file's bytes, not its date. A build may link the same code again, as after a typo
// is undone, and reloading that would clear the history for nothing.
uint64_t watcher_hash_product(const char *path);
