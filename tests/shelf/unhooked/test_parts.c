// Parts in a game that defines nothing for them.
#include "play.h"

static bool run_one(Effect effect)
{
    return effects_run(game, (EffectList){{"one"}, &effect, 1}, 0, built(spawn(world)));
}

static bool both_flags_are_set(void)
{
    return run_one((Effect){EFFECT_REQUIRE_FLAG, .flag = FLAG_STARTED}) &&
           run_one((Effect){EFFECT_REQUIRE_FLAG, .name = "door_open"});
}

TEST(flags_outlive_a_scene_and_are_hashed_and_saved)
{
    begin_with_saves(1, SCENE_ONLY, scratch_path("."));
    assert_false(both_flags_are_set());
    uint64_t hash = game_hash(game);
    flag_set(game, "started", true);
    assert_true(game_hash(game) != hash);
    hash = game_hash(game);
    flag_set(game, "door_open", true);
    assert_true(game_hash(game) != hash);

    scene_change(game, SCENE_ONLY);
    idle(TICK);
    assert_true(both_flags_are_set());
    assert_true(world_save(game, "slot"));

    begin_with_saves(1, SCENE_ONLY, scratch_path("."));
    assert_true(world_load(game, "slot"));
    assert_true(both_flags_are_set());
}

TEST(an_effect_that_lacks_its_hook_names_it)
{
    begin(1, SCENE_ONLY);
    stderr_begin();
    const bool shown = run_one((Effect){EFFECT_MESSAGE, .text = "Hello"});
    const bool opened = run_one((Effect){EFFECT_SCREEN});
    const bool entered = run_one((Effect){EFFECT_LEVEL, .name = "cave"});
    const char *said = stderr_end();
    assert_true(shown && opened && !entered);
    assert_non_null(strstr(said, "game_show_message()"));
    assert_non_null(strstr(said, "game_open_screen()"));
    assert_non_null(strstr(said, "game_go_to_level()"));
}

// Clicks at a point of a menu whose rows are 30 apart, and returns where the next row would go.
static float click_menu(const OptionRow *rows, float x, float y)
{
    press_at(INPUT_CLICK, VEC2(x, y));
    return options_menu(game, (Rect){0, 0, 200, 20}, 30, rows);
}

TEST(each_row_of_the_options_menu_changes_and_saves_its_own_option)
{
    begin_with_saves(1, SCENE_ONLY, scratch_path("."));
    const Quality quality = game->resources->options.quality;
    click_menu(NULL, 100, 10);
    click_menu(NULL, 146, 40);
    click_menu(NULL, 10, 70);
    click_menu(NULL, 10, 100);
    assert_true(click_menu(NULL, 10, 130) == 150);
    Options saved = {0};
    assert_true(save_load(game, &options_format, &saved));
    assert_true(saved.effects_volume == 0 && saved.music_volume == 0.5f);
    assert_true(saved.fullscreen && saved.quality != quality && !saved.shake);

    assert_true(click_menu((OptionRow[]){{"Quakes", OPTION_SHAKE}, {0}}, 10, 10) == 30);
    vec2s point;
    assert_true(ui_find(game, "Quakes", &point) && !ui_find(game, "Music", &point));
    assert_true(game->resources->options.shake);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(flags_outlive_a_scene_and_are_hashed_and_saved),
        PLAYED(an_effect_that_lacks_its_hook_names_it),
        PLAYED(each_row_of_the_options_menu_changes_and_saves_its_own_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
