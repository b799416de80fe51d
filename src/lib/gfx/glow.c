#include "gfx/glow.h"

#include "gfx/screen_pass.h"
#include "gfx/shader.h"

#include <glad/gl.h>

enum { FIRST_LEVEL_HEIGHT = 180 };
#define SPREAD 0.65f // The share of each level that comes from the wider ones.

void glow_open(Glow *glow)
{
    glow->pick = shader_load("screen_glow", NULL, "#define PICK\n");
    glow->blur = shader_load("screen_glow", NULL, "");
}

void glow_close(Glow *glow)
{
    if (glow->pick || glow->blur) {
        glDeleteProgram(glow->pick);
        glDeleteProgram(glow->blur);
    }
    for (int i = 0; i < MAX_VIEWS * GLOW_LEVELS; i++) {
        surface_free(&glow->levels[i / GLOW_LEVELS][i % GLOW_LEVELS]);
    }
}

static void filter(unsigned program, const Surface *from, const Surface *to, vec4s params,
                   const Painter *painter, Frame *frame)
{
    Frame level = {.target = to->framebuffer, .width = to->width, .height = to->height};
    const ScreenQuad quad = {.texture = from->buffers[0], .program = program, .params = params};
    screen_pass_fill(quad, painter, &level);
    frame->draw_calls += level.draw_calls;
    frame->triangles += level.triangles;
}

unsigned glow_draw(Glow *glow, const Surface *picture, float threshold, const Painter *painter,
                   Frame *frame)
{
    Surface *levels = glow->levels[frame->view];
    for (int i = 0; i < GLOW_LEVELS; i++) {
        const int height = FIRST_LEVEL_HEIGHT >> i;
        const int width = MAX(height * picture->width / picture->height, 1);
        if (!glow->pick || !glow->blur || !screen_pass_fit(&levels[i], width, height)) {
            return 0;
        }
    }
    const vec4s picking = {threshold, (float)levels[0].width, (float)levels[0].height};
    filter(glow->pick, picture, &levels[0], picking, painter, frame);
    for (int i = 1; i < GLOW_LEVELS; i++) {
        filter(glow->blur, &levels[i - 1], &levels[i], (vec4s){1}, painter, frame);
    }
    for (int i = GLOW_LEVELS - 1; i > 0; i--) {
        filter(glow->blur, &levels[i], &levels[i - 1], (vec4s){SPREAD}, painter, frame);
    }
    return levels[0].buffers[0];
}
