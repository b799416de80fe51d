#include "gfx/screen_pass.h"

#include "gfx/shader.h"
#include "gfx/user_shader.h"

#include <glad/gl.h>
#include <string.h>

bool screen_pass_fit(Surface *surface, int width, int height)
{
    if (!surface_fit(surface, width, height, 0)) {
        log_warning_once("an effect is left out: the driver has no framebuffer for it");
        return false;
    }
    shader_bind_texture(0, surface->buffers[0]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return true;
}

void screen_pass_paint(ScreenQuad *quads, int count, const Painter *painter, Frame *frame)
{
    Painter borrowed = *painter;
    borrowed.queue = quads;
    borrowed.queue_count = count;
    memset(borrowed.on_flush, 0, sizeof borrowed.on_flush);
    painter_flush(&borrowed, frame);
}

void screen_pass_fill(ScreenQuad quad, const Painter *painter, Frame *frame)
{
    for (int i = 0; i < 4; i++) { // From the bottom, where a framebuffer's first row is.
        quad.corners[i] = (vec4s){i & 1 ? 1 : -1, i & 2 ? 1 : -1, -1, 1};
    }
    screen_pass_paint(&quad, 1, painter, frame);
}

bool screen_pass_copy(Surface *copy, const Frame *frame)
{
    if (!screen_pass_fit(copy, frame->width, frame->height)) {
        return false;
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame->target);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, copy->framebuffer);
    glBlitFramebuffer(frame->x, frame->y, frame->x + frame->width, frame->y + frame->height, 0, 0,
                      copy->width, copy->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return true;
}

void screen_pass_draw(ScreenPass pass, const Surface *copy, const Painter *painter, Frame *frame)
{
    const GLuint program = pass.program;
    user_shader_use(program, pass.ticks, frame->blend);
    glUniform1f(glGetUniformLocation(program, "amount"), pass.amount);
    glUniform1f(glGetUniformLocation(program, "progress"), pass.progress);
    glUniform2f(glGetUniformLocation(program, "center"), (1 + pass.center.x) / 2,
                (1 - pass.center.y) / 2);
    glUniform2fv(glGetUniformLocation(program, "size"), 1, frame->canvas_size.raw);
    glUniform3f(glGetUniformLocation(program, "color"), (float)(pass.color >> 16 & 255) / 255,
                (float)(pass.color >> 8 & 255) / 255, (float)(pass.color & 255) / 255);
    glUniform4fv(glGetUniformLocation(program, "params"), 1, pass.params.raw);
    screen_pass_fill((ScreenQuad){.texture = copy->buffers[0], .program = program}, painter, frame);
}
