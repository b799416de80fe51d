#include "sprite/batch.h"

#include "base/memory.h"
#include "gfx/shader.h"

#include <glad/gl.h>
#include <stdlib.h>

void batch_add(Batch *batch, Patch patch)
{
    APPEND(batch->patches, patch);
}

static vec2s turned(const mat4s *matrix, vec2s v)
{
    return VEC2(matrix->m00 * v.x + matrix->m10 * v.y, matrix->m01 * v.x + matrix->m11 * v.y);
}

void batch_add_at(Batch *batch, const mat4s *matrix, Patch patch)
{
    patch.origin = glms_vec2_add(VEC2(matrix->m30, matrix->m31), turned(matrix, patch.origin));
    patch.corner = turned(matrix, patch.corner);
    patch.across = turned(matrix, patch.across);
    patch.down = turned(matrix, patch.down);
    batch_add(batch, patch);
}

static const Patch *sorted(Batch *batch)
{
    for (int i = 0; i < batch->patches_count; i++) {
        const uint64_t layer = (uint32_t)batch->patches[i].layer ^ 1U << 31; // Negative ones first.
        sort_add_key(&batch->sort, layer << 32 | sort_key_of_float(batch->patches[i].depth));
    }
    return sort_items(&batch->sort, batch->patches, sizeof(Patch));
}

// OpenGL 3.3 can't start a draw at a later instance, so the attributes start there instead.
static void point_at(int first)
{
    const size_t start = (size_t)first * sizeof(Patch);
    shader_attribute(0, 4, GL_FLOAT, sizeof(Patch), start + offsetof(Patch, origin), 1);
    shader_attribute(1, 4, GL_FLOAT, sizeof(Patch), start + offsetof(Patch, across), 1);
    shader_attribute(2, 2, GL_FLOAT, sizeof(Patch), start + offsetof(Patch, follow), 1);
    shader_attribute(3, 4, GL_FLOAT, sizeof(Patch), start + offsetof(Patch, source), 1);
    shader_attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(Patch), start + offsetof(Patch, tint), 1);
    shader_attribute(5, 1, GL_FLOAT, sizeof(Patch), start + offsetof(Patch, flash), 1);
}

static void use_view(GLuint program, const View *view, const Frame *frame)
{
    const float scale = (float)frame->height / view->size.y;
    const float to_pixels[] = {view->right.x * scale, view->up.x * scale, view->right.y * scale,
                               view->up.y * scale};
    glUseProgram(program);
    glUniformMatrix2fv(glGetUniformLocation(program, "to_pixels"), 1, GL_FALSE, to_pixels);
    glUniform2f(glGetUniformLocation(program, "camera"), view->center.x, view->center.y);
    glUniform2f(glGetUniformLocation(program, "pixels"), (float)frame->width, (float)frame->height);
}

static void fill(const Frame *frame, Color color)
{
    frame_bind(frame);
    glEnable(GL_SCISSOR_TEST); // It spares the black bars.
    glScissor(frame->x, frame->y, frame->width, frame->height);
    glClearColor((float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                 (float)(color & 255) / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

void batch_draw(Batch *batch, const View *view, Frame *frame)
{
    const int count = batch->patches_count;
    if (batch->background & 0xffffff) {
        fill(frame, batch->background);
    }
    if (count && !batch->opened) {
        batch->opened = true;
        batch->program = shader_load("sprite", "");
        glGenVertexArrays(1, &batch->vertex_array);
        glGenBuffers(1, &batch->buffer);
    }
    if (count && batch->program) {
        const Patch *patches = sorted(batch);
        frame_bind(frame);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        use_view(batch->program, view, frame);
        glActiveTexture(GL_TEXTURE0);
        glBindVertexArray(batch->vertex_array);
        glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
        glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(Patch), patches, GL_STREAM_DRAW);
        for (int first = 0, end = 0; first < count; first = end) {
            while (end < count && patches[end].texture == patches[first].texture) {
                end++;
            }
            point_at(first);
            glBindTexture(GL_TEXTURE_2D, patches[first].texture);
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, end - first);
            frame->draw_calls++;
        }
        frame->triangles += 2 * count;
    }
    batch->patches_count = 0;
    batch->background = 0;
}

void batch_free(Batch *batch)
{
    if (batch->opened) {
        glDeleteProgram(batch->program);
        glDeleteVertexArrays(1, &batch->vertex_array);
        glDeleteBuffers(1, &batch->buffer);
    }
    free(batch->patches);
    sort_buffers_free(&batch->sort);
    *batch = (Batch){0};
}
