// Recording and replaying, through the same App that main() runs.
#include "test.h"

#include "app/app.h"
#include "data/json.h"
#include "snapshot.h"

#define VERSION_1 FIXTURES "/version_1.replay"

// How a run with no window ended.
typedef struct {
    int status;
    const char *said;
    uint64_t hash;
    uint32_t ticks;
    Scene scene;
    State state;
    Options options;
} Ending;

static Error error;

static Ending run(Flags flags, const char *build)
{
    flags.headless = true;
    stderr_begin();
    App app;
    for (bool going = app_open(&app, flags, build); going;) {
        going = app_step(&app);
    }
    const Game *game = app.game;
    Ending ending = {.hash = game_hash(game),
                     .ticks = game->ticks,
                     .scene = game->scene,
                     .state = game->state,
                     .options = game->resources->options};
    ending.status = app_close(&app);
    ending.said = stderr_end();
    return ending;
}

static Ending replay(const char *path)
{
    return run((Flags){.replay = path, .seed = 999}, "this");
}

// Writes a copy of a file with the first `from` replaced, and returns its path.
static const char *edited(const char *path, const char *from, const char *to)
{
    Bytes bytes;
    assert_true(file_read(path, &bytes, &error));
    const char *text = (const char *)bytes.data;
    assert_contains(text, from);
    const char *at = strstr(text, from);
    char copy[8192];
    snprintf(copy, sizeof copy, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
    free(bytes.data);
    assert_true(file_write(scratch_path("edited"), copy, strlen(copy), &error));
    return scratch_path("edited");
}

static Ending record_bot(void)
{
    return run((Flags){.autoplay = true, .seed = 7, .record = scratch_path("bot")}, "this");
}

TEST(a_bots_run_replays_to_the_same_hash)
{
    const Ending recorded = record_bot();
    assert_int_equal(recorded.status, 0);
    assert_int_equal(recorded.state.score, WINNING_SCORE);
    assert_int_equal(recorded.scene, SCENE_DEEP_MINE);

    const Ending replayed = replay(scratch_path("bot"));
    assert_string_equal(replayed.said, "");
    assert_int_equal(replayed.status, 0);
    assert_int_equal(replayed.hash, recorded.hash);

    const Flags part = {.replay = scratch_path("bot"), .has_ticks = true, .ticks = 130};
    assert_int_equal(run(part, "this").ticks, 130);
}

// Changes a few parts of the last tick's input, and often none.
static Input wander(Random *dice, Input last)
{
    const float places[] = {0, -0.0f, 0.1f, 639.99994f, -112, 1e30f, NAN};
    Input input = input_carried_over(last);
    for (int i = random_int(dice, -2, 3); i > 0; i--) {
        const int action = random_int(dice, 0, INPUT_CONFIRM);
        const uint32_t value = random_bits(dice);
        switch (random_int(dice, 0, 8)) {
        case 0:
            input.values[action] = (uint8_t)value;
            break;
        case 1:
            input.pressed |= 1U << action;
            break;
        case 2:
            input.pointer.raw[value % 2] = RANDOM_PICK(dice, places);
            break;
        case 3:
            input.device = (Device)(value % 3);
            break;
        case 4:
            input.typed = value % 0x10ffff;
            break;
        case 5:
            input.wheel = (int)(value % 7) - 3;
            input.rebound = value & 8;
            break;
        case 6:
            input.players[value % 4].values[action] = (uint8_t)(value >> 8);
            break;
        case 7:
            input.players[value % 4] =
                (InputShare){{0}, value & 4, 1U << action, (Device)(value % 3), action % 4};
            break;
        default:
            input.focus_lost = true;
        }
    }
    return input;
}

TEST(any_input_from_any_starting_state_replays_to_the_same_hash)
{
    const uint32_t lengths[] = {0, 1, 119, 120, 121, 240, 1000}; // A checkpoint is due at 120.
    for (int i = 0; i < COUNT(lengths); i++) {
        Random dice = random_stream(lengths[i], "input");
        Game *game = game_new((uint32_t)i);
        game->state = (State){.letters = 5}; // No lives, though the default is 3.
        Replay recording;
        replay_start(&recording, game, SCENE_DEEP_MINE, "this");
        game_begin(game, SCENE_DEEP_MINE);
        static Input played[1000];
        while (game->ticks < lengths[i]) {
            game_step(game, wander(&dice, game->input));
            played[game->ticks - 1] = game->input;
            const float x = game->input.pointer.x;
            assert_true(fabsf(x) <= 10000 && (x != 0 || !signbit(x)));
            replay_record(&recording, game);
        }
        replay_finish(&recording, game);
        assert_true(replay_save(&recording, scratch_path("wander"), &error));
        replay_free(&recording);

        const Ending replayed = replay(scratch_path("wander"));
        assert_string_equal(replayed.said, "");
        assert_int_equal(replayed.hash, game_hash(game));

        assert_true(replay_load(&recording, scratch_path("wander"), &error));
        for (game->ticks = 0; game->ticks < lengths[i]; game->ticks++) {
            const Input input = replay_input(&recording, game);
            const Input *wanted = &played[game->ticks];
            assert_true(input.wheel == wanted->wheel && input.rebound == wanted->rebound);
            assert_memory_equal(input.players, wanted->players, sizeof input.players);
        }
        replay_free(&recording);
        game_free(game);
    }
}

TEST(a_difference_fails_in_the_same_build_and_warns_in_another)
{
    const Ending recorded = record_bot();
    const char *path = edited(scratch_path("bot"), "\"seed\":7", "\"seed\":8");
    Ending ending = replay(path);
    assert_int_equal(ending.status, 1);
    assert_int_equal(count_occurrences(ending.said, "error: "), 1);
    assert_contains(ending.said,
                    "edited: the runs part at tick 1, in world.transform, world.looks, "
                    "world.layout, world.play, so the checkpoint at tick 120 differs");

    ending = run((Flags){.replay = path}, "later");
    assert_int_equal(ending.status, 0);
    assert_int_equal(ending.ticks, recorded.ticks);
    assert_int_equal(count_occurrences(ending.said, "warning: "), 1);
    assert_contains(ending.said, "tick 120 differs; another build recorded it");
}

static uint32_t odd_tick;

static void change_a_bell_at_the_odd_tick(Game *game)
{
    World *world = &game->world;
    if (game->ticks == 1) {
        for (int i = 0; i < 200; i++) { // More than one batch of the trace.
            ADD(spawn(world), Bell, .radius = NAN);
        }
    }
    world->bell[world->last].radius = game->ticks == odd_tick ? 2 : 1;
}

TEST(the_first_tick_that_differs_is_named_even_if_the_next_agrees)
{
    const uint32_t ticks[] = {1, 2, 119, 120, 121, 250};
    tick_override = change_a_bell_at_the_odd_tick;
    odd_tick = 0;
    run((Flags){.has_ticks = true, .ticks = 250, .record = scratch_path("even")}, "this");
    assert_string_equal(replay(scratch_path("even")).said, "");
    for (int i = 0; i < COUNT(ticks); i++) {
        odd_tick = ticks[i];
        const Ending ending = replay(scratch_path("even"));
        assert_int_equal(ending.status, 1);
        assert_contains(ending.said, where_is("part at tick %u, in world.bell, so", odd_tick).text);
    }
    tick_override = NULL;
}

TEST(a_damaged_trace_is_refused)
{
    record_bot();
    const char *const edits[][3] = {
        {"\"step\":1", "\"step\":0", "trace.step: expected a whole number from 1"},
        {"\"rows\":", "\"rows\":9999", "trace.rows: expected a whole number from 0 to 1048576"},
        {"\"world.transform\":\"", "\"world.transform\":\"x", "three hexadecimal digits"},
        {"\"world.transform\":", "\"world.transform\":7,\"other\":", "three hexadecimal digits"},
    };
    for (int i = 0; i < COUNT(edits); i++) {
        const Ending ending = replay(edited(scratch_path("bot"), edits[i][0], edits[i][1]));
        assert_int_equal(ending.status, 1);
        assert_int_equal(ending.ticks, 0);
        assert_contains(ending.said, edits[i][2]);
    }
}

TEST(quitting_before_the_end_is_a_difference)
{
    record_bot();
    const Ending ending = replay(edited(scratch_path("bot"), "[\"click\"]", "[\"quit\"]"));
    assert_int_equal(ending.status, 1);
    assert_contains(ending.said, "the game quit at tick 21, before the replay's end");
}

static void assert_plays_as_version_1(const char *path)
{
    const Ending ending = replay(path);
    assert_int_equal(ending.status, 0);
    assert_int_equal(ending.ticks, 130);
    assert_int_equal(ending.scene, SCENE_DEEP_MINE);
    assert_int_equal(ending.state.score, 4);
    assert_int_equal(ending.state.lives, 1);
    assert_int_equal(ending.state.letters, 0xe9);
    assert_int_equal(ending.state.focus_losses, 1);
    assert_int_equal(ending.state.gamepad_ticks, 30);
}

TEST(a_file_of_version_1_still_plays)
{
    assert_plays_as_version_1(VERSION_1);
}

TEST(a_replay_survives_an_editor_and_a_removed_action)
{
    assert_plays_as_version_1(edited(VERSION_1, "{", "\xef\xbb\xbf// A bug\r\n\r\n{"));
    assert_plays_as_version_1(edited(VERSION_1, "}\n", ",} // The start\r\n \r\n"));
    assert_contains(replay(edited(VERSION_1, "\"right\"", "\"rigth\"")).said,
                    "\"rigth\" is unknown, and ignored; the nearest is \"right\"");
}

TEST(a_replay_plays_with_all_of_its_state_that_fits)
{
    const Ending ending = replay(edited(VERSION_1, "\"score\":2", "\"score\":[]"));
    assert_contains(ending.said, "start.state.score: expected");
    assert_int_equal(ending.ticks, 130);
    assert_int_equal(ending.state.lives, 1);
}

TEST(recording_over_a_replay_never_shortens_it)
{
    const uint32_t ticks = record_bot().ticks;
    Flags flags = {.replay = scratch_path("bot"), .has_ticks = true, .ticks = 10};
    flags.record = scratch_path("./bot");
    const Ending ending = run(flags, "this");
    assert_int_equal(ending.status, 1);
    assert_contains(ending.said, "is left as it is");

    flags.record = scratch_path("shorter");
    assert_int_equal(run(flags, "this").status, 0);
    assert_int_equal(replay(scratch_path("shorter")).ticks, 10);
    flags = (Flags){.replay = scratch_path("bot"), .record = scratch_path("bot")};
    assert_int_equal(run(flags, "this").status, 0);
    assert_int_equal(replay(scratch_path("bot")).ticks, ticks);
}

TEST(a_recording_from_a_snapshot_that_is_cut_at_once_still_opens)
{
    Game *game = game_new(1);
    game_begin(game, SCENE_FIELD);
    game_step(game, (Input){0});
    Replay recording;
    replay_start(&recording, game, SCENE_FIELD, "this");
    recording.snapshot = snapshot_write(cJSON_CreateObject(), game);
    game->resources->unrepeatable = true;
    stderr_begin();
    replay_finish(&recording, game);
    assert_contains(stderr_end(), "the recording ends at tick 1");
    assert_true(replay_save(&recording, scratch_path("cut"), &error));
    assert_int_equal(replay(scratch_path("cut")).status, 0);
    replay_free(&recording);
    game_free(game);
}

TEST(starting_in_a_scene_protects_the_saves)
{
    static const SaveFormat format = {"state", 1, sizeof(State), {state_rows}};
    const char *folder = scratch_path("saves");
    const Scene scenes[] = {SCENE_FIELD, SCENE_DEEP_MINE, SCENE_FIELD};
    const int saved[] = {1, 1, 3};
    for (int i = 0; i < COUNT(scenes); i++) {
        App app;
        const Flags flags = {.headless = true, .scene = scenes[i], .save_dir = folder};
        assert_true(app_open(&app, flags, "this"));
        stderr_begin();
        assert_true(save_store(app.game, &format, &(State){.score = i + 1}));
        assert_int_equal(count_occurrences(stderr_end(), "stays as it is"), i == 1);
        app_close(&app);

        State state = {0};
        save_folder_open(folder);
        assert_true(save_file_read(folder, &format, &state));
        assert_int_equal(state.score, saved[i]);
    }
}

TEST(a_damaged_replay_gets_one_message_and_never_starts)
{
    const char *const cases[][3] = {
        {"\"replay\"", "\"options\"", "line 1: format: expected \"replay\""},
        {"\"version\":1", "\"version\":2", "line 1: it has version 2, from a newer game"},
        {"coretest", "other", "line 1: it is a replay of \"other\""},
        {"\"seed\":7,", "", "line 1: start.seed: expected a whole number"},
        {"\"field\"", "\"town\"", "line 1: start.scene: expected one of field,"},
        {"\"ticks\":130", "\"ticks\":131", "it lacks its last checkpoint"},
        {"{\"tick\":10,", "{\"tick\":10", "line 3, column 11: not valid JSON"},
        {"{\"tick\":10,", "{\"tick\":0,", "line 3: tick: expected a whole number from 1 to 130"},
        {"{\"tick\":10,", "{\"tick\":131,", "line 3: tick: expected"},
        {"{\"tick\":10,", "{", "line 3: tick: expected"},
        {"\"right\":128", "\"right\":256",
         "line 2: values.right: expected a whole number from 0 to 255"},
        {"{\"right\":128}", "[]", "line 2: values: expected an object"},
        {"{\"tick\":10,", "{\"tick\":10,\"players\":[{},{},{},{},{}],", "line 3: players: "},
        {"{\"tick\":10,", "{\"tick\":10,\"players\":[{\"key_set\":4}],",
         "line 3: players[0].key_set: "},
        {"\"gamepad\"", "2", ": device: expected one of mouse,"},
        {"\"hash\":\"", "\"hash\":\"0", "hash: expected 16 hexadecimal digits"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const Ending ending = replay(edited(VERSION_1, cases[i][0], cases[i][1]));
        assert_contains(ending.said, cases[i][2]);
        assert_contains(ending.said, "/edited: line ");
        assert_int_equal(count_occurrences(ending.said, "\n"), 1);
        assert_int_equal(ending.status, 1);
        assert_int_equal(ending.ticks, 0);
    }
    assert_contains(replay(scratch_path("absent")).said, "absent: No such file");
}

TEST(a_replay_that_is_cut_off_anywhere_is_refused)
{
    const char *path = edited(VERSION_1, "", "");
    Bytes bytes;
    assert_true(file_read(path, &bytes, &error));
    for (int size = (int)bytes.size - 2; size >= 0; size--) { // The last newline may go.
        FILE *file = fopen(path, "wb");
        assert_non_null(file);
        assert_int_equal(fwrite(bytes.data, 1, (size_t)size, file), size);
        fclose(file);
        Replay loaded;
        assert_false(replay_load(&loaded, path, &error));
    }
    free(bytes.data);
}

TEST(a_recording_that_cannot_be_written_fails_before_play)
{
    const Ending ending = run((Flags){.autoplay = true, .record = scratch_path("no/bot")}, "this");
    assert_int_equal(ending.status, 1);
    assert_int_equal(ending.ticks, 0);
    assert_contains(ending.said, "no/bot: can't write");
}

TEST(options_of_version_1_are_loaded_and_leave_the_game_as_it_was)
{
    const char *copy = edited(FIXTURES "/options.json", "0.3", "30");
    assert_true(file_rename(copy, scratch_path("options.json"), &error));
    const Ending plain = run((Flags){.autoplay = true}, "this");
    Flags flags = {.autoplay = true, .save_dir = scratch_path("")};
    const Ending ending = run(flags, "this");
    assert_string_equal(ending.said, "");
    assert_int_equal(ending.hash, plain.hash);
    assert_near(ending.options.effects_volume, 0.5, 0);
    assert_near(ending.options.music_volume, 1, 0);
    assert_true(plain.options.shake && !ending.options.shake);
    assert_int_equal(ending.options.quality, QUALITY_LOW);

    flags.has_quality = true;
    assert_int_equal(run(flags, "this").options.quality, QUALITY_HIGH);
}

TEST(stats_are_one_line_of_json)
{
    stdout_begin();
    const Ending ending = run((Flags){.autoplay = true, .stats = true}, "this");
    const char *text = stdout_end();
    char middle[128];
    snprintf(middle, sizeof middle,
             "\"ticks\":%u,\"entities\":33,\"hash\":\"%016llx\",\"layout\":\"", ending.ticks,
             (unsigned long long)ending.hash);
    assert_contains(text, "{\"scene\":\"deep_mine\",\"scenes\":[\"field\",\"deep_mine\"],");
    assert_contains(text, middle);
    assert_contains(text, "\",\"tick_us\":");
    assert_contains(text, "\"state\":{\"outcome\":\"won\",\"score\":12}}\n");
    assert_int_equal(count_occurrences(text, "\n"), 1);
    assert_int_equal(count_occurrences(text, "draw_calls"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bots_run_replays_to_the_same_hash),
        cmocka_unit_test(any_input_from_any_starting_state_replays_to_the_same_hash),
        cmocka_unit_test(a_difference_fails_in_the_same_build_and_warns_in_another),
        cmocka_unit_test(the_first_tick_that_differs_is_named_even_if_the_next_agrees),
        cmocka_unit_test(a_damaged_trace_is_refused),
        cmocka_unit_test(quitting_before_the_end_is_a_difference),
        cmocka_unit_test(a_file_of_version_1_still_plays),
        cmocka_unit_test(a_replay_survives_an_editor_and_a_removed_action),
        cmocka_unit_test(a_replay_plays_with_all_of_its_state_that_fits),
        cmocka_unit_test(recording_over_a_replay_never_shortens_it),
        cmocka_unit_test(a_recording_from_a_snapshot_that_is_cut_at_once_still_opens),
        cmocka_unit_test(starting_in_a_scene_protects_the_saves),
        cmocka_unit_test(a_damaged_replay_gets_one_message_and_never_starts),
        cmocka_unit_test(a_replay_that_is_cut_off_anywhere_is_refused),
        cmocka_unit_test(a_recording_that_cannot_be_written_fails_before_play),
        cmocka_unit_test(options_of_version_1_are_loaded_and_leave_the_game_as_it_was),
        cmocka_unit_test(stats_are_one_line_of_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
