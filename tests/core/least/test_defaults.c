// What a game gets when it defines only game_tick() and game_draw().
#include "test.h"

#include "app/app.h"

typedef struct {
    int status, jumps;
    uint32_t ticks;
    const char *said;
} Ending;

static Ending run(Flags flags)
{
    flags.headless = true;
    stderr_begin();
    App app;
    for (bool going = app_open(&app, flags, "build"); going;) {
        going = app_step(&app);
    }
    Ending ending = {.jumps = app.game->state.jumps, .ticks = app.ticks};
    ending.status = app_close(&app);
    ending.said = stderr_end();
    return ending;
}

TEST(the_bot_presses_inputs_as_its_seed_decides_and_gives_up_after_five_minutes)
{
    const Ending ending = run((Flags){.autoplay = true, .seed = 1});
    assert_int_equal(ending.status, 0);
    assert_int_equal(ending.ticks, 5 * 60 * TICKS_PER_SECOND);
    assert_contains(ending.said, "the bot gave up");
    assert_in_range(ending.jumps, 100, 300);
    assert_int_equal(run((Flags){.autoplay = true, .seed = 1}).jumps, ending.jumps);
    assert_int_not_equal(run((Flags){.autoplay = true, .seed = 2}).jumps, ending.jumps);
}

TEST(with_ticks_the_bot_plays_for_as_long_as_it_is_told)
{
    stdout_begin();
    const Ending ending =
        run((Flags){.autoplay = true, .stats = true, .has_ticks = true, .ticks = 20000});
    assert_contains(stdout_end(), "\"state\":{\"outcome\":\"playing\"}");
    assert_int_equal(ending.ticks, 20000);
    assert_string_equal(ending.said, "");
}

TEST(a_check_says_that_the_game_reads_no_assets)
{
    const Ending ending = run((Flags){.check = "hero.png"});
    assert_int_equal(ending.status, 1);
    assert_contains(ending.said, "hero.png: this game reads no assets");
}

TEST(an_action_warns_that_nothing_handles_it)
{
    Game *game = game_new(1);
    stderr_begin();
    dispatch(game, ACTION_JUMP, 0, 0);
    assert_contains(stderr_end(), "no game_dispatch()");
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_bot_presses_inputs_as_its_seed_decides_and_gives_up_after_five_minutes),
        cmocka_unit_test(with_ticks_the_bot_plays_for_as_long_as_it_is_told),
        cmocka_unit_test(a_check_says_that_the_game_reads_no_assets),
        cmocka_unit_test(an_action_warns_that_nothing_handles_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
