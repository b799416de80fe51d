// The quest with a gamepad, and by touch.
// Label: play
#include "fingers.h"
#include "pad.h"
#include "quest.h"

TEST(a_gamepad_starts_walks_turns_fights_and_opens_the_menus)
{
    pad_plug_in();
    begin(1, SCENE_TITLE);
    pad_ticks(3);
    pad_tap(SDL_CONTROLLER_BUTTON_A); // New game.
    hero = entity_with(world, HAS_HERO);
    assert_true(hero);

    const float start = position_of(world, hero).z;
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32000);
    pad_ticks(20);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    assert_true(position_of(world, hero).z < start - 0.5f);

    const Entity slime = add_dummy("slime", 1.2f);
    pad_tap(SDL_CONTROLLER_BUTTON_X);
    pad_ticks(15);
    assert_true(world->health[slime].hp < world->health[slime].max);

    pad_tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_true(game->state.yaw != 0);
    pad_tap(SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(game->state.screen, SCREEN_PACK);
    pad_tap(SDL_CONTROLLER_BUTTON_A); // Close.
    pad_tap(SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(game->state.screen, SCREEN_PAUSE);
    pad_unplug();
}

// The bot goes through menus with keys. A finger taps the first button, and then the last.
static void tap_through_menu(void)
{
    const UiScreen *seen = &game->ui.screen;
    fingers_lift_all();
    for (int last = 0; last < 2 && game->state.screen && game->outcome == OUTCOME_PLAYING; last++) {
        Rect rect = {0};
        for (int i = 0; i < seen->count && (last || rect.width == 0); i++) {
            rect = seen->spots[i].label ? seen->spots[i].rect : rect; // A disabled one has none.
        }
        finger_tap(VEC2(rect.x + rect.width / 2, rect.y + rect.height / 2));
    }
}

TEST(fingers_are_enough_to_finish_the_quest)
{
    fingers_begin(1, SCENE_TITLE);
    finger_tap_widget("New game"); // It lies where the arrows will be.
    while (game->outcome == OUTCOME_PLAYING) {
        assert_true(game->ticks < 600 * TICKS_PER_SECOND);
        const Input wish = bot_input(game, &bot);
        if (is_talking(game)) {
            finger_tap(VEC2(320, 300));
        } else if (game->state.screen) {
            tap_through_menu();
        } else {
            fingers_obey(wish);
        }
    }
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_fingers_pressed(INPUT_SWING);
    assert_fingers_pressed(INPUT_CAST);
    fingers_lift_all();
    finger_tap_widget("Back to the title");
    assert_int_equal(game->scene, SCENE_TITLE);
}

TEST(a_finger_turns_the_camera_and_uses_menus_without_swinging)
{
    fingers_begin(1, SCENE_PLAY);
    hero = entity_with(world, HAS_HERO);
    const vec3s start = position_of(world, hero);
    finger_put(ARROW_FINGER, touch_button_middle(TOUCH_DOWN));
    finger_put(POINTING_FINGER, VEC2(300, 150));
    finger_put(POINTING_FINGER, VEC2(400, 150));
    fingers_wait(10);
    assert_true(game->state.yaw < -20 && level_distance(position_of(world, hero), start) > 0.2f);
    fingers_lift_all();

    finger_tap_button(TOUCH_Y);
    finger_tap_widget("Close");
    finger_tap_button(TOUCH_START);
    finger_tap_widget("Resume");
    assert_int_equal(game->state.screen, SCREEN_NONE);
    assert_false(hand.pressed >> INPUT_SWING & 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_gamepad_starts_walks_turns_fights_and_opens_the_menus),
        PLAYED(fingers_are_enough_to_finish_the_quest),
        PLAYED(a_finger_turns_the_camera_and_uses_menus_without_swinging),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
