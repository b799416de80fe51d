// The frames of a sprite: an Aseprite sheet, or a plain image as one frame. Only drawing needs
// OpenGL, and the image isn't read until then.
#pragma once

#include "aseprite/aseprite.h"
#include "image/image.h"
#include "sprite/patch.h"

typedef struct {
    AsepriteSheet aseprite; // For a plain image, only `image` is set.
    FileReader *read;       // NULL if the sheet is bad, and shows the placeholder.
    SpriteTexture texture;
} SpriteSheet;

// What a sprite shows at one moment, whichever kind of file it is from.
typedef struct {
    unsigned texture;
    AsepriteFrame box;
    bool flip_x, flip_y;
} SpriteFrame;

// A frame that isn't trimmed.
static inline AsepriteFrame sheet_box(int x, int y, int width, int height)
{
    return (AsepriteFrame){x, y, width, height, width, height};
}

// An asset: Aseprite's JSON if the name ends in ".json", and otherwise an image. A bad file gives
// one warning and the placeholder. An empty name gives the placeholder with no warning.
SpriteSheet sheet_load(const char *name);
void sheet_free(SpriteSheet *sheet);

// Frames past the last start again. The first call reads the image, and sends it to the GPU.
SpriteFrame sheet_frame(SpriteSheet *sheet, int index);

// A white, upright patch of a frame. `anchor` is the point of the untrimmed frame that lies at
// {0, 0}: from {-1, -1} at the bottom left to {1, 1}.
SpritePatch sheet_patch(SpriteFrame frame, vec2s anchor);
