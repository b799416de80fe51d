// Opens TrueType and OpenType files for stb_truetype, which checks no offset itself. Every part
// that it will read is first checked to lie inside its table. Checksums are ignored, since many
// fonts that work everywhere have wrong ones.
#pragma once

#include "base/file.h"

#include <stb_truetype.h>

// How a font's character map numbers its characters, from the worst to the best.
typedef enum {
    CHARACTERS_NONE,
    CHARACTERS_MAC_ROMAN, // Only its ASCII half is used.
    CHARACTERS_SYMBOL,    // At 0xF000 plus the code.
    CHARACTERS_UNICODE_16,
    CHARACTERS_UNICODE_32,
} CharacterSet;

typedef struct TrueType {
    stbtt_fontinfo info; // Give stb_truetype only glyphs that came from truetype_glyph().
    CharacterSet characters;
    bool drawable[]; // For each glyph. False for the rare outlines that stb_truetype can't draw.
} TrueType;

// Whether the bytes look like a font.
bool truetype_is(Bytes file);

// It changes `file`, which must outlast the result. Release the result with free(). On NULL, the
// error gives the cause; put the file's name before it.
TrueType *truetype_open(Bytes file, Error *error);

// A character that the font lacks gives glyph 0, which is usually a box.
int truetype_glyph(const TrueType *font, uint32_t code);
