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

vec4s painter_canvas_point(const Frame *frame, vec2s point, vec2s anchor)
{
    const vec2s size = frame->canvas_size;
    const float x = point.x + (size.x - canvas_shape.size.x) / 2 * (anchor.x + 1);
    const float y = point.y + (size.y - canvas_shape.size.y) / 2 * (anchor.y + 1);
    return (vec4s){x / size.x * 2 - 1, 1 - y / size.y * 2, -1, 1};
}

static ScreenQuad on_screen(const CanvasQuad *quad, const Frame *frame)
{
    ScreenQuad shown = {.tint = quad->color, .shade = quad->outline};
    shown.source = quad->glyph < 0 ? (Rect){0} : painter_glyph(quad->glyph);
    for (int i = 0; i < 4; i++) {
        const vec2s corner = {quad->rect.x + (i & 1 ? quad->rect.width : 0),
                              quad->rect.y + (i & 2 ? quad->rect.height : 0)};
        shown.corners[i] = painter_canvas_point(frame, corner, quad->anchor);
    }
    return shown;
}

static void draw_run(const Painter *painter, const Frame *frame, int first, int count)
{
    // OpenGL 3.3 can't start a draw at a later instance, so the attributes start there instead.
    const size_t size = sizeof(ScreenQuad);
    const size_t start = (size_t)first * size;
    for (unsigned i = 0; i < 5; i++) { // The corners, and then the source.
        shader_attribute(i, 4, GL_FLOAT, size, start + i * sizeof(vec4s), 1);
    }
    shader_attribute(5, 4, GL_UNSIGNED_BYTE, size, start + offsetof(ScreenQuad, tint), 1);
    shader_attribute(6, 4, GL_UNSIGNED_BYTE, size, start + offsetof(ScreenQuad, shade), 1);
    shader_attribute(7, 4, GL_FLOAT, size, start + offsetof(ScreenQuad, params), 1);

    const ScreenQuad *quad = &painter->queue[first];
    const GLuint program = quad->program ? quad->program : painter->program;
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "scene_depth"), 1);
    glUniform4f(glGetUniformLocation(program, "viewport"), (float)frame->x, (float)frame->y,
                frame->depth ? (float)frame->width : 0, (float)frame->height);
    glUniform1i(glGetUniformLocation(program, "light_map"), 2);
    glUniform2f(glGetUniformLocation(program, "lit_size"), quad->lit ? (float)frame->width : 0,
                (float)frame->height);
    // Colours are premultiplied by their opacity.
    glBlendFunc(quad->blend == BLEND_MULTIPLY ? GL_DST_COLOR : GL_ONE,
                quad->blend == BLEND_ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    shader_bind_texture(0, quad->texture ? quad->texture : painter->font);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

static bool share_a_draw(const ScreenQuad *a, const ScreenQuad *b)
{
    return a->texture == b->texture && a->program == b->program && a->blend == b->blend &&
           a->lit == b->lit;
}

void painter_flush(Painter *painter, Frame *frame)
{
    for (FlushStep i = 0; i < FLUSH_COUNT; i++) {
        void (*step)(Painter *, Frame *) = painter->on_flush[i];
        painter->on_flush[i] = NULL; // It may flush too.
        if (step) {
            step(painter, frame);
        }
    }
    const int count = painter->queue_count;
    painter->queue_count = painter->in_order = 0;
    if (!count || !painter->program) {
        return;
    }
    frame_bind(frame);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    shader_bind_texture(1, frame->depth ? frame->depth : painter->font);
    shader_bind_texture(2, frame->light_map ? frame->light_map : painter->font);
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(ScreenQuad), painter->queue,
                 GL_STREAM_DRAW);
    for (int first = 0, end = 1; end <= count; end++) {
        if (end == count || !share_a_draw(&painter->queue[end], &painter->queue[first])) {
            draw_run(painter, frame, first, end - first);
            frame->draw_calls++;
            first = end;
        }
    }
    frame->triangles += 2 * count;
    frame->has_background = true;
}

void painter_paint(Painter *painter, const Canvas *canvas, Frame *frame)
{
    painter_flush(painter, frame);
    for (int i = 0; i < canvas->count; i++) {
        const CanvasQuad *quad = &canvas->quads[i];
        if (quad->paint) {
            quad->paint(frame, canvas->data + quad->data, quad->anchor);
            painter->on_flush[FLUSH_SORT] = NULL; // The canvas keeps its order, even with patches.
        } else {
            APPEND(painter->queue, on_screen(quad, frame));
        }
    }
    painter_flush(painter, frame);
    glDisable(GL_SCISSOR_TEST); // A full canvas may have had no room to end a list's clipping.
}
