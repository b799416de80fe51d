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
    char defines[512];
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
        bind_block(program, "LightCones", BLOCK_LIGHT_CONES);
#define SET_UNIT(unit, sampler) glUniform1i(glGetUniformLocation(program, sampler), unit);
        TEXTURE_UNITS(SET_UNIT)
    }
    return program;
}

static void make_placeholder(Renderer *renderer, int material)
{
    const Image image = image_placeholder();
    glDeleteTextures(1, &renderer->maps[material].color);
    glActiveTexture(GL_TEXTURE0 + UNIT_TEXTURE);
    renderer->maps[material].color = image_upload(&image, true);
    renderer->materials[material] = (MaterialData){.unlit = true, .pixelated = true};
    free(image.pixels);
}

// What a part asks for, together with its material.
static uint32_t part_options(const Renderer *renderer, RenderState state, const MeshRange *part,
                             bool is_voxels)
{
    const MaterialData *material = &renderer->materials[state.material];
    const MeshMaps *maps = &renderer->maps[state.material];
    const MeshFinish *finish = &part->finish;
    const bool is_surface = state.pass == PASS_SOLID || state.pass == PASS_BLENDED;
    const bool is_lit = is_surface && !material->unlit && !finish->unlit;
    const bool has_texture = state.texture || part->maps.color || maps->color;
    const bool has_holes =
        material->shader[0] || ((has_texture || part->fades) && finish->alpha != ALPHA_OPAQUE);
    uint32_t options = state.posed ? WITH_SKIN : 0;
    options |= has_texture && (is_surface || has_holes) ? WITH_TEXTURE : 0;
    options |= has_holes && state.pass != PASS_BLENDED ? WITH_HOLES : 0;
    options |= material->shader[0] ? WITH_SHADER : 0;
    if (is_lit) {
        options |= part->maps.normals || maps->normals ? WITH_NORMAL_MAP : 0;
        options |= part->maps.emission || maps->emission ? WITH_EMISSION_MAP : 0;
        options |= finish->shine > 0 || material->shine > 0 ? WITH_SHINE : 0;
    }
    options |= options || !is_voxels || material->two_sided ? WITH_DETAIL : 0;
    return options | (is_lit ? WITH_LIGHTING | (renderer->has_spots ? WITH_SPOTS : 0) : 0);
}

const RenderProgram *renderer_use_program(Renderer *renderer, RenderState state,
                                          const MeshRange *part, bool is_voxels)
{
    const bool shows_sky = state.pass != PASS_SHADOW && state.pass != PASS_HALO;
    uint32_t options = part ? part_options(renderer, state, part, is_voxels) : 0;
    options |= renderer->view.perspective ? WITH_PERSPECTIVE : 0;
    options |= shows_sky && sky_has_panorama(renderer) ? WITH_PANORAMA : 0;
    const uint32_t whose_shader = options & WITH_SHADER ? state.material : 0;
    const uint32_t key = whose_shader << 24 | options << 8 | state.pass;
    for (int i = 0; i < renderer->programs_count; i++) {
        if (renderer->programs[i].key == key) {
            glUseProgram(renderer->programs[i].id);
            return &renderer->programs[i];
        }
    }
    if (renderer->broken) { // Compiling again would repeat the error for each pass.
        return NULL;
    }
    const GLuint id =
        compile(state.pass, options, renderer->materials[state.material].shader, renderer->quality);
    if (id) {
        APPEND(renderer->programs,
               (RenderProgram){key, id, glGetUniformLocation(id, "part_finish")});
        return &renderer->programs[renderer->programs_count - 1];
    }
    if (options & WITH_SHADER) {
        make_placeholder(renderer, state.material);
        return renderer_use_program(renderer, state, part, is_voxels);
    }
    renderer->broken = true;
    return NULL;
}

void renderer_prepare(Renderer *renderer, int mesh, const MeshLook *look)
{
    renderer_open(renderer);
    const Mesh *data = &renderer->meshes[mesh];
    RenderState state = {.material = (uint8_t)look->material,
                         .posed = data->joints_count > 0,
                         .all_blended = look_is_blended(renderer, look)};
    for (int i = 0; i < data->ranges_count; i++) {
        state.pass = PASS_SOLID;
        state.pass = part_is_in_pass(&data->ranges[i], state) ? PASS_SOLID : PASS_BLENDED;
        renderer_use_program(renderer, state, &data->ranges[i], data->is_voxels);
        state.pass = PASS_SHADOW;
        if (!renderer->materials[look->material].unlit &&
            (renderer->sky.sun || renderer->has_spots)) {
            renderer_use_program(renderer, state, &data->ranges[i], data->is_voxels);
        }
    }
}
