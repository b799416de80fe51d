// Writes a looping GIF with giflib. Each picture has a palette of its own, and leaves out the
// pixels that haven't changed.
#pragma once

#include "base/log.h"

typedef struct GifWriter GifWriter;

GifWriter *gif_begin(int width, int height);

// The pixels are RGBA with the bottom row first, as OpenGL gives them. It takes them, to free().
// Past MAX_FILE_BYTES, it warns and adds nothing.
void gif_add(GifWriter *gif, uint8_t *pixels, int centiseconds);

// It frees the writer, even if it fails.
bool gif_save(GifWriter *gif, const char *path, Error *error);
