// The window, its OpenGL context, what is drawn into, and the pace of the loop.
// Label: render
#include "test.h"

#include "base/assets.h"
#include "base/file.h"
#include "gfx/painter.h"
#include "gfx/shader.h"
#include "gfx/surface.h"
#include "platform/controls.h"
#include "platform/pacer.h"
#include "platform/window.h"

#include <glad/gl.h>

#define WINDOWED(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

static Window window;
static Error error;

static int open_window(void **unused)
{
    (void)unused;
    if (!window_open(&window, "Test", 320, 180, true, &error)) {
        FAIL("%s", error.text);
    }
    return 0;
}

static int close_window(void **unused)
{
    (void)unused;
    window_close(&window);
    SDL_Quit();
    return 0;
}

TEST(the_context_is_the_kind_that_macos_gives)
{
    GLint profile = 0;
    GLint flags = 0;
    glGetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
    SDL_GL_GetAttribute(SDL_GL_CONTEXT_FLAGS, &flags);
    assert_int_equal(profile, GL_CONTEXT_CORE_PROFILE_BIT);
    assert_int_equal(flags, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    assert_true(window_refresh_rate(&window) > 0); // The offscreen driver doesn't know it.
}

TEST(a_driver_with_no_opengl_is_explained)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_false(window_open(&window, "Test", 320, 180, false, &error));
    assert_contains(error.text, "needs OpenGL 3.3");
    assert_false(SDL_WasInit(SDL_INIT_VIDEO));

    SDL_setenv("SDL_VIDEODRIVER", "no_such_driver", 1);
    assert_false(window_display_exists());
    assert_false(window_open(&window, "Test", 320, 180, false, &error));
    assert_contains(error.text, "no_such_driver");
    SDL_Quit();
}

TEST(on_a_retina_screen_the_pointer_is_over_what_is_painted_there)
{
    static Canvas canvas;
    static Controls controls;
    const SDL_Event motion = {.motion = {SDL_MOUSEMOTION, .x = 330, .y = 50}};
    controls_handle(&controls, &motion, VEC2(400, 300));
    const vec2s at = controls_take(&controls).pointer;
    canvas_rect(&canvas, (Rect){at.x - 2, at.y - 2, 4, 4}, 0xffffff);

    Painter painter = {0};
    Surface surface = {0};
    assert_true(painter_open(&painter) && surface_fit(&surface, 800, 600, 0));
    Frame frame = frame_begin(surface.framebuffer, 800, 600); // Two pixels to each of its units.
    painter_paint(&painter, &canvas, &frame);
    uint8_t row[8][4];
    glReadPixels(660, 600 - 100, 8, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
    assert_int_equal(row[0][0], 255);
    assert_int_equal(row[7][0], 0);
    surface_free(&surface);
    painter_close(&painter);
}

TEST(a_surface_that_the_driver_cannot_make_is_refused_without_an_error)
{
    Surface surface = {0};
    assert_false(surface_fit(&surface, 16, 16, 1024));
    assert_false(surface_fit(&surface, 1 << 20, 16, 0));
    assert_false(surface_fit(&surface, 0, 16, 0));
    assert_true(surface_fit(&surface, 16, 16, 0));
    assert_int_equal(glGetError(), GL_NO_ERROR);

    assert_false(surface_save_png(&surface, scratch_path("no_folder/a.png"), &error));
    assert_contains(error.text, "no_folder/a.png");
    surface_free(&surface);
}

TEST(a_missing_or_broken_shader_is_named)
{
    const char *source = "void main()\n{\n    no_such_function();\n}\n";
    assert_true(file_make_folder(scratch_path("shaders"), &error));
    assert_true(file_write(scratch_path("shaders/bad.glsl"), source, strlen(source), &error));
    assets_add_folder(scratch_path(""));
    stderr_begin();
    const unsigned programs = shader_load("bad", NULL, "") | shader_load("absent", NULL, "");
    const char *said = stderr_end();
    assert_int_equal(programs, 0);
    assert_contains(said, "shaders/bad.glsl:3: ");
    assert_contains(said, "no_such_function");
    assert_contains(said, "shaders/absent.glsl: not found");
}

TEST(ticks_keep_time_at_any_frame_rate_and_a_stall_is_dropped)
{
    const int rates[] = {10, 59, 60, 144, 1000};
    for (int i = 0; i < COUNT(rates); i++) {
        Pacer pacer = {0};
        int ticks = 0;
        for (int frame = 0; frame < 10 * rates[i]; frame++) {
            ticks += pacer_advance(&pacer, 1.0 / rates[i], 60);
            assert_true(pacer.owed >= 0 && pacer.owed < 1);
        }
        assert_in_range(ticks, 599, 600);
        assert_int_equal(pacer_advance(&pacer, 30, 60), MAX_TICKS_PER_FRAME);
        assert_int_equal(pacer_advance(&pacer, 0, 60), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOWED(the_context_is_the_kind_that_macos_gives),
        WINDOWED(on_a_retina_screen_the_pointer_is_over_what_is_painted_there),
        WINDOWED(a_surface_that_the_driver_cannot_make_is_refused_without_an_error),
        WINDOWED(a_missing_or_broken_shader_is_named),
        cmocka_unit_test(ticks_keep_time_at_any_frame_rate_and_a_stall_is_dropped),
        cmocka_unit_test(a_driver_with_no_opengl_is_explained), // Last, as it leaves no driver.
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
