#include "kit/debug_draw.h"

#include "base/memory.h"
#include "gfx/shader.h"

#include <glad/gl.h>
#include <stdlib.h>

// These aren't asset files, since those are shipped, and the user may be in the middle of editing
// them.
static const char *const vertex_source =
    "#version 330 core\n"
    "layout(location = 0) in vec4 point;\n"
    "layout(location = 1) in vec4 bytes;\n"
    "out vec2 uv; out vec4 ink;\n"
    "void main() { gl_Position = vec4(point.xy, 0, 1); uv = point.zw; ink = vec4(bytes.bgr, 1); }";
static const char *const fragment_source =
    "#version 330 core\n"
    "uniform sampler2D picture; uniform bool has_picture;\n"
    "in vec2 uv; in vec4 ink; out vec4 color;\n"
    "void main() { color = has_picture ? texture(picture, uv) : ink; }";

static void attach(GLuint program, GLenum stage, const char *source)
{
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static void open_program(DebugDraw *debug)
{
    debug->program = glCreateProgram();
    attach(debug->program, GL_VERTEX_SHADER, vertex_source);
    attach(debug->program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(debug->program);
    glGenVertexArrays(1, &debug->vertex_array);
    glBindVertexArray(debug->vertex_array);
    glGenBuffers(1, &debug->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, debug->buffer);
    shader_attribute(0, 4, GL_FLOAT, sizeof(DebugVertex), offsetof(DebugVertex, at), 0);
    shader_attribute(1, 4, GL_UNSIGNED_BYTE, sizeof(DebugVertex), offsetof(DebugVertex, color), 0);
}

static void draw(DebugDraw *debug, GLenum mode, GLuint texture, const DebugVertex *points,
                 int count)
{
    if (!debug->program) {
        open_program(debug);
    }
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(debug->program);
    glUniform1i(glGetUniformLocation(debug->program, "has_picture"), texture != 0);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindVertexArray(debug->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, debug->buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *points, points, GL_STREAM_DRAW);
    glDrawArrays(mode, 0, count);
}

void debug_draw_line(DebugDraw *debug, vec2s from, vec2s to, Color color)
{
    APPEND(debug->points, (DebugVertex){from, .color = color});
    APPEND(debug->points, (DebugVertex){to, .color = color});
}

void debug_draw_flush(DebugDraw *debug)
{
    if (debug->points_count) {
        draw(debug, GL_LINES, 0, debug->points, debug->points_count);
    }
    debug->points_count = 0;
}

void debug_draw_picture(DebugDraw *debug, unsigned texture, DebugVertex from, DebugVertex to)
{
    const DebugVertex corners[] = {from,
                                   {{to.at.x, from.at.y}, {to.uv.x, from.uv.y}},
                                   {{from.at.x, to.at.y}, {from.uv.x, to.uv.y}},
                                   to};
    draw(debug, GL_TRIANGLE_STRIP, texture, corners, COUNT(corners));
}

void debug_draw_free(DebugDraw *debug)
{
    if (debug->program) {
        glDeleteProgram(debug->program);
        glDeleteVertexArrays(1, &debug->vertex_array);
        glDeleteBuffers(1, &debug->buffer);
    }
    free(debug->points);
    *debug = (DebugDraw){0};
}
