// The kinds of file that --check knows.
#pragma once

#include "types.h"

#include "base/file.h"

// A row X(function, kind) of CHECKS in world.h names one, with the function that loads such a file,
// prints one line of JSON, and spawns what --screenshot shows.
typedef struct {
    const char *title;            // For the error that lists the kinds, such as "a sound".
    bool (*matches)(Bytes bytes); // Whether a file is of this kind. A JSON kind may leave it NULL.
    const char *keys[4];          // A JSON file is of the kind that has most of its top-level keys,
    const char *format, *folder;  // or else its "format", or else a folder in its path.
    const char *extension;        // Such as ".yarn", for a kind that its content may not show.
} CheckKind;
typedef bool CheckFunction(Game *game, const char *path, Error *error);
