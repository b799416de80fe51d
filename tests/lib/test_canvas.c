// The canvas's list of quads, and how it fits a window.
#include "test.h"

#include "gfx/canvas.h"
#include "gfx/font.h"

static Canvas canvas;

TEST(the_whole_canvas_fits_in_the_middle_of_any_window)
{
    const vec2s windows[] = {{640, 360}, {1280, 720}, {800, 600}, {2560, 1080}, {1, 1}, {9, 900}};
    for (int i = 0; i < COUNT(windows); i++) {
        const vec2s low = canvas_from_window(VEC2(0, 0), windows[i]);
        const vec2s high = canvas_from_window(windows[i], windows[i]);
        assert_near(fmaxf(low.x, low.y), 0, 1e-3); // It touches two sides, and overflows none.
        assert_near(low.x + high.x, CANVAS_WIDTH, 1e-3);
        assert_near(low.y + high.y, CANVAS_HEIGHT, 1e-3);
        assert_true(high.x - low.x <= CANVAS_WIDEST && high.y - low.y <= CANVAS_TALLEST);
    }
    assert_near(canvas_scale(VEC2(2560, 1080)), 3, 0);
    assert_near(canvas_scale(VEC2(800, 600)), 1.25, 0);
}

TEST(a_colour_mixed_by_any_amount_is_a_colour)
{
    assert_int_equal(color_mix(0x808080, 0x708090, 0.5f), 0x788088);
    assert_int_equal(color_mix(0x808080, 0x708090, 1e30f), 0x0080ff);
    assert_int_equal(color_mix(0x808080, 0x708090, NAN), 0);
}

TEST(each_line_of_text_is_aligned_and_scaled)
{
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        canvas_clear(&canvas);
        canvas_text(&canvas, VEC2(100, 50), (TextStyle){.align = align, .scale = 2}, "%d\n\né",
                    123);
        assert_int_equal(canvas.count, 4);
        const Rect first = canvas.quads[0].rect; // A quad has one pixel more all round.
        const Rect last = canvas.quads[3].rect;
        assert_near(first.x + 2, 100 - (int)align * font_width("123"), 1);
        assert_near(last.x + 2, 100 - (int)align * font_width("é"), 1);
        assert_near(first.y + 2, 50, 0);
        assert_near(last.y - first.y, 2 * 2 * FONT_HEIGHT, 0);
    }
    assert_near(canvas_text_size("é\n\n123").x, font_width("123"), 0);
    assert_near(canvas_text_size("é\n\n123").y, 3 * FONT_HEIGHT, 0);
}

TEST(long_text_is_whole_and_a_full_canvas_warns_once)
{
    canvas_clear(&canvas);
    canvas_text(&canvas, VEC2(0, 0), (TextStyle){0}, "%0999d", 0);
    assert_int_equal(canvas.count, 999);
    stderr_begin();
    for (int i = 0; i < MAX_CANVAS_QUADS; i++) {
        canvas_fill(&canvas, 0);
    }
    assert_int_equal(count_occurrences(stderr_end(), "MAX_CANVAS_QUADS"), 1);
    assert_int_equal(canvas.count, MAX_CANVAS_QUADS);
}

TEST(a_style_can_have_a_black_outline_and_a_scale_of_zero)
{
    canvas_clear(&canvas);
    canvas_text(&canvas, VEC2(0, 0), canvas_style(0xffffff, 0x000000, ALIGN_LEFT, 0), "a");
    assert_int_equal(canvas.count, 0);
    canvas_text(&canvas, VEC2(0, 0), canvas_style(0xffffff, 0x000000, ALIGN_LEFT, 1), "a");
    canvas_text(&canvas, VEC2(0, 0), (TextStyle){0xffffff}, "a");
    assert_int_equal(canvas.count, 2);
    assert_int_equal(canvas.quads[0].outline, 0x000000);
    assert_int_equal(canvas.quads[1].outline, NO_OUTLINE);

    const TextStyle kept = {0xffffff};
    canvas_text(&canvas, (vec2s){0, 0}, (TextStyle){0xffffff, .scale = kept.scale}, "a");
    canvas_text(&canvas, (vec2s){0, 0}, (TextStyle){0xffffff, 0x000000}, "a");
    canvas_text(&canvas, (vec2s){0, 0}, kept, "a");
    canvas_text(&canvas, VEC2(0, 0), (TextStyle){0xffffff, 0, ALIGN_CENTER}, "a");
    assert_int_equal(canvas.count, 5);
    assert_int_equal(canvas.quads[4].outline, NO_OUTLINE);
    assert_int_equal(canvas.quads[2].outline, COLOR_BLACK);
    assert_int_equal(canvas.quads[3].outline, NO_OUTLINE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_canvas_fits_in_the_middle_of_any_window),
        cmocka_unit_test(a_colour_mixed_by_any_amount_is_a_colour),
        cmocka_unit_test(each_line_of_text_is_aligned_and_scaled),
        cmocka_unit_test(long_text_is_whole_and_a_full_canvas_warns_once),
        cmocka_unit_test(a_style_can_have_a_black_outline_and_a_scale_of_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
