// A mouse alone, and a gamepad alone, each play from the title through a purchase to a kill.
// Fingers alone play a whole run.
// Label: play
#include "player.h"

#include "fingers.h"
#include "pad.h"

enum { PATIENCE = 120 * TICKS_PER_SECOND };

static vec3s way_to(Entity goal)
{
    return navigate_next_corner(game, hero(), position_of(world, goal));
}

static Entity enemy_in_range(void)
{
    EACH (world, e, HAS_SELECT | HAS_HEALTH) {
        if (level_distance(position_of(world, hero()), position_of(world, e)) < 45 &&
            in_line_of_fire(game, hero(), e)) {
            return e;
        }
    }
    return 0;
}

// `advance` takes the hero a little toward a goal, or attacks an enemy if there is one.
static void go_to(Entity goal, void (*advance)(Entity goal, Entity enemy))
{
    const Scene scene = game->scene;
    while (game->scene == scene && !game->state.run.kills) {
        assert_true(world->ticks < PATIENCE && game->outcome == OUTCOME_PLAYING);
        advance(goal, enemy_in_range());
    }
}

static void go_to_objective(void (*advance)(Entity goal, Entity enemy))
{
    go_to(ref_get(world, world->objective.target), advance);
}

static void advance_by_mouse(Entity goal, Entity enemy)
{
    const vec3s here = position_of(world, hero());
    const vec3s corner = way_to(goal);
    const vec3s step =
        vec3_along(here, level_direction(here, corner), MIN(level_distance(here, corner), 25));
    press_at(INPUT_CLICK,
             camera_project(world, enemy ? vec3_along(position_of(world, enemy), VEC3(0, 1, 0), 5)
                                         : step));
    idle(0.3f);
}

TEST(a_mouse_is_enough)
{
    begin(1, SCENE_TITLE);
    click_button("New game");
    const vec3s sheriff = position_of(world, with_chain(CHAIN_SEE_SHERIFF));
    press_at(INPUT_CLICK,
             camera_project(world, glms_vec3_add(sheriff, VEC3(0, 11, 0)))); // His hat.
    idle(3);
    click_button("Take the job");
    go_to(with_chain(CHAIN_ENTER_STORE), advance_by_mouse);
    click_button("Dynamite");
    click_button("Leave");
    go_to_objective(advance_by_mouse);
    assert_int_equal(game->scene, SCENE_DESERT);
    go_to_objective(advance_by_mouse);
    assert_true(game->state.run.kills > 0);
    assert_true(world->pockets[hero()].dynamite >= HERO_DYNAMITE + 1);
    click_button("Menu");
    assert_int_equal(game->state.screen, SCREEN_PAUSE);
    assert_int_equal(game->state.scheme, SCHEME_MOUSE);
}

static void tilt(SDL_GameControllerAxis x_axis, vec3s way)
{
    const float right = glms_vec3_dot(way, stick_to_ground(world, VEC2(1, 0)));
    const float up = glms_vec3_dot(way, stick_to_ground(world, VEC2(0, 1)));
    SDL_JoystickSetVirtualAxis(pad, x_axis, (Sint16)(32000 * right));
    SDL_JoystickSetVirtualAxis(pad, x_axis + 1, (Sint16)(-32000 * up));
}

static void advance_by_pad(Entity goal, Entity enemy)
{
    const vec3s here = position_of(world, hero());
    const Scene scene = game->scene;
    tilt(SDL_CONTROLLER_AXIS_LEFTX, enemy ? VEC3(0) : level_direction(here, way_to(goal)));
    tilt(SDL_CONTROLLER_AXIS_RIGHTX,
         enemy ? level_direction(here, position_of(world, enemy)) : VEC3(0));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, enemy ? 32767 : -32768);
    pad_ticks(1);
    if (game->scene != scene) {
        tilt(SDL_CONTROLLER_AXIS_LEFTX, VEC3(0));
        pad_ticks(3);
    }
}

TEST(a_gamepad_is_enough)
{
    pad_plug_in();
    begin(1, SCENE_TITLE);
    pad_ticks(3);

    pad_tap(SDL_CONTROLLER_BUTTON_A); // New game.
    go_to_objective(advance_by_pad);
    pad_tap(SDL_CONTROLLER_BUTTON_A); // Take the job.
    go_to(with_chain(CHAIN_ENTER_STORE), advance_by_pad);
    pad_tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad_tap(SDL_CONTROLLER_BUTTON_A); // Dynamite.
    pad_tap(SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(world->pockets[hero()].gold, HERO_GOLD - PRICE_DYNAMITE);
    go_to_objective(advance_by_pad);
    assert_int_equal(game->scene, SCENE_DESERT);
    go_to_objective(advance_by_pad);
    assert_true(game->state.run.kills > 0);
    pad_tap(SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(game->state.screen, SCREEN_PAUSE);
    assert_int_equal(game->state.scheme, SCHEME_GAMEPAD);
    pad_unplug();
}

// The bot steers with a stick. A finger leads the hero instead, from a few steps ahead of him.
static void advance_by_touch(void)
{
    Input wish = bot_input(game, &bot);
    const vec2s stick = input_stick(&wish, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    if (glms_vec2_norm2(stick) > 0) {
        const vec3s ahead =
            vec3_along(position_of(world, hero()), stick_to_ground(world, stick), 8);
        wish.pointer = camera_project(world, ahead);
        wish.values[INPUT_CLICK] = world->ticks % 30 ? 255 : 0; // A new scene needs a new touch.
    }
    fingers_obey(wish);
}

static void tap_menu(void)
{
    finger_tap(on_phone(widget_middle("Menu"), VEC2(1, -1)));
    assert_int_equal(game->state.screen, SCREEN_PAUSE);
}

TEST(fingers_are_enough_to_win)
{
    fingers_begin(1, SCENE_TITLE);
    finger_tap_widget("New game");
    tap_menu();
    finger_tap_widget("Options");
    finger_tap_widget("Back");
    finger_tap_widget("Resume");
    while (game->outcome != OUTCOME_WON) {
        assert_true(game->ticks < 3600 * TICKS_PER_SECOND);
        if (game->state.screen == SCREEN_DEAD) { // Luck in a fight differs between platforms.
            fingers_lift_all();
            finger_tap_widget("Try again");
            bot = (Bot){0};
        }
        advance_by_touch();
    }
    assert_int_equal(game->scene, SCENE_ENDING);
    assert_int_equal(game->state.run.bounties, BOUNTIES);
    finger_tap_widget("Title");
    assert_int_equal(game->scene, SCENE_TITLE);
}

TEST(each_touch_button_works_while_another_finger_leads_the_hero)
{
    fingers_begin(1, SCENE_DESERT);
    const ControlPlayer *player = &world->control_player[hero()];
    const Shoot *gun = &world->shoot[hero()];
    finger_put(TOUCH_A, touch_button_middle(TOUCH_A)); // SDL makes a mouse of this one.
    fingers_wait(2);
    assert_true(gun->ammo < HERO_BULLETS && !player->leading);
    finger_put(POINTING_FINGER, VEC2(300, 100));
    fingers_wait(2);
    finger_lift(TOUCH_A);
    finger_tap_button(TOUCH_Y);
    assert_true(gun->reloading > 0);
    finger_tap_button(TOUCH_X);
    assert_int_equal(world->pockets[hero()].dynamite, HERO_DYNAMITE - 1);
    finger_tap_button(TOUCH_B);
    assert_true(player->rolling > 0 && player->leading);
}

TEST(a_tap_on_a_widget_does_not_walk_the_hero)
{
    fingers_begin(1, SCENE_TOWN);
    const vec3s before = position_of(world, hero());
    tap_menu();
    finger_tap_widget("Resume");
    fingers_wait(30);
    assert_true(glms_vec3_eqv(position_of(world, hero()), before));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_mouse_is_enough),
        PLAYED(a_gamepad_is_enough),
        PLAYED(fingers_are_enough_to_win),
        PLAYED(each_touch_button_works_while_another_finger_leads_the_hero),
        PLAYED(a_tap_on_a_widget_does_not_walk_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
