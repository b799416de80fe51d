// Tags, and the wrapping of text. In the font here, every character and icon is 1 wide.
#include "test.h"

#include "markup/paragraph.h"
#include "math/random.h"

enum { INK = 0x111111, ACCENT = 0xaaaaaa, DIM = 0xdddddd, COIN = 7 };

static int find_image(const char *name)
{
    return strcmp(name, "coin") == 0 ? COIN : -1;
}

static int measured;

static float measure(const void *font, const MarkupPiece *piece)
{
    (void)font;
    measured += piece->length;
    return (float)piece->length;
}

static Markup tagged(const char *text)
{
    return (Markup){text, true, ACCENT, DIM, find_image, {INK}};
}

// The text as it shows, with a | between lines and a $ for each icon.
static const char *shown(Markup markup, float width)
{
    static char text[4096];
    int length = 0;
    int line = 0;
    Paragraph paragraph = {markup, width, ALIGN_LEFT, measure};
    for (bool more = true; more;) {
        more = paragraph_next(&paragraph);
        for (; line < paragraph.line; line++) {
            text[length++] = '|';
        }
        const MarkupPiece piece = paragraph.piece;
        if (more && piece.kind == PIECE_ICON) {
            text[length++] = '$';
        } else if (more && piece.kind != PIECE_NEW_LINE) {
            memcpy(text + length, piece.text, (size_t)piece.bytes);
            length += piece.bytes;
        }
    }
    text[length] = '\0';
    return text;
}

TEST(colours_nest_and_icons_have_cells)
{
    Markup markup = tagged("a[#f80]b[accent]c[/]d[/][dim][coin:12][/][#0a0B0c]e");
    const Color colors[] = {INK, 0xff8800, ACCENT, 0xff8800, DIM, 0x0a0b0c};
    MarkupPiece piece;
    for (int i = 0; i < COUNT(colors); i++) {
        assert_true(markup_next(&markup, &piece));
        assert_int_equal(piece.color, colors[i]);
        assert_true(i == 4 ? piece.image == COIN && piece.cell == 12 : piece.kind == PIECE_LETTERS);
    }
    assert_false(markup_next(&markup, &piece));
    assert_int_equal(markup_length(tagged("[dim]é [[\r\n[/][coin]")), 5);
}

TEST(what_is_no_tag_is_text)
{
    const char *text = "[E] [/] [#12] [#12345g] [coin:] [coin:x] [coin:1234567] [] [coin";
    assert_string_equal(shown(tagged(text), INFINITY), text);
    assert_string_equal(shown(tagged("[[coin] [a[coin]]"), INFINITY), "[coin] [a$]");
    assert_string_equal(shown((Markup){"[[[dim][coin]"}, INFINITY), "[[[dim][coin]");
}

TEST(lines_break_where_a_reader_expects)
{
    assert_string_equal(shown(tagged("one two three"), 7), "one two |three");
    assert_string_equal(shown(tagged("a\r\n\nb\n"), 7), "a||b|");
    assert_string_equal(shown(tagged("a b[dim]cd[/][coin]."), 5), "a |bcd$.");
    assert_string_equal(shown(tagged("a éééééééé"), 3), "a |ééé|ééé|éé");
    assert_string_equal(shown(tagged("ab"), 0), "a|b");
    assert_string_equal(shown(tagged("30 gold, 3 keys"), 12), "30 gold, |3 keys");
    assert_string_equal(shown(tagged("30 gold"), 5), "30 |gold");
    assert_string_equal(shown(tagged("あいう。え「お」"), 3), "あい|う。え|「お」");
}

TEST(a_line_is_aligned_without_its_last_space)
{
    Paragraph paragraph = {tagged("abcd ef"), 5, ALIGN_RIGHT, measure};
    const float lefts[] = {-4, 0, -2};
    for (int i = 0; i < COUNT(lefts); i++) {
        assert_true(paragraph_next(&paragraph));
        assert_near(paragraph.x, lefts[i], 0);
    }
    const vec2s size = paragraph_size((Paragraph){tagged("abcd ef"), 5, ALIGN_LEFT, measure});
    assert_true(size.x == 4 && size.y == 2);
}

static void random_text(Random *random, char *text, size_t size)
{
    static const char *const parts[] = {"[",  "]", "[[",   "[/]",  "[#f80]", "[dim]", "[coin]",
                                        " ",  " ", "\n",   "word", "coin:1", "é",     "漢",
                                        "。", "7", "\xe2", "\xff", "\r"};
    text[0] = '\0';
    for (size_t length = 0; length + 8 < size; length = strlen(text)) {
        snprintf(text + length, size - length, "%s",
                 parts[random_int(random, 0, COUNT(parts) - 1)]);
    }
}

TEST(any_text_wraps_within_its_width_and_loses_nothing)
{
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        char text[160];
        random_text(&random, text, sizeof text);
        const float width = (float)random_int(&random, 1, 30);
        Paragraph paragraph = {tagged(text), width, ALIGN_LEFT, measure};
        int length = 0;
        while (paragraph_next(&paragraph)) {
            length += paragraph.piece.length;
            const MarkupPieceKind kind = paragraph.piece.kind;
            assert_true(paragraph.end <= width || kind == PIECE_SPACE || kind == PIECE_NEW_LINE);
        }
        assert_int_equal(length, markup_length(tagged(text)));

        char escaped[2 * sizeof text];
        char plain[sizeof text];
        assert_true(markup_escape(escaped, sizeof escaped, text));
        snprintf(plain, sizeof plain, "%s", shown((Markup){text}, INFINITY));
        assert_string_equal(shown(tagged(escaped), INFINITY), plain);
    }
}

TEST(an_escape_that_is_cut_short_ends_on_a_whole_character)
{
    char escaped[4];
    assert_false(markup_escape(escaped, sizeof escaped, "ab["));
    assert_string_equal(escaped, "ab");
    assert_false(markup_escape(escaped, sizeof escaped, "[é"));
    assert_string_equal(escaped, "[[");
}

TEST(one_huge_word_costs_a_fixed_amount_for_each_character)
{
    static char text[100001];
    memset(text, 'x', sizeof text - 1);
    measured = 0;
    assert_near(paragraph_size((Paragraph){tagged(text), 100, ALIGN_LEFT, measure}).y, 1000, 0);
    assert_in_range(measured, 1, 20 * sizeof text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_nest_and_icons_have_cells),
        cmocka_unit_test(what_is_no_tag_is_text),
        cmocka_unit_test(lines_break_where_a_reader_expects),
        cmocka_unit_test(a_line_is_aligned_without_its_last_space),
        cmocka_unit_test(any_text_wraps_within_its_width_and_loses_nothing),
        cmocka_unit_test(an_escape_that_is_cut_short_ends_on_a_whole_character),
        cmocka_unit_test(one_huge_word_costs_a_fixed_amount_for_each_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
