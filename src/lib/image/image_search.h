// Finds an image that a content file names, such as a level's tiles.
#pragma once

#include "base/path.h"
#include "image/image.h"

// Looks beside `file`, then from the folder above it (which is assets/, for levels/cave.json), then
// among the assets, and for a name with no folder in images/. `read` is what read `file`; with
// none, `file` only starts the error, and may be NULL. `found` gets the path. With no usable image,
// the error says why.
bool image_search(const char *name, const char *file, FileReader *read, Image *image, Path *found,
                  Error *error);

// The same search, for a caller that decodes the bytes itself. The error doesn't start with `file`.
bool image_find(const char *name, const char *file, FileReader *read, Bytes *bytes, Path *found,
                Error *error);
