// TrueType fonts, and text in them on the canvas. Fonts are the rows of FONTS in ids.h, and a row
// with no path is the built-in font. All of this works in a tick, and measures the same in any
// window.
//
//     canvas_write(canvas, VEC2(320, 40), (Lettering){UI_TEXT, FONT_TITLE, 32, ALIGN_CENTER},
//                  "Level %d", level);
#pragma once

#include "sprite/typeface.h"
#include "types.h"

typedef struct {
    Color color;
    FontId font;
    float size;    // Of the em. It is 12 if it is left out, which is the built-in font's own size.
    Align align;   // Which part of each line is at the place.
    Color outline; // Optional. It is about a twelfth of `size` wide.
    float degrees; // Turns it anticlockwise about the place.
    int layer;     // For draw_text(): as for a Sprite, and in front of the sprites of its layer.
    bool unlit;    // For draw_text(): a dark 2D scene leaves it as it is.
} Lettering;

// `at` is the top of the first line. The text is UTF-8, and "\n" starts a line.
#define canvas_write(...) canvas_write_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
void canvas_write_written(const char *call, Canvas *canvas, vec2s at, Lettering written,
                          const char *format, ...) PRINTF_LIKE(5);

// For laying out text yourself: writes the first `bytes` of a text, and fills in no default.
void canvas_run(Canvas *canvas, vec2s at, Lettering style, const char *text, int bytes);

// The widest line, and the height of all the lines.
vec2s fonts_measure(const Game *game, FontId font, float size, const char *text);

// The width of the first `bytes` of a line. It includes the spacing and the kerning before the next
// character, so the widths of runs add up.
float fonts_width(const Game *game, FontId font, float size, const char *text, int bytes);

FontLine fonts_line(const Game *game, FontId font, float size);

// A resource.
typedef struct {
    bool loaded[FONT_COUNT];
    Typeface faces[FONT_COUNT];
    GlyphAtlas atlas;
} Fonts;
void fonts_free(Fonts *fonts);

// The first call reads the file, and later ones use the cache.
Typeface *fonts_face(const Game *game, FontId font);

// For calls like canvas_write(), whose third argument is a Lettering. The first fills in its
// defaults. The second says how many of the bytes one call can take, and warns if that isn't all.
Lettering lettering_complete(Lettering written, const char *call);
size_t lettering_limit(const char *text, int bytes);
