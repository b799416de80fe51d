#define _POSIX_C_SOURCE 200809L // For popen.

#include "kit/watcher.h"

#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { POLL_MILLISECONDS = 30, SETTLE_MILLISECONDS = 10 };

// The shell expands the variable, so the path needs no escaping here.
#ifdef _WIN32
#include "base/wide.h"

#define FOLDER "\"%WATCH_FOLDER%\""
#define popen _popen
#define pclose _pclose
#else
#define FOLDER "\"$WATCH_FOLDER\""
#endif

static void add_stamp(const char *path, void *sum)
{
    if (path_base_name(path)[0] == '.') { // Hidden, as an editor's lock files are.
        return;
    }
    if (path_has_extension(path, ".c") || path_has_extension(path, ".h")) {
        *(uint64_t *)sum += hash_text(file_stamp(path), path);
    } else {
        folder_visit(path, add_stamp, sum);
    }
}

static uint64_t stamp_sources(const FileWatcher *watcher)
{
    uint64_t stamp = 0;
    for (int i = 0; i < COUNT(watcher->sources); i++) {
        folder_visit(watcher->sources[i], add_stamp, &stamp);
    }
    return stamp;
}

static time_t time_written(const char *path)
{
#ifdef _WIN32
    struct _stat64 status;
    return _wstat64(wide_from_utf8(path).text, &status) == 0 ? status.st_mtime : 0;
#else
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
#endif
}

static void remove_new_objects(const char *path, void *since)
{
    if (!strstr(path_base_name(path), ".c.o")) {
        folder_visit(path, remove_new_objects, since);
    } else if (time_written(path) >= *(const time_t *)since) {
        folder_entry_remove(path);
    }
}

static bool build(FileWatcher *watcher)
{
    char command[256];
    snprintf(command, sizeof command, "cmake --build %s --target %s 2>&1", FOLDER, watcher->target);
    FILE *pipe = popen(command, "r"); // NOLINT(cert-env33-c): the command is our own.
    if (!pipe) {
        snprintf(watcher->output, sizeof watcher->output, "error: can't run %s", command);
        return false;
    }
    watcher->output[fread(watcher->output, 1, sizeof watcher->output - 1, pipe)] = '\0';
    while (fgetc(pipe) != EOF) {
    }
    return pclose(pipe) == 0;
}

// Its first build catches whatever was saved while the game was starting.
static int SDLCALL watch(void *context)
{
    FileWatcher *watcher = context;
    uint64_t built = 0;
    uint64_t polled = 0;
    while (!SDL_AtomicGet(&watcher->stopping)) {
        SDL_Delay(polled == built ? POLL_MILLISECONDS : SETTLE_MILLISECONDS);
        const uint64_t stamp = stamp_sources(watcher);
        const bool is_ready = stamp != built && stamp == polled; // A save may take several writes.
        polled = stamp;
        if (!is_ready || !SDL_AtomicCAS(&watcher->state, WATCHER_IDLE, WATCHER_BUILDING)) {
            continue;
        }
        built = stamp;
        time_t start = time(NULL);
        const bool passed = build(watcher);
        if (stamp_sources(watcher) == built) {
            SDL_AtomicSet(&watcher->state, passed ? WATCHER_PASSED : WATCHER_FAILED);
            continue;
        }
        // A file was saved during the build, so the objects may disagree on a struct, and must not
        // be loaded. They are newer than the file, so Make and Ninja 1.11 wouldn't rebuild them.
        folder_visit(watcher->build_folder, remove_new_objects, &start);
        SDL_AtomicSet(&watcher->state, WATCHER_IDLE);
    }
    return 0;
}

bool watcher_start(FileWatcher *watcher, Error *error)
{
    watcher->thread = SDL_CreateThread(watch, "watcher", watcher);
    return watcher->thread || fail(error, "code won't reload: %s", SDL_GetError());
}

WatcherState watcher_state(FileWatcher *watcher)
{
    return (WatcherState)SDL_AtomicGet(&watcher->state);
}

void watcher_go_on(FileWatcher *watcher)
{
    SDL_AtomicSet(&watcher->state, WATCHER_IDLE);
}

void watcher_stop(FileWatcher *watcher)
{
    SDL_AtomicSet(&watcher->stopping, true);
    SDL_WaitThread(watcher->thread, NULL);
    watcher->thread = NULL;
}

uint64_t watcher_hash_product(const char *path)
{
    Bytes bytes;
    Error ignored;
    if (!file_read(path, &bytes, &ignored)) {
        return 0;
    }
    const uint64_t hash = hash_bytes(bytes.data, bytes.size);
    free(bytes.data);
    return hash;
}
