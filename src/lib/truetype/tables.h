// What the checks of a font's tables share. Only for this folder's own files.
#pragma once

#include "truetype/truetype.h"

// The first error is kept, and every read after it gives 0, which soon ends every loop.
typedef struct {
    const char *damaged_table; // NULL while all is well.
    int64_t reads_left;        // Tables can share data, so a small file could take hours to check.
} CheckStatus;

// A table, or a part of one.
typedef struct {
    uint8_t *data; // NULL for a table that the font lacks.
    size_t size;
    const char *table;
    CheckStatus *status;
} Span;

// Marks the table as damaged unless the condition holds. Returns whether all is still well.
static inline bool span_require(Span span, bool condition)
{
    if (!condition && !span.status->damaged_table) {
        span.status->damaged_table = span.table;
    }
    return !span.status->damaged_table;
}

static inline bool span_holds(Span span, uint64_t at, uint64_t size)
{
    return span_require(span, span.data && at <= span.size && size <= span.size - at);
}

// It is empty if it doesn't fit.
static inline Span span_part(Span span, uint64_t at, uint64_t size)
{
    const bool fits = span_holds(span, at, size);
    return (Span){fits ? span.data + at : NULL, fits ? (size_t)size : 0, span.table, span.status};
}

static inline Span span_from(Span span, uint64_t at)
{
    return span_part(span, at, at <= span.size ? span.size - at : 0);
}

// A big-endian number of 1 to 4 bytes.
static inline uint32_t span_read(Span span, uint64_t at, uint32_t size)
{
    uint32_t value = 0;
    if (span_require(span, span.status->reads_left-- > 0) && span_holds(span, at, size)) {
        for (uint32_t i = 0; i < size; i++) {
            value = value << 8 | span.data[at + i];
        }
    }
    return value;
}

// cmap.c. Rewrites the table so that stb_truetype finds the best map that it can read.
CharacterSet cmap_prepare(Span cmap);

// glyf.c. It clears `drawable` for each glyph that stb_truetype can't draw.
void glyf_check(Span glyf, Span loca, Span head, uint32_t glyphs, bool *drawable);

// cff.c. Call the first before stbtt_InitFont(), and the second after it.
void cff_check(Span cff, uint32_t glyphs);
void cff_limit(Span cff, stbtt_fontinfo *info);

// kerning.c
void kern_check(Span kern);
void gpos_check(Span gpos);
