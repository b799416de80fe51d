#include "gfx/frame.h"

#include "gfx/canvas.h"

#include <glad/gl.h>

Frame frame_begin(unsigned target, int width, int height)
{
    static uint32_t pictures;
    const float scale = canvas_scale(VEC2((float)width, (float)height));
    Frame frame = {target, width, height, .number = ++pictures, .blend = 1};
    frame.width = clamp_int((int)lroundf(CANVAS_WIDEST * scale), 1, width);
    frame.height = clamp_int((int)lroundf(CANVAS_TALLEST * scale), 1, height);
    frame.x = (width - frame.width) / 2;
    frame.y = (height - frame.height) / 2;
    frame.canvas_size = VEC2(fminf((float)width / scale, CANVAS_WIDEST),
                             fminf((float)height / scale, CANVAS_TALLEST));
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
