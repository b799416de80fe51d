// Pictures from PNG, JPEG, BMP, GIF and TGA files: first in memory, and then as textures.
#pragma once

#include "base/file.h"

enum { MAX_IMAGE_SIDE = 8192 }; // Pixels. Some phones refuse a texture over 4,096.

typedef struct {
    int width, height;
    uint8_t *pixels; // Red, green, blue and opacity, row by row from the top. Release with free().
} Image;

// Whether the bytes start as an image in one of those formats does.
bool image_is(Bytes bytes);

// The size that image_decode() would give, from the header alone. It has no pixels, and is 0 by 0
// if the file isn't an image.
Image image_measure(Bytes bytes);

// A photo is turned upright, by its EXIF orientation. The error gives the cause; put the file's
// name before it.
bool image_decode(Bytes bytes, Image *image, Error *error);

// `read` is asset_read or file_read. The error starts with `path`.
bool image_read(const char *path, FileReader *read, Image *image, Error *error);

// For --check: decodes the file, and prints one JSON line. The error starts with `path`.
bool image_check(const char *path, Image *image, Error *error);

// As image_read(), but a bad file gives one warning and the placeholder.
Image image_load(const char *name, FileReader *read);

// A magenta and black checkerboard, for a missing image.
Image image_placeholder(void);

// Makes an OpenGL texture, and leaves it bound. Row 0 is at v = 0, it repeats, and its colours are
// multiplied by their opacity, so that edges blend without a fringe.
unsigned image_upload(const Image *image, bool mipmaps);

// An image for patches and billboards. It needs OpenGL only once it is drawn.
typedef struct {
    Image image; // Its pixels are released when it goes to the GPU. Its size stays.
    unsigned id; // 0 until then.
} SpriteTexture;

// Sends it to the GPU with the mipmaps of mipmaps.h, if it isn't there yet.
unsigned texture_id(SpriteTexture *texture);

// Harmless on a zeroed one.
void texture_free(SpriteTexture *texture);
