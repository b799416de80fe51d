// Checkboxes, choices, lists, dragging and the text field.
#include "menus.h"

#include "devices.h"

static bool checked;
static int chosen;
static float volume;

static void settings(Game *in)
{
    static const char *const levels[] = {"Easy", "Normal", "Hard", NULL};
    UI_COLUMN (in, .at = {0, 0}, .width = 216) {
        UI_CHECKBOX(in, &checked, .label = "Hints");
        UI_CHOICE(in, &chosen, levels, .label = "Level");
        UI_SLIDER(in, &volume, .label = "Music");
        UI_BAR(in, volume, 0x123456);
    }
}

TEST(each_value_changes_by_keys_and_by_pointer)
{
    show(settings);
    press(INPUT_CONFIRM);
    assert_true(checked);
    click(find("Hints"));
    assert_false(checked);

    press(INPUT_DOWN);
    press(INPUT_LEFT);
    assert_true(chosen == 2 && !shows("E"));
    press(INPUT_CONFIRM);
    assert_true(chosen == 0 && shows("E"));
    click(VEC2(205, find("Level").y));
    assert_int_equal(chosen, 1);
    click(VEC2(place_of("N").x - 8, find("Level").y));
    assert_int_equal(chosen, 0);

    press_at(VEC2(138, find("Music").y));
    assert_near(volume, 0.3, 1e-6);
    drag(VEC2(158, 300));
    assert_near(volume, 0.5, 1e-6);
    const Canvas *canvas = &game->resources->canvas;
    const CanvasQuad bar = canvas->quads[canvas->count - 1];
    assert_true(bar.color == 0x123456 && bar.rect.width == 107);
}

enum { ROWS = 100, ROW_HEIGHT = 20, LIST_HEIGHT = 100 };
static int picked;

static void list(Game *in)
{
    UI_COLUMN (in, .at = {0, 0}, .width = 100) {
        UI_COLUMN (in, .scrolls = true, .height = LIST_HEIGHT, .gap = 0) {
            for (int i = 0; i < ROWS; i++) {
                picked = BUTTON(in, {.height = ROW_HEIGHT}, "Row") ? i : picked;
            }
        }
        picked = BUTTON(in, .label = "Back") ? ROWS : picked;
    }
}

static float scrolled(void)
{
    return game->ui.screen.spots[0].scroll;
}

TEST(a_list_scrolls_by_the_wheel_a_drag_and_its_bar)
{
    picked = -1;
    show(list);
    assert_in_range(game->resources->canvas.count, 1, 70); // What is hidden isn't drawn.
    send((Input){.pointer = {20, 50}, .wheel = -2});
    assert_near(scrolled(), 60, 0);
    press_at(VEC2(20, 90));
    drag(VEC2(20, 50));
    point(VEC2(20, 50));
    assert_near(scrolled(), 100, 0);
    assert_int_equal(picked, -1);
    click(VEC2(20, 10));
    assert_int_equal(picked, 5);
    click(find("Back")); // A hidden row lies there too.
    assert_int_equal(picked, ROWS);
    press_at(VEC2(103, 50));
    drag(VEC2(150, 200));
    assert_near(scrolled(), ROWS * ROW_HEIGHT - LIST_HEIGHT, 0);
    ui_reset(game);
    rest(1);
    assert_near(scrolled(), 0, 0);
}

TEST(a_list_follows_the_focus_which_leaves_only_at_its_end)
{
    show(list);
    for (int i = 0; i < 6; i++) {
        press(INPUT_DOWN);
    }
    assert_int_equal(game->ui.focus, 6);
    assert_near(scrolled(), 40, 0);
    for (int i = 0; i < 6 * ROWS; i++) {
        send((Input){.values[INPUT_DOWN] = 255, .pointer = game->input.pointer});
    }
    assert_int_equal(game->ui.focus, ROWS - 1);
    press(INPUT_DOWN);
    assert_int_equal(game->ui.focus, ROWS);
    press(INPUT_UP);
    assert_int_equal(game->ui.focus, ROWS - 1);
}

static void credits(Game *in)
{
    static char text[60000];
    for (int i = 0; i < COUNT(text) - 2; i++) {
        text[i] = i % 6 ? 'a' : ' ';
    }
    text[COUNT(text) - 2] = 'Z';
    UI_COLUMN (in, 0) {
        UI_COLUMN (in, .scrolls = true) {
            ui_label(in, (UiText){0}, "%s", text);
        }
        BUTTON(in, .label = "Back");
    }
}

TEST(a_long_text_shrinks_to_the_canvas_and_the_keys_scroll_it)
{
    stderr_begin();
    show(credits);
    assert_near(find("Back").y, CANVAS_HEIGHT - 8 - 11, 0);
    press(INPUT_DOWN);
    assert_true(scrolled() == 24 && game->ui.focus == 0 && !shows("Z"));
    send((Input){.pointer = {320, 100}, .wheel = -1000});
    assert_true(shows("Z"));
    press(INPUT_DOWN);
    assert_int_equal(game->ui.focus, 1);
    assert_string_equal(stderr_end(), "");
}

static int drops, dropped, target;

static void slots(Game *in)
{
    UI_ROW (in, .at = {0, 100}, .gap = 0) {
        for (int i = 0; i < 3; i++) {
            UI_ROW (in, .width = 40, .height = 40, .drag = i, .drop = i) {
                ui_label(in, (UiText){0}, "%c", 'A' + i);
            }
        }
        picked = BUTTON(in, .label = "Sort") ? 1 : picked;
    }
    int item, place;
    if (ui_dropped(in, &item, &place)) {
        drops++;
        dropped = item;
        target = place;
    }
}

TEST(the_pointer_drags_an_item_or_clicks_it_across)
{
    drops = picked = 0;
    show(slots);
    const vec2s home = place_of("A");
    press_at(VEC2(10, 110));
    drag(VEC2(95, 120));
    assert_int_equal(ui_carried(game), 0);
    assert_true(glms_vec2_eqv(place_of("A"), glms_vec2_add(home, VEC2(85, 10))));
    point(VEC2(95, 120));
    assert_true(drops == 1 && dropped == 0 && target == 2 && ui_carried(game) == -1);

    click(VEC2(50, 110));
    click(VEC2(10, 110));
    assert_true(drops == 2 && dropped == 1 && target == 0 && ui_carried(game) == -1);
    click(VEC2(50, 110));
    click(find("Sort"));
    assert_true(drops == 2 && !picked && ui_carried(game) == -1);
}

TEST(the_keys_carry_an_item_to_a_target_or_back_home)
{
    drops = 0;
    show(slots);
    press(INPUT_CONFIRM);
    rest(1);
    press(INPUT_RIGHT);
    press(INPUT_CONFIRM);
    assert_true(drops == 1 && dropped == 0 && target == 2);
    press(INPUT_CONFIRM);
    rest(1);
    press(INPUT_LEFT);
    press(INPUT_CONFIRM);
    assert_true(drops == 1 && ui_carried(game) == -1 && game->ui.focus == 0);
}

static char name[8];
static int confirms;

static void form(Game *in)
{
    UI_COLUMN (in, 0) {
        confirms += UI_TEXT_FIELD(in, name, .note = "?");
        BUTTON(in, .label = "OK");
    }
}

static void open_form(const char *text)
{
    snprintf(name, sizeof name, "%s", text);
    confirms = 0;
    show(form);
}

static void handle(SDL_Event event)
{
    devices_handle(game, &event, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT));
}

static void type(const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    snprintf(event.text.text, sizeof event.text.text, "%s", text);
    handle(event);
}

static void key(SDL_Scancode place, SDL_Keycode code)
{
    handle((SDL_Event){.key = {SDL_KEYDOWN, .state = true, .keysym = {place, code}}});
    handle((SDL_Event){.key = {SDL_KEYUP, .keysym = {place, code}}});
}
#define TAP(name) key(SDL_SCANCODE_##name, SDLK_##name)

static void run_devices(void)
{
    for (int i = 0; i < 16; i++) {
        send(devices_input(game));
    }
}

TEST(keys_and_text_edit_a_field_in_the_order_that_they_came)
{
    open_form("");
    TAP(RETURN);
    run_devices();
    assert_true(game->resources->wants_text && !shows("?"));
    type("aéx");
    TAP(LEFT);
    TAP(BACKSPACE);
    type("€");
    TAP(HOME);
    TAP(DELETE);
    TAP(END);
    type("🤠!é!"); // There is no room for the first or the last.
    TAP(RETURN);
    run_devices();
    assert_string_equal(name, "€x!é");
    assert_true(confirms == 1 && !game->resources->wants_text && game->ui.focus == 0);
}

TEST(a_composition_shows_but_is_not_text_until_it_is_converted)
{
    open_form("ab");
    click(VEC2(place_of("b").x, find("?").y));
    handle((SDL_Event){.edit = {SDL_TEXTEDITING, .text = "Q"}});
    TAP(BACKSPACE);
    run_devices();
    assert_string_equal(name, "ab");
    assert_true(place_of("a").x < place_of("Q").x && place_of("Q").x < place_of("b").x);
    type("ñ");
    TAP(ESCAPE);
    run_devices();
    assert_string_equal(name, "añb");
    assert_true(!shows("Q") && !confirms && !game->ui.editing);
}

TEST(a_gamepad_spells_a_name)
{
    open_form("");
    const InputAction presses[] = {INPUT_CONFIRM, INPUT_DOWN,  INPUT_DOWN, INPUT_RIGHT,  INPUT_DOWN,
                                   INPUT_RIGHT,   INPUT_RIGHT, INPUT_LEFT, INPUT_CONFIRM};
    for (int i = 0; i < COUNT(presses); i++) {
        press(presses[i]);
    }
    assert_string_equal(name, "Bba");
    assert_int_equal(confirms, 1);
}

TEST(typing_ends_with_a_click_elsewhere_or_with_the_menu)
{
    open_form("a\xe2\x82");
    click(find("?"));
    send((Input){.typed = 0xd800, .pointer = find("OK")});
    assert_true(game->ui.editing && !strcmp(name, "a"));
    click(find("OK"));
    assert_false(game->resources->wants_text);
    click(find("?"));
    show(settings);
    assert_true(!game->resources->wants_text && !game->ui.editing);
}

static void form_that_types_at_once(Game *in)
{
    ui_start_typing(in);
    form(in);
}

TEST(the_press_that_opens_a_form_does_not_end_its_typing)
{
    open_form("a");
    tick_override = form_that_types_at_once;
    send((Input){.pressed = 1 << INPUT_CONFIRM | 1 << INPUT_CLICK});
    send((Input){.typed = 'b'});
    assert_true(!confirms && !strcmp(name, "ab"));
}

static void nested_lists(Game *in)
{
    UI_COLUMN (in, .at = {0, 0}, .width = 100) {
        UI_COLUMN (in, .scrolls = true, .height = 60) {
            for (int group = 0; group < 2; group++) {
                BUTTON(in, .label = "Group");
                UI_COLUMN (in, .scrolls = true, .height = 50) {
                    for (int i = 0; i < 4; i++) {
                        BUTTON(in, .label = "Row");
                    }
                }
                ui_label(in, (UiText){0}, "Some\nlines\nof\ntext");
            }
        }
        BUTTON(in, .label = "Back");
    }
}

TEST(the_focus_goes_through_lists_in_a_list_in_order)
{
    show(nested_lists);
    for (int i = 1; i <= 10; i++) {
        press(INPUT_DOWN);
        assert_int_equal(game->ui.focus, i);
    }
    for (int i = 9; i >= 0; i--) {
        press(INPUT_UP);
        assert_int_equal(game->ui.focus, i);
    }
}

static void short_notice(Game *in)
{
    UI_COLUMN (in, .at = {0, 0}) {
        for (int i = 0; i < 2; i++) {
            UI_COLUMN (in, .scrolls = true, .height = 20) {
                ui_label(in, (UiText){0}, "It fits.");
            }
            picked = BUTTON(in, .label = "OK") ? i : picked;
        }
    }
}

TEST(the_focus_passes_over_a_text_that_has_no_need_to_scroll)
{
    picked = -1;
    show(short_notice);
    press(INPUT_CONFIRM);
    assert_int_equal(picked, 0);
    press(INPUT_DOWN);
    point(VEC2(5, 5));
    press(INPUT_CONFIRM);
    assert_int_equal(picked, 1);
}

TEST(a_list_with_no_panel_keeps_a_drag_of_its_bar_out_of_play)
{
    show(list);
    point(VEC2(103, 50));
    press_at(VEC2(103, 50));
    for (int i = 0; i < 3; i++) {
        assert_true(game->ui.pointer_is_taken);
        drag(VEC2(300, 60));
    }
    rest(2);
    assert_false(game->ui.pointer_is_taken);
}

static void chest(Game *in)
{
    UI_COLUMN (in, .at = {0, 0}, .width = 100, .scrolls = true, .height = 60, .gap = 0) {
        UI_ROW (in, .drag = 0) {
            UI_ROW (in, .drop = 0, .width = 40, .height = ROW_HEIGHT) { // A socket in the item.
            }
        }
        for (int i = 1; i < 10; i++) {
            UI_ROW (in, .drop = i, .height = ROW_HEIGHT) {
            }
        }
    }
}

TEST(a_list_follows_an_item_that_the_keys_carry)
{
    show(chest);
    press(INPUT_CONFIRM);
    rest(1);
    while (game->ui.target - 1 < 5) {
        press(INPUT_DOWN);
        assert_true(game->ticks < 20);
    }
    assert_near(scrolled(), 6 * ROW_HEIGHT - 60, 0);
    press(INPUT_CONFIRM);
    assert_near(scrolled(), 0, 0); // The focus is still on the item.
}

TEST(a_target_inside_an_item_neither_hides_it_from_the_pointer_nor_takes_it)
{
    show(chest);
    press_at(VEC2(10, 10));
    drag(VEC2(10, 30));
    drag(VEC2(10, 30));
    assert_true(ui_carried(game) == 0 && game->ui.target - 1 == 1);
    drag(VEC2(200, 30));
    drag(VEC2(200, 30));
    assert_int_equal(game->ui.target - 1, -1);
}

static float wild_float(Random *random)
{
    return random_int(random, 0, 5) ? random_float(random, -20, 120)
                                    : 3e38f * (float)random_int(random, -1, 1);
}

// With values that the field tables let a saved world have.
static void damage_ui(Random *random)
{
    Ui *ui = &game->ui;
    UiSpot *spot = &ui->screen.spots[random_int(random, 0, 7)];
    int *const numbers[] = {&ui->focus,        &ui->count,           &ui->dragged, &ui->carried,
                            &ui->target,       &ui->editing,         &ui->cursor,  &spot->number,
                            &spot->focus,      &spot->list,          &spot->item,  &spot->target,
                            &ui->screen.count, &ui->screen.held_list};
    float *const floats[] = {&spot->rect.x, &spot->rect.y, &spot->rect.width,  &spot->rect.height,
                             &spot->scroll, &spot->reach,  &ui->screen.press.y};
    int *number = numbers[random_int(random, 0, COUNT(numbers) - 1)];
    float *real = floats[random_int(random, 0, COUNT(floats) - 1)];
    *number = random_int(random, 0, 9) ? random_int(random, 0, 8) : MAX_WIDGETS;
    *real = wild_float(random);
    spot->is_list ^= !random_int(random, 0, 3);
}

TEST(no_damage_to_the_saved_layout_spoils_a_value_or_outlasts_a_tick)
{
    void (*const menus[])(Game *) = {settings, slots, form, nested_lists, short_notice, chest};
    Random *random = &world->play;
    volume = 0;
    for (int i = 0; i < 3000; i++) {
        tick_override = menus[i / 50 % COUNT(menus)];
        damage_ui(random);
        Input input = {.pressed = 1U << random_int(random, 0, INPUT_COUNT - 1), .typed = 'a'};
        input.pointer.x = random_float(random, 0, 120);
        input.pointer.y = random_float(random, 0, 140);
        input.device = random_int(random, 0, 1) ? DEVICE_GAMEPAD : DEVICE_MOUSE;
        input.values[INPUT_CLICK] = random_int(random, 0, 2) ? 255 : 0;
        send(input);
        assert_true(volume >= 0 && volume <= 1 && strlen(name) < sizeof name);
        for (int n = 0; n < game->ui.screen.count; n++) {
            const UiSpot *spot = &game->ui.screen.spots[n];
            assert_true(spot->scroll >= 0 && spot->scroll <= spot->reach && spot->list <= n);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(each_value_changes_by_keys_and_by_pointer),
        STAGED(a_list_scrolls_by_the_wheel_a_drag_and_its_bar),
        STAGED(a_list_follows_the_focus_which_leaves_only_at_its_end),
        STAGED(a_long_text_shrinks_to_the_canvas_and_the_keys_scroll_it),
        STAGED(the_pointer_drags_an_item_or_clicks_it_across),
        STAGED(the_keys_carry_an_item_to_a_target_or_back_home),
        STAGED(keys_and_text_edit_a_field_in_the_order_that_they_came),
        STAGED(a_composition_shows_but_is_not_text_until_it_is_converted),
        STAGED(a_gamepad_spells_a_name),
        STAGED(typing_ends_with_a_click_elsewhere_or_with_the_menu),
        STAGED(the_press_that_opens_a_form_does_not_end_its_typing),
        STAGED(the_focus_goes_through_lists_in_a_list_in_order),
        STAGED(the_focus_passes_over_a_text_that_has_no_need_to_scroll),
        STAGED(a_list_with_no_panel_keeps_a_drag_of_its_bar_out_of_play),
        STAGED(a_list_follows_an_item_that_the_keys_carry),
        STAGED(a_target_inside_an_item_neither_hides_it_from_the_pointer_nor_takes_it),
        STAGED(no_damage_to_the_saved_layout_spoils_a_value_or_outlasts_a_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
