// Reads the .aseprite and .ase files that Aseprite itself saves, as docs/tiled-and-aseprite.md
// describes. The result is what File > Export Sprite Sheet would give.
#pragma once

#include "aseprite/aseprite.h"
#include "image/image.h"

// A file past any of these is refused before a pixel is decoded. So is one whose frames don't fit
// in one image together. Cels, tilesets and pixels count only in the layers that show.
enum {
    ASEPRITE_MAX_LAYERS = 1 << 12, // And as many tilesets.
    ASEPRITE_MAX_CELS = 1 << 18,
    ASEPRITE_MAX_CEL_PIXELS = MAX_IMAGE_SIDE * MAX_IMAGE_SIDE, // And in all tilesets together.
    ASEPRITE_MAX_TOTAL_PIXELS = 1 << 28, // In all cels. A linked one counts each time.
};

// Whether the bytes start as such a file does.
bool aseprite_is_native(Bytes bytes);

// Flattens each frame's layers, and lays the frames out in a grid in `image`, the first at its top
// left. `path` only starts each warning and error. An error leaves `sheet` and `image` empty.
bool aseprite_decode(const char *path, Bytes bytes, AsepriteSheet *sheet, Image *image,
                     Error *error);
