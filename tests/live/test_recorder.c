// The recorder's bounds, and what it saves after a crash or a load.
#include "recorded_run.h"

static int start(void **unused)
{
    (void)unused;
    open_run(SCENE_MAIN);
    return 0;
}

static int stop(void **unused)
{
    close_run();
    return end_game(unused);
}

// The pointer moves in six ticks of seven, and a key is held across many.
static void play_until(uint32_t end)
{
    for (uint32_t tick = game->ticks; tick < end; tick++) {
        Input input = {.pointer.x = (float)MIN(tick % 7, 5), .pressed = tick % 7 == 1};
        input_hold(&input, tick / 77 % 2 ? INPUT_LEFT : INPUT_UP, true);
        step(input);
        assert_in_range(app.recorder->run.changes_count, 1, 2 * RECORDER_TICKS);
        assert_in_range(app.recorder->run_trace.rows_count, 0, 2 * RECORDER_TICKS / 60);
    }
}

TEST(half_an_hour_is_kept_whole_and_then_at_least_a_quarter)
{
    play_until(2 * RECORDER_TICKS);
    assert_int_equal(hash_of_replay(false), game_hash(game));
    for (int quarters = 2; quarters < 5; quarters++) {
        play_until(quarters * RECORDER_TICKS + 100);
        assert_int_equal(app.recorder->start.tick, (quarters - 1) * RECORDER_TICKS);
        assert_int_equal(hash_of_replay(true), game_hash(game));
    }
}

TEST(a_copy_from_a_future_that_was_rewound_is_never_the_start)
{
    play_until(RECORDER_TICKS + 50);
    history_seek(&history, &app, RECORDER_TICKS - 50);
    step((Input){.values[INPUT_RIGHT] = 255});
    play_until(2 * RECORDER_TICKS + 10);
    assert_int_equal(hash_of_replay(true), game_hash(game));
}

// As a crash in the middle of a tick leaves things.
static void begin_a_tick(void)
{
    history_record(&history, &app);
    recorder_before_tick(&app, (Input){.typed = 'x'});
    game->ticks++;
    game->world.transform[1].position.x += 1000;
}

TEST(after_a_crash_the_replay_ends_with_the_tick_that_crashed)
{
    play_until(100);
    begin_a_tick();
    Error error;
    Replay replay;
    assert_true(recorder_save(&app, true, scratch_path("crash.replay"), &error));
    assert_true(replay_load(&replay, scratch_path("crash.replay"), &error));
    assert_int_equal(replay.ticks, 101);
    assert_int_equal(replay.changes[replay.changes_count - 1].tick, 100);
    assert_int_equal(replay.changes[replay.changes_count - 1].input.typed, 'x');
    assert_int_equal(replay.checkpoints[0].hash, 0);
    replay_free(&replay);
}

TEST(a_tick_that_stops_halfway_is_taken_back_even_if_it_is_the_first)
{
    for (uint32_t tick = 0; tick < 100; tick += 30) {
        play_until(tick);
        const uint64_t hash = game_hash(game);
        begin_a_tick();
        history_undo_tick(&history, &app);
        assert_int_equal(game_hash(game), hash);
        assert_int_equal(history_newest(&history, &app), tick);
    }
}

TEST(a_save_that_is_loaded_in_play_is_in_the_replay)
{
    const SaveFormat format = {"place", 1, sizeof(Transform), FIELDS(TRANSFORM_FIELDS)};
    snprintf(game->resources->save_folder, MAX_PATH_BYTES, "%s", scratch_path("saves"));
    Transform *place = &game->world.transform[entity_with(&game->world, HAS_STEER)];
    assert_true(save_store(game, &format, place));
    play_until(100);
    assert_true(save_load(game, &format, place));
    assert_int_equal(hash_of_replay(true), game_hash(game));
    play_until(200);
    assert_int_equal(hash_of_replay(true), game_hash(game));
}

int main(void)
{
#define WITH_RUN(test) cmocka_unit_test_setup_teardown(test, start, stop)
    const struct CMUnitTest tests[] = {
        WITH_RUN(half_an_hour_is_kept_whole_and_then_at_least_a_quarter),
        WITH_RUN(a_copy_from_a_future_that_was_rewound_is_never_the_start),
        WITH_RUN(after_a_crash_the_replay_ends_with_the_tick_that_crashed),
        WITH_RUN(a_tick_that_stops_halfway_is_taken_back_even_if_it_is_the_first),
        WITH_RUN(a_save_that_is_loaded_in_play_is_in_the_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
