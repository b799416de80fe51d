// Programs from assets/shaders. One file holds both stages, under `#ifdef VERTEX` and `#else`,
// with no #version line. Keep to what GLSL 330 and GLSL ES 300 share. In place of `flat`, write
// SAME where a value is equal at all three corners, which is quicker in some browsers.
#pragma once

#include "base/log.h"

// `defines` is lines of GLSL to put first, or "". If the file is missing or doesn't compile, this
// logs an error with the file and the line, and returns 0.
unsigned shader_load(const char *name, const char *defines);

// The same for two files, which are compiled as one.
unsigned shader_load_pair(const char *first, const char *second, const char *defines);

// Points an attribute into the bound array buffer. With a divisor of 1 it steps once an instance.
// Bytes arrive in the shader as floats from 0 to 1, or from -1 to 1 if they are signed.
void shader_attribute(unsigned location, int count, unsigned type, size_t stride, size_t offset,
                      unsigned divisor);
