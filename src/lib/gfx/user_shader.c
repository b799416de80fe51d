#include "gfx/user_shader.h"

#include "gfx/shader.h"

#include <glad/gl.h>

enum { TICKS_PER_HOUR = 60 * 3600 }; // The time wraps, so that a float stays exact.

void user_shaders_load(const char *base, const ShaderRow *rows, int count, unsigned *programs)
{
    // The vertex stage leaves the user's file out, so that it may use discard and derivatives.
    static const char defines[] = "#define WITH_SHADER\n#define PIXELS_ONLY\n";
    for (int i = 0; i < count; i++) {
        programs[i] = rows[i].shader[0] ? shader_load(base, rows[i].shader, defines) : 0;
    }
}

void user_shaders_free(const unsigned *programs, int count)
{
    for (int i = 0; i < count; i++) {
        if (programs[i]) {
            glDeleteProgram(programs[i]);
        }
    }
}

void user_shader_use(unsigned program, uint32_t ticks, float blend)
{
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "time"),
                ((float)(ticks % TICKS_PER_HOUR) + blend) * 3600 / TICKS_PER_HOUR);
}
