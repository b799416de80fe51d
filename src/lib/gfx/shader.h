// Programs from assets/shaders. One file holds both stages, under `#ifdef VERTEX` and `#else`,
// with no #version line. Keep to what GLSL 330 and GLSL ES 300 share. In place of `flat`, write
// SAME where a value is equal at all three corners, which is quicker in some browsers.
#pragma once

#include "base/log.h"

// `second` is another file to compile with the first, or NULL. `defines` is lines of GLSL to put
// before both, or "". If they define PIXELS_ONLY, the vertex stage leaves `second` out. If a file
// is missing or doesn't compile, this logs the file and the line, and returns 0.
unsigned shader_load(const char *first, const char *second, const char *defines);

// Makes a texture with no mipmaps, and leaves it bound. `format` is GL_RGBA8, or a
// depth format with NULL for `texels`.
unsigned shader_texture(unsigned format, int width, int height, const void *texels, int filter);

// Leaves the unit active.
void shader_bind_texture(int unit, unsigned texture);

// Points an attribute into the bound array buffer. With a divisor of 1 it steps once an instance.
// Bytes arrive in the shader as floats from 0 to 1, or from -1 to 1 if they are signed.
void shader_attribute(unsigned location, int count, unsigned type, size_t stride, size_t offset,
                      unsigned divisor);
