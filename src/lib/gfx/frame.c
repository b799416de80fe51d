#include "gfx/frame.h"

#include "gfx/canvas.h"

#include <glad/gl.h>

Frame frame_begin(unsigned target, int width, int height)
{
    static uint32_t pictures;
    const float scale = canvas_pixel_scale(VEC2((float)width, (float)height));
    Frame frame = {target, width, height, .number = ++pictures, .blend = 1};
    vec2s shown = glms_vec2_minv(VEC2((float)width, (float)height),
                                 glms_vec2_scale(canvas_shape.most, scale));
    for (int i = 0; i < 2 && canvas_shape.whole_pixels && scale >= 1; i++) {
        // With an odd margin, the canvas would start in the middle of a pixel.
        shown.raw[i] -= fmodf(shown.raw[i] - canvas_shape.size.raw[i] * scale, 2);
    }
    frame.width = MAX((int)lroundf(shown.x), 1);
    frame.height = MAX((int)lroundf(shown.y), 1);
    frame.x = (width - frame.width) / 2;
    frame.y = (height - frame.height) / 2;
    frame.canvas_size = glms_vec2_divs(shown, scale);
    frame_bind(&frame);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return frame;
}

void frame_bind(const Frame *frame)
{
    glBindFramebuffer(GL_FRAMEBUFFER, frame->target);
    glViewport(frame->x, frame->y, frame->width, frame->height);
}

bool frame_fill_background(Frame *frame, Color color)
{
    if (frame->has_background || !(color & 0xffffff)) {
        return false;
    }
    frame->has_background = true;
    frame_bind(frame);
    glEnable(GL_SCISSOR_TEST); // It spares the black bars.
    glScissor(frame->x, frame->y, frame->width, frame->height);
    glClearColor((float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                 (float)(color & 255) / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    return true;
}
