#include "kit/module.h"

#include "base/file.h"
#include "base/folder.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    void *library;
    int (*main)(int argc, char **argv);
} Module;

static Module before, running, next;

// Loads a copy under a new name. For a path that it has seen, the loader would return the old code.
bool module_load(const char *path, Error *error)
{
    char copy[MAX_PATH_BYTES];
    snprintf(copy, sizeof copy, "%s.%llu", path, (unsigned long long)SDL_GetPerformanceCounter());
    Bytes bytes;
    const bool copied =
        file_read(path, &bytes, error) && file_write(copy, bytes.data, bytes.size, error);
    free(bytes.data);
    if (!copied) {
        return false;
    }
    void *library = SDL_LoadObject(copy);
    folder_entry_remove(copy);
    void *entry = library ? SDL_LoadFunction(library, "game_main") : NULL;
    if (!entry) {
        fail(error, "%s: %s", path, SDL_GetError());
        SDL_UnloadObject(library);
        return false;
    }
    next.library = library;
    memcpy(&next.main, &entry, sizeof entry); // C can't cast it to a function pointer.
    return true;
}

int module_run_each(int argc, char **argv)
{
    int status = 0;
    while (next.library) {
        SDL_UnloadObject(before.library);
        before = running;
        running = next;
        next = (Module){0};
        status = running.main(argc, argv);
    }
    return status;
}

bool module_is_running(void)
{
    return running.library != NULL;
}
