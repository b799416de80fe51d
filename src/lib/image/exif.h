// Reads a photo's EXIF orientation, which a camera stores instead of rotating the pixels.
#pragma once

#include "base/file.h"

// To show the picture, first mirror what is stored, and then swap its rows with its columns.
typedef struct {
    bool mirror_x, mirror_y, transpose;
} Orientation;

// Reads it from a JPEG or a PNG. It is all false for a file that has none, or whose EXIF data is
// damaged.
Orientation exif_orientation(Bytes file);
