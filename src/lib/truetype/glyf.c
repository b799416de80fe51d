// TrueType outlines: the "glyf" table, and "loca", which says where each glyph is in it.
#include "truetype/tables.h"

enum { HEADER = 10, MAX_DEPTH = 16, MAX_POINTS = 1 << 16 };

// The flags of a point, and of a component.
enum { ON_CURVE = 1, X_IS_BYTE = 2, REPEATS = 8, X_IS_SAME = 16 };
enum { WORD_OFFSETS = 1, HAS_OFFSETS = 2, SCALE = 8, MORE = 32, XY_SCALE = 64, MATRIX = 128 };

typedef struct {
    Span glyf, loca;
    bool has_long_offsets;
    uint32_t glyphs;
    uint32_t points; // Of the glyph that is being checked, with all its components.
} Walk;

// Y's flags are X's, one bit higher.
static uint32_t coordinate_bytes(uint32_t flags)
{
    return flags & X_IS_BYTE ? 1 : flags & X_IS_SAME ? 0 : 2;
}

static bool check_contours(Walk *walk, Span glyph, uint32_t contours)
{
    uint32_t last_start = 0;
    uint32_t points = 0;
    uint64_t at = HEADER;
    for (uint32_t i = 0; i < contours; i++, at += 2) {
        const uint32_t end = span_read(glyph, at, 2) + 1;
        span_require(glyph, end >= points);
        last_start = end > points ? points : last_start;
        points = end;
    }
    at += 2 + span_read(glyph, at, 2); // The hinting program.
    uint32_t flags = 0;
    uint64_t coordinates = 0;
    for (uint32_t left = points; left > 0;) {
        flags = span_read(glyph, at++, 1);
        const uint32_t run = flags & REPEATS ? 1 + span_read(glyph, at++, 1) : 1;
        coordinates +=
            (uint64_t)MIN(run, left) * (coordinate_bytes(flags) + coordinate_bytes(flags >> 1));
        left -= MIN(run, left);
    }
    span_holds(glyph, at, coordinates);
    walk->points += points;
    // stb_truetype reads past its array if the last contour is one point that is off the curve.
    return last_start + 1 < points || flags & ON_CURVE;
}

static bool check_glyph(Walk *walk, uint32_t index, int depth);

static bool check_components(Walk *walk, Span glyph, int depth)
{
    bool drawable = true;
    uint64_t at = HEADER;
    for (uint32_t flags = MORE; flags & MORE;) {
        flags = span_read(glyph, at, 2);
        drawable &= check_glyph(walk, span_read(glyph, at + 2, 2), depth + 1);
        drawable &= (flags & HAS_OFFSETS) != 0; // Or else it is placed by matching two points.
        at += flags & WORD_OFFSETS ? 8 : 6;
        at += flags & SCALE ? 2 : flags & XY_SCALE ? 4 : flags & MATRIX ? 8 : 0;
    }
    span_holds(glyph, 0, at);
    return drawable;
}

static uint64_t offset_of(const Walk *walk, uint64_t index)
{
    return walk->has_long_offsets ? span_read(walk->loca, 4 * index, 4)
                                  : 2 * (uint64_t)span_read(walk->loca, 2 * index, 2);
}

// Returns whether stb_truetype can draw it.
static bool check_glyph(Walk *walk, uint32_t index, int depth)
{
    if (!span_require(walk->glyf, depth <= MAX_DEPTH && walk->points <= MAX_POINTS) ||
        index >= walk->glyphs || offset_of(walk, index) == offset_of(walk, index + 1)) {
        return true; // It is blank.
    }
    const Span glyph = span_from(walk->glyf, offset_of(walk, index));
    const uint32_t contours = span_read(glyph, 0, 2); // Negative if it is made of other glyphs.
    span_holds(glyph, 0, HEADER);
    return contours > INT16_MAX ? check_components(walk, glyph, depth)
                                : contours == 0 || check_contours(walk, glyph, contours);
}

void glyf_check(Span glyf, Span loca, Span head, uint32_t glyphs, bool *drawable)
{
    const uint32_t format = span_read(head, 50, 2);
    span_require(head, format <= 1);
    for (uint32_t i = 0; i < glyphs; i++) {
        drawable[i] = check_glyph(&(Walk){glyf, loca, format == 1, glyphs}, i, 0);
    }
}
