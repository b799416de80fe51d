// The renderer's programs: mesh.glsl, compiled for each set of options when it is first used.
#include "render/renderer_gl.h"

#include "base/memory.h"
#include "gfx/shader.h"

#include <SDL_stdinc.h>
#include <glad/gl.h>
#include <stdlib.h>

static void bind_block(GLuint program, const char *name, UniformBlock block)
{
    const GLuint index = glGetUniformBlockIndex(program, name);
    if (index != GL_INVALID_INDEX) { // A driver may drop a block that the program doesn't use.
        glUniformBlockBinding(program, index, block);
    }
}

static GLuint compile(RenderPass pass, uint32_t options, const char *shader, Quality quality)
{
    static const char *const passes[] = {PASSES(AS_TEXT)};
    static const char *const names[] = {PROGRAM_OPTIONS(AS_TEXT)};
    char defines[256];
    int length = SDL_snprintf(defines, sizeof defines, "#define %s\n#define %s\n", passes[pass],
                              quality == QUALITY_HIGH ? "QUALITY_HIGH" : "QUALITY_LOW");
    for (int i = 0; i < COUNT(names); i++) {
        if (options >> i & 1) {
            length += SDL_snprintf(defines + length, sizeof defines - (size_t)length,
                                   "#define %s\n", names[i]);
        }
    }
    const GLuint program = shader_load("mesh", options & WITH_SHADER ? shader : NULL, defines);
    if (program) {
        glUseProgram(program);
        bind_block(program, "Scene", BLOCK_SCENE);
        bind_block(program, "LightPlaces", BLOCK_LIGHT_PLACES);
        bind_block(program, "LightColors", BLOCK_LIGHT_COLORS);
        glUniform1i(glGetUniformLocation(program, "shadow_map"), UNIT_SHADOW_MAP);
        glUniform1i(glGetUniformLocation(program, "speck_map"), UNIT_NOISE);
        glUniform1i(glGetUniformLocation(program, "light_lists"), UNIT_LIGHT_LISTS);
        glUniform1i(glGetUniformLocation(program, "image"), UNIT_TEXTURE);
    }
    return program;
}

static void make_placeholder(Renderer *renderer, int material)
{
    const Image image = image_placeholder();
    glDeleteTextures(1, &renderer->textures[material]);
    glActiveTexture(GL_TEXTURE0 + UNIT_TEXTURE);
    renderer->textures[material] = image_upload(&image, true);
    renderer->materials[material] = (MaterialData){.unlit = true, .pixelated = true};
    free(image.pixels);
}

static uint32_t all_options(const Renderer *renderer, RenderPass pass, int material,
                            uint32_t options)
{
    const MaterialData *data = &renderer->materials[material];
    const bool is_surface = pass == PASS_SOLID || pass == PASS_BLENDED;
    if (is_surface || pass == PASS_SHADOW || pass == PASS_XRAY) {
        options |= renderer->textures[material] ? WITH_TEXTURE : 0;
        options |= data->shader[0] ? WITH_SHADER : 0;
        options |= options || data->two_sided ? WITH_DETAIL : 0;
    }
    options |= is_surface && !data->unlit ? WITH_LIGHTING : 0;
    return options | (renderer->view.perspective ? WITH_PERSPECTIVE : 0);
}

bool renderer_use_program(Renderer *renderer, RenderPass pass, int material, uint32_t options)
{
    const uint32_t all = all_options(renderer, pass, material, options);
    const uint32_t key = (all & WITH_SHADER ? (uint32_t)material << 16 : 0) | all << 8 | pass;
    for (int i = 0; i < renderer->programs_count; i++) {
        if (renderer->programs[i].key == key) {
            glUseProgram(renderer->programs[i].id);
            return true;
        }
    }
    if (renderer->broken) { // Compiling again would repeat the error for each pass.
        return false;
    }
    const GLuint id = compile(pass, all, renderer->materials[material].shader, renderer->quality);
    if (id) {
        APPEND(renderer->programs, (RenderProgram){key, id});
    } else if (all & WITH_SHADER) {
        make_placeholder(renderer, material);
        return renderer_use_program(renderer, pass, material, options);
    }
    renderer->broken = !id;
    return id != 0;
}
