// Where boxes put things, what their text shows, and how the focus finds its way among them.
#include "menus.h"

static Rect rects[8];

static void note_rect(Game *in, Rect rect, int index)
{
    (void)in;
    rects[index] = rect;
}

// A size of 0 stretches.
static void block(int index, float width, float height)
{
    ui_drawing(game, VEC2(width, height), note_rect, index);
}

#define assert_rect(index, ...)                                                    \
    do {                                                                           \
        const Rect got = rects[index];                                             \
        const Rect wanted = {__VA_ARGS__};                                         \
        if (got.x != wanted.x || got.y != wanted.y || got.width != wanted.width || \
            got.height != wanted.height) {                                         \
            FAIL("it is {%g, %g, %g, %g}", got.x, got.y, got.width, got.height);   \
        }                                                                          \
    } while (0)

static void nested(Game *in)
{
    UI_COLUMN (in, .panel = true, .gap = 6) {
        block(0, 0, 10);
        UI_ROW (in, .gap = 0, .align = UI_END) {
            block(1, 30, 20);
            block(2, 70, 8);
        }
        block(3, 20, 10);
    }
}

TEST(the_first_picture_is_sized_by_its_content_and_centred)
{
    show(nested);
    assert_rect(0, 270, 154, 100, 10);
    assert_rect(1, 270, 170, 30, 20);
    assert_rect(2, 300, 182, 70, 8);
    assert_rect(3, 310, 196, 20, 10);
    point(VEC2(263, 150)); // On the panel's padding.
    rest(1);
    assert_true(game->ui.pointer_is_taken);
}

static void placed(Game *in)
{
    UI_ROW (in, .anchor = {1, 1}, .width = 100, .offset = {-2, 0}) {
        block(0, 10, 10);
        ui_spacer(in);
        block(1, 20, 10);
    }
    UI_GRID (in, .at = {0, 0}, .columns = 2, .gap = 2, .align = UI_START) {
        block(2, 10, 5);
        block(3, 5, 9);
        block(4, 30, 5);
        block(5, 5, 5);
        break;
    }
    UI_ROW (in, .at = {0, 50}, .width = 50, .justify = UI_MIDDLE, .gap = -4) {
        block(6, 12, 5);
        block(7, 12, 5);
        return;
    }
}

TEST(anchors_spacers_and_grids_place_things_even_after_a_break_or_a_return)
{
    show(placed);
    assert_rect(0, 530, 342, 10, 10);
    assert_rect(1, 610, 342, 20, 10);
    assert_rect(3, 32, 0, 5, 9);
    assert_rect(4, 0, 11, 30, 5);
    assert_rect(7, 23, 50, 12, 5);
    assert_true(glms_vec2_eqv(game->resources->canvas.anchor, VEC2(0, 0)));
}

static int visible;

static void speech(Game *in)
{
    UI_COLUMN (in, .at = {0, 0}, .width = 120, .gap = 0) {
        UI_ROW (in, 0) {
            ui_label(in, (UiText){0x000000, .markup = true, .visible = visible},
                     "mmmm mmmm [#ff0000]Xmmz[/]");
            BUTTON(in, .label = "Go on");
        }
        block(0, 0, 1);
    }
}

TEST(text_wraps_before_a_button_does_and_types_itself_in_place)
{
    visible = 100;
    show(speech);
    assert_near(place_of("X").y, FONT_HEIGHT, 0);
    assert_near(place_of("G").y, place_of("n").y, 0);
    const CanvasQuad *quads = game->resources->canvas.quads;
    assert_true(quads[0].color == COLOR_BLACK && quads[8].color == 0xff0000);
    const vec2s whole = place_of("X");
    visible = 11;
    rest(1);
    assert_true(glms_vec2_eqv(place_of("X"), whole) && !shows("z"));
    visible = 0;
    rest(1);
    assert_false(shows("m"));
    assert_rect(0, 0, 24, 120, 1);
}

static void themed(Game *in)
{
    UI_COLUMN (in, 0) {
        UI_ROW (in, 0) {
            in->resources->widgets.theme.text = 0x123456;
            ui_label(in, (UiText){0}, "[");
        }
        ui_label(in, (UiText){.font = 1}, "b");
        UI_IMAGE(in, 1);
    }
}

TEST(a_theme_ends_with_its_box_and_a_missing_part_is_named)
{
    stderr_begin();
    show(themed);
    const char *said = stderr_end();
    assert_contains(said, "take ui_fonts");
    assert_contains(said, "take ui_images");
    const CanvasQuad *quads = game->resources->canvas.quads;
    assert_true(quads[0].color == 0x123456 && quads[1].color == UI_TEXT);
}

static const char *used;

static void button(const char *label)
{
    used = BUTTON(game, .label = label) ? label : used;
}

static void keypad(Game *in)
{
    UI_COLUMN (in, .anchor = {1, -1}) {
        UI_GRID (in, .columns = 3) {
            const char *const digits[] = {"0", "1", "2", "3", "4"};
            for (int i = 0; i < COUNT(digits); i++) {
                button(digits[i]);
            }
        }
        button("Done");
    }
}

TEST(the_focus_moves_by_position_and_wraps)
{
    show(keypad);
    const int moves[][2] = {{INPUT_RIGHT, 1}, {INPUT_DOWN, 4}, {INPUT_LEFT, 3}, {INPUT_UP, 0},
                            {INPUT_LEFT, 2},  {INPUT_UP, 5},   {INPUT_LEFT, 5}, {INPUT_DOWN, 1}};
    for (int i = 0; i < COUNT(moves); i++) {
        press((InputAction)moves[i][0]);
        assert_int_equal(game->ui.focus, moves[i][1]);
    }
}

TEST(a_click_lands_at_once_in_a_wide_window_and_after_a_rewind)
{
    show(keypad);
    static Game before;
    before = *game;
    const vec2s at = glms_vec2_add(find("4"), VEC2(100, -60));
    const Input input = {.pressed = 1 << INPUT_CLICK, .pointer = at, .margin = {100, 60}};
    send(input);
    assert_string_equal(used, "4");
    const uint64_t hash = game_hash(game);

    show(nested);
    *game = before;
    game_drop_caches(game);
    tick_override = keypad;
    used = "";
    send(input);
    assert_string_equal(used, "4");
    assert_true(game_hash(game) == hash);
}

static void switching(Game *in)
{
    UI_COLUMN (in, 0) {
        if (BUTTON(in, .label = "Next")) {
            ui_reset(in);
            tick_override = keypad;
        }
    }
}

TEST(a_new_menu_ignores_the_places_of_the_last)
{
    show(switching);
    used = "";
    const vec2s at = find("Next");
    press_at(at);
    press_at(at);
    assert_string_equal(used, "");
}

static const char *key_name_shown;

static void hinted(Game *in)
{
    UI_COLUMN (in, .panel = true) {
        BUTTON(in, .label = key_name_shown);
        ui_tooltip(in, (UiText){0}, "?");
    }
}

TEST(the_size_of_a_label_is_not_hashed)
{
    static Game before;
    before = *game;
    key_name_shown = "W";
    show(hinted);
    const uint64_t hash = game_hash(game);
    *game = before;
    key_name_shown = "Left Shift";
    show(hinted);
    assert_true(game_hash(game) == hash);
}

TEST(a_tooltip_waits_for_the_pointer_or_the_focus_to_rest)
{
    key_name_shown = "W";
    show(hinted);
    rest(30);
    assert_false(shows("?"));
    point(find("W"));
    rest(20);
    assert_false(shows("?"));
    rest(5);
    assert_true(place_of("?").y < place_of("W").y - FONT_HEIGHT);
    point(VEC2(0, 0));
    assert_false(shows("?"));
    press(INPUT_DOWN);
    rest(25);
    assert_true(shows("?"));
}

static void endless(Game *in)
{
    UI_COLUMN (in, .scrolls = true) {
        for (int i = 0; i < 5 * MAX_WIDGETS; i++) {
            UI_ROW (in, .scrolls = true, .drag = i) {
                ui_label(in, (UiText){0}, "%100s", "é");
            }
        }
    }
}

TEST(running_out_of_room_warns_and_the_next_menu_works)
{
    stderr_begin();
    show(endless);
    press(INPUT_UP);
    press(INPUT_CONFIRM);
    rest(1);
    const char *said = stderr_end();
    assert_contains(said, "MAX_WIDGETS");
    assert_contains(said, "MAX_UI_TEXT");
    show(nested);
    assert_rect(0, 270, 154, 100, 10);
}

static int cell_count;

static void inventory(Game *in)
{
    UI_GRID (in, .at = {0, 0}, .columns = 4, .width = 100, .height = 50, .gap = 0,
             .justify = UI_END) {
        for (int i = 0; i < cell_count; i++) {
            block(i, 0, 10);
        }
    }
}

TEST(a_grid_has_all_its_columns_before_its_first_row_is_full)
{
    cell_count = 2;
    show(inventory);
    assert_rect(1, 25, 40, 25, 10);
    cell_count = 6;
    rest(1);
    assert_rect(1, 25, 30, 25, 10);
    assert_rect(5, 25, 40, 25, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(the_first_picture_is_sized_by_its_content_and_centred),
        STAGED(anchors_spacers_and_grids_place_things_even_after_a_break_or_a_return),
        STAGED(text_wraps_before_a_button_does_and_types_itself_in_place),
        STAGED(a_theme_ends_with_its_box_and_a_missing_part_is_named),
        STAGED(the_focus_moves_by_position_and_wraps),
        STAGED(a_click_lands_at_once_in_a_wide_window_and_after_a_rewind),
        STAGED(a_new_menu_ignores_the_places_of_the_last),
        STAGED(the_size_of_a_label_is_not_hashed),
        STAGED(a_tooltip_waits_for_the_pointer_or_the_focus_to_rest),
        STAGED(running_out_of_room_warns_and_the_next_menu_works),
        STAGED(a_grid_has_all_its_columns_before_its_first_row_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
