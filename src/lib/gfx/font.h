// The built-in pixel font: ASCII, accented Latin letters and a few symbols. Glyphs are as wide as
// they need to be. Text is UTF-8, and a letter that the font lacks shows as a box, and warns.
#pragma once

#include "base/common.h"
#include "math/vec.h"

enum {
    FONT_HEIGHT = 12,    // Rows in every glyph, and the distance between lines.
    FONT_CAP_TOP = 3,    // The first row of a capital; accents go above it.
    FONT_CAP_HEIGHT = 7, // Descenders take the two rows below.
    FONT_MAX_WIDTH = 8,
};

typedef struct {
    uint8_t width;             // In pixels. Leave one more between glyphs.
    uint8_t rows[FONT_HEIGHT]; // From the top. Bit x is the pixel in column x, from the left.
} FontGlyph;

// Glyphs are numbered from 0, which is the box, so that an atlas can hold them all.
int font_glyph_count(void);
FontGlyph font_glyph(int index);

bool font_has(uint32_t code);

// Returns the index of the glyph at `*text`, and steps past it. Don't call it at the final zero.
int font_next(const char **text);

enum { MAX_MISSING_WARNINGS = 12 }; // So that text that a player types can't flood the log.

// The characters that one font has warned about. It starts zeroed.
typedef struct {
    uint32_t codes[MAX_MISSING_WARNINGS];
    int count;
} MissingCharacters;

// Warns that the font lacks the first character of this text, unless it already has.
void font_warn_missing(MissingCharacters *missing, const char *font, const char *character);

// The width of the first line, in pixels.
int font_width(const char *text);

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

// Places the glyphs of a text one by one, in this font or another. "\n" starts a line.
typedef struct {
    const char *rest; // Of the text.
    Align align;
    // For another font: steps past a glyph, and gives the pixels from it to the next one.
    float (*advance)(const void *font, const char **text, int *glyph);
    const void *font;

    int glyph;
    float line;  // Counted from 0.
    float start; // Pixels from the point of alignment to the line's start. Round it, or text blurs.
    float x, end; // Pixels from there to this glyph, and to the next.
    bool has_begun;
} TextLayout;

// Moves to the next glyph. Returns false at the end of the text.
bool text_layout_next(TextLayout *layout);

// The pixels in the widest line, and the number of lines.
vec2s text_layout_size(TextLayout layout);
