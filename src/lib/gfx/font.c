#include "gfx/font.h"

#include "base/log.h"
#include "base/text.h"

#include <assert.h>
#include <string.h>

enum {
    MAX_GLYPHS = 512,
    CODE_LIMIT = 0x10000, // Characters from here up, such as emoji, can't have a glyph.
    SPACE_WIDTH = 2,
};

typedef struct {
    int count;
    FontGlyph glyphs[MAX_GLYPHS + 1]; // And the space.
    uint16_t index_of[CODE_LIMIT];
} Font;

static const uint8_t font_file[] = {
#include "font_bytes.h" // font.txt, which explains its format. cmake/game.cmake makes this from it.
};

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

// Reads a line of characters and the rows of their glyphs. Returns what follows them.
static const char *read_block(Font *font, const char *text)
{
    const int first = font->count;
    for (; (uint8_t)*text > ' ' && font->count < MAX_GLYPHS; text += strspn(text, " ")) {
        const uint32_t code = text_next(&text);
        assert(code < CODE_LIMIT && !font->index_of[code]);
        font->index_of[code % CODE_LIMIT] = (uint16_t)font->count++;
    }
    for (int y = 0; y < FONT_HEIGHT; y++) {
        text = next_line(text);
        for (FontGlyph *glyph = &font->glyphs[first]; glyph < &font->glyphs[font->count]; glyph++) {
            const size_t width = strspn(text, ".#");
            assert(width > 0 && width <= FONT_MAX_WIDTH);
            glyph->width = (uint8_t)MIN(width, FONT_MAX_WIDTH);
            for (int x = 0; x < glyph->width; x++) {
                glyph->rows[y] |= (uint8_t)((text[x] == '#') << x);
            }
            text += width + (text[width] == ' ');
        }
    }
    return text;
}

static void build_font(Font *font)
{
    for (const char *text = (const char *)font_file; *text; text = next_line(text)) {
        if ((uint8_t)*text > ' ' && strncmp(text, "//", 2) != 0) {
            text = read_block(font, text);
        }
    }
    font->glyphs[font->count].width = SPACE_WIDTH;
    font->index_of[' '] = (uint16_t)font->count++;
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
