// Four virtual gamepads, a shared keyboard, a finger and the bot.
#include "couch.h"

#include "fingers.h"

#if SDL_VERSION_ATLEAST(2, 24, 0) // An older SDL's virtual gamepads have no name, and no rumble.
static VirtualPad pads[5];
static const char *const models[] = {"Red", "Blue", "Pad (Vendor: 054c)", "Blue", "Spare"};

static void tilt(int index, int x, int y)
{
    SDL_JoystickSetVirtualAxis(pads[index].joystick, SDL_CONTROLLER_AXIS_LEFTX,
                               (Sint16)(x * 32767));
    SDL_JoystickSetVirtualAxis(pads[index].joystick, SDL_CONTROLLER_AXIS_LEFTY,
                               (Sint16)(y * 32767));
}

// A bit for each player whom this pad moves.
static int players_of(int index)
{
    tilt(index, 1, 0);
    pad_ticks(1);
    const int players = holders_of(INPUT_RIGHT);
    tilt(index, 0, 0);
    pad_ticks(1);
    return players;
}

// Pad N is player N, though they were plugged in the other way round.
static void join_four(void)
{
    sit_down("");
    memset(pads, 0, sizeof pads);
    for (int i = COUNT(pads) - 1; i >= 0; i--) {
        pad_attach(&pads[i], models[i]);
    }
    for (int i = 0; i < COUNT(pads); i++) {
        assert_int_equal(players_of(i), 0);
        pad_tap_on(pads[i].joystick, SDL_CONTROLLER_BUTTON_A);
        assert_int_equal(players_count(game), MIN(i + 1, MAX_PLAYERS));
    }
}

TEST(four_gamepads_join_and_each_moves_its_own_puck)
{
    join_four();
    assert_int_equal(players_of(4), 0);
    const vec2s ways[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};
    vec3s before[MAX_PLAYERS];
    for (int i = 0; i < MAX_PLAYERS; i++) {
        before[i] = position_of(world, puck_of(i));
        tilt(i, (int)ways[i].x, (int)-ways[i].y);
    }
    pad_ticks(20);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const vec3s moved = glms_vec3_sub(position_of(world, puck_of(i)), before[i]);
        assert_near(glms_vec2_distance(glms_vec2(moved), glms_vec2_scale(ways[i], 14.6f)), 0, 0.1);
    }
    assert_string_equal(player_hint(game, 0, "{dash}, {leave}").text, "A, B");
    assert_string_equal(player_hint(game, 2, "{dash}, {up}").text, "Cross, L stick ↑");
    assert_replay_matches(NULL);
}

TEST(a_player_who_leaves_makes_room_for_another)
{
    join_four();
    pad_tap_on(pads[1].joystick, SDL_CONTROLLER_BUTTON_B);
    assert_false(player_joined(game, 1) || puck_of(1));
    assert_int_equal(players_of(1), 0);
    assert_int_equal(players_of(2), 1 << 2);

    pad_tap_on(pads[0].joystick, SDL_CONTROLLER_BUTTON_START); // Nobody joins under the menu.
    pad_tap_on(pads[4].joystick, SDL_CONTROLLER_BUTTON_A);
    pad_tap_on(pads[0].joystick, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(players_count(game), 3);

    pad_tap_on(pads[4].joystick, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(players_of(4), 1 << 1);
    assert_int_equal(players_of(1), 0);
    assert_replay_matches(NULL);
}

TEST(a_gamepad_that_is_plugged_in_again_goes_back_to_its_player)
{
    join_four();
    tilt(0, 1, 0);
    pad_ticks(2);
    pad_detach(&pads[0]);
    pad_detach(&pads[3]); // Player 1 has the same model.
    assert_true(player_is_unplugged(game, 0) && player_is_unplugged(game, 3) && puck_of(0));
    assert_false(player_is_unplugged(game, 1) || holders_of(INPUT_RIGHT));
    assert_int_equal(players_of(4), 0);

    pad_attach(&pads[3], models[3]);
    assert_true(player_is_unplugged(game, 0) && !player_is_unplugged(game, 3));
    assert_int_equal(players_of(3), 1 << 3);

    key_tap(SDL_SCANCODE_RETURN); // The keyboard will do meanwhile.
    assert_int_equal(holders_with_key(SDL_SCANCODE_UP, INPUT_UP), 1 << 0);
    pad_attach(&pads[0], models[0]);
    assert_int_equal(players_of(0), 1 << 0);
    assert_int_equal(holders_with_key(SDL_SCANCODE_UP, INPUT_UP), 0);

    pad_detach(&pads[2]); // Another pad takes its place for good.
    pad_tap_on(pads[4].joystick, SDL_CONTROLLER_BUTTON_A);
    pad_attach(&pads[2], models[2]);
    assert_int_equal(players_of(4), 1 << 2);
    assert_int_equal(players_of(2), 0);
    assert_replay_matches(NULL);
}

static void run_out_of_the_ring(int player)
{
    const Ref puck = ref_to(world, puck_of(player));
    tilt(player, player % 2 ? 1 : -1, 0);
    for (int i = 0; ref_get(world, puck); i++) {
        assert_true(i < 200);
        pad_ticks(1);
    }
    tilt(player, 0, 0);
    pad_ticks(1);
}

static void assert_rumbles(int first, int second, int third, int fourth)
{
    const int counts[] = {first, second, third, fourth, 0};
    for (int i = 0; i < COUNT(pads); i++) {
        assert_int_equal(pads[i].rumbles, counts[i]);
    }
}

TEST(only_the_players_own_gamepad_rumbles_and_never_in_a_replay)
{
    join_four();
    tilt(2, 1, 0); // Into player 3.
    for (int i = 0; !pads[3].rumbles; i++) {
        assert_true(i < 200);
        pad_ticks(1);
    }
    tilt(2, 0, 0);
    assert_rumbles(0, 0, 0, 1);
    assert_near(pads[3].rumble, 0.33, 0.05);
    pad_ticks(120); // It slides out of the ring.
    assert_int_equal(game->state.scores[2], 1);

    pad_detach(&pads[1]);
    pad_attach(&pads[1], models[1]);
    run_out_of_the_ring(1);
    assert_rumbles(0, 1, 0, 2);
    assert_near(pads[1].rumble, 1, 0);

    game->resources->options.rumble = false;
    run_out_of_the_ring(0);
    assert_replay_matches(NULL); // As in a rewind, the ticks run again with the pads still there.
    assert_rumbles(0, 1, 0, 2);
}

TEST(a_player_whom_the_game_joins_has_keys_until_a_gamepad_asks)
{
    sit_down("");
    key_tap(SDL_SCANCODE_SPACE);
    key_tap(SDL_SCANCODE_RETURN);
    player_leave(game, 0);
    player_leave(game, 1);
    player_join(game, 2);
    game->players.closed = true;
    pad_ticks(1);
    assert_int_equal(holders_with_key(SDL_SCANCODE_W, INPUT_UP), 1 << 2);
    pad_attach(&pads[4], "Late");
    pad_tap_on(pads[4].joystick, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(players_of(4), 1 << 2);
    assert_int_equal(players_count(game), 1);
}
#endif

TEST(two_players_share_the_keyboard)
{
    sit_down("");
    key_set_down(SDL_SCANCODE_RETURN, true);
    pad_ticks(1);
    assert_true(player_just_joined(game, 0) && !player_input(game, 0)->pressed);
    assert_int_equal(game->input.pressed, 0);
    key_set_down(SDL_SCANCODE_RETURN, false);
    key_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(players_count(game), 2);
    assert_int_equal(holders_with_key(SDL_SCANCODE_LEFT, INPUT_LEFT), 1 << 0);
    assert_int_equal(holders_with_key(SDL_SCANCODE_A, INPUT_LEFT), 1 << 1);
    assert_string_equal(player_hint(game, 0, "{up} {dash} {pause}").text, "↑ Enter Esc");
    assert_string_equal(player_hint(game, 1, "{up} {dash} {click}").text, "W Space Left click");
    assert_replay_matches(NULL);

    stderr_begin();
    assert_int_equal(player_input(game, 4)->pressed, 0);
    assert_contains(stderr_end(), "there is no player 4");
}

TEST(a_phone_joins_and_steers_with_the_stick)
{
    fingers_begin(1, SCENE_RING);
    finger_tap_button(TOUCH_A);
    assert_true(touch_button_is_shown(TOUCH_LEFT_STICK) && !touch_button_is_shown(TOUCH_LEFT));
    finger_put(ARROW_FINGER, glms_vec2_add(touch_button_middle(TOUCH_LEFT_STICK), VEC2(0, -27.6f)));
    fingers_wait(2);
    const vec2s stick =
        input_stick(player_input(game, 0), INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    assert_near(glms_vec2_distance(stick, VEC2(0, 0.5f)), 0, 0.01);
    assert_string_equal(player_hint(game, 0, "{up}, {dash}").text, "Stick, A");
    fingers_lift_all();
}

TEST(the_bot_plays_all_four_to_a_win)
{
    sit_down("");
    while (game->outcome == OUTCOME_PLAYING) {
        assert_true(game->ticks < 120 * TICKS_PER_SECOND);
        game_step(game, bot_input(game, &bot));
        record_tick();
    }
    assert_int_equal(players_count(game), MAX_PLAYERS);
    assert_replay_matches(NULL);
    click_button("Play again");
    assert_true(game->outcome == OUTCOME_PLAYING && puck_of(3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#if SDL_VERSION_ATLEAST(2, 24, 0)
        COUCH(four_gamepads_join_and_each_moves_its_own_puck),
        COUCH(a_player_who_leaves_makes_room_for_another),
        COUCH(a_gamepad_that_is_plugged_in_again_goes_back_to_its_player),
        COUCH(only_the_players_own_gamepad_rumbles_and_never_in_a_replay),
        COUCH(a_player_whom_the_game_joins_has_keys_until_a_gamepad_asks),
#endif
        COUCH(two_players_share_the_keyboard),
        COUCH(a_phone_joins_and_steers_with_the_stick),
        COUCH(the_bot_plays_all_four_to_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
