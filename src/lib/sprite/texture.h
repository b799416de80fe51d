// An image for patches and billboards. It needs OpenGL only once it is drawn.
#pragma once

#include "image/image.h"

typedef struct {
    Image image; // Its pixels are released when it goes to the GPU. Its size stays.
    unsigned id; // 0 until then.
} SpriteTexture;

// Sends it to the GPU, if it isn't there yet.
unsigned texture_id(SpriteTexture *texture);

// Harmless on a zeroed one.
void texture_free(SpriteTexture *texture);
