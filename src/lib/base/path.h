// Paths that one file gives for another, as a map does for its images.
#pragma once

#include "base/file.h"

typedef struct {
    char text[MAX_PATH_BYTES];
} Path;

// Where `name` is, if it is relative to the folder of `file`. Backslashes become slashes, and "."
// and ".." are resolved, so that a file has one spelling. What doesn't fit is cut off.
Path path_beside(const char *file, const char *name);

// What follows the last slash or backslash.
const char *path_base_name(const char *path);

// `extension` has its dot. Case is ignored.
bool path_has_extension(const char *path, const char *extension);
