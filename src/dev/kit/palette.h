// Chooses a few colours for a picture, by splitting the box of colours that has the most variance.
// It doesn't dither, since noise makes a GIF several times larger.
#pragma once

#include "base/common.h"

enum { MAX_PALETTE_COLORS = 255 }; // A GIF's last one is for "unchanged".

typedef struct {
    uint8_t colors[MAX_PALETTE_COLORS][3];
    int count;
} DevPalette;

// Takes `count` RGBA pixels, and writes each one's place in the palette to `indices`.
DevPalette palette_choose(const uint8_t *pixels, size_t count, uint8_t *indices);
