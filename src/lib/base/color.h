// Colours, written as in CSS: 0xff8800 is orange. The top byte is transparency, so a plain
// six-digit colour is opaque.
#pragma once

#include "base/common.h"

typedef uint32_t Color;

// Black, for a colour that may be absent, such as an outline: a struct holds 0 for none.
#define COLOR_BLACK 0x000001

static inline Color color_mix(Color from, Color to, float amount)
{
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const float a = (float)(from >> shift & 255);
        const float b = (float)(to >> shift & 255);
        const float channel = a + (b - a) * amount + 0.5f;
        mixed |= (channel > 0 ? (Color)MIN(channel, 255) : 0) << shift; // NaN gives 0.
    }
    return mixed;
}

// Opacity 1 leaves the colour as it is, and 0 makes it invisible.
static inline Color color_fade(Color color, float opacity)
{
    return color_mix(color | 0xff000000, color, opacity);
}

// Brightness under 1 darkens, and over 1 lightens.
static inline Color color_shade(Color color, float brightness)
{
    return color_mix(color & 0xff000000, color, brightness);
}
