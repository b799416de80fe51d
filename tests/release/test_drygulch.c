// The options, the profile and the replay that version 0.1.0 of Dry Gulch wrote.
#include "old_files.h"

#include "progress.h"

TEST(its_options_open_whole)
{
    copy_to_scratch(FIXTURES "/options.json");
    static App app;
    stderr_begin();
    const bool opened =
        app_open(&app, (Flags){.headless = true, .save_dir = scratch_path("")}, "today");
    const Options options = app.game->resources->options;
    app_close(&app);
    assert_string_equal(stderr_end(), "");
    assert_true(opened);
    assert_near(options.effects_volume, 0.7, 1e-6);
    assert_near(options.music_volume, 0.3, 1e-6);
    assert_true(options.fullscreen && !options.shake);
    assert_int_equal(options.quality, QUALITY_LOW);

    assert_int_equal(remove(scratch_path("options.json")), 0);
    assert_true(save_file_write(scratch_path(""), &options_format, &options));
    assert_written_again(FIXTURES "/options.json");
}

TEST(its_profile_opens_whole_and_the_run_goes_on)
{
    copy_to_scratch(FIXTURES "/profile.json");
    stderr_begin();
    begin_with_saves(1, SCENE_TITLE, scratch_path(""));
    assert_string_equal(stderr_end(), "");
    const Score third = game->state.profile.best[2];
    assert_true(third.points == 6115 && third.bounties == 3 && third.seed == 4);

    assert_int_equal(remove(scratch_path("profile.json")), 0);
    click_button("Continue"); // The game saves as the hero enters the town.
    assert_written_again(FIXTURES "/profile.json");
    const Run *run = &game->state.run;
    assert_int_equal(game->scene, SCENE_TOWN);
    assert_true(run->seed == 11 && run->bounties == 2 && run->kills == 33);
    assert_int_equal(run_attribute(run, ATTRIBUTE_DAMAGE), 22);
}

TEST(its_replay_opens_whole_and_plays_to_the_end)
{
    assert_replay_opens_and_plays(FIXTURES "/drygulch.replay", 4, 1500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_options_open_whole),
        PLAYED(its_profile_opens_whole_and_the_run_goes_on),
        cmocka_unit_test(its_replay_opens_whole_and_plays_to_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
