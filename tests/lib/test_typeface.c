// Font files, and the characters that they lack. fixtures/fonts/README.md describes the fonts.
#include "test.h"

#include "base/assets.h"
#include "base/memory.h"
#include "gfx/font.h"
#include "sprite/typeface.h"

static const char *const fonts[] = {"fonts/gpos.ttf", "fonts/symbol.ttf", "fonts/cff.otf",
                                    "fonts/mac.ttf", "fonts/cid.otf"};

static Typeface face;
static Error error;

static Bytes fixture(const char *name)
{
    Bytes bytes;
    assert_true(asset_read(name, &bytes, &error));
    return bytes;
}

// With no room to spare, so that ASan sees a read past the end.
static bool parse(Bytes file, size_t size)
{
    typeface_free(&face);
    const Bytes copy = {memcpy(memory_new(size + 1), file.data, size), size};
    return typeface_parse("a.ttf", copy, &face, &error);
}

// In the font's units.
static float width_of(const char *text)
{
    return typeface_measure(&face, text, 1000).x;
}

static size_t read_32(const uint8_t *at)
{
    return (size_t)at[0] << 24 | (size_t)at[1] << 16 | (size_t)at[2] << 8 | at[3];
}

// Of the directory. It has the name, the checksum, the offset and the length.
static uint8_t *row_of(Bytes file, int index)
{
    return index < file.data[5] ? file.data + 12 + (size_t)16 * index : NULL;
}

static uint8_t *table(Bytes file, const char *name)
{
    int index = 0;
    while (memcmp(row_of(file, index), name, 4) != 0) {
        index++;
    }
    return file.data + read_32(row_of(file, index) + 8);
}

TEST(every_kind_of_font_loads_whatever_its_checksums)
{
    for (int i = 0; i < COUNT(fonts); i++) {
        const Bytes file = fixture(fonts[i]);
        for (int row = 0; row_of(file, row); row++) {
            row_of(file, row)[4] ^= 0xff;
        }
        if (!parse(file, file.size)) {
            FAIL("%s: %s", fonts[i], error.text);
        }
        assert_near(width_of("C"), 800, 0.01);
        assert_near(width_of("AB"), 600 + 700 - (i < 3 ? 100 : 0), 0.01);
        free(file.data);
    }
}

TEST(wrong_search_hints_in_a_character_map_are_harmless)
{
    const Bytes file = fixture("fonts/symbol.ttf");
    memset(table(file, "cmap") + 12 + 8, 0x7f, 6);
    assert_true(parse(file, file.size));
    assert_near(width_of("C"), 800, 0.01);
    free(file.data);
}

TEST(a_font_cut_anywhere_is_refused)
{
    for (int i = 0; i < COUNT(fonts); i++) {
        const Bytes file = fixture(fonts[i]);
        size_t end = 0; // Only padding follows.
        for (int row = 0; row_of(file, row); row++) {
            end = MAX(end, read_32(row_of(file, row) + 8) + read_32(row_of(file, row) + 12));
        }
        for (size_t size = 0; size < end; size++) {
            assert_false(parse(file, size));
            assert_contains(error.text,
                            size < 16 ? "a.ttf: it isn't" : "a.ttf: the font is cut short");
        }
        free(file.data);
    }
}

TEST(an_offset_that_leaves_its_table_is_refused_by_name)
{
    static const struct {
        const char *font, *table;
        int at;
        const char *blamed;
    } cases[] = {
        {"fonts/gpos.ttf", "loca", 2, "\"glyf\""},    {"fonts/gpos.ttf", "glyf", 10, "\"glyf\""},
        {"fonts/gpos.ttf", "maxp", 4, "\"loca\""},    {"fonts/gpos.ttf", "GPOS", 8, "\"GPOS\""},
        {"fonts/symbol.ttf", "kern", 10, "\"kern\""}, {"fonts/symbol.ttf", "cmap", 18, "\"cmap\""},
        {"fonts/cff.otf", "CFF ", 4, "\"CFF \""},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const Bytes file = fixture(cases[i].font);
        table(file, cases[i].table)[cases[i].at] = 0x7f;
        assert_false(parse(file, file.size));
        assert_contains(error.text, cases[i].blamed);
        free(file.data);
    }
}

TEST(a_glyph_that_is_made_of_itself_is_refused)
{
    const Bytes file = fixture("fonts/gpos.ttf");
    const size_t start = 2 * (read_32(table(file, "loca") + 4) & 0xffff); // Of glyph 3.
    table(file, "glyf")[start + 13] = 3;
    assert_false(parse(file, file.size));
    assert_contains(error.text, "\"glyf\"");
    free(file.data);
}

TEST(a_missing_character_warns_once_with_its_font)
{
    typeface_free(&face);
    face = typeface_load("fonts/gpos.ttf");
    stderr_begin();
    for (int i = 0; i < 2; i++) {
        assert_near(width_of("Ж\nD"), 500, 0.01); // stb_truetype can't draw this D.
        typeface_measure(&(Typeface){0}, "aЖ\t\xff\n", 12);
    }
    assert_string_equal(
        stderr_end(),
        "warning: fonts/gpos.ttf lacks the character \"Ж\" (U+0416)\n"
        "warning: fonts/gpos.ttf lacks the character \"D\" (U+0044)\n"
        "warning: the built-in font lacks the character \"Ж\" (U+0416)\n"
        "warning: the built-in font lacks the control character U+0009\n"
        "warning: the built-in font was given text that isn't UTF-8; save the text as UTF-8\n");
}

TEST(typing_cannot_flood_the_log)
{
    typeface_free(&face);
    face = typeface_load("fonts/cff.otf");
    stderr_begin();
    for (int i = 0; i < 4096; i++) {
        width_of((char[]){'\xe5', (char)(0x80 | i >> 6), (char)(0x80 | i % 64), '\0'});
    }
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, "\n"), MAX_MISSING_WARNINGS + 1);
    assert_contains(said, "fonts/cff.otf lacks more characters");
}

int main(void)
{
    assets_add_folder(FIXTURES);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_font_loads_whatever_its_checksums),
        cmocka_unit_test(wrong_search_hints_in_a_character_map_are_harmless),
        cmocka_unit_test(a_font_cut_anywhere_is_refused),
        cmocka_unit_test(an_offset_that_leaves_its_table_is_refused_by_name),
        cmocka_unit_test(a_glyph_that_is_made_of_itself_is_refused),
        cmocka_unit_test(a_missing_character_warns_once_with_its_font),
        cmocka_unit_test(typing_cannot_flood_the_log),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    typeface_free(&face);
    return failures;
}
