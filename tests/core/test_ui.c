// Buttons and sliders, by pointer and by keys.
#include "stage.h"

#include "gfx/font.h"

// The first four are in order of focus. Each is a row 20 high, and 216 wide.
enum { PLAY, LOCKED, VOLUME, BACK, MAP, NOTHING };
enum { TRACK_X = 108, TRACK_WIDTH = 100 };

static int used;
static int uses;
static float volume;
static bool short_menu;
static vec2s anchor;
static uint32_t players;

static Rect row(int widget)
{
    return (Rect){0, 20 * (float)widget, 216, 20};
}

static void add_button(Game *in, int widget, UiButton button)
{
    button.rect = row(widget);
    if (ui_button(in, button)) {
        used = widget;
        uses++;
    }
}

static void menu(Game *in)
{
    in->resources->canvas.anchor = anchor;
    in->ui.players = players;
    add_button(in, MAP, (UiButton){.label = "Map", .pointer_only = true});
    add_button(in, PLAY, (UiButton){.label = "Play"});
    add_button(in, LOCKED, (UiButton){.label = "Locked", .note = "$5", .disabled = true});
    if (!short_menu) {
        ui_slider(in, row(VOLUME), "Volume", &volume);
        add_button(in, BACK, (UiButton){.label = "Back"});
    }
}

// Returns the button that was used.
static int send(Input input)
{
    used = NOTHING;
    uses = 0;
    game_step(game, input);
    assert_in_range(uses, 0, 1);
    return used;
}

static vec2s on(int widget, float x)
{
    return VEC2(x, row(widget).y + 10);
}

static int point(vec2s at)
{
    return send((Input){.pointer = at});
}

static int click(vec2s at)
{
    return send((Input){.values[INPUT_CLICK] = 255, .pressed = 1 << INPUT_CLICK, .pointer = at});
}

static int drag(vec2s at)
{
    return send((Input){.values[INPUT_CLICK] = 255, .pointer = at});
}

static int press(InputAction action)
{
    return send((Input){.pressed = 1U << action, .pointer = game->input.pointer});
}

static int open_menu(void **unused)
{
    stage_open(unused);
    tick_override = menu;
    volume = 0.5f;
    short_menu = false;
    anchor = VEC2(0);
    point(on(NOTHING, 10));
    return 0;
}

#define assert_event(expected) assert_int_equal(game->resources->widgets.event, expected)

TEST(a_click_uses_the_button_under_it_once)
{
    assert_int_equal(point(on(BACK, 10)), NOTHING);
    assert_event(UI_MOVED);
    assert_int_equal(click(on(BACK, 10)), BACK);
    assert_event(UI_USED);
    assert_int_equal(drag(on(BACK, 10)), NOTHING);
    assert_event(UI_QUIET);
    assert_int_equal(click(on(PLAY, 10)), PLAY); // With no hover first, as on a touch screen.
    assert_int_equal(click(on(PLAY, 216)), NOTHING);
}

TEST(keys_move_the_focus_and_wrap_around)
{
    assert_int_equal(press(INPUT_CONFIRM), PLAY);
    press(INPUT_UP);
    assert_event(UI_MOVED);
    assert_int_equal(press(INPUT_CONFIRM), BACK);
    press(INPUT_DOWN);
    assert_int_equal(press(INPUT_CONFIRM), PLAY);
}

TEST(a_disabled_button_refuses_both)
{
    press(INPUT_DOWN);
    assert_int_equal(press(INPUT_CONFIRM), NOTHING);
    assert_event(UI_REFUSED);
    assert_int_equal(click(on(LOCKED, 10)), NOTHING);
    assert_event(UI_REFUSED);
}

TEST(a_pointer_takes_the_focus_only_while_it_moves)
{
    point(on(BACK, 10));
    assert_int_equal(game->ui.focus, BACK);
    press(INPUT_DOWN);
    assert_int_equal(press(INPUT_CONFIRM), PLAY);
    point(on(BACK, 11));
    assert_int_equal(press(INPUT_CONFIRM), BACK);
}

TEST(one_press_serves_one_button_even_as_the_focus_moves)
{
    assert_int_equal(send((Input){.pressed = 1 << INPUT_CONFIRM, .pointer = on(BACK, 10)}), PLAY);
    const uint32_t both = 1 << INPUT_CONFIRM | 1 << INPUT_CLICK;
    assert_int_equal(send((Input){.pressed = both, .pointer = on(BACK, 10)}), PLAY);
}

TEST(a_pointer_only_button_leaves_the_focus_alone)
{
    press(INPUT_UP);
    assert_int_equal(click(on(MAP, 10)), MAP);
    assert_int_equal(press(INPUT_CONFIRM), BACK);
}

TEST(play_learns_when_the_pointer_is_over_a_widget)
{
    point(on(MAP, 10));
    point(on(MAP, 10));
    assert_true(game->ui.pointer_is_taken);
    point(on(NOTHING, 10));
    point(on(NOTHING, 10));
    assert_false(game->ui.pointer_is_taken);
}

TEST(the_focus_stays_in_a_menu_that_shrinks_and_resets_with_the_scene)
{
    press(INPUT_UP);
    short_menu = true;
    point(game->input.pointer);
    point(game->input.pointer);
    assert_int_equal(game->ui.focus, LOCKED);
    scene_change(game, SCENE_EMPTY);
    assert_int_equal(press(INPUT_CONFIRM), PLAY);
}

TEST(keys_step_the_focused_slider_by_tenths)
{
    press(INPUT_RIGHT);
    assert_near(volume, 0.5, 0);
    press(INPUT_DOWN);
    press(INPUT_DOWN);
    press(INPUT_LEFT);
    assert_near(volume, 0.4, 1e-6);
    assert_event(UI_MOVED);
    for (int i = 0; i < 7; i++) {
        press(INPUT_RIGHT);
    }
    assert_near(volume, 1, 0);
    assert_event(UI_QUIET);
}

TEST(a_dragged_slider_follows_the_pointer_until_it_is_let_go)
{
    click(on(VOLUME, TRACK_X + 0.82f * TRACK_WIDTH));
    assert_near(volume, 0.8, 1e-6);
    assert_int_equal(drag(on(BACK, 10)), NOTHING);
    assert_near(volume, 0, 0);
    assert_int_equal(game->ui.focus, VOLUME);
    point(on(VOLUME, TRACK_X + TRACK_WIDTH));
    assert_near(volume, 0, 0);
}

TEST(a_slider_ignores_a_click_that_began_elsewhere)
{
    click(on(PLAY, TRACK_X));
    drag(on(VOLUME, TRACK_X));
    click(on(VOLUME, 10)); // On its label.
    assert_near(volume, 0.5, 0);
}

static int click_in_wider_window(vec2s at)
{
    point(on(NOTHING, 10));
    return send((Input){.values[INPUT_CLICK] = 255,
                        .pressed = 1 << INPUT_CLICK,
                        .pointer = at,
                        .margin = {100, 60}});
}

TEST(an_anchored_widget_is_clicked_where_the_window_shows_it)
{
    assert_int_equal(click_in_wider_window(on(BACK, 10)), BACK);
    anchor = VEC2(1, -1);
    assert_int_equal(click_in_wider_window(on(BACK, 10)), NOTHING);
    assert_int_equal(click_in_wider_window(VEC2(110, row(BACK).y - 50)), BACK);
    click_in_wider_window(VEC2(100 + TRACK_X + 0.2f * TRACK_WIDTH, row(VOLUME).y - 50));
    assert_float_equal(volume, 0.2f, 1e-6);

    vec2s found = {0};
    assert_true(ui_find(game, "Back", &found));
    assert_int_equal(click(found), BACK);
}

TEST(a_bot_finds_enabled_widgets_by_label)
{
    vec2s at;
    assert_false(ui_find(game, "Locked", &at));
    assert_true(ui_find(game, "Back", &at));
    assert_int_equal(click(at), BACK);
}

static void crowded_menu(Game *in)
{
    for (int i = 0; i <= MAX_WIDGETS; i++) {
        add_button(in, i, (UiButton){.label = "Many"});
    }
}

TEST(too_many_widgets_still_work_and_warn)
{
    tick_override = crowded_menu;
    stderr_begin();
    const int clicked = click(on(MAX_WIDGETS, 10));
    assert_contains(stderr_end(), "MAX_WIDGETS");
    assert_int_equal(clicked, MAX_WIDGETS);
}

TEST(a_hint_names_keys_and_warns_of_a_typo)
{
    assert_string_equal(ui_hint(game, "{up}: climb").text, "↑: climb");
    assert_string_equal(ui_hint(game, "{Up}{down} {").text, "↑↓ {");
    const char *const hints[] = {[DEVICE_MOUSE] = "↑",
                                 [DEVICE_KEYBOARD] = "↑",
                                 [DEVICE_GAMEPAD] = "Stick",
                                 [DEVICE_TOUCH] = "Drag"};
    for (int device = 0; device < COUNT(hints); device++) {
        game->input.device = (Device)device;
        assert_string_equal(ui_device_hint(game, "{up}", "Stick", "Drag").text, hints[device]);
    }
    stderr_begin();
    const KeyHint typo = ui_hint(game, "{pu}!");
    assert_contains(stderr_end(), "{pu}");
    assert_string_equal(typo.text, "?!");
}

// A glyph's quad is wider than its ink, so this compares their corners.
TEST(a_long_note_stays_inside_its_button_and_clear_of_the_label)
{
    UiButton button = {row(PLAY), "Enchanted whetstone", "30 gold, 3 Gel, 2 Red tonic, 1 Iron key"};
    for (int is_tall = 0; is_tall < 2; is_tall++) {
        Canvas *canvas = &game->resources->canvas;
        canvas_clear(canvas);
        button.rect.height = is_tall ? 0 : button.rect.height; // With none, it fits its text.
        ui_button(game, button);
        button.rect.height = canvas->quads[0].rect.height + 2;
        const CanvasQuad *label = &canvas->quads[5]; // After the panel.
        assert_int_equal(label->rect.height == FONT_HEIGHT + 2, is_tall);
        for (const CanvasQuad *note = label + strlen(button.label) - 1; // Less its space.

             note < canvas->quads + canvas->count; note++) {
            assert_true(note->rect.y > label->rect.y + label->rect.height / 2);
            assert_true(rect_contains(button.rect,
                                      VEC2(note->rect.x, note->rect.y + note->rect.height - 2)));
        }
    }
}

static int press_as(int player, int action)
{
    Input input = {.pressed = 1U << action, .device = DEVICE_GAMEPAD};
    input.players[player].pressed = input.pressed;
    return send(input);
}

TEST(a_menu_that_is_given_to_one_player_hears_no_other)
{
    players = 1 << 2;
    send((Input){0});
    press_as(0, INPUT_DOWN);
    assert_int_equal(press_as(1, INPUT_CONFIRM), NOTHING);
    assert_int_equal(press_as(2, INPUT_CONFIRM), PLAY);
    press_as(2, INPUT_UP);
    players = 0;
    assert_int_equal(press_as(1, INPUT_CONFIRM), BACK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_click_uses_the_button_under_it_once, open_menu,
                                        stage_close),
        cmocka_unit_test_setup_teardown(keys_move_the_focus_and_wrap_around, open_menu,
                                        stage_close),
        cmocka_unit_test_setup_teardown(a_menu_that_is_given_to_one_player_hears_no_other,
                                        open_menu, stage_close),
        cmocka_unit_test_setup_teardown(a_disabled_button_refuses_both, open_menu, stage_close),
        cmocka_unit_test_setup_teardown(a_pointer_takes_the_focus_only_while_it_moves, open_menu,
                                        stage_close),
        cmocka_unit_test_setup_teardown(one_press_serves_one_button_even_as_the_focus_moves,
                                        open_menu, stage_close),
        cmocka_unit_test_setup_teardown(a_pointer_only_button_leaves_the_focus_alone, open_menu,
                                        stage_close),
        cmocka_unit_test_setup_teardown(play_learns_when_the_pointer_is_over_a_widget, open_menu,
                                        stage_close),
        cmocka_unit_test_setup_teardown(
            the_focus_stays_in_a_menu_that_shrinks_and_resets_with_the_scene, open_menu,
            stage_close),
        cmocka_unit_test_setup_teardown(keys_step_the_focused_slider_by_tenths, open_menu,
                                        stage_close),
        cmocka_unit_test_setup_teardown(a_dragged_slider_follows_the_pointer_until_it_is_let_go,
                                        open_menu, stage_close),
        cmocka_unit_test_setup_teardown(a_slider_ignores_a_click_that_began_elsewhere, open_menu,
                                        stage_close),
        cmocka_unit_test_setup_teardown(an_anchored_widget_is_clicked_where_the_window_shows_it,
                                        open_menu, stage_close),
        cmocka_unit_test_setup_teardown(a_bot_finds_enabled_widgets_by_label, open_menu,
                                        stage_close),
        cmocka_unit_test_setup_teardown(too_many_widgets_still_work_and_warn, open_menu,
                                        stage_close),
        cmocka_unit_test_setup_teardown(a_hint_names_keys_and_warns_of_a_typo, open_menu,
                                        stage_close),
        cmocka_unit_test_setup_teardown(a_long_note_stays_inside_its_button_and_clear_of_the_label,
                                        open_menu, stage_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
