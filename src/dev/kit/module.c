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
    char path[MAX_PATH_BYTES]; // It stays on the disk, to say where a crash was.
} Module;

static Module before, running, next;

static void unload(const Module *module)
{
    SDL_UnloadObject(module->library);
    folder_entry_remove(module->path);
}

// Loads a copy under a new name. For a path that it has seen, the loader would return the old code.
bool module_load(const char *path, Error *error)
{
    Module module = {0};
    snprintf(module.path, sizeof module.path, "%s.%llu", path,
             (unsigned long long)SDL_GetPerformanceCounter());
    Bytes bytes;
    const bool copied =
        file_read(path, &bytes, error) && file_write(module.path, bytes.data, bytes.size, error);
    free(bytes.data);
    if (!copied) {
        return false;
    }
    module.library = SDL_LoadObject(module.path);
    void *entry = module.library ? SDL_LoadFunction(module.library, "game_main") : NULL;
    if (!entry) {
        fail(error, "%s: %s", path, SDL_GetError());
        unload(&module);
        return false;
    }
    memcpy(&module.main, &entry, sizeof entry); // C can't cast it to a function pointer.
    next = module;
    return true;
}

int module_run_each(int argc, char **argv)
{
    int status = 0;
    while (next.library) {
        unload(&before);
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
