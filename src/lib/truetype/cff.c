// PostScript outlines, as in most .otf files: the "CFF " table of Adobe's Technical Note 5176.
// stb_truetype checks its reads of this table against a size, but that size can be set only after
// it has opened the font. So this file checks the parts that opening reads.
#include "truetype/tables.h"

enum { ESCAPE = 12, SHORT_NUMBER = 28, LONG_NUMBER = 29, REAL_NUMBER = 30 };

typedef enum {
    KEY_CHARSTRINGS = 17,
    KEY_PRIVATE = 18,
    KEY_SUBROUTINES = 19,
    KEY_FONT_DICTS = 0x100 | 36,
    KEY_FONT_DICT_SELECT = 0x100 | 37,
} DictKey;

// A list of items of any size.
typedef struct {
    Span span;
    uint32_t count, offset_bytes;
} Index;

// From the start of the index. Item `count` gives its end.
static uint64_t item_start(Index index, uint64_t item)
{
    const uint32_t offset =
        span_read(index.span, 3 + item * index.offset_bytes, index.offset_bytes);
    span_require(index.span, offset > 0);
    return 2 + ((uint64_t)index.count + 1) * index.offset_bytes + offset;
}

static Span index_item(Index index, uint32_t item)
{
    span_require(index.span, item < index.count);
    const uint64_t start = item_start(index, item);
    return span_part(index.span, start, item_start(index, item + 1) - start);
}

static Index read_index(Span cff, uint64_t at)
{
    Index index = {span_from(cff, at), span_read(cff, at, 2)};
    index.offset_bytes = index.count ? span_read(cff, at + 2, 1) : 1;
    span_require(cff, index.offset_bytes >= 1 && index.offset_bytes <= 4);
    index.span = span_part(cff, at, index.count ? item_start(index, index.count) : 2);
    return index;
}

static uint32_t read_integer(Span span, uint64_t *at)
{
    const uint32_t first = span_read(span, (*at)++, 1);
    if (first == SHORT_NUMBER || first == LONG_NUMBER) {
        const uint32_t size = first == SHORT_NUMBER ? 2 : 4;
        *at += size;
        return span_read(span, *at - size, size);
    }
    span_require(span, first >= 32 && first <= 254);
    if (first <= 246) {
        return first - 139;
    }
    const uint32_t size = (first - 247) % 4 * 256 + span_read(span, (*at)++, 1) + 108;
    return first <= 250 ? size : 0 - size;
}

static void skip_operand(Span dict, uint64_t *at)
{
    if (span_read(dict, *at, 1) != REAL_NUMBER) {
        read_integer(dict, at);
        return;
    }
    for (uint32_t digits = 0; digits >> 4 != 15 && (digits & 15) != 15 && ++*at < dict.size;) {
        digits = span_read(dict, *at, 1);
    }
    ++*at;
}

// The key's operand number `which`, or 0. A dictionary is a run of operands, each before its key.
static uint32_t dict_integer(Span dict, DictKey key, int which)
{
    for (uint64_t at = 0; at < dict.size;) {
        uint64_t operand = at;
        while (span_read(dict, at, 1) >= SHORT_NUMBER) {
            skip_operand(dict, &at);
        }
        const uint64_t end = at;
        uint32_t found = span_read(dict, at++, 1);
        found = found == ESCAPE ? 0x100 | span_read(dict, at++, 1) : found;
        if (found == (uint32_t)key) {
            uint32_t value = 0;
            for (int i = 0; i <= which; i++) {
                value = operand < end ? read_integer(dict, &operand) : 0;
            }
            return value;
        }
    }
    return 0;
}

void cff_check(Span cff, uint32_t glyphs)
{
    enum { NAMES, TOP_DICTS, STRINGS, GLOBAL_SUBROUTINES, INDEXES };
    Index indexes[INDEXES];
    uint64_t at = span_read(cff, 2, 1);
    for (int i = 0; i < INDEXES; at += indexes[i++].span.size) {
        indexes[i] = read_index(cff, at);
    }
    const Span top = index_item(indexes[TOP_DICTS], 0);

    const Index charstrings = read_index(cff, dict_integer(top, KEY_CHARSTRINGS, 0));
    for (uint32_t i = 0; i < glyphs; i++) {
        index_item(charstrings, i);
    }

    const uint32_t private_size = dict_integer(top, KEY_PRIVATE, 0);
    const uint64_t private_at = dict_integer(top, KEY_PRIVATE, 1);
    if (private_size && private_at) {
        const Span private_dict = span_part(cff, private_at, private_size);
        const uint32_t subroutines = dict_integer(private_dict, KEY_SUBROUTINES, 0);
        if (subroutines) {
            read_index(cff, private_at + subroutines);
        }
    }

    const uint32_t font_dicts = dict_integer(top, KEY_FONT_DICTS, 0); // Of a CID font, as for CJK.
    if (font_dicts) {
        read_index(cff, font_dicts);
        span_holds(cff, dict_integer(top, KEY_FONT_DICT_SELECT, 0), 1);
    }
}

void cff_limit(Span cff, stbtt_fontinfo *info)
{
    info->cff.size = (int)cff.size;
    if (info->fdselect.size) {
        info->fdselect.size = (int)(cff.data + cff.size - info->fdselect.data);
    }
}
