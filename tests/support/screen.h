// Draws the game from a test, with no display.
#pragma once

#include "play.h"

#include "gfx/surface.h"
#include "platform/window.h"

#include <SDL.h>
#include <glad/gl.h>

static Window window;
static Surface surface;

static inline int open_screen(void **unused)
{
    (void)unused;
    Error error;
    if (!window_open(&window, "Test", 16, 16, true, &error)) {
        FAIL("%s", error.text);
    }
    return 0;
}

static inline int close_screen(void **unused)
{
    (void)unused;
    surface_free(&surface);
    window_close(&window);
    SDL_Quit();
    return 0;
}

// What is in view depends on the picture's shape and not on its size, so small ones will do.
static inline Frame draw(int width, int height, Quality quality)
{
    Resources *resources = game->resources;
    assert_true(resources->painter.program || painter_open(&resources->painter));
    assert_true(surface_fit(&surface, width, height, 0));
    Frame frame = frame_begin(surface.framebuffer, width, height);
    frame.quality = quality;
    frame.blend = 1;
    game_paint(game, &frame);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return frame;
}
