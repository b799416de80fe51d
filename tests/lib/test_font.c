#include "test.h"

#include "gfx/font.h"

enum { BOX = 0, UNDER_BASELINE = FONT_CAP_TOP + FONT_CAP_HEIGHT };

static FontGlyph next_glyph(const char **text)
{
    return font_glyph(font_next(text));
}

static FontGlyph glyph_of(const char *text)
{
    return next_glyph(&text);
}

static int first_row(FontGlyph glyph)
{
    int y = 0;
    while (y < FONT_HEIGHT && !glyph.rows[y]) {
        y++;
    }
    return y;
}

static int end_row(FontGlyph glyph)
{
    int y = FONT_HEIGHT;
    while (y > 0 && !glyph.rows[y - 1]) {
        y--;
    }
    return y;
}

static void assert_covered(const char *text)
{
    while (*text) {
        const char *at = text;
        if (font_next(&text) == BOX) {
            FAIL("There is no glyph for %.*s", (int)(text - at), at);
        }
    }
}

static void assert_rows(const char *text, int first, int end)
{
    while (*text) {
        const FontGlyph glyph = next_glyph(&text);
        assert_int_equal(first_row(glyph), first);
        assert_int_equal(end_row(glyph), end);
    }
}

// Whether `letter` is all of `base`, at some column, plus a mark `gap` or more pixels from it.
static bool is_marked(FontGlyph letter, FontGlyph base, int gap)
{
    for (int left = 0; left + base.width <= letter.width; left++) {
        unsigned mark = 0;
        unsigned wrong = 0;
        for (int y = 0; y < FONT_HEIGHT; y++) {
            const unsigned body = (unsigned)base.rows[y] << left;
            const unsigned extra = letter.rows[y] & ~body;
            mark |= extra;
            wrong |= body & ~(unsigned)letter.rows[y];
            for (int near = MAX(y - gap, 0); near <= MIN(y + gap, FONT_HEIGHT - 1); near++) {
                wrong |= (extra | extra << gap | extra >> gap) & (unsigned)base.rows[near] << left;
            }
        }
        if (mark && !wrong) {
            return true;
        }
    }
    return false;
}

static void assert_marked(const char *letters, const char *bases, int gap)
{
    while (*letters && *bases) {
        const char *at = letters;
        if (!is_marked(next_glyph(&letters), next_glyph(&bases), gap)) {
            FAIL("%.*s is not its letter with a clear mark", (int)(letters - at), at);
        }
    }
    assert_string_equal(letters, bases);
}

TEST(covers_ascii_and_the_letters_of_latin_1)
{
    for (int code = ' '; code <= '~'; code++) {
        assert_covered((char[]){(char)code, '\0'});
    }
    for (int code = 0xC0; code <= 0xFF; code++) {
        assert_covered((char[]){'\xC3', (char)(code - 0x40), '\0'});
    }
    assert_covered("ªµº");
}

TEST(covers_european_languages_and_symbols)
{
    assert_covered("ĄĆĘŁŃŚŹŻ ąćęłńśźż");     // Polish
    assert_covered("ČĎĚŇŘŠŤŮŽ čďěňřšťůž");   // Czech
    assert_covered("ĹĽŔ ĺľŕ");               // Slovak
    assert_covered("ŐŰ őű");                 // Hungarian
    assert_covered("ĞİŞ ğış");               // Turkish
    assert_covered("ĂȘȚŢ ășțţ");             // Romanian
    assert_covered("Đ đ");                   // Croatian
    assert_covered("ĀĒĢĪĶĻŅŌŖŪ āēģīķļņōŗū"); // Latvian
    assert_covered("ĖĮŲ ėįų");               // Lithuanian
    assert_covered("ŒŸ œ");                  // French
    assert_covered("¡¿«»°·•¢€£ ‘’‚“”„–—… ←↑→↓♥★●○✓");
}

TEST(no_two_glyphs_look_the_same)
{
    for (int i = 0; i < font_glyph_count(); i++) {
        for (int j = 0; j < i; j++) {
            if (!memcmp(font_glyph(i).rows, font_glyph(j).rows, FONT_HEIGHT)) {
                FAIL("Glyphs %d and %d look the same", j, i);
            }
        }
    }
}

TEST(ink_fills_the_width_exactly)
{
    const char *space = " ";
    const int space_index = font_next(&space);
    for (int i = 0; i < font_glyph_count(); i++) {
        const FontGlyph glyph = font_glyph(i);
        unsigned columns = 0;
        for (int y = 0; y < FONT_HEIGHT; y++) {
            columns |= glyph.rows[y];
        }
        assert_in_range(glyph.width, 1, FONT_MAX_WIDTH);
        if (i == space_index) {
            assert_int_equal(columns, 0);
        } else {
            assert_true(columns & 1);
            assert_int_equal(columns >> (glyph.width - 1), 1);
        }
    }
}

TEST(letters_share_their_heights)
{
    assert_rows("ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789bdfhiklt", FONT_CAP_TOP, UNDER_BASELINE);
    assert_rows("acemnorsuvwxz", UNDER_BASELINE - 5, UNDER_BASELINE);
    assert_rows("gpqy", UNDER_BASELINE - 5, FONT_HEIGHT);
}

TEST(the_lowest_bit_is_on_the_left)
{
    assert_int_equal(glyph_of("L").rows[FONT_CAP_TOP], 1);
}

TEST(accents_are_clear_of_their_letters)
{
    assert_marked("ÀÁÂÃÄĀĂĆČĎÈÉÊËĒĖĚĞĢÌÍÎÏĪİĶĹĻĽÑŃŅŇÒÓÔÕÖŌŐŔŖŘŚŠȘŤȚÙÚÛÜŪŮŰÝŸŹŻŽ",
                  "AAAAAAACCDEEEEEEEGGIIIIIIKLLLNNNNOOOOOOORRRSSSTTUUUUUUUYYZZZ", 1);
    assert_marked("àáâãäåāăćčďèéêëēėěğģìíîïīķĺļľñńņňòóôõöōőŕŗřśšșťțùúûüūůűýÿźżž",
                  "aaaaaaaaccdeeeeeeeggıııııklllnnnnooooooorrrsssttuuuuuuuyyzzz", 1);
}

TEST(joined_marks_leave_their_letters_whole)
{
    assert_marked("ÅÇŞŢĄĘĮŲçşţąęįų", "ACSTAEIUcstaeiu", 0);
}

TEST(what_is_missing_or_malformed_is_a_box)
{
    static const struct {
        const char *text;
        int boxes;
    } CASES[] = {
        {"\t", 1},
        {"Ж", 1},
        {"漢", 1},
        {"\xF0\x9F\xA4\xA0", 1}, // An emoji.
        {"\xF0\x90\x81\x81", 1}, // U+10041, whose low bits are 'A'.
        {"\xF7\xBF\xBF\xBF", 1}, // Beyond Unicode.
        {"\xED\xA0\x80", 1},     // A surrogate.
        {"\xC1\x81", 1},         // 'A', overlong in three ways.
        {"\xE0\x81\x81", 1},
        {"\xF0\x80\x81\x81", 1},
        {"\xC3", 1}, // Cut short.
        {"\xE2\x99", 1},
        {"\xF0\x9F\xA4", 1},
        {"\xC3\xC3", 2},
        {"\x80\xBF", 2},
        {"\xFF\xFE", 2},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        // Alone, it must stop at the zero. Before a letter, it must leave the letter.
        for (int follow = 0; follow < 2; follow++) {
            const char *rest = follow ? "é" : "";
            char text[16];
            snprintf(text, sizeof text, "%s%s", CASES[i].text, rest);
            const char *at = text;
            for (int box = 0; box < CASES[i].boxes; box++) {
                assert_int_equal(font_next(&at), BOX);
            }
            assert_ptr_equal(at, text + strlen(CASES[i].text));
        }
    }
}

TEST(width_has_gaps_only_between_glyphs)
{
    assert_int_equal(font_width(""), 0);
    assert_int_equal(font_width("A"), 5);
    assert_int_equal(font_width("Aié"), 5 + 1 + 1 + 1 + 5);
    assert_int_equal(font_width("A\xE2\x99"), 5 + 1 + font_glyph(BOX).width);
    assert_int_equal(font_width("A\xC2\xA0Z"), font_width("A Z"));
}

TEST(width_is_that_of_the_first_line)
{
    assert_int_equal(font_width("Hi\nthere, stranger"), font_width("Hi"));
    assert_int_equal(font_width("\nHi"), 0);
    assert_int_equal(font_width("\xC3\nHi"), font_glyph(BOX).width);
}

TEST(digits_have_one_width)
{
    for (const char *digits = "123456789"; *digits;) {
        assert_int_equal(next_glyph(&digits).width, glyph_of("0").width);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(covers_ascii_and_the_letters_of_latin_1),
        cmocka_unit_test(covers_european_languages_and_symbols),
        cmocka_unit_test(no_two_glyphs_look_the_same),
        cmocka_unit_test(ink_fills_the_width_exactly),
        cmocka_unit_test(letters_share_their_heights),
        cmocka_unit_test(the_lowest_bit_is_on_the_left),
        cmocka_unit_test(accents_are_clear_of_their_letters),
        cmocka_unit_test(joined_marks_leave_their_letters_whole),
        cmocka_unit_test(what_is_missing_or_malformed_is_a_box),
        cmocka_unit_test(width_has_gaps_only_between_glyphs),
        cmocka_unit_test(width_is_that_of_the_first_line),
        cmocka_unit_test(digits_have_one_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
