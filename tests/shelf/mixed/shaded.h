// A grey 2D scene, and the pixels that it gives.
#pragma once

#include "../2d/files.h"
#include "screen.h"

#define SHADED(test) cmocka_unit_test_setup_teardown(test, start, end_game)

#define assert_color(value, expected) check_color(value, expected, __LINE__)

enum { WIDTH = 320, HEIGHT = 180, GREY = 0x808080, YELLOW = 0xffff00 };

static Frame frame; // Of the last picture.

static inline void check_color(Color value, Color expected, int line)
{
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(value >> shift & 255) - (int)(expected >> shift & 255)) > 3) {
            FAIL("line %d: the colour is %06x, not %06x", line, value, expected);
        }
    }
}

// A world unit is a pixel.
static inline int start(void **unused)
{
    write_files(unused);
    game->state.only_2d = true;
    ADD(spawn(world), Camera, .height = HEIGHT, .background = GREY);
    return 0;
}

static inline void look_at_size(int width, int height)
{
    transform_update(world);
    frame = draw(width, height, QUALITY_LOW);
}

static inline int look(void)
{
    look_at_size(WIDTH, HEIGHT);
    return frame.draw_calls;
}

// From the middle of the picture, with Y up.
static inline Color at(int x, int y)
{
    uint8_t bytes[4];
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glReadPixels(surface.width / 2 + x, surface.height / 2 + y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 bytes);
    return (Color)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

// It is 32 across: red and green above, and blue and white below.
static inline Sprite *add_quarters(float x, float y)
{
    return ADD(spawn_at(world, VEC3(x, y, 0)), Sprite, IMAGE_QUARTERS, .width = 32);
}

static inline Sprite *add_shaded(float x, SpriteShader shader, vec4s params)
{
    Sprite *sprite = add_quarters(x, 0);
    sprite->shader = shader;
    sprite->params = params;
    return sprite;
}

static inline void add_hud(void)
{
    canvas_rect(&game->resources->canvas, (Rect){0, 0, 40, 40}, YELLOW);
}

static inline Color hud(void)
{
    return at(-WIDTH / 2 + 5, HEIGHT / 2 - 5);
}
