// Parts in a game that defines nothing for them.
#include "fingers.h"
#include "pad.h"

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

// Each of these ticks shows the menu. Returns whether the player chose Back.
static bool click_option(int rows, const char *label, float aside)
{
    bool leaves = false;
    vec2s at = {0};
    for (int tick = 0; tick < 4; tick++) {
        assert_true(tick != 2 || ui_find(game, label, &at));
        game->input =
            (Input){.pressed = tick == 2 ? 1 << INPUT_CLICK : 0, .pointer = {at.x + aside, at.y}};
        input_hold(&game->input, INPUT_CLICK, tick == 2);
        game->ticks++;
        ui_begin(game);
        leaves |= ui_options_with(game, rows);
        ui_end(game);
    }
    return leaves;
}

TEST(each_row_of_the_options_menu_changes_and_saves_its_own_option)
{
    begin_with_saves(1, SCENE_ONLY, scratch_path("."));
    const int all = OPTIONS_USUAL | OPTION_RUMBLE;
    const Quality quality = game->resources->options.quality;
    click_option(all, "Effects", 0);
    click_option(all, "Music", 52);
    click_option(all, "Fullscreen", 0);
    click_option(all, "High quality", 0);
    click_option(all, "Screen shake", 0);
    assert_false(click_option(all, "Rumble", 0));
    Options saved = {0};
    assert_true(save_load(game, &options_format, &saved));
    assert_true(saved.effects_volume == 0 && saved.music_volume == 0.5f);
    assert_true(saved.fullscreen && saved.quality != quality && !saved.shake && !saved.rumble);

    click_option(OPTION_SHAKE, "Screen shake", 0);
    assert_true(game->resources->options.shake && !ui_find(game, "Music", &(vec2s){0}));
    assert_true(click_option(OPTION_SHAKE, "Back", 0));
}

TEST(a_games_own_touch_layout_replaces_the_default)
{
    fingers_begin(1, SCENE_ONLY);
    stderr_begin();
    ui_touch_button(game, TOUCH_A, NULL);
    ui_touch_button(game, TOUCH_B, NULL);
    assert_contains(stderr_end(), "no row in TOUCH_LAYOUT");
    finger_put(0, VEC2(590, 290)); // Where A is by default.
    assert_false(game->resources->controls->down[INPUT_JUMP]);
    finger_put(1, on_phone(VEC2(48, 58), VEC2(-1, -1)));
    fingers_tick();
    assert_fingers_pressed(INPUT_JUMP);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
TEST(with_one_player_the_gamepad_in_use_rumbles)
{
    static VirtualPad pads[2];
    begin(1, SCENE_ONLY);
    pads_begin();
    pad_attach(&pads[0], "Idle");
    pad_attach(&pads[1], "In use");
    pad_tap_on(pads[1].joystick, SDL_CONTROLLER_BUTTON_A);
    rumble(game, 0, 1, 1); // Not in a tick of the player's.
    devices_input(game);
    rumble(game, 1, 1, 1);
    rumble(game, 0, 1, NAN);
    rumble(game, 0, 0.25f, 1);
    assert_true(pads[0].rumbles == 0 && pads[1].rumbles == 1);
    assert_near(pads[1].rumble, 0.25, 0.001);
    key_tap(SDL_SCANCODE_SPACE);
    devices_input(game);
    rumble(game, 0, 1, 1);
    assert_int_equal(pads[1].rumbles, 1);
    SDL_Quit();
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(flags_outlive_a_scene_and_are_hashed_and_saved),
        PLAYED(an_effect_that_lacks_its_hook_names_it),
        PLAYED(each_row_of_the_options_menu_changes_and_saves_its_own_option),
        PLAYED(a_games_own_touch_layout_replaces_the_default),
#if SDL_VERSION_ATLEAST(2, 24, 0)
        PLAYED(with_one_player_the_gamepad_in_use_rumbles),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
