#include "image/mipmaps.h"

#include "gfx/shader.h"

#include <glad/gl.h>

unsigned mipmaps_new(int width, int height)
{
    const GLuint texture = shader_texture(GL_RGBA8, width, height, NULL, GL_LINEAR);
    int level = 0;
    while (MIN(width, height) >> (level + 1)) {
        level++;
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, width >> level, height >> level, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return texture;
}

void mipmaps_write(int x, int y, int width, int height, uint8_t *texels)
{
    for (int level = 0; width > 0 && height > 0; level++) {
        glTexSubImage2D(GL_TEXTURE_2D, level, x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                        texels);
        // The next level is made in place, from the first even row and column.
        const size_t stride = (size_t)width * 4;
        const uint8_t *first = texels + (size_t)(y % 2) * stride + (size_t)(x % 2) * 4;
        width = (width - x % 2) / 2;
        height = (height - y % 2) / 2;
        x = (x + 1) / 2;
        y = (y + 1) / 2;
        const int half = 2 - level % 2; // Ties round up and down by turns, so that nothing fades.
        uint8_t *mean = texels;
        for (size_t row = 0; row < (size_t)height; row++) {
            for (size_t i = 0; i < (size_t)width * 4; i++) {
                const uint8_t *at = first + 2 * row * stride + i / 4 * 8 + i % 4;
                *mean++ = (uint8_t)((at[0] + at[4] + at[stride] + at[stride + 4] + half) / 4);
            }
        }
    }
}
