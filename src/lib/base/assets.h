// Finds the game's files, whatever the working directory: first in assets/ beside the program,
// where a shipped game has them, and then in the source tree that it was built from.
#pragma once

#include "base/file.h"

// Adds a folder to the search. Up to three fit; the program's own is always first. An empty
// name, which is what a shipped game knows of its source tree, adds nothing.
void assets_add_folder(const char *folder);

// For ./jam ship, which tries the packed assets as a player would get them: no file is read but
// those in this folder, whose path is absolute.
void assets_use_only(const char *folder);

// The folders in the order of the search, and then NULL.
const char *assets_folder(int index);

// `name` is relative, such as "shaders/canvas.glsl"; a backslash counts as a slash. The error lists
// every path that was tried.
bool asset_read(const char *name, Bytes *bytes, Error *error);

// The file that asset_read() reads.
typedef struct {
    char text[2 * MAX_PATH_BYTES];
} AssetPath;
bool asset_find(const char *name, AssetPath *path, Error *error);

// For src/dev: asset_read() calls this in place of reading the disk, unless it is NULL.
void assets_intercept(FileReader *read);
