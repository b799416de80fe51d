// What each flag does when the program has no window and draws nothing.
#define _XOPEN_SOURCE 700

#include "program.h"

#include "core.h"

#include <glob.h>
#include <signal.h>

#define BOT_RUN "--headless --stats --autoplay --ticks 1500"

TEST(help_names_every_flag)
{
    const char *const flags[] = {"--seed",   "--scene",  "--ticks",      "--headless", "--autoplay",
                                 "--record", "--replay", "--screenshot", "--size",     "--quality",
                                 "--stats",  "--check",  "--save-dir",   "--help",     "--version"};
    const char *help = shell("\"$GAME\" --help");
    for (int i = 0; i < COUNT(flags); i++) {
        assert_contains(help, flags[i]);
    }
}

TEST(components_are_listed_with_their_fields)
{
    assert_contains(shell("\"$GAME\" --help"), "--components");
    const char *table = shell("\"$GAME\" --components");
    assert_contains(table, "| `transform` | `scale` | 3 × number | `[1,1,1]` |\n");
    assert_contains(table, "| `emit_particles` | `color` | colour | |\n");
    assert_contains(table, "| `mimic` | `target` | entity | |\n");
}

TEST(version_names_the_program_and_its_build)
{
    shell("\"$GAME\" --version | grep -Ex '" GAME_ID " [0-9.]+ \\(build [0-9a-f]{12}\\)'");
}

TEST(without_stats_it_prints_nothing)
{
    assert_string_equal(shell("\"$GAME\" --headless --ticks 5 2>&1"), "");
}

TEST(stats_has_its_keys)
{
    const cJSON *stats = game_line(BOT_RUN " --seed 1");
    assert_int_equal(number_in(stats, "ticks"), 1500);
    assert_true(number_in(stats, "entities") > 0);
    assert_int_equal(strlen(text_in(stats, "hash")), 16);
    assert_true(number_in(stats, "tick_us") > 0);
    assert_true(number_in(stats, "tick_us_p99") >= number_in(stats, "tick_us"));
    assert_null(cJSON_GetObjectItem(stats, "draw_calls"));

    const cJSON *scenes = cJSON_GetObjectItem(stats, "scenes");
    assert_string_equal(cJSON_GetStringValue(cJSON_GetArrayItem(scenes, 0)), "title");
    assert_string_equal(cJSON_GetStringValue(cJSON_GetArrayItem(scenes, 1)), "town");
    for (int i = 2; i < cJSON_GetArraySize(scenes); i++) { // Though it is back after the poster.
        assert_string_not_equal(cJSON_GetStringValue(cJSON_GetArrayItem(scenes, i)), "town");
    }

    const cJSON *state = cJSON_GetObjectItem(stats, "state");
    assert_string_equal(text_in(state, "outcome"), "playing");
    assert_true(number_in(state, "bounties") >= 0);
    assert_true(number_in(state, "gold") >= 0);
}

TEST(every_scene_can_be_started_in)
{
    for (int i = 0; i < SCENE_COUNT; i++) {
        const Name scene = names_get(scene_names, i);
        const cJSON *stats =
            game_line("--headless --stats --seed 1 --ticks 30 --scene %s", scene.text);
        assert_string_equal(text_in(stats, "scene"), scene.text);
    }
}

TEST(the_seed_decides_the_game)
{
#define DESERT "--headless --stats --scene desert --ticks 10"
    const cJSON *first = game_line(DESERT " --seed 0");
    const cJSON *again = game_line(DESERT " --seed 0");
    const cJSON *other = game_line(DESERT " --seed 4294967295");
    assert_string_equal(text_in(first, "hash"), text_in(again, "hash"));
    assert_string_not_equal(text_in(first, "hash"), text_in(other, "hash"));
    assert_true(number_in(other, "seed") == UINT32_MAX);
}

TEST(the_default_seed_is_todays_date)
{
    const double before = strtod(shell("date -u +%%Y%%m%%d"), NULL);
    const double seed = number_in(game_line("--headless --stats --ticks 0"), "seed");
    const double after = strtod(shell("date -u +%%Y%%m%%d"), NULL); // Midnight may have passed.
    assert_true(seed == before || seed == after);
}

TEST(autoplay_quits_when_the_run_is_over)
{
    const cJSON *stats = game_line("--headless --stats --autoplay --seed 1 --scene ending");
    assert_string_equal(text_in(cJSON_GetObjectItem(stats, "state"), "outcome"), "won");
}

TEST(a_recording_replays_to_the_same_hash)
{
    const cJSON *played = game_line(BOT_RUN " --seed 7 --record 'забег 1.replay'");
    const cJSON *replayed = game_line("--headless --stats --replay 'забег 1.replay'");
    assert_string_equal(text_in(replayed, "hash"), text_in(played, "hash"));
    assert_int_equal(number_in(replayed, "ticks"), 1500);

    const cJSON *cut_short = game_line("--headless --stats --replay 'забег 1.replay' --ticks 9");
    assert_int_equal(number_in(cut_short, "ticks"), 9);
}

TEST(headless_saves_only_where_it_is_told_to)
{
    game_line("--headless --stats --scene town --ticks 1");
    assert_string_equal(shell("find . -name '*.json'"), "");
    game_line("--headless --stats --scene town --ticks 1 --save-dir 'новые/saves'");
    assert_string_equal(shell("find . -name '*.json'"), "./новые/saves/profile.json\n");
}

TEST(a_signal_ends_a_run_and_its_recording_is_written)
{
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT(signals); i++) {
        signal(signals[i], SIG_DFL); // The game leaves alone one that its parent ignores.
        const Process process = process_start("\"$GAME\" --headless --stats --scene town --ticks "
                                              "4000000000 --save-dir started --record cut.replay");
        shell("until [ -e started/profile.json ]; do sleep 0.01; done");
        kill(process.id, signals[i]);
        kill(process.id, signals[i]); // As a terminal that closes does.
        const Result result = process_finish(process);
        assert_int_equal(result.status, 128 + signals[i]);
        const cJSON *replayed = game_line("--headless --stats --replay cut.replay");
        assert_contains(result.out, text_in(replayed, "hash"));
        shell("rm -r started cut.replay");
    }
}

TEST(check_describes_each_of_the_games_models)
{
    shell("cp -R \"$ASSETS/models\" .");
    glob_t found;
    assert_int_equal(glob("models/*.vox", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const cJSON *line = game_line("--check '%s'", found.gl_pathv[i]);
        assert_string_equal(text_in(line, "format"), "vox");
        assert_true(number_in(line, "models") >= 1);
        assert_true(number_in(line, "voxels") >= 1);
        const char *const triples[] = {"size", "position_sum", "rgb_sum"};
        for (int key = 0; key < COUNT(triples); key++) {
            assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(line, triples[key])), 3);
        }
    }
    globfree(&found);
}

TEST(check_knows_a_file_by_its_content)
{
    shell("cp \"$ASSETS/models/barrel.vox\" бочка.txt");
    assert_string_equal(text_in(game_line("--check бочка.txt"), "format"), "vox");
}

TEST(check_describes_images_and_sounds)
{
    shell("cp \"$PROJECT/tests/fuzz/seeds/image/turned.jpg\" "
          "\"$PROJECT/tests/fuzz/seeds/sound/\"* .");
    const cJSON *image = game_line("--check turned.jpg");
    assert_string_equal(text_in(image, "format"), "image");
    assert_true(number_in(image, "width") == 4 && number_in(image, "height") == 8);
    const cJSON *sound = game_line("--check streamed_loop.wav");
    assert_string_equal(text_in(sound, "format"), "sound");
    assert_near(number_in(sound, "seconds"), 200 / 8000.0, 1e-9);
    assert_near(number_in(sound, "loop_start"), 50 / 8000.0, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_names_every_flag),
        cmocka_unit_test(components_are_listed_with_their_fields),
        cmocka_unit_test(version_names_the_program_and_its_build),
        cmocka_unit_test(without_stats_it_prints_nothing),
        cmocka_unit_test(stats_has_its_keys),
        cmocka_unit_test(every_scene_can_be_started_in),
        cmocka_unit_test(the_seed_decides_the_game),
        cmocka_unit_test(the_default_seed_is_todays_date),
        cmocka_unit_test(autoplay_quits_when_the_run_is_over),
        cmocka_unit_test(a_recording_replays_to_the_same_hash),
        cmocka_unit_test(headless_saves_only_where_it_is_told_to),
        cmocka_unit_test(a_signal_ends_a_run_and_its_recording_is_written),
        cmocka_unit_test(check_describes_each_of_the_games_models),
        cmocka_unit_test(check_knows_a_file_by_its_content),
        cmocka_unit_test(check_describes_images_and_sounds),
    };
    return cmocka_run_group_tests(tests, without_display, NULL);
}
