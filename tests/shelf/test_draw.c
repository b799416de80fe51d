// sys_draw and the canvas painter.
// Label: render
#include "picture.h"

#include "gfx/font.h"

// The pixels around all those of one colour.
static Rect extent_of(Color color)
{
    Color *pixels = calloc((size_t)surface.width * (size_t)surface.height, sizeof(Color));
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glReadPixels(0, 0, surface.width, surface.height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
    vec2s low = {INFINITY, INFINITY};
    vec2s high = {0, 0};
    for (int y = 0; y < surface.height; y++) {
        for (int x = 0; x < surface.width; x++) {
            if ((pixels[(surface.height - 1 - y) * surface.width + x] & 0xffffff) == color) {
                low = glms_vec2_minv(low, VEC2((float)x, (float)y));
                high = glms_vec2_maxv(high, VEC2((float)x + 1, (float)y + 1));
            }
        }
    }
    free(pixels);
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

#define assert_extent(color, ...)                                                            \
    do {                                                                                     \
        const Rect got = extent_of(color);                                                   \
        const Rect wanted = {__VA_ARGS__};                                                   \
        if (got.x != wanted.x || got.y != wanted.y || got.width != wanted.width ||           \
            got.height != wanted.height) {                                                   \
            FAIL("%s covers %g, %g, %g by %g", #color, got.x, got.y, got.width, got.height); \
        }                                                                                    \
    } while (0)

TEST(the_canvas_scales_to_fit_and_anchors_keep_to_the_edges)
{
    Canvas *canvas = &game->resources->canvas;
    canvas_fill(canvas, 0x0000ff);
    canvas_rect(canvas, (Rect){10, 20, 30, 40}, 0xff0000);
    canvas->anchor = VEC2(1, 1);
    canvas_rect(canvas, (Rect){620, 340, 10, 10}, 0x00ff00);

    draw(1280, 720);
    assert_extent(0xff0000, 20, 40, 60, 80);
    assert_int_equal(frame.draw_calls, 1);
    draw(800, 360);
    assert_extent(0xff0000, 90, 20, 30, 40);
    assert_extent(0x00ff00, 780, 340, 10, 10);
    draw(1000, 360);
    assert_extent(0x0000ff, 68, 0, CANVAS_WIDEST, 360);
    draw(320, 400);
    assert_extent(0x0000ff, 0, 80, 320, CANVAS_TALLEST / 2.0f);
    assert_extent(0x00ff00, 310, 310, 5, 5);
}

TEST(a_viewport_without_the_part_views_warns_once)
{
    add_camera();
    ADD(spawn(world), Camera, .viewport = {0, 0, 0.5f, 1});
    step(1);
    stderr_begin();
    draw(64, 36);
    draw(64, 36);
    assert_int_equal(count_occurrences(stderr_end(), "./jam take views"), 1);
}

TEST(later_quads_blend_over_earlier_ones)
{
    canvas_fill(&game->resources->canvas, 0xff0000);
    canvas_fill(&game->resources->canvas, color_fade(0x0000ff, 0.25f));
    draw(64, 36);
    assert_near(red(pixel(5, 5)), 191, 1);
    assert_near(blue(pixel(5, 5)), 64, 1);
}

TEST(text_is_the_font_pixel_for_pixel_with_an_outline_round_it)
{
    const char *text = "Ég";
    canvas_text(&game->resources->canvas, VEC2(100, 50), (TextStyle){0xffffff, 0xff0000}, "%s",
                text);
    draw(1280, 720);
    const Rect ink = extent_of(0xffffff);
    assert_extent(0xff0000, ink.x - 2, ink.y - 2, ink.width + 4, ink.height + 4);
    for (int left = 100; *text;) {
        const FontGlyph glyph = font_glyph(font_next(&text));
        for (int y = 0; y < 2 * FONT_HEIGHT; y++) {
            for (int x = 0; x < 2 * glyph.width; x++) {
                assert_int_equal(pixel(2 * left + x, 100 + y) == 0xffffff,
                                 glyph.rows[y / 2] >> x / 2 & 1);
            }
        }
        left += glyph.width + 1;
    }
}

TEST(widgets_stand_over_their_entities_in_any_window_and_under_the_ui)
{
    add_camera();
    ADD(place(-100, 0, 0), Draw, WIDGET_BAR, 0xff0000, .height = 20, .value = 0.5f);
    ADD(place(100.3f, 0.4f, 0), Draw, WIDGET_TEXT, 0x00ff00, .scale = 2, .text = "HH");
    ADD(place(0, 100, 0), Draw, WIDGET_BUBBLE, 0x0000ff, .text = "Howdy,\nstranger");
    ADD(place(5000, 0, 0), Draw, WIDGET_TEXT, .text = "Out of view");
    for (int width = 640; width <= 800; width += 160) {
        draw(width, 360);
        const float middle = (float)width / 2;
        const Rect bar = extent_of(0xff0000);
        const Rect text = extent_of(0x00ff00);
        const Rect bubble = extent_of(0x0000ff);
        assert_near(bar.x + bar.width, middle - 100, 0); // Half full.
        assert_near(bar.y + bar.height, 160, 2);
        assert_near(text.x + text.width / 2, middle + 100, 1);
        assert_near(text.height, 2 * FONT_CAP_HEIGHT, 0);
        assert_near(bubble.x + bubble.width / 2, middle, 1);
        assert_near(bubble.y + bubble.height, 80, 1);
        assert_true(bubble.width > canvas_text_size("stranger").x);
        assert_int_equal(frame.draw_calls, 1);
    }
    canvas_fill(&game->resources->canvas, 0xffffff);
    draw(640, 360);
    assert_int_equal(pixel(215, 157), 0xffffff);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PICTURED(the_canvas_scales_to_fit_and_anchors_keep_to_the_edges),
        PICTURED(a_viewport_without_the_part_views_warns_once),
        PICTURED(later_quads_blend_over_earlier_ones),
        PICTURED(text_is_the_font_pixel_for_pixel_with_an_outline_round_it),
        PICTURED(widgets_stand_over_their_entities_in_any_window_and_under_the_ui),
    };
    return cmocka_run_group_tests(tests, window_setup, window_teardown);
}
