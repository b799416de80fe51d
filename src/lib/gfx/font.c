#include "gfx/font.h"

#include "base/log.h"
#include "base/text.h"
#include "gfx/font_glyphs.h"

#include <assert.h>
#include <string.h>

enum {
    MAX_GLYPHS = 512,
    CODE_LIMIT = 0x10000, // Characters from here up, such as emoji, can't have a glyph.
    NO_CODE = 0,          // Never has a glyph, so it shows as the box.
    SPACE_WIDTH = 2,
    UNDER_BASELINE = FONT_CAP_TOP + FONT_CAP_HEIGHT,
};

typedef struct {
    int count;
    FontGlyph glyphs[MAX_GLYPHS];
    uint16_t index_of[CODE_LIMIT];
} Font;

// Reads the picture that starts at `column` of the art, and puts its first row at `top`.
static FontGlyph read_art(const char *const *art, int max_rows, int column, int top)
{
    FontGlyph glyph = {.width = (uint8_t)strcspn(art[0] + column, " ")};
    assert(glyph.width > 0 && glyph.width <= FONT_MAX_WIDTH);
    for (int y = 0; y < max_rows && art[y]; y++) {
        assert(top + y < FONT_HEIGHT && strlen(art[y]) == strlen(art[0]));
        for (int x = 0; x < glyph.width; x++) {
            glyph.rows[top + y] |= (uint8_t)((art[y][column + x] == '#') << x);
        }
    }
    return glyph;
}

// The column after the last ink in the rows above `end`, or 0 if they are empty.
static int right_edge(const FontGlyph *glyph, int end)
{
    int edge = 0;
    for (int y = 0; y < end; y++) {
        while (glyph->rows[y] >> edge) {
            edge++;
        }
    }
    return edge;
}

static int mark_top(const Accent *accent, const FontGlyph *base)
{
    if (accent->place != MARK_ABOVE) {
        return accent->place == MARK_BESIDE ? FONT_CAP_TOP - 1 : UNDER_BASELINE;
    }
    int top = 0;
    while (!base->rows[top]) {
        top++;
    }
    for (int y = 0; y < COUNT(accent->art) && accent->art[y]; y++) {
        top--;
    }
    return MAX(top - 1, 0);
}

// Negative when the mark starts to the left of a narrow letter.
static int mark_left(MarkPlace place, const FontGlyph *base, const FontGlyph *mark)
{
    switch (place) {
    case MARK_TAIL:
        return base->width - mark->width;
    case MARK_BESIDE:
        return right_edge(base, FONT_CAP_TOP + 1) + 1;
    default:
        return (base->width - 1) / 2 - mark->width / 2;
    }
}

static FontGlyph with_accent(const FontGlyph *base, const Accent *accent)
{
    const FontGlyph mark = read_art(accent->art, COUNT(accent->art), 0, mark_top(accent, base));
    const int left = mark_left(accent->place, base, &mark);
    uint32_t rows[FONT_HEIGHT];
    uint32_t columns = 0;
    for (int y = 0; y < FONT_HEIGHT; y++) {
        rows[y] = (uint32_t)base->rows[y] << MAX(-left, 0) | (uint32_t)mark.rows[y] << MAX(left, 0);
        columns |= rows[y];
    }
    // A mark has empty columns to centre it, which must not widen the letter.
    FontGlyph glyph = {0};
    for (int y = 0; y < FONT_HEIGHT; y++) {
        glyph.rows[y] = (uint8_t)(rows[y] >> lowest_bit(columns));
    }
    glyph.width = (uint8_t)right_edge(&glyph, FONT_HEIGHT);
    return glyph;
}

static void add_glyph(Font *font, uint32_t code, FontGlyph glyph)
{
    assert(font->count < MAX_GLYPHS && code < CODE_LIMIT && !font->index_of[code]);
    font->index_of[code] = (uint16_t)font->count;
    font->glyphs[font->count++] = glyph;
}

static void add_strip(Font *font, const Strip *strip)
{
    int column = 0;
    for (const char *at = strip->characters; *at; at += strspn(at, " ")) {
        const FontGlyph glyph = read_art(strip->art, COUNT(strip->art), column, strip->top);
        add_glyph(font, text_next(&at), glyph);
        column += glyph.width + 1;
    }
}

static void add_accented(Font *font, const Accent *accent)
{
    const char *bases = accent->bases;
    for (const char *at = accent->letters; *at;) {
        const FontGlyph *base = &font->glyphs[font->index_of[text_next(&bases)]];
        add_glyph(font, text_next(&at), with_accent(base, accent));
    }
}

static void build_font(Font *font)
{
    add_glyph(font, NO_CODE, read_art(BOX_ART, COUNT(BOX_ART), 0, FONT_CAP_TOP));
    add_glyph(font, ' ', (FontGlyph){.width = SPACE_WIDTH});
    for (int i = 0; i < COUNT(STRIPS); i++) {
        add_strip(font, &STRIPS[i]);
    }
    for (int i = 0; i < COUNT(ACCENTS); i++) {
        add_accented(font, &ACCENTS[i]);
    }
    font->index_of[0xA0] = font->index_of[' '];   // The no-break space.
    font->index_of[0xD0] = font->index_of[0x110]; // Capital eth looks the same as Đ.
}

// Built on first use and only read after that, so the first call must not race with another.
static const Font *the_font(void)
{
    static Font font;
    if (!font.count) {
        build_font(&font);
    }
    return &font;
}

int font_glyph_count(void)
{
    return the_font()->count;
}

FontGlyph font_glyph(int index)
{
    const Font *font = the_font();
    assert(index >= 0 && index < font->count);
    return font->glyphs[index];
}

bool font_has(uint32_t code)
{
    return code < CODE_LIMIT && the_font()->index_of[code];
}

int font_next(const char **text)
{
    static MissingCharacters missing;
    const char *character = *text;
    const uint32_t code = text_next(text);
    const int index = code < CODE_LIMIT ? the_font()->index_of[code] : 0;
    if (index == 0) {
        font_warn_missing(&missing, "the built-in font", character);
    }
    return index;
}

void font_warn_missing(MissingCharacters *missing, const char *font, const char *character)
{
    const char *end = character;
    const uint32_t code = text_next(&end);
    if (missing->count > MAX_MISSING_WARNINGS) {
        return;
    }
    for (int i = 0; i < missing->count; i++) {
        if (missing->codes[i] == code) {
            return;
        }
    }
    if (missing->count == MAX_MISSING_WARNINGS) {
        missing->count++;
        log_warning("%s lacks more characters, which won't be listed", font);
        return;
    }
    missing->codes[missing->count++] = code;
    if (code == 0) {
        log_warning("%s was given text that isn't UTF-8; save the text as UTF-8", font);
    } else if (code < ' ' || (code >= 0x7f && code < 0xa0)) { // A terminal would act on these.
        log_warning("%s lacks the control character U+%04X", font, (unsigned)code);
    } else {
        log_warning("%s lacks the character \"%.*s\" (U+%04X)", font, (int)(end - character),
                    character, (unsigned)code);
    }
}

static float advance(const TextLayout *layout, const char **text, int *glyph)
{
    if (layout->advance) {
        return layout->advance(layout->font, text, glyph);
    }
    *glyph = font_next(text);
    return (float)(font_glyph(*glyph).width + (**text && **text != '\n'));
}

static float line_width(const TextLayout *layout)
{
    float width = 0;
    int glyph = 0;
    for (const char *text = layout->rest; *text && *text != '\n';) {
        width += advance(layout, &text, &glyph);
    }
    return width;
}

int font_width(const char *text)
{
    return (int)line_width(&(TextLayout){text});
}

bool text_layout_next(TextLayout *layout)
{
    const size_t breaks = strspn(layout->rest, "\n");
    layout->rest += breaks;
    layout->line += (float)breaks;
    if (!*layout->rest) {
        return false;
    }
    if (breaks || !layout->has_begun) {
        layout->start = -line_width(layout) * (float)layout->align / 2;
        layout->end = 0;
    }
    layout->has_begun = true;
    layout->x = layout->end;
    layout->end += advance(layout, &layout->rest, &layout->glyph);
    return true;
}

vec2s text_layout_size(TextLayout layout)
{
    float width = 0;
    while (text_layout_next(&layout)) {
        width = fmaxf(width, layout.end);
    }
    return VEC2(width, layout.line + 1);
}
