// The command line.
#include "test.h"

#include "app/flags.h"

#include <SDL_timer.h>

static Flags flags;
static Error error;

// Takes words with spaces between them.
static bool parse(const char *line)
{
    static char words[2048];
    char *arguments[32] = {"game"};
    int count = 1;
    snprintf(words, sizeof words, "%s", line);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        arguments[count++] = word;
    }
    return flags_parse(&flags, count, arguments, &error);
}

TEST(with_no_flags_it_is_a_window_and_the_seed_is_new)
{
    assert_true(parse(""));
    const uint32_t first = flags.seed;
    SDL_Delay(2);
    assert_true(parse(""));
    assert_int_not_equal(flags.seed, first);
    assert_int_equal(flags.width, 1280);
    assert_int_equal(flags.height, 720);
    assert_false(flags.headless || flags.has_ticks || flags.has_quality);
}

TEST(every_flag_is_read)
{
    assert_true(parse("--seed 4294967295 --scene DeepMine --ticks 0 --headless --autoplay --stats "
                      "--record a --screenshot b.png --size 1x8192 --quality low --save-dir Игры"));
    assert_int_equal(flags.seed, UINT32_MAX);
    assert_int_equal(flags.scene, SCENE_DEEP_MINE);
    assert_true(flags.has_ticks && flags.ticks == 0);
    assert_true(flags.headless && flags.autoplay && flags.stats);
    assert_string_equal(flags.record, "a");
    assert_string_equal(flags.screenshot, "b.png");
    assert_true(flags.width == 1 && flags.height == 8192);
    assert_true(flags.has_quality && flags.quality == QUALITY_LOW);
    assert_string_equal(flags.save_dir, "Игры");

    assert_true(parse("--headless --replay c") && strcmp(flags.replay, "c") == 0);
    assert_true(parse("--headless --check d") && strcmp(flags.check, "d") == 0);
    assert_true(parse("--seed 0") && flags.seed == 0);
    assert_true(parse("--headless --help") && flags.help);
    assert_true(parse("--version") && flags.version);
}

TEST(a_mistake_names_the_flag_and_the_cause)
{
    const char *const cases[][2] = {
        {"--sede 1", "--sede: no such flag"},
        {"field", "field: no such flag"},
        {"--seed", "--seed: expected a whole number from 0 to 4294967295 after it"},
        {"--seed -1", "found \"-1\""},
        {"--seed 4294967296", "found \"4294967296\""},
        {"--seed 18446744073709551617", "--seed: expected"},
        {"--ticks 1.5", "--ticks: expected a whole number"},
        {"--ticks 10x", "--ticks: expected a whole number"},
        {"--scene town", "--scene: expected one of field, empty, deep_mine, found \"town\""},
        {"--quality best", "--quality: expected one of high, low"},
        {"--size 640", "--size: expected a size such as 1280x720"},
        {"--size 640x", "--size: expected"},
        {"--size 0x480", "--size: expected"},
        {"--size 8193x480", "--size: expected"},
        {"--record --stats", "--record: expected a path"},
        {"--replay a --seed 1", "--replay: a replay has its own"},
        {"--replay a --autoplay", "--replay: a replay has its own"},
        {"--check a --record b", "--check: it can't go with"},
        {"--headless", "--headless: nothing would end the game"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        if (parse(cases[i][0])) {
            FAIL("%s was accepted", cases[i][0]);
        }
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(a_path_that_would_be_cut_short_is_refused)
{
    char line[MAX_PATH_BYTES + 16];
    snprintf(line, sizeof line, "--save-dir %0*d", MAX_PATH_BYTES, 0);
    assert_false(parse(line));
    assert_contains(error.text, "--save-dir: expected a path of under");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_flags_it_is_a_window_and_the_seed_is_new),
        cmocka_unit_test(every_flag_is_read),
        cmocka_unit_test(a_mistake_names_the_flag_and_the_cause),
        cmocka_unit_test(a_path_that_would_be_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
