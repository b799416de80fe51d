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
    point = glms_vec2_add(point, frame->canvas_shift);
    const float x = point.x + (size.x - canvas_shape.size.x) / 2 * (anchor.x + 1);
    const float y = point.y + (size.y - canvas_shape.size.y) / 2 * (anchor.y + 1);
    return (vec4s){x / size.x * 2 - 1, 1 - y / size.y * 2, -1, 1};
}

static vec4s canvas_corner(const Frame *frame, Rect rect, vec2s anchor, int corner)
{
    const vec2s point = {rect.x + (corner & 1 ? rect.width : 0),
                         rect.y + (corner & 2 ? rect.height : 0)};
    return painter_canvas_point(frame, point, anchor);
}

static ScreenQuad on_screen(const CanvasQuad *quad, const Frame *frame)
{
    ScreenQuad shown = {.tint = quad->color, .shade = quad->outline};
    shown.source = quad->glyph < 0 ? (Rect){0} : painter_glyph(quad->glyph);
    for (int i = 0; i < 4; i++) {
        shown.corners[i] = canvas_corner(frame, quad->rect, quad->anchor, i);
    }
    return shown;
}

static bool is_lit(const ScreenQuad *quad, const Frame *frame)
{
    return quad->lit && frame->light_map;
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
    glUniform2f(glGetUniformLocation(program, "lit_size"),
                is_lit(quad, frame) ? (float)frame->width : 0, (float)frame->height);
    // Colours are premultiplied by their opacity.
    glBlendFunc(quad->blend == BLEND_MULTIPLY ? GL_DST_COLOR : GL_ONE,
                quad->blend == BLEND_ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    shader_bind_texture(0, quad->texture ? quad->texture : painter->font);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

static bool share_a_draw(const ScreenQuad *a, const ScreenQuad *b, const Frame *frame)
{
    return a->texture == b->texture && a->program == b->program && a->blend == b->blend &&
           is_lit(a, frame) == is_lit(b, frame);
}

void painter_flush(Painter *painter, Frame *frame)
{
    if (painter->sort) {
        painter->sort(painter, frame);
        painter->sort = NULL;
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
    shader_bind_texture(1, frame->depth ? frame->depth : painter->font);
    shader_bind_texture(2, frame->light_map ? frame->light_map : painter->font);
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(ScreenQuad), painter->queue,
                 GL_STREAM_DRAW);
    for (int first = 0, end = 1; end <= count; end++) {
        if (end == count || !share_a_draw(&painter->queue[end], &painter->queue[first], frame)) {
            draw_run(painter, frame, first, end - first);
            frame->draw_calls++;
            first = end;
        }
    }
    frame->triangles += 2 * count;
    frame->has_background = true;
}

static bool is_clipped(const CanvasQuad *quad)
{
    return quad->clip.x != 0 || quad->clip.y != 0 || quad->clip.width != 0 ||
           quad->clip.height != 0;
}

static bool share_a_clip(const CanvasQuad *a, const CanvasQuad *b)
{
    return a->clip.x == b->clip.x && a->clip.y == b->clip.y && a->clip.width == b->clip.width &&
           a->clip.height == b->clip.height &&
           (!is_clipped(a) || glms_vec2_eqv(a->anchor, b->anchor));
}

// From clip space to a pixel of the frame, along one axis.
static int to_pixel(float position, int pixels)
{
    return (int)lroundf(glm_clamp_zo((position + 1) / 2) * (float)pixels);
}

static void flush_within_clip(Painter *painter, const CanvasQuad *quad, Frame *frame)
{
    if (is_clipped(quad)) {
        const vec4s low = canvas_corner(frame, quad->clip, quad->anchor, 2);
        const vec4s high = canvas_corner(frame, quad->clip, quad->anchor, 1);
        const int x = to_pixel(low.x, frame->width);
        const int y = to_pixel(low.y, frame->height);
        glEnable(GL_SCISSOR_TEST);
        glScissor(frame->x + x, frame->y + y, MAX(to_pixel(high.x, frame->width) - x, 0),
                  MAX(to_pixel(high.y, frame->height) - y, 0));
    }
    painter_flush(painter, frame);
    glDisable(GL_SCISSOR_TEST);
}

void painter_paint(Painter *painter, const Canvas *canvas, Frame *frame)
{
    painter_flush(painter, frame);
    for (int i = 0; i < canvas->count; i++) {
        const CanvasQuad *quad = &canvas->quads[i];
        if (quad->paint) {
            frame->canvas_shift = VEC2(quad->rect.x, quad->rect.y);
            quad->paint(frame, canvas->data + quad->data, quad->anchor);
            frame->canvas_shift = VEC2(0);
            painter->sort = NULL; // The canvas keeps its order, even with patches on it.
        } else {
            APPEND(painter->queue, on_screen(quad, frame));
        }
        if (i + 1 == canvas->count || !share_a_clip(quad, quad + 1)) {
            flush_within_clip(painter, quad, frame);
        }
    }
}
