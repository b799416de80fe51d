// The table directory, and the small tables. The numbers in this folder are offsets from the
// OpenType specification.
#include "truetype/truetype.h"

#include "base/memory.h"
#include "truetype/tables.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER = 12, ROW = 16, MIN_UNITS_PER_EM = 16 };

typedef struct {
    Span file;
    uint32_t start; // Of the directory. In a collection, it is the first font's.
    uint64_t end;   // Of the directory.
    bool is_cut_short;
} Directory;

bool truetype_is(Bytes file)
{
    return file.size >= 16 && stbtt_GetFontOffsetForIndex(file.data, 0) >= 0;
}

// If several tables have the name, this takes the first, as stb_truetype does.
static Span find_table(Directory *directory, const char *name)
{
    Span file = directory->file;
    file.table = name;
    for (uint64_t row = directory->start + HEADER; row < directory->end; row += ROW) {
        if (memcmp(file.data + row, name, 4) == 0) {
            const uint64_t at = span_read(file, row + 8, 4);
            const uint64_t size = span_read(file, row + 12, 4);
            directory->is_cut_short |= at + size > file.size;
            span_require(file, at >= directory->end || (at == 0 && size == 0));
            if (at != 0) {
                return span_part(file, at, size);
            }
            break;
        }
    }
    return (Span){NULL, 0, name, file.status};
}

static void check_metrics(Span head, Span hhea, Span hmtx, uint32_t glyphs)
{
    span_require(head, span_read(head, 18, 2) >= MIN_UNITS_PER_EM);
    span_holds(head, 50, 2);
    const uint32_t widths = span_read(hhea, 34, 2);
    span_require(hhea, widths > 0);
    span_holds(hmtx, 0, (uint64_t)4 * MIN(widths, glyphs));
}

static TrueType *check_tables(Directory *directory, Error *error)
{
    // First, so that the other checks see the bytes that stb_truetype will.
    const CharacterSet characters = cmap_prepare(find_table(directory, "cmap"));
    const Span maxp = find_table(directory, "maxp");
    const uint32_t glyphs = span_read(maxp, 4, 2);
    span_require(maxp, glyphs > 0);
    TrueType *font = memory_new(sizeof *font + glyphs * sizeof(bool));
    font->characters = characters;
    memset(font->drawable, true, glyphs * sizeof(bool));

    const Span head = find_table(directory, "head");
    const Span hhea = find_table(directory, "hhea");
    check_metrics(head, hhea, find_table(directory, "hmtx"), glyphs);
    const Span glyf = find_table(directory, "glyf");
    const Span cff = find_table(directory, "CFF ");
    if (glyf.data) {
        glyf_check(glyf, find_table(directory, "loca"), head, glyphs, font->drawable);
    } else if (cff.data) {
        cff_check(cff, glyphs);
    }
    const Span gpos = find_table(directory, "GPOS");
    const Span kern = find_table(directory, "kern");
    if (gpos.size) {
        gpos_check(gpos);
    } else if (kern.size) {
        kern_check(kern);
    }

    const char *damaged = directory->file.status->damaged_table;
    if (directory->is_cut_short) {
        fail(error, "the font is cut short");
    } else if (damaged) {
        fail(error, "the font's \"%s\" table is missing or damaged", damaged);
    } else if (!characters) {
        fail(error, "the font has no Unicode, symbol or Mac Roman character map");
    } else if (!stbtt_InitFont(&font->info, directory->file.data, (int)directory->start)) {
        fail(error, "the font has no TrueType or CFF outlines; use a static .ttf or .otf of it");
    } else {
        // stb_truetype reads even an empty table.
        font->info.gpos = gpos.size ? font->info.gpos : 0;
        font->info.kern = kern.size ? font->info.kern : 0;
        if (!glyf.data) {
            cff_limit(cff, &font->info);
        }
        return font;
    }
    free(font);
    return NULL;
}

TrueType *truetype_open(Bytes file, Error *error)
{
    if (!truetype_is(file)) {
        fail(error, "it isn't a TrueType or OpenType font");
        return NULL;
    }
    CheckStatus status = {.reads_left = 32 * (int64_t)file.size + (1 << 20)};
    Directory directory = {{file.data, file.size, "", &status},
                           (uint32_t)stbtt_GetFontOffsetForIndex(file.data, 0)};
    const uint64_t rows = span_read(directory.file, (uint64_t)directory.start + 4, 2);
    directory.end = directory.start + HEADER + ROW * rows;
    if (directory.end > file.size) {
        fail(error, "the font is cut short");
        return NULL;
    }
    return check_tables(&directory, error);
}

int truetype_glyph(const TrueType *font, uint32_t code)
{
    if (code == 0xffff || (font->characters == CHARACTERS_MAC_ROMAN && code > 127)) {
        return 0; // 0xFFFF is no character: it ends a map, often with a meaningless offset.
    }
    int glyph = stbtt_FindGlyphIndex(&font->info, (int)code);
    if (!glyph && font->characters == CHARACTERS_SYMBOL && code <= 0xff) {
        glyph = stbtt_FindGlyphIndex(&font->info, (int)(0xf000 + code));
    }
    return glyph > 0 && glyph < font->info.numGlyphs && font->drawable[glyph] ? glyph : 0;
}
