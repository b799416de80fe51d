// The two tables that hold kerning, as far as stb_truetype reads them.
#include "truetype/tables.h"

enum { PAIR_LOOKUP = 2, X_ADVANCE = 4 };

void kern_check(Span kern)
{
    if (span_read(kern, 2, 2) > 0 && span_read(kern, 8, 2) == 1) { // Horizontal pairs.
        span_holds(kern, 18, 6 * (uint64_t)span_read(kern, 10, 2));
    }
}

// The part that a 16-bit offset points at.
static Span follow(Span from, uint64_t at)
{
    return span_from(from, span_read(from, at, 2));
}

// Returns one more than the highest index that it can give a glyph.
static uint32_t check_coverage(Span coverage)
{
    const uint32_t format = span_read(coverage, 0, 2);
    const uint32_t count = format == 1 || format == 2 ? span_read(coverage, 2, 2) : 0;
    if (format == 1) {
        span_holds(coverage, 4, 2 * (uint64_t)count);
        return count;
    }
    uint32_t covered = 0;
    for (uint64_t at = 4; at < 4 + 6 * (uint64_t)count; at += 6) {
        const uint32_t first = span_read(coverage, at, 2);
        const uint32_t last = span_read(coverage, at + 2, 2);
        const uint32_t index = span_read(coverage, at + 4, 2);
        covered = first <= last ? MAX(covered, index + last - first + 1) : covered;
    }
    return covered;
}

static void check_classes(Span classes)
{
    const uint32_t format = span_read(classes, 0, 2);
    if (format == 1) {
        span_holds(classes, 6, 2 * (uint64_t)span_read(classes, 4, 2));
    } else if (format == 2) {
        span_holds(classes, 4, 6 * (uint64_t)span_read(classes, 2, 2));
    }
}

static void check_pairs(Span pairs)
{
    const uint32_t format = span_read(pairs, 0, 2);
    const uint32_t covered = check_coverage(follow(pairs, 2));
    if (span_read(pairs, 4, 2) != X_ADVANCE || span_read(pairs, 6, 2) != 0) {
        return;
    }
    if (format == 1) { // A list of second glyphs for each first glyph.
        for (uint64_t i = 0; i < covered; i++) {
            const Span list = follow(pairs, 10 + 2 * i);
            span_holds(list, 2, 4 * (uint64_t)span_read(list, 0, 2));
        }
        span_holds(pairs, 8, 2);
    } else if (format == 2) { // A grid of classes.
        check_classes(follow(pairs, 8));
        check_classes(follow(pairs, 10));
        const uint64_t rows = span_read(pairs, 12, 2);
        span_holds(pairs, 16, 2 * rows * span_read(pairs, 14, 2));
    }
}

void gpos_check(Span gpos)
{
    if (span_read(gpos, 0, 4) != 0x00010000) { // The version.
        return;
    }
    const Span lookups = follow(gpos, 8);
    for (uint64_t i = span_read(lookups, 0, 2); i > 0; i--) {
        const Span lookup = follow(lookups, 2 * i);
        const uint32_t count = span_read(lookup, 4, 2);
        for (uint64_t j = 0; j < count && span_read(lookup, 0, 2) == PAIR_LOOKUP; j++) {
            check_pairs(follow(lookup, 6 + 2 * j));
        }
    }
}
