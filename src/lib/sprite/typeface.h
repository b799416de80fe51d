// TrueType and OpenType fonts. Glyphs are rasterised at the size that they
// have on the screen, and kept in an atlas. A zeroed Typeface is the built-in pixel font.
#pragma once

#include "base/file.h"
#include "sprite/glyph_atlas.h"
#include "sprite/patch.h"

enum { MAX_GLYPH_PIXELS = 320 }; // Larger text is rasterised at this size, and magnified.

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

// From the start of a line to where the character after its first `bytes` goes.
float typeface_width(Typeface *face, const char *text, int bytes, float size);

// From the top of a line to its baseline, and to the top of the next line.
typedef struct {
    float ascent, height;
} FontLine;
FontLine typeface_line(Typeface *face, float size);

typedef struct {
    Typeface *face;
    const char *text; // UTF-8. "\n" starts a line.
    Align align;
    float size;    // Of the em, in the matrix's units.
    float pixels;  // Of the em, on the screen.
    Color outline; // 0 for none. It is about a twelfth of `size` wide.
    bool is_below; // The lines start at the matrix's origin. Otherwise they are centred on it.
} TypefaceText;

// Adds a copy of `look` for each glyph.
void typeface_draw(const PatchQueue *queue, GlyphAtlas *atlas, TypefaceText text,
                   const mat4s *matrix, SpritePatch look);
