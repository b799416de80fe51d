// Finds the game's files, whatever the working directory: first in assets/ beside the program,
// where a shipped game has them, and then in the source tree that it was built from.
#pragma once

#include "base/file.h"

// Adds a folder to the search. Up to three fit; the program's own is always first. An empty name
// adds nothing, and a shipped game passes one for its source tree.
void assets_add_folder(const char *folder);

// For ./jam ship, which tries the packed assets as a player would get them: only files in this
// folder can be read. Its path must be absolute.
void assets_use_only(const char *folder);

// A folder by its place in the search, or NULL after the last.
const char *assets_folder(int index);

// `name` is relative, such as "shaders/canvas.glsl"; a backslash counts as a slash. The error lists
// every path that was tried.
bool asset_read(const char *name, Bytes *bytes, Error *error);

// Finds the path of the file that asset_read() would read.
typedef struct {
    char text[2 * MAX_PATH_BYTES];
} AssetPath;
bool asset_find(const char *name, AssetPath *path, Error *error);

// A loader calls one of these when an asset is broken, so that live reload can go back to its last
// good version. The first only returns false, and the second also logs the error once.
bool asset_report(const char *name, const Error *error);
void asset_warn(const char *name, const Error *error);

// For src/dev. Unless they are NULL, asset_read() calls `read` in place of reading the disk, and
// asset_report() calls `report`.
typedef void AssetReporter(const char *name, const Error *error);
void assets_intercept(FileReader *read, AssetReporter *report);
bool assets_are_intercepted(void);
