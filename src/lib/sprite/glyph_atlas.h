// One texture that caches the glyphs of every TrueType font, at each size that they are shown in.
#pragma once

#include "gfx/canvas.h"

enum {
    GLYPH_ATLAS_SIDE = 2048,
    MAX_ATLAS_GLYPHS = 4096, // Of all fonts and sizes in one picture.
};

typedef struct {
    const struct TrueType *font; // NULL in a free slot.
    int glyph, pixels;
    Rect source;
    vec2s corner; // From the pen, in texels, with Y down.
} AtlasGlyph;

// It starts zeroed.
typedef struct {
    unsigned texture;
    int x, y, row_height; // Where the next glyph goes.
    int count;
    bool full;
    uint32_t picture;  // The number of the last Frame that used it.
    float first_share; // How much of it the first picture took, or 0 during that picture.
    AtlasGlyph slots[2 * MAX_ATLAS_GLYPHS];
} GlyphAtlas;

// Call it before getting glyphs for a frame. More calls for the same frame do nothing.
void glyph_atlas_begin(GlyphAtlas *atlas, const Frame *frame);

// `pixels` is the size of the em. The glyph's source is empty if the atlas is full.
AtlasGlyph glyph_atlas_get(GlyphAtlas *atlas, const struct TrueType *font, int glyph, int pixels);

void glyph_atlas_free(GlyphAtlas *atlas);
