// The shaders that a game lists in ids.h, for sprites, screen effects and transitions. Each file
// defines material(), as a 3D material's does, and is compiled after a file of ours that calls it.
#pragma once

#include "base/common.h"

// What follows the id in a row.
typedef struct {
    const char *shader;  // "water" stands for shaders/water.glsl. "" is no shader.
    const char *texture; // For a screen effect: an image in assets/ that it reads, or NULL.
} ShaderRow;
#define AS_SHADER_ROW(id, ...) [id] = {__VA_ARGS__},

// Compiles each row after the file `base`. A row with no shader gets the program 0. So does one
// that fails, and its file and line are logged.
void user_shaders_load(const char *base, const ShaderRow *rows, int count, unsigned *programs);

// It needs no OpenGL context if none was loaded.
void user_shaders_free(const unsigned *programs, int count);

// Makes a program current, and sets its `time` from a count of ticks and a frame's blend.
void user_shader_use(unsigned program, uint32_t ticks, float blend);
