// The "cmap" table, which holds several maps from characters to glyphs.
#include "truetype/tables.h"

enum { HEADER = 4, RECORD = 8 };

static void write_16(Span span, uint64_t at, uint32_t value)
{
    if (span_holds(span, at, 2)) {
        span.data[at] = (uint8_t)(value >> 8);
        span.data[at + 1] = (uint8_t)value;
    }
}

static CharacterSet characters_of(uint32_t platform, uint32_t encoding, uint32_t format)
{
    if (format != 0 && format != 4 && format != 6 && format != 12 && format != 13) {
        return CHARACTERS_NONE; // stb_truetype can't read it.
    }
    const bool is_windows = platform == STBTT_PLATFORM_ID_MICROSOFT;
    if (is_windows && encoding == STBTT_MS_EID_SYMBOL) {
        return CHARACTERS_SYMBOL;
    }
    if (platform == STBTT_PLATFORM_ID_UNICODE ||
        (is_windows &&
         (encoding == STBTT_MS_EID_UNICODE_BMP || encoding == STBTT_MS_EID_UNICODE_FULL))) {
        return format >= 12 ? CHARACTERS_UNICODE_32 : CHARACTERS_UNICODE_16;
    }
    return platform == STBTT_PLATFORM_ID_MAC && encoding == STBTT_MAC_EID_ROMAN
               ? CHARACTERS_MAC_ROMAN
               : CHARACTERS_NONE;
}

// Format 4: ranges of characters, in four arrays.
static void prepare_segments(Span map)
{
    const uint64_t count = span_read(map, 6, 2) / 2;
    const uint64_t ends = 14;
    const uint64_t starts = ends + 2 * count + 2;
    const uint64_t offsets = starts + 4 * count;
    span_require(map, count > 0);
    for (uint64_t i = 0; i < count; i++) {
        const uint32_t start = span_read(map, starts + 2 * i, 2);
        const uint32_t end = span_read(map, ends + 2 * i, 2);
        const uint32_t offset = span_read(map, offsets + 2 * i, 2);
        if (offset && start <= end && start != 0xffff) {
            span_holds(map, offsets + 2 * i + offset, 2 * (uint64_t)(end - start + 1));
        }
    }
    // The three hints for a binary search. Other readers ignore them, so some fonts' are wrong.
    uint32_t steps = 0;
    while ((2U << steps) <= count) {
        steps++;
    }
    write_16(map, 8, 2U << steps);
    write_16(map, 10, steps);
    write_16(map, 12, (uint32_t)(2 * count) - (2U << steps));
}

static void prepare_map(Span map)
{
    switch (span_read(map, 0, 2)) {
    case 0:
        span_holds(map, 0, span_read(map, 2, 2));
        break;
    case 4:
        prepare_segments(map);
        break;
    case 6:
        span_holds(map, 10, 2 * (uint64_t)span_read(map, 8, 2));
        break;
    default:
        span_holds(map, 16, 12 * (uint64_t)span_read(map, 12, 4));
    }
}

CharacterSet cmap_prepare(Span cmap)
{
    CharacterSet best = CHARACTERS_NONE;
    uint32_t best_offset = 0;
    const uint64_t end = HEADER + RECORD * (uint64_t)span_read(cmap, 2, 2);
    for (uint64_t at = HEADER; at < end; at += RECORD) {
        const uint32_t offset = span_read(cmap, at + 4, 4);
        const uint32_t platform = span_read(cmap, at, 2);
        const uint32_t encoding = span_read(cmap, at + 2, 2);
        // A map that is out of bounds is skipped, since the font may have a good one too.
        const CharacterSet characters =
            (uint64_t)offset + 2 <= cmap.size
                ? characters_of(platform, encoding, span_read(cmap, offset, 2))
                : CHARACTERS_NONE;
        if (characters >= best) {
            best = characters;
            best_offset = offset;
        }
    }
    if (best && span_require(cmap, best_offset >= end)) {
        prepare_map(span_from(cmap, best_offset));
        // It becomes the only map, and is called Unicode: stb_truetype takes no other kind.
        write_16(cmap, 2, 1);
        write_16(cmap, HEADER, STBTT_PLATFORM_ID_UNICODE);
        write_16(cmap, HEADER + 4, best_offset >> 16);
        write_16(cmap, HEADER + 6, best_offset);
    }
    return best;
}
