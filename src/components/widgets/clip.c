// Hides what overflows a list or a text field, by OpenGL's scissor test.
#include "tree.h"

#include "gfx/canvas_defer.h"

#include <glad/gl.h>

// From clip space to a pixel of the frame, along one axis.
static int to_pixel(float position, int pixels)
{
    return (int)lroundf(glm_clamp_zo((position + 1) / 2) * (float)pixels);
}

static void paint_clip(Frame *frame, const void *data, vec2s anchor)
{
    const Rect *clip = data;
    painter_flush(&frame->game->resources->painter, frame);
    if (bytes_are_zero(clip, sizeof *clip)) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    const vec4s low = painter_canvas_point(frame, VEC2(clip->x, clip->y + clip->height), anchor);
    const vec4s high = painter_canvas_point(frame, VEC2(clip->x + clip->width, clip->y), anchor);
    const int x = to_pixel(low.x, frame->width);
    const int y = to_pixel(low.y, frame->height);
    glEnable(GL_SCISSOR_TEST);
    glScissor(frame->x + x, frame->y + y, MAX(to_pixel(high.x, frame->width) - x, 0),
              MAX(to_pixel(high.y, frame->height) - y, 0));
}

void ui_set_clip(Game *game, Rect clip)
{
    ui_tree(game)->tick.clip = clip;
    canvas_defer(&game->resources->canvas, paint_clip, &clip, sizeof clip);
}
