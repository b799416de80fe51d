#include "gfx/painter.h"

#include "base/memory.h"
#include "gfx/shader.h"

#include <glad/gl.h>
#include <stdlib.h>

enum { CELL = 16, COLUMNS = 32, ATLAS_WIDTH = CELL * COLUMNS }; // Of the built-in font's texture.

Rect painter_glyph(int glyph)
{
    const div_t cell = div(glyph, COLUMNS);
    return (Rect){(float)(cell.rem * CELL + 1), (float)(cell.quot * CELL + 1), FONT_MAX_WIDTH + 2,
                  FONT_HEIGHT + 2};
}

static GLuint make_font_atlas(void)
{
    const int height = (font_glyph_count() + COLUMNS - 1) / COLUMNS * CELL;
    uint8_t(*texels)[ATLAS_WIDTH][4] = memory_new((size_t)height * sizeof *texels);
    for (int i = 0; i < font_glyph_count(); i++) {
        const FontGlyph glyph = font_glyph(i);
        for (int pixel = 0; pixel < FONT_HEIGHT * FONT_MAX_WIDTH; pixel++) {
            if (glyph.rows[pixel / FONT_MAX_WIDTH] >> pixel % FONT_MAX_WIDTH & 1) {
                const int x = (int)painter_glyph(i).x + 1 + pixel % FONT_MAX_WIDTH;
                const int y = (int)painter_glyph(i).y + 1 + pixel / FONT_MAX_WIDTH;
                memset(texels[y][x], 255, 3);
                for (int around = 0; around < 9; around++) {
                    texels[y + around / 3 - 1][x + around % 3 - 1][3] = 255;
                }
            }
        }
    }
    const GLuint texture = shader_texture(GL_RGBA8, ATLAS_WIDTH, height, texels, GL_LINEAR);
    free(texels);
    return texture;
}

bool painter_open(Painter *painter)
{
    painter->program = shader_load("canvas", NULL, "");
    painter->font = make_font_atlas();
    painter->queue = memory_reserve(painter->queue, &painter->queue_capacity, MAX_CANVAS_QUADS,
                                    sizeof(ScreenQuad));
    glGenVertexArrays(1, &painter->vertex_array);
    glGenBuffers(1, &painter->buffer);
    return painter->program != 0;
}

void painter_close(Painter *painter)
{
    if (painter->font) {
        glDeleteProgram(painter->program);
        glDeleteTextures(1, &painter->font);
        glDeleteVertexArrays(1, &painter->vertex_array);
        glDeleteBuffers(1, &painter->buffer);
    }
    free(painter->queue);
    *painter = (Painter){0};
}

// `size` is what the window shows, in canvas units.
static ScreenQuad on_screen(const CanvasQuad *quad, vec2s size)
{
    const float left = quad->rect.x + (size.x - CANVAS_WIDTH) / 2 * (quad->anchor.x + 1);
    const float top = quad->rect.y + (size.y - CANVAS_HEIGHT) / 2 * (quad->anchor.y + 1);
    ScreenQuad shown = {.tint = quad->color, .shade = quad->outline};
    shown.source = quad->glyph < 0 ? (Rect){0} : painter_glyph(quad->glyph);
    for (int i = 0; i < 4; i++) {
        const float x = left + (i & 1 ? quad->rect.width : 0);
        const float y = top + (i & 2 ? quad->rect.height : 0);
        shown.corners[i] = (vec4s){x / size.x * 2 - 1, 1 - y / size.y * 2, -1, 1};
    }
    return shown;
}

static void draw_run(const Painter *painter, int first, int count)
{
    // OpenGL 3.3 can't start a draw at a later instance, so the attributes start there instead.
    const size_t size = sizeof(ScreenQuad);
    const size_t start = (size_t)first * size;
    for (unsigned i = 0; i < 5; i++) { // The corners, and then the source.
        shader_attribute(i, 4, GL_FLOAT, size, start + i * sizeof(vec4s), 1);
    }
    shader_attribute(5, 4, GL_UNSIGNED_BYTE, size, start + offsetof(ScreenQuad, tint), 1);
    shader_attribute(6, 4, GL_UNSIGNED_BYTE, size, start + offsetof(ScreenQuad, shade), 1);
    const GLuint texture = painter->queue[first].texture;
    shader_bind_texture(0, texture ? texture : painter->font);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

void painter_paint(Painter *painter, const Canvas *canvas, Frame *frame)
{
    for (int i = 0; i < canvas->count; i++) {
        APPEND(painter->queue, on_screen(&canvas->quads[i], frame->canvas_size));
    }
    const int count = painter->queue_count;
    painter->queue_count = 0;
    if (!count || !painter->program) {
        return;
    }
    frame_bind(frame);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(painter->program);
    glUniform1i(glGetUniformLocation(painter->program, "scene_depth"), 1);
    glUniform4f(glGetUniformLocation(painter->program, "viewport"), (float)frame->x,
                (float)frame->y, frame->depth ? (float)frame->width : 0, (float)frame->height);
    shader_bind_texture(1, frame->depth ? frame->depth : painter->font);
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(ScreenQuad), painter->queue,
                 GL_STREAM_DRAW);
    for (int first = 0, end = 1; end <= count; end++) {
        if (end == count || painter->queue[end].texture != painter->queue[first].texture) {
            draw_run(painter, first, end - first);
            frame->draw_calls++;
            first = end;
        }
    }
    frame->triangles += 2 * count;
    frame->has_background = true;
}
