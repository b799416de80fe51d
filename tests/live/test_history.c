// Rewinds whichever game it is built with, in the scene that its argument names.
#include "recorded_run.h"

#include "dev.h"

enum { RUN_TICKS = 12 * TICKS_PER_SECOND, STRIDE = 47 };

static Scene scene;

static int start(void **unused)
{
    (void)unused;
    open_run(scene);
    return 0;
}

static int stop(void **unused)
{
    close_run();
    return end_game(unused);
}

TEST(each_tick_is_as_it_was_going_back_and_going_forward)
{
    uint64_t hashes[RUN_TICKS / STRIDE];
    for (int i = 0; i < COUNT(hashes); i++) {
        let_bot_play(STRIDE);
        hashes[i] = game_hash(game);
    }
    for (int i = 1 - COUNT(hashes); i < COUNT(hashes); i++) {
        const int index = abs(i);
        history_seek(&history, &app, (int64_t)(index + 1) * STRIDE);
        assert_int_equal(game->ticks, (index + 1) * STRIDE);
        assert_int_equal(game_hash(game), hashes[index]);
    }
}

TEST(playing_on_from_a_rewind_replaces_what_came_after)
{
    let_bot_play(200);
    const uint64_t first = game_hash(game);
    history_seek(&history, &app, 77);
    let_bot_play(200 - 77);
    assert_int_equal(game_hash(game), first);

    history_seek(&history, &app, 31);
    for (int i = 0; i < 100; i++) {
        step((Input){.values[INPUT_LEFT] = 255});
    }
    history_seek(&history, &app, 200);
    assert_int_equal(game->ticks, 131);
    assert_int_equal(hash_of_replay(false), game_hash(game));
}

TEST(after_an_edit_the_replay_starts_from_a_snapshot)
{
    let_bot_play(150);
    game->world.play.drawn += 99;
    game->resources->unrepeatable = true;
    let_bot_play(250);
    assert_int_equal(hash_of_replay(true), game_hash(game));
    history_seek(&history, &app, 0);
    assert_int_equal(game->ticks, 151);
}

TEST(ten_seconds_fit_the_budget_whatever_the_worlds_size)
{
    // Long enough that the oldest copies have had to go.
    const int ticks = (game->world.count > 50000 ? 22 : 70) * TICKS_PER_SECOND;
    for (int i = 0; i < ticks; i++) {
        step((Input){0});
        size_t bytes = 0;
        for (int frame = 0; frame < history.count; frame++) {
            bytes += history.frames[frame].game.size;
        }
        assert_true(bytes <= MAX_HISTORY_BYTES);
    }
    history_seek(&history, &app, 0);
    assert_in_range(game->ticks, 2, ticks - 10 * TICKS_PER_SECOND);
}

// The largest scene has over 4,000,000 values, which is the limit for a content file.
TEST(a_replay_opens_whatever_the_worlds_size)
{
    game->resources->unrepeatable = true;
    step((Input){0});
    assert_int_equal(hash_of_replay(true), game_hash(game));
}

TEST(f6_steps_through_slow_ticks_and_a_hit_stop_up_to_the_runs_end)
{
    Dev dev = {.app = app};
    dev.app.pacer.tick_seconds = game->resources->pace.stop = 1;
    dev.app.flags.has_ticks = dev_session.is_paused = true;
    dev.app.flags.ticks = 5;
    for (int frame = 1; frame <= 2; frame++) {
        for (int i = 0; i < 3; i++) {
            time_take_key(&dev, SDLK_F6);
        }
        app_run_ticks(&dev.app, time_pass(&dev, TICK));
        assert_int_equal(game->ticks, MIN(3 * frame, 5));
    }
}

int main(int argc, char **argv)
{
    const int found = names_find(scene_names, argc > 1 ? argv[1] : "");
    scene = (Scene)found;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_replay_opens_whatever_the_worlds_size, start, stop),
        cmocka_unit_test_setup_teardown(ten_seconds_fit_the_budget_whatever_the_worlds_size, start,
                                        stop),
        cmocka_unit_test_setup_teardown(each_tick_is_as_it_was_going_back_and_going_forward, start,
                                        stop),
        cmocka_unit_test_setup_teardown(playing_on_from_a_rewind_replaces_what_came_after, start,
                                        stop),
        cmocka_unit_test_setup_teardown(after_an_edit_the_replay_starts_from_a_snapshot, start,
                                        stop),
        cmocka_unit_test_setup_teardown(
            f6_steps_through_slow_ticks_and_a_hit_stop_up_to_the_runs_end, start, stop),
    };
    if (argc > 2) { // A very large scene is there only for its size.
        cmocka_set_test_filter("*_size");
    }
    return found < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
