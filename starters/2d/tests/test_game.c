// The whole game: its tables, its menus, its assets and its bot.
// Label: play
#include "complete_tables.h"
#include "fingers.h"
#include "screen.h"

TEST(tables_are_complete)
{
    assert_tables_complete();
}

TEST(the_bot_wins_and_no_asset_is_missing)
{
    stderr_begin();
    for (uint32_t seed = 0; seed < 2; seed++) {
        begin(seed, SCENE_TITLE);
        for (int seconds = 0; seconds < 180 && game->outcome == OUTCOME_PLAYING; seconds += 5) {
            assert_in_range(draw(64, 36, QUALITY_LOW).draw_calls, 3, 30);
            autoplay(5);
        }
        assert_int_equal(game->outcome, OUTCOME_WON);
        assert_true(game->state.fireflies > 0);
    }
    assert_string_equal(stderr_end(), "");

    click_button("Play again");
    assert_int_equal(game->scene, SCENE_TITLE + 1);
    assert_int_equal(game->state.fireflies, 0);
}

TEST(a_replay_may_start_from_any_numbers)
{
    begin(1, SCENE_MEADOW);
    game->state.ticks = game->state.fireflies = INT32_MAX;
    autoplay(10);
    assert_true(game->state.ticks > INT32_MAX && game->state.fireflies > INT32_MAX);
}

TEST(every_sound_is_heard_and_has_no_typo)
{
    enum { FRAMES = SAMPLE_RATE / 2 };
    static float samples[2 * FRAMES];
    stderr_begin();
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Mixer *mixer = mixer_new();
        mixer_set_codecs(mixer, &sound_codecs);
        mixer_play(mixer, sound_data(sound), (Playback){.volume = 1});
        mixer_render(mixer, samples, FRAMES);
        mixer_close(mixer);
        float peak = 0;
        for (int i = 0; i < COUNT(samples); i++) {
            peak = fmaxf(peak, fabsf(samples[i]));
        }
        assert_in_range(100 * peak, 4, 85); // Per cent of full scale, and short of the limiter.
    }
    assert_string_equal(stderr_end(), "");
}

TEST(pausing_stops_the_world)
{
    begin(1, SCENE_TITLE);
    click_button("Play");
    autoplay(1);
    press(INPUT_PAUSE);
    const Entity hero = entity_with(world, HAS_HERO);
    const vec3s before = position_of(world, hero);
    press(INPUT_RIGHT);
    idle(1);
    assert_true(glms_vec3_eqv(position_of(world, hero), before));
    click_button("Resume");
    assert_true(position_of(world, hero).x > before.x);
    press(INPUT_PAUSE);
    click_button("Give up");
    assert_true(has_button("Play"));
}

TEST(fingers_are_enough_to_win)
{
    fingers_begin(1, SCENE_TITLE);
    finger_tap_widget("Play");
    finger_tap_button(TOUCH_LEFT);
    finger_tap_button(TOUCH_DOWN);
    finger_tap_button(TOUCH_START);
    finger_tap_widget("Resume");
    fingers_autoplay(180);
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_fingers_pressed(INPUT_LEFT);
    assert_fingers_pressed(INPUT_DOWN);
    finger_tap_widget("Title");
    assert_int_equal(game->scene, SCENE_TITLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(tables_are_complete),
        PLAYED(the_bot_wins_and_no_asset_is_missing),
        PLAYED(a_replay_may_start_from_any_numbers),
        PLAYED(every_sound_is_heard_and_has_no_typo),
        PLAYED(pausing_stops_the_world),
        PLAYED(fingers_are_enough_to_win),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
