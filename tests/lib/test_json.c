// JSON as people write it, and what they are told when it is wrong.
#define _XOPEN_SOURCE 700

#include "decimal_comma.h"
#include "specimen.h"

#include "base/memory.h"
#include "base/text.h"

static Error error;
static Specimen specimen;

static void assert_refused(const char *text, const char *message)
{
    if (specimen_read(text, &specimen, &error)) {
        FAIL("%.80s was accepted", text);
    }
    assert_contains(error.text, message);
}

TEST(comments_trailing_commas_and_loose_names_are_read)
{
    const char *text = "// A \"note\", with a { in it\r\n"
                       "{\r\n"
                       "\t\"name\": \"a//b/*,]\", /* caf\xe9 **/\r\n"
                       "\t\"scores\": [1, 2, /* 3 */ ], // More later\r\n"
                       "\t\"MaxHP\": 16.0, \"seed\": 1e3, \"fruit\": \"BloodOrange\",\r\n"
                       "\t\"color\": \"#FF8800\",\r\n"
                       "} // The end";
    static const Specimen expected = {.name = "a//b/*,]",
                                      .scores = {1, 2},
                                      .max_hp = 16,
                                      .seed = 1000,
                                      .fruit = FRUIT_BLOOD_ORANGE,
                                      .color = 0xff8800};
    stderr_begin();
    const bool ok = specimen_read(text, &specimen, &error);
    assert_string_equal(stderr_end(), "");
    assert_true(ok);
    assert_memory_equal(&specimen, &expected, sizeof expected);
}

TEST(escapes_are_read)
{
    assert_true(specimen_read("{\"name\": \"\\u00e9\\\"a\\\\\"}", &specimen, &error));
    assert_string_equal(specimen.name, "é\"a\\");
}

// Returns the result, or the error.
static const char *decode(const char *data, size_t size)
{
    Bytes bytes = {memcpy(memory_new(size + 1), data, size), size};
    if (text_to_utf8(&bytes, &error)) {
        assert_int_equal(strlen((const char *)bytes.data), bytes.size);
        snprintf(error.text, sizeof error.text, "%s", (const char *)bytes.data);
    }
    free(bytes.data);
    return error.text;
}
#define DECODE(literal) decode(literal, sizeof(literal) - 1)

TEST(every_encoding_of_notepad_becomes_utf8)
{
    assert_string_equal(DECODE("[é🙂"), "[é🙂");
    assert_string_equal(DECODE("\xef\xbb\xbf[é🙂"), "[é🙂");
    assert_string_equal(DECODE("\xff\xfe[\0\xe9\0\x3d\xd8\x42\xde"), "[é🙂");
    assert_string_equal(DECODE("\xfe\xff\0[\0\xe9\xd8\x3d\xde\x42"), "[é🙂");
    assert_string_equal(DECODE("\xff\xfe"), "");
    assert_string_equal(DECODE(""), "");
    assert_string_equal(DECODE("\xff\xfe[\0]"), "[]");       // It is cut inside its last character.
    assert_int_equal(DECODE("\xff\xfe[\0\x3d\xd8")[0], '['); // And here between two halves.
}

TEST(a_syntax_error_gives_its_line_and_column)
{
    assert_refused("{\n  \"name\": \"éé\" \"seed\": 1\n}", "line 2, column 16: not valid JSON");
    assert_refused("/* é\n é */ [1,,]", "line 2, column 11: not valid JSON");
    assert_refused("{\"speed\": 0,5}", "line 1, column 13: expected a name in double quotes");
    assert_refused("{'seed': 1}", "line 1, column 2: expected a name in double quotes");
    assert_refused("{\"speed\": NaN }", "line 1, column 11: not valid JSON: NaN");
    assert_refused("{}\n{}", "line 2, column 1: more text after");
    assert_refused("{\"seed\": 1\n", "line 2, column 1: the JSON is cut short");
    assert_refused("", "line 1, column 1: the JSON is cut short");
    assert_refused("{\"name\": \"a,\n\"seed\": 1}", "line 1, column 10: this text has no closing");
    assert_refused("{} /*/", "line 1, column 4: this comment has no closing");
    assert_refused("{\"name\": \"art\\map\"}", "column 14: a backslash in text must be doubled");
    assert_refused("{\"name\": \"caf\xe9\"}", "column 14: this character isn't UTF-8");
    assert_null(json_parse("{}\0\0", 4, 7, JSON_CONTENT, &error));
    assert_contains(error.text, "line 7, column 3: a zero byte");
}

TEST(no_part_of_a_document_passes_for_the_whole)
{
    const char *text = specimen_write(&full);
    for (size_t size = 0; size < strlen(text); size++) {
        char *part = memcpy(memory_new(size), text, size); // So that a sanitizer sees an overrun.
        assert_null(json_parse(part, size, 1, JSON_CONTENT, &error));
        free(part);
    }
}

TEST(a_wrong_value_gives_its_path_and_what_was_expected)
{
    assert_refused("{\"crates\": [{}, {\"count\": 256}]}",
                   "file.crates[1].count: expected a whole number from 0 to 255, found 256");
    assert_refused("{\"tiny\": -129}", "from -128 to 127, found -129");
    assert_refused("{\"seed\": -1}", "from 0 to 4294967295, found -1");
    assert_refused("{\"max_hp\": 1.5}", "found 1.5");
    assert_refused("{\"max_hp\": \"3\"}", "found \"3\"");
    assert_refused("{\"ripe\": 1}", "expected true or false");
    assert_refused("{\"speed\": null}", "expected a number, found null");
    assert_refused("{\"speed\": 1e39}", "expected a smaller number");
    assert_refused("{\"position\": [1, 2]}", "expected a list of 3 values, found [1,2]");
    assert_refused("{\"scores\": [1, 2, 3, 4]}", "expected a list of up to 3 values");
    assert_refused("{\"color\": \"#f80\"}", "expected a colour such as");
    assert_refused("{\"color\": \"#ff8800z\"}", "expected a colour such as");
    assert_refused("{\"taste\": 1}", "expected a list of names");
    assert_refused("{\"name\": \"twelve bytes\"}", "expected text of at most 11 bytes");
    assert_refused("{\"crate\": []}", "file.crate: expected an object, found []");
    assert_refused("{\"fruit\": \"aple\"}",
                   "expected one of apple, blood_orange, found \"aple\"; the nearest is \"apple\"");
    assert_refused("{\"max_hp\": 1, \"maxHp\": 2}", "file.max_hp: it is given twice");
}

TEST(an_unknown_name_warns_and_suggests_the_nearest)
{
    stderr_begin();
    const bool ok = specimen_read("{\"spead\": 1, \"taste\": [\"sower\", \"bitter\"], \"byte\": 2}",
                                  &specimen, &error);
    assert_string_equal(
        stderr_end(),
        "warning: file: \"spead\" is unknown, and ignored; the nearest is \"speed\"\n"
        "warning: file.taste: \"sower\" is unknown, and ignored; the nearest is \"sour\"\n");
    assert_true(ok);
    assert_int_equal(specimen.taste, TASTE_BITTER);
    assert_int_equal(specimen.byte, 2);
}

TEST(a_name_that_is_nowhere_near_is_not_suggested)
{
    assert_string_equal(names_hint("wlak", "walk").text, "; the nearest is \"walk\"");
    assert_string_equal(names_hint("float", "int").text, "");
    assert_string_equal(names_hint("id", "size").text, "");
    assert_string_equal(names_hint("name", "frames").text, "");
    assert_string_equal(names_hint("nine", "none").text, "");
}

TEST(one_name_is_a_mask)
{
    assert_true(specimen_read("{\"taste\": \"bitter\", \"byte\": 2}", &specimen, &error));
    assert_int_equal(specimen.taste, TASTE_BITTER);
}

TEST(what_passes_a_limit_is_refused)
{
    char *text = memory_new(MAX_JSON_BYTES + 1);
    memset(text, '[', MAX_JSON_DEPTH);
    memset(text + MAX_JSON_DEPTH, ']', MAX_JSON_DEPTH);
    assert_refused(text, "expected an object"); // So it was parsed.
    text[MAX_JSON_DEPTH] = '[';
    assert_refused(text, "column 101: nested deeper than the limit of 100");

    memset(text + 1, ',', MAX_JSON_VALUES);
    assert_refused(text, "more values than the limit");
    assert_null(json_parse(text, MAX_JSON_BYTES + 1, 1, JSON_CONTENT, &error));
    assert_contains(error.text, "larger than the limit of 64 MB");
    free(text);
}

TEST(numbers_ignore_a_decimal_comma_locale)
{
    char before[4096];
    snprintf(before, sizeof before, "%s", specimen_write(&full));
    if (!use_decimal_comma()) {
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_string_equal(specimen_write(&full), before);
    assert_round_trip(&full);
    setlocale(LC_NUMERIC, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_trailing_commas_and_loose_names_are_read),
        cmocka_unit_test(escapes_are_read),
        cmocka_unit_test(every_encoding_of_notepad_becomes_utf8),
        cmocka_unit_test(a_syntax_error_gives_its_line_and_column),
        cmocka_unit_test(no_part_of_a_document_passes_for_the_whole),
        cmocka_unit_test(a_wrong_value_gives_its_path_and_what_was_expected),
        cmocka_unit_test(an_unknown_name_warns_and_suggests_the_nearest),
        cmocka_unit_test(a_name_that_is_nowhere_near_is_not_suggested),
        cmocka_unit_test(one_name_is_a_mask),
        cmocka_unit_test(what_passes_a_limit_is_refused),
        cmocka_unit_test(numbers_ignore_a_decimal_comma_locale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
