#include "ink/ink.h"

#include <stdlib.h>

void ink_buffers_free(InkBuffers *buffers)
{
    free(buffers->points);
    free(buffers->run);
}

ScreenQuad ink_quad(const Ink *ink, InkKind kind)
{
    const uint32_t sixteenths = (uint32_t)fminf(fmaxf(ink->width * 16 + 0.5f, 0), 0xffff);
    const uint32_t blur = (uint32_t)fminf(fmaxf(ink->blur + 0.5f, 0), 0xff);
    ScreenQuad quad = ink->look;
    quad.shade = (uint32_t)ink->on_top << 26 | (uint32_t)kind << 24 | blur << 16 | sixteenths;
    return quad;
}

void ink_place(const Ink *ink, ScreenQuad *quad, vec2s middle, vec2s across, vec2s up, float z)
{
    for (int i = 0; i < 4; i++) {
        const float x = middle.x + (i & 1 ? across.x : -across.x) + (i & 2 ? -up.x : up.x);
        const float y = middle.y + (i & 1 ? across.y : -across.y) + (i & 2 ? -up.y : up.y);
        quad->corners[i] = (vec4s){2 * x / ink->pixels.x - 1, 2 * y / ink->pixels.y - 1, z, 1};
    }
}

vec3s ink_to_pixels(const Ink *ink, vec4s clip)
{
    return VEC3((clip.x / clip.w + 1) * ink->pixels.x / 2,
                (clip.y / clip.w + 1) * ink->pixels.y / 2, clip.z / clip.w);
}
