#include "gfx/shader.h"

#include "base/assets.h"
#include "base/text.h"

#include <glad/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// clang-format off
EM_JS(void, take_flat_from_first_vertex, (bool first), {
    const extension = GLctx.getExtension("WEBGL_provoking_vertex");
    if (extension) {
        extension.provokingVertexWEBGL(first ? extension.FIRST_VERTEX_CONVENTION_WEBGL
                                             : extension.LAST_VERTEX_CONVENTION_WEBGL);
    }
})
// clang-format on
#else
#define take_flat_from_first_vertex(first) (void)(first)
#endif

// The second file's lines are numbered from here, since not every driver says which file it means.
enum { SECOND_FILE = 20000 };

// GLSL ES has no default precision for some types, and too low a one for others.
#define WEBGL_HEADER                                                  \
    "#version 300 es\nprecision highp float;\nprecision highp int;\n" \
    "precision highp sampler2D;\nprecision highp sampler2DShadow;\n"

typedef struct {
    char path[128];
    Bytes text;
} ShaderFile;

static bool read_file(ShaderFile *file, const char *name, Error *error)
{
    snprintf(file->path, sizeof file->path, "shaders/%s.glsl", name);
    return asset_read(file->path, &file->text, error) &&
           (text_to_utf8(&file->text, error) || fail(error, "%s: %s", file->path, error->text));
}

// Turns the first error of a driver's log into "FILE:LINE: cause". Mesa writes "0:12(5): error:
// cause", NVIDIA "0(12) : error C0000: cause", and most others "ERROR: 0:12: cause".
static bool explain(const char *log, const ShaderFile files[2], Error *error)
{
    const char *lower = strstr(log, "error");
    const char *upper = strstr(log, "ERROR");
    const char *at = lower && (!upper || lower < upper) ? lower : upper ? upper : log;
    while (at > log && at[-1] != '\n') {
        at--;
    }
    at += strncmp(at, "ERROR: ", 7) == 0 ? 7 : 0;
    const size_t digits = strspn(at, "0123456789");
    char *cause = NULL;
    const long line = digits && at[digits] ? strtol(at + digits + 1, &cause, 10) : 0;
    if (line <= 0) { // The linker's errors have no line.
        return fail(error, "%s: %.*s", files[files[1].text.data != NULL].path,
                    (int)strcspn(at, "\n"), at);
    }
    cause += strspn(cause, "0123456789() ");
    cause += strspn(cause, ": ");
    cause += strncmp(cause, "error: ", 7) == 0 ? 7 : 0;
    return fail(error, "%s:%ld: %.*s", files[line > SECOND_FILE].path, line % SECOND_FILE,
                (int)strcspn(cause, "\n"), cause);
}

static bool attach_stage(GLuint program, GLenum stage, const char *defines,
                         const ShaderFile files[2], Error *error)
{
    const bool is_first_alone = stage == GL_VERTEX_SHADER && strstr(defines, "PIXELS_ONLY");
    char second_line[32];
    snprintf(second_line, sizeof second_line, "\n#line %d\n", SECOND_FILE + 1);
    const char *parts[] = {
        IN_BROWSER ? WEBGL_HEADER : "#version 330 core\n",
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                  : "#define VARYING in\n",
        "#define SAME flat\n",
        defines,
        // Firefox zeroes every output as main() begins, and fails on one that is declared later.
        // So the file's main() is renamed, and the real one comes last.
        "#define main file_main\n",
        "#line 1\n", // So that the driver's messages count the file's own lines.
        (const char *)files[0].text.data,
        files[1].text.data ? second_line : "",
        files[1].text.data && !is_first_alone ? (const char *)files[1].text.data : "",
        "\n#undef main\nvoid main() { file_main(); }\n",
    };
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[4096] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader); // OpenGL keeps it until the program is deleted.
    return compiled || explain(log, files, error);
}

static bool link_stages(GLuint program, const ShaderFile files[2], Error *error)
{
    GLint linked = 0;
    char log[4096] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || explain(log, files, error);
}

// OpenGL takes a `flat` value from a triangle's last vertex. Browsers on Metal and Direct3D are
// slow to imitate that, so they use the first, unless a shader is loaded that could tell the
// difference. The word in a comment counts too, which costs only speed.
static void choose_flat_vertex(const ShaderFile files[2])
{
    static bool matters;
    for (int i = 0; i < 2 && files[i].text.data; i++) {
        matters |= strstr((const char *)files[i].text.data, "flat") != NULL;
    }
    take_flat_from_first_vertex(!matters);
}

unsigned shader_load(const char *first, const char *second, const char *defines)
{
    ShaderFile files[2] = {0};
    Error error;
    GLuint program = glCreateProgram();
    if (!read_file(&files[0], first, &error) || (second && !read_file(&files[1], second, &error)) ||
        !attach_stage(program, GL_VERTEX_SHADER, defines, files, &error) ||
        !attach_stage(program, GL_FRAGMENT_SHADER, defines, files, &error) ||
        !link_stages(program, files, &error)) {
        asset_report(files[0].path, &error);
        log_error("%s", error.text);
        glDeleteProgram(program);
        program = 0;
    }
    choose_flat_vertex(files);
    free(files[0].text.data);
    free(files[1].text.data);
    return program;
}

unsigned shader_texture(unsigned format, int width, int height, const void *texels, int filter)
{
    const bool is_color = format == GL_RGBA8;
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0,
                 is_color ? GL_RGBA : GL_DEPTH_COMPONENT,
                 is_color ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    return texture;
}

void shader_bind_texture(int unit, unsigned texture)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

void shader_attribute(unsigned location, int count, unsigned type, size_t stride, size_t offset,
                      unsigned divisor)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, (GLsizei)stride,
                          (const void *)offset); // NOLINT(performance-no-int-to-ptr): GL's way.
    glVertexAttribDivisor(location, divisor);
}
