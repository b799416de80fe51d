// From SDL's events to the Input of each tick. The gamepads are SDL's virtual ones.
#include "test.h"

#include "base/text.h"
#include "gfx/canvas.h"
#include "platform/bindings.h"

#define FRESH(test) cmocka_unit_test_setup_teardown(test, open_controls, close_controls)

enum { UP, DOWN, LEFT, RIGHT, FIRE, ZOOM, JUMP };

static Controls controls;
static vec2s window_size;

static int open_controls(void **unused)
{
    (void)unused;
    controls = (Controls){{{
        [UP] = {KEY(W), KEY(UP), AXIS(LEFTY, -1)},
        [DOWN] = {KEY(S), AXIS(LEFTY, 1)},
        [LEFT] = {KEY(A), AXIS(LEFTX, -1)},
        [RIGHT] = {KEY(D), AXIS(LEFTX, 1)},
        [FIRE] = {MOUSE(LEFT), PAD(A)},
        [ZOOM] = {WHEEL(1)},
        [JUMP] = {TOUCH(A)},
    }}};
    controls.touch.shown[TOUCH_A] = (TouchLayout){"A", {1, 1}, .reach = {546, 244, 95, 117}};
    window_size = VEC2(1280, 720);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // So that a real gamepad on the desk stays out of it. Virtual ones have the ids 0.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    return SDL_Init(SDL_INIT_GAMECONTROLLER);
}

static int close_controls(void **unused)
{
    (void)unused;
    SDL_Quit();
    return 0;
}

static void send(SDL_Event event)
{
    controls_handle(&controls, &event, window_size);
}

static void key(SDL_Scancode scancode, bool down)
{
    send((SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {scancode}}});
}

static void click(int x, int y, bool down)
{
    send((SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = SDL_BUTTON_LEFT, .state = down, .x = x, .y = y}});
}

static void point(int x, int y)
{
    send((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y}});
}

static Input tick(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        send(event);
    }
    return controls_take(&controls);
}

static void assert_next_tick(int action, bool pressed, bool held)
{
    const Input input = tick();
    assert_int_equal(input_pressed(&input, action), pressed);
    assert_int_equal(input_held(&input, action), held);
}

TEST(keys_go_by_their_place_and_not_their_letter)
{
    // Both as an AZERTY keyboard sends them.
    send((SDL_Event){.key = {SDL_KEYDOWN, .state = 1, .keysym = {SDL_SCANCODE_Z, SDLK_w}}});
    assert_next_tick(UP, false, false);
    send((SDL_Event){.key = {SDL_KEYDOWN, .state = 1, .keysym = {SDL_SCANCODE_W, SDLK_z}}});
    assert_next_tick(UP, true, true);
    assert_int_equal(tick().device, DEVICE_KEYBOARD);
}

TEST(each_press_is_seen_once_however_short_or_long)
{
    for (int i = 0; i < 2; i++) {
        key(SDL_SCANCODE_W, true);
        key(SDL_SCANCODE_W, false);
    }
    assert_next_tick(UP, true, true);
    assert_next_tick(UP, true, true);
    assert_next_tick(UP, false, false);

    key(SDL_SCANCODE_W, true);
    assert_next_tick(UP, true, true);
    send((SDL_Event){.key = {SDL_KEYDOWN, .state = 1, .repeat = 1, .keysym = {SDL_SCANCODE_W}}});
    assert_next_tick(UP, false, true);

    send((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -1}});
    assert_next_tick(ZOOM, false, false);
    send((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = 3}});
    assert_next_tick(ZOOM, true, true);
    assert_next_tick(ZOOM, false, false);
}

TEST(an_action_is_held_until_its_last_key_is_let_go)
{
    key(SDL_SCANCODE_W, true);
    key(SDL_SCANCODE_UP, true);
    assert_next_tick(UP, true, true);
    key(SDL_SCANCODE_W, false);
    assert_next_tick(UP, false, true);
    key(SDL_SCANCODE_D, true);
    const Input input = tick();
    const vec2s stick = input_stick(&input, LEFT, RIGHT, DOWN, UP);
    assert_near(stick.x, sqrt(0.5), 1e-6); // A diagonal is no faster.
    assert_near(stick.y, sqrt(0.5), 1e-6);
    key(SDL_SCANCODE_UP, false);
    assert_next_tick(UP, false, false);
}

TEST(losing_focus_releases_everything)
{
    key(SDL_SCANCODE_W, true);
    click(0, 0, true);
    tick();
    send((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    const Input input = tick();
    assert_true(input.focus_lost);
    assert_false(input_held(&input, UP) || input_held(&input, FIRE));
    assert_false(tick().focus_lost);
    key(SDL_SCANCODE_W, true);
    assert_next_tick(UP, true, true);
}

TEST(the_pointer_is_on_the_canvas_whatever_the_window)
{
    // A window's size, where in it the canvas's (160, 90) is, and its margin.
    const int cases[][6] = {{640, 360, 160, 90, 0, 0},
                            {2560, 1440, 640, 360, 0, 0},
                            {800, 600, 200, 187, 0, 60},
                            {2560, 1080, 800, 270, 107, 0}};
    for (int i = 0; i < COUNT(cases); i++) {
        window_size = VEC2((float)cases[i][0], (float)cases[i][1]);
        point(cases[i][2], cases[i][3]);
        assert_near(glms_vec2_distance(tick().pointer, VEC2(160, 90)), 0, 0.5);
        assert_near(tick().margin.x, cases[i][4], 0.5);
        assert_near(tick().margin.y, cases[i][5], 0.5);
    }
    window_size = VEC2(0, 0);
    point(100000, -100000);
    const vec2s corner = tick().pointer;
    assert_near(corner.x, (CANVAS_WIDTH + CANVAS_WIDEST) / 2.0, 0);
    assert_near(corner.y, (CANVAS_HEIGHT - CANVAS_TALLEST) / 2.0, 0);
}

TEST(a_click_is_seen_where_it_happened_though_the_pointer_has_moved_on)
{
    click(100, 100, true);
    click(100, 100, false);
    point(600, 100);
    const Input input = tick();
    assert_true(input_pressed(&input, FIRE));
    assert_near(input.pointer.x, 50, 0);
    assert_near(tick().pointer.x, 300, 0);
}

TEST(typed_text_comes_one_character_a_tick)
{
    send((SDL_Event){.text = {SDL_TEXTINPUT, .text = "7é€😀"}});
    const uint32_t codes[] = {'7', 0xe9, 0x20ac, 0x1f600, 0};
    for (int i = 0; i < COUNT(codes); i++) {
        assert_int_equal(tick().typed, codes[i]);
    }
    stderr_begin();
    for (int i = 0; i < 200; i++) { // More than fits. No character is cut in half.
        send((SDL_Event){.text = {SDL_TEXTINPUT, .text = "é"}});
    }
    assert_contains(stderr_end(), "typed text was lost");
    int count = 0;
    for (uint32_t code = tick().typed; code; code = tick().typed, count++) {
        assert_int_equal(code, 0xe9);
    }
    assert_int_equal(count, (sizeof controls.typed - 1) / 2);
}

TEST(without_text_input_a_key_types_its_own_letter)
{
    const SDL_Event shifted = {
        .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {.sym = 'w', .mod = KMOD_LSHIFT}}};
    SDL_StopTextInput();
    send(shifted);
    assert_int_equal(tick().typed, 'W');
    SDL_StartTextInput(); // SDL then sends the text as well, which must not come twice.
    send(shifted);
    assert_int_equal(tick().typed, 0);
}

// Only the controls open it, so it works only if they have.
static SDL_JoystickID plug_in(void)
{
    const int index =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    assert_true(index >= 0);
    tick();
    return SDL_JoystickGetDeviceInstanceID(index);
}

static void unplug(SDL_JoystickID pad)
{
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != pad) {
        assert_true(++index < SDL_NumJoysticks());
    }
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
}

static void press_a(SDL_JoystickID pad, bool down)
{
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(pad);
    assert_int_equal(SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_A, down), 0);
}

static void tilt(SDL_JoystickID pad, Sint16 x)
{
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(pad);
    assert_int_equal(SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, x), 0);
}

TEST(a_gamepad_works_each_time_that_it_is_plugged_in)
{
    for (int i = 0; i < 16; i++) { // Its id grows, while its index stays the same.
        const SDL_JoystickID pad = plug_in();
        press_a(pad, true);
        tilt(pad, 32767);
        assert_next_tick(FIRE, true, true);
        assert_next_tick(RIGHT, false, true);
        assert_int_equal(tick().device, DEVICE_GAMEPAD);
        unplug(pad);
        assert_next_tick(FIRE, false, false);
        assert_next_tick(RIGHT, false, false);
    }
}

TEST(a_stick_has_a_dead_zone_and_does_not_press_again_when_it_trembles)
{
    const SDL_JoystickID pad = plug_in();
    tilt(pad, 5000);
    assert_int_equal(tick().values[RIGHT], 0);
    assert_int_equal(tick().device, DEVICE_MOUSE);
    tilt(pad, 12000);
    assert_in_range(tick().values[RIGHT], 1, 127);
    int presses = 0;
    for (int i = 0; i < 10; i++) {
        tilt(pad, i % 2 ? 20000 : 24000);
        const Input input = tick();
        presses += input_pressed(&input, RIGHT);
    }
    assert_int_equal(presses, 1);
    tilt(pad, -32768);
    const Input input = tick();
    assert_near(input_stick(&input, LEFT, RIGHT, DOWN, UP).x, -1, 0);
}

TEST(an_idle_gamepad_does_not_disturb_the_one_in_use)
{
    const SDL_JoystickID pads[] = {plug_in(), plug_in(), plug_in()};
    tilt(pads[1], 32767);
    assert_next_tick(RIGHT, true, true);
    tilt(pads[0], 3000);
    assert_next_tick(RIGHT, false, true);
    unplug(pads[0]);
    assert_next_tick(RIGHT, false, true);
    press_a(pads[2], true);
    assert_next_tick(FIRE, true, true);
    assert_next_tick(RIGHT, false, false);
}

TEST(any_number_of_gamepads_work)
{
    const SDL_JoystickID first = plug_in();
    SDL_JoystickID last = first;
    for (int i = 0; i < 11; i++) {
        last = plug_in();
    }
    press_a(last, true);
    assert_next_tick(FIRE, true, true);
    press_a(first, true);
    assert_next_tick(FIRE, true, true);
}

TEST(a_captured_mouse_looks_and_leaves_the_pointer_alone)
{
    const SDL_Event motion = {.motion = {SDL_MOUSEMOTION, .x = 8, .y = 8, .xrel = 3, .yrel = -2}};
    send(motion);
    assert_near(controls_take(&controls).look.x, 0, 0);
    point(640, 360);
    controls.captured = true;
    send(motion);
    send(motion);
    const Input input = controls_take(&controls);
    assert_true(glms_vec2_eqv(input.look, VEC2(6, -4)));
    assert_true(glms_vec2_eqv(input.pointer, VEC2(320, 180)));
    assert_near(controls_take(&controls).look.x, 0, 0);
}

// At a point of the canvas.
static void finger(Uint32 type, SDL_FingerID id, vec2s at)
{
    send((SDL_Event){
        .tfinger = {type, .fingerId = id, .x = at.x / CANVAS_WIDTH, .y = at.y / CANVAS_HEIGHT}});
}

static const vec2s on_a = {590, 290};

TEST(a_tap_hovers_for_a_tick_and_then_clicks_where_it_landed)
{
    controls.keymap.rows[ZOOM][0] = (Binding)MOUSE_ONLY(LEFT);
    finger(SDL_FINGERDOWN, 1, VEC2(100, 50));
    finger(SDL_FINGERMOTION, 1, VEC2(103, 50));
    finger(SDL_FINGERUP, 1, VEC2(103, 50));
    const Input hover = controls_take(&controls);
    const Input press = controls_take(&controls);
    assert_true(hover.pressed == 0 && hover.pointer.x == 100 && hover.look.x == 0);
    assert_true(press.pressed == 1 << FIRE && press.pointer.x == 100);
    assert_int_equal(controls_take(&controls).values[FIRE], 0);

    click(0, 0, true);
    assert_int_equal(controls_take(&controls).pressed, 1 << FIRE | 1 << ZOOM);
}

TEST(a_drag_looks_around_and_presses_no_button_on_its_way)
{
    finger(SDL_FINGERDOWN, 1, VEC2(on_a.x - 200, on_a.y));
    controls_capture_mouse(&controls, true);
    finger(SDL_FINGERMOTION, 1, on_a);
    const Input input = controls_take(&controls);
    assert_true(input.look.x == 600 && input.look.y == 0 && !input.values[JUMP]);
    assert_false(SDL_GetRelativeMouseMode());
}

TEST(a_finger_goes_through_a_hidden_button)
{
    finger(SDL_FINGERDOWN, 1, on_a);
    assert_int_equal(controls_take(&controls).pressed, 1 << JUMP);
    assert_int_equal(controls_take(&controls).pressed, 0);
    finger(SDL_FINGERUP, 1, on_a);

    SDL_zero(controls.touch.shown);
    finger(SDL_FINGERDOWN, 1, on_a);
    assert_int_equal(controls_take(&controls).pressed, 0);
    assert_int_equal(controls_take(&controls).pressed, 1 << FIRE);
}

TEST(a_finger_keeps_a_stick_and_tilts_it_by_degrees)
{
    controls.keymap.rows[RIGHT][2] = (Binding)TOUCH_AXIS(LEFTX, 1);
    controls.keymap.rows[UP][3] = (Binding)TOUCH_AXIS(LEFTY, -1);
    controls.keymap.rows[ZOOM][1] = (Binding)TOUCH_AXIS(RIGHTY, 1);
    controls.touch.shown[TOUCH_LEFT_STICK] =
        (TouchLayout){"", .face = {60, 160, 80, 80}, {0, 0, 200, 360}};
    controls.touch.shown[TOUCH_RIGHT_STICK] =
        (TouchLayout){"", .face = {500, 100, 80, 80}, {400, 0, 240, 360}};
    finger(SDL_FINGERDOWN, 1, VEC2(104, 200)); // In the dead zone.
    assert_int_equal(controls_take(&controls).values[RIGHT], 0);
    finger(SDL_FINGERMOTION, 1, VEC2(123, 200));
    assert_in_range(controls_take(&controls).values[RIGHT], 127, 128);
    finger(SDL_FINGERMOTION, 1, VEC2(300, 0)); // Far out of its reach.
    finger(SDL_FINGERDOWN, 2, on_a);           // The button wins over the stick under it.
    Input input = controls_take(&controls);
    assert_true(input.values[RIGHT] == 180 && input.values[UP] == 180 && input.look.x == 0);
    assert_int_equal(input.pressed, 1 << RIGHT | 1 << UP | 1 << JUMP);

    finger(SDL_FINGERUP, 1, VEC2(300, 0));
    finger(SDL_FINGERDOWN, 3, VEC2(540, 200));
    input = controls_take(&controls);
    assert_true(input.values[RIGHT] == 0 && input.values[ZOOM] == 255 && !input.values[FIRE]);
}

TEST(while_they_listen_the_first_press_is_heard_and_none_acts)
{
    const SDL_JoystickID pad = plug_in();
    key(SDL_SCANCODE_W, true);
    tick();
    controls.listens = true;
    send((SDL_Event){.key = {SDL_KEYDOWN, .state = 1, .repeat = 1, .keysym = {SDL_SCANCODE_W}}});
    key(SDL_SCANCODE_W, false);
    tilt(pad, -12000); // Too little.
    Input input = tick();
    assert_false(input.rebound || input_held(&input, UP));

    tilt(pad, -32768);
    tick();
    key(SDL_SCANCODE_D, true);
    input = tick();
    assert_true(input.rebound && !input.pressed && !input_held(&input, LEFT));
    assert_memory_equal(&controls.heard, &(Binding)AXIS(LEFTX, -1), sizeof(Binding));
}

TEST(the_wheels_notches_add_up_until_a_tick_sees_them)
{
    send((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -1}});
    send((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -2}});
    assert_int_equal(tick().wheel, -3);
    assert_int_equal(tick().wheel, 0);
}

TEST(the_newest_finger_has_the_pointer)
{
    finger(SDL_FINGERDOWN, 1, VEC2(100, 50));
    controls_take(&controls);
    controls_take(&controls);
    finger(SDL_FINGERDOWN, 2, VEC2(300, 50));
    finger(SDL_FINGERMOTION, 1, VEC2(120, 50));
    finger(SDL_FINGERUP, 1, VEC2(120, 50));
    assert_int_equal(controls_take(&controls).values[FIRE], 0);
    assert_int_equal(controls_take(&controls).pressed, 1 << FIRE);
    const Input input = controls_take(&controls);
    assert_true(input_held(&input, FIRE) && input.pointer.x == 300);
}

TEST(keys_that_type_text_press_nothing_while_a_game_takes_text)
{
    controls.keymap.rows[JUMP][1] = (Binding)KEY(SPACE);
    key(SDL_SCANCODE_D, true);
    tick();
    controls.takes_text = true;
    key(SDL_SCANCODE_D, false); // One that was held is still let go.
    key(SDL_SCANCODE_W, true);
    key(SDL_SCANCODE_SPACE, true);
    const Input input = tick();
    assert_int_equal(input.pressed + input.values[UP] + input.values[JUMP] + input.values[RIGHT],
                     0);
    key(SDL_SCANCODE_UP, true);
    assert_next_tick(UP, true, true);
}

// A layout with these characters on the keys from A to Z of a US keyboard.
static void press_every_letter(const char *characters)
{
    for (SDL_Scancode place = SDL_SCANCODE_A; *characters; place++) {
        const SDL_Keysym keysym = {place, (SDL_Keycode)text_next(&characters)};
        send((SDL_Event){.key = {SDL_KEYDOWN, .state = 1, .keysym = keysym}});
    }
}

#define assert_key_name(place, name) \
    assert_string_equal(key_name(&controls.layout, SDL_SCANCODE_##place).text, name)

TEST(keys_are_named_by_the_layout_unless_it_is_not_latin)
{
    assert_key_name(W, "W");
    press_every_letter("qbcdefghijkl,noparstuvzxyw");
    assert_key_name(W, "Z");
    assert_key_name(M, ",");
    assert_key_name(SPACE, "Space");
    assert_key_name(ESCAPE, "Esc");
    press_every_letter("😀");
    assert_key_name(A, "A"); // The font lacks it.
    press_every_letter("αβψδεφγηιξκλμνοπ;ρστθωςχυζ");
    assert_key_name(W, "W");
    assert_key_name(Q, "Q");
}

// Returns the left stick's tilt if `x_axis` is LEFTX, and likewise the right's.
static vec2s tilt_both_ways(SDL_JoystickID pad, int x_axis, float degrees, float distance)
{
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(pad);
    const float angle = glm_rad(degrees);
    SDL_JoystickSetVirtualAxis(joystick, x_axis, (Sint16)(distance * cosf(angle)));
    SDL_JoystickSetVirtualAxis(joystick, x_axis + 1, (Sint16)(distance * -sinf(angle)));
    tick(); // It has the presses, which count as full tilt.
    const Input input = tick();
    return input_stick(&input, LEFT, RIGHT, DOWN, UP);
}

TEST(each_stick_has_a_round_dead_zone_that_keeps_its_direction)
{
    const SDL_JoystickID pad = plug_in();
    for (int x = SDL_CONTROLLER_AXIS_LEFTX; x <= SDL_CONTROLLER_AXIS_RIGHTX; x += 2) {
        controls.keymap.rows[LEFT][1].code = controls.keymap.rows[RIGHT][1].code = x;
        controls.keymap.rows[UP][2].code = controls.keymap.rows[DOWN][1].code = x + 1;
        for (int step = 0; step < 36; step++) {
            const float degrees = 10 * (float)step;
            const vec2s way = {cosf(glm_rad(degrees)), sinf(glm_rad(degrees))};
            assert_near(glms_vec2_distance(tilt_both_ways(pad, x, degrees, 32767), way), 0, 0.01);
            const vec2s half = tilt_both_ways(pad, x, degrees, 19500);
            assert_near(glms_vec2_distance(half, glms_vec2_scale(way, 0.5f)), 0, 0.01);
            assert_near(glms_vec2_norm(tilt_both_ways(pad, x, degrees, 7500)), 0.02, 0.01);
            assert_near(glms_vec2_norm(tilt_both_ways(pad, x, degrees, 6900)), 0, 0);
        }
    }
}

TEST(one_trigger_does_not_change_the_other)
{
    controls.keymap.rows[ZOOM][0] = (Binding)AXIS(TRIGGERLEFT, 1);
    SDL_Event event = {.caxis = {SDL_CONTROLLERAXISMOTION, .value = 32767}};
    event.caxis.axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    send(event);
    event.caxis.axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    event.caxis.value = 6000;
    send(event);
    assert_int_equal(tick().values[ZOOM], 0);
    event.caxis.value = 32767;
    send(event);
    assert_int_equal(tick().values[ZOOM], 255);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRESH(keys_go_by_their_place_and_not_their_letter),
        FRESH(each_press_is_seen_once_however_short_or_long),
        FRESH(an_action_is_held_until_its_last_key_is_let_go),
        FRESH(losing_focus_releases_everything),
        FRESH(the_pointer_is_on_the_canvas_whatever_the_window),
        FRESH(a_click_is_seen_where_it_happened_though_the_pointer_has_moved_on),
        FRESH(a_captured_mouse_looks_and_leaves_the_pointer_alone),
        FRESH(typed_text_comes_one_character_a_tick),
        FRESH(without_text_input_a_key_types_its_own_letter),
        FRESH(a_gamepad_works_each_time_that_it_is_plugged_in),
        FRESH(a_stick_has_a_dead_zone_and_does_not_press_again_when_it_trembles),
        FRESH(an_idle_gamepad_does_not_disturb_the_one_in_use),
        FRESH(any_number_of_gamepads_work),
        FRESH(a_tap_hovers_for_a_tick_and_then_clicks_where_it_landed),
        FRESH(a_drag_looks_around_and_presses_no_button_on_its_way),
        FRESH(a_finger_goes_through_a_hidden_button),
        FRESH(a_finger_keeps_a_stick_and_tilts_it_by_degrees),
        FRESH(while_they_listen_the_first_press_is_heard_and_none_acts),
        FRESH(the_wheels_notches_add_up_until_a_tick_sees_them),
        FRESH(the_newest_finger_has_the_pointer),
        FRESH(keys_that_type_text_press_nothing_while_a_game_takes_text),
        FRESH(keys_are_named_by_the_layout_unless_it_is_not_latin),
        FRESH(each_stick_has_a_round_dead_zone_that_keeps_its_direction),
        FRESH(one_trigger_does_not_change_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
