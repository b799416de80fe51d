// Draws the stage with no display, and reads the pixels back.
#pragma once

#include "stage.h"

#include "platform/window.h"

#include <SDL.h>
#include <glad/gl.h>

#define PICTURED(test) cmocka_unit_test_setup_teardown(test, picture_open, picture_close)

static Window window;
static Surface surface;
static Frame frame; // Of the last picture.

static inline int window_setup(void **unused)
{
    (void)unused;
    Error error;
    if (!window_open(&window, "Test", 16, 16, true, &error)) {
        FAIL("%s", error.text);
    }
    return 0;
}

static inline int window_teardown(void **unused)
{
    (void)unused;
    window_close(&window);
    SDL_Quit();
    return 0;
}

static inline int picture_open(void **unused)
{
    stage_open(unused);
    game->resources->options.quality = QUALITY_LOW;
    return !painter_open(&game->resources->painter);
}

static inline int picture_close(void **unused)
{
    surface_free(&surface);
    stage_close(unused);
    return glGetError() != GL_NO_ERROR;
}

static inline void draw_blended(int width, int height, float blend)
{
    transform_update(world);
    assert_true(surface_fit(&surface, width, height, 0));
    frame = frame_begin(surface.framebuffer, width, height);
    frame.quality = game->resources->options.quality;
    frame.blend = blend;
    game_paint(game, &frame);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static inline void draw(int width, int height)
{
    draw_blended(width, height, 1);
}

// From the top left.
static inline Color pixel(int x, int y)
{
    assert_in_range(x, 0, surface.width - 1);
    assert_in_range(y, 0, surface.height - 1);
    uint8_t bytes[4];
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glReadPixels(x, surface.height - 1 - y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    return (Color)bytes[0] << 16 | (Color)bytes[1] << 8 | bytes[2];
}

// Where a point of the world shows.
static inline Color seen_at(float x, float y, float z)
{
    const View view = camera_view(world, frame.canvas_size);
    const vec2s at = view_project(&view, VEC3(x, y, z));
    const int top = surface.height - frame.height - frame.y;
    return pixel(frame.x + (int)((1 + at.x) * (float)frame.width / 2),
                 top + (int)((1 - at.y) * (float)frame.height / 2));
}

static inline int red(Color color)
{
    return (int)(color >> 16 & 255);
}

static inline int green(Color color)
{
    return (int)(color >> 8 & 255);
}

static inline int blue(Color color)
{
    return (int)(color & 255);
}

static inline int brightness(Color color)
{
    return (red(color) + green(color) + blue(color)) / 3;
}
