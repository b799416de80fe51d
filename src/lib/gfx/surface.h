// Somewhere to draw that isn't the window: colour and depth, multisampled if asked.
#pragma once

#include "base/log.h"

typedef struct Surface {
    unsigned framebuffer; // 0 if the driver refused.
    unsigned buffers[2];  // Colour and depth: textures, or with multisampling, renderbuffers.
    int width, height, samples;
} Surface;

// Makes a zeroed surface, or remakes one that has another shape. Returns whether it can be used.
bool surface_fit(Surface *surface, int width, int height, int samples);
void surface_free(Surface *surface);

// For a surface with no multisampling.
bool surface_save_png(const Surface *surface, const char *path, Error *error);
