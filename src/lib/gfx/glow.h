// A wide blur of what is bright in a picture, for bloom. It halves the picture several times, and
// then enlarges each level and blends it into the one before (a dual filter). The levels have fixed
// heights, so the glow has the same reach in any window.
#pragma once

#include "gfx/painter.h"
#include "gfx/surface.h"

enum { GLOW_LEVELS = 5 };

typedef struct {
    unsigned pick, blur; // The two programs of screen_glow.glsl, or 0 if it is broken.
    Surface levels[MAX_VIEWS][GLOW_LEVELS];
} Glow;

void glow_open(Glow *glow);
void glow_close(Glow *glow); // Harmless on a zeroed one.

// Returns the glow as a texture, or 0 if it can't be drawn. A pixel adds nothing if its brightest
// channel is under `threshold`, which is from 0 to 1.
unsigned glow_draw(Glow *glow, const Surface *picture, float threshold, const Painter *painter,
                   Frame *frame);
