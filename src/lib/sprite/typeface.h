// TrueType and OpenType fonts, for text in the world. Glyphs are rasterised at the size that they
// have on the screen, and kept in an atlas. A zeroed Typeface is the built-in pixel font.
#pragma once

#include "image/image.h"
#include "sprite/patch.h"

enum {
    GLYPH_ATLAS_SIDE = 1024,
    MAX_GLYPH_PIXELS = 192,  // Larger text is rasterised at this size, and magnified.
    MAX_ATLAS_GLYPHS = 1024, // Of all faces and sizes in one picture.
};

typedef struct {
    struct TrueType *font; // NULL for the built-in font.
    Bytes file;
    MissingCharacters missing;
    char name[MAX_PATH_BYTES];
} Typeface;

// Takes ownership of `file`, even if it fails. `name` starts the error, and the warnings about
// characters that the font lacks.
bool typeface_parse(const char *name, Bytes file, Typeface *face, Error *error);

// An asset, such as "fonts/title.ttf". A bad file gives one warning and the built-in font.
Typeface typeface_load(const char *name);
void typeface_free(Typeface *face);

// The widest line, with kerning, and the height of all lines. `size` is that of the em.
vec2s typeface_measure(Typeface *face, const char *text, float size);

typedef struct {
    const Typeface *face; // NULL in a free slot.
    int glyph, pixels;
    Rect source;
    vec2s corner; // From the pen, in texels, with Y down.
} AtlasGlyph;

// It starts zeroed. Release its texture with texture_free().
typedef struct {
    SpriteTexture texture;
    float scale;
    int x, y, row_height; // Where the next glyph goes.
    int count;
    bool full;
    int refills; // How many frames in a row have begun with it full.
    AtlasGlyph slots[2 * MAX_ATLAS_GLYPHS];
} GlyphAtlas;

// Call it before each picture's text, with the pixels for each unit. A new scale empties it.
void glyph_atlas_begin(GlyphAtlas *atlas, float scale);

typedef struct {
    Typeface *face;
    const char *text; // UTF-8. "\n" starts a line.
    Align align;
    float size;   // Of the em, in the matrix's units.
    float pixels; // Of the em, to rasterise it at.
} TypefaceText;

// Adds a copy of `look` for each glyph. The lines are centred vertically on the matrix's origin,
// and then moved by the look's `corner`.
void typeface_draw(const PatchQueue *queue, GlyphAtlas *atlas, TypefaceText text,
                   const mat4s *matrix, SpritePatch look);
