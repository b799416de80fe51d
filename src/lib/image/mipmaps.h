// Textures for sheets, tiles and glyphs, whose mipmaps let a shader shrink one part without its
// neighbours bleeding in. Each texel of level N is the mean of exactly one aligned block of 2^N by
// 2^N texels, which glGenerateMipmap() doesn't promise for an odd size. So a shader can keep to the
// blocks that lie wholly inside the part, as canvas.glsl does.
#pragma once

#include "base/common.h"

// Makes an RGBA texture with room for every level, and leaves it bound.
unsigned mipmaps_new(int width, int height);

// Writes a rectangle of the bound texture, and the blocks that lie wholly inside it. The colours
// must be multiplied by their opacity. It uses `texels` as scratch space.
void mipmaps_write(int x, int y, int width, int height, uint8_t *texels);
