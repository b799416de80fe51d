// The frames of a sprite: an Aseprite sheet, or a plain image as one frame. Only drawing needs
// OpenGL, and the image isn't read until then.
#pragma once

#include "aseprite/aseprite.h"
#include "sprite/batch.h"

typedef struct {
    AsepriteSheet aseprite; // Of a plain image, only `image` is set.
    FileReader *read;       // NULL if the sheet is bad, and shows the placeholder.
    Texture texture;
} Sheet;

// An asset: Aseprite's JSON if the name ends in ".json", and otherwise an image. A bad file gives
// one warning and the placeholder.
Sheet sheet_load(const char *name);
void sheet_free(Sheet *sheet);

// Reads the image now, if it hasn't yet.
const Texture *sheet_texture(Sheet *sheet);

// A white, upright patch of a frame. `anchor` is the point of the untrimmed frame that lies at
// {0, 0}: from {-1, -1} at the bottom left to {1, 1}. Frames past the last start again.
Patch sheet_patch(Sheet *sheet, int frame, vec2s anchor);
