// Makes and releases the renderer's OpenGL objects. gather.c and passes.c draw with them.
#include "render/renderer.h"

#include "base/assets.h"
#include "base/hash.h"
#include "base/memory.h"
#include "gfx/shader.h"
#include "render/renderer_gl.h"

#include <glad/gl.h>
#include <stdlib.h>

enum { NOISE_SIZE = 256 };

static float lattice_value(int x, int y, int period)
{
    return (float)(hash_number((uint64_t)(x % period), (uint64_t)(y % period) << 16) & 255) / 255;
}

// Value noise from 0 to 1, with peaks about `size` texels apart. It tiles.
static float value_noise(int x, int y, int size)
{
    const int period = NOISE_SIZE / size;
    const float u = glm_smoothstep(0, (float)size, (float)(x % size));
    const float v = glm_smoothstep(0, (float)size, (float)(y % size));
    x /= size;
    y /= size;
    return glm_lerp(
        glm_lerp(lattice_value(x, y, period), lattice_value(x + 1, y, period), u),
        glm_lerp(lattice_value(x, y + 1, period), lattice_value(x + 1, y + 1, period), u), v);
}

// Red is for VOXEL_GRAIN, and green for VOXEL_PATCHES.
static GLuint make_noise(void)
{
    uint8_t(*texels)[NOISE_SIZE][4] = memory_new(NOISE_SIZE * sizeof *texels);
    for (int y = 0; y < NOISE_SIZE; y++) {
        for (int x = 0; x < NOISE_SIZE; x++) {
            const float speck = 2 * lattice_value(x, y, NOISE_SIZE) - 1;
            const float height =
                0.65f * value_noise(x, y, 32) + 0.35f * value_noise(x, y, 8) + 0.02f * speck;
            texels[y][x][0] = (uint8_t)(127.5f + 127 * speck * speck * speck);
            texels[y][x][1] = (uint8_t)(85 * clamp_int((int)(height * 7 - 1.5f), 0, 3));
        }
    }
    const GLuint texture = shader_texture(GL_RGBA8, NOISE_SIZE, NOISE_SIZE, texels, GL_NEAREST);
    free(texels);
    return texture;
}

static void make_shadow_map(Renderer *renderer)
{
    const int size = shadow_map_size(renderer->quality);
    renderer->shadow_map = shader_texture(GL_DEPTH_COMPONENT16, size, size, NULL, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &renderer->shadow_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, renderer->shadow_map,
                           0);
    glDrawBuffers(1, (const GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
}

static void close_renderer(Renderer *renderer)
{
    if (!renderer->opened) {
        return;
    }
    while (renderer->programs_count > 0) {
        glDeleteProgram(renderer->programs[--renderer->programs_count].id);
    }
    glDeleteBuffers(1, &renderer->instance_buffer);
    glDeleteBuffers(BLOCK_COUNT, renderer->uniform_buffers);
    glDeleteVertexArrays(1, &renderer->empty_array);
    glDeleteTextures(1, &renderer->shadow_map);
    glDeleteTextures(1, &renderer->noise);
    glDeleteTextures(1, &renderer->light_lists);
    glDeleteFramebuffers(1, &renderer->shadow_framebuffer);
    for (int i = 0; i < MAX_VIEWS; i++) {
        surface_free(&renderer->multisampled[i]);
        surface_free(&renderer->resolved[i]);
    }
    renderer->opened = false;
}

void renderer_open(Renderer *renderer)
{
    if (renderer->opened && renderer->opened_quality == renderer->quality) {
        return;
    }
    close_renderer(renderer);
    renderer->opened = true;
    renderer->opened_quality = renderer->quality;
    glGenBuffers(1, &renderer->instance_buffer);
    glGenBuffers(BLOCK_COUNT, renderer->uniform_buffers);
    glGenVertexArrays(1, &renderer->empty_array);
    renderer->noise = make_noise();
    // Each picture fills this afresh, with integers, which must not be filtered.
    renderer->light_lists = shader_texture(GL_RGBA8, 1, 1, NULL, GL_NEAREST);
    make_shadow_map(renderer);

    // The likely programs are made now, so that none causes a stutter in play, and a mistake in a
    // material's shader is reported at once.
    renderer_use_program(renderer, PASS_XRAY, 0, 0);
    renderer_use_program(renderer, PASS_HALO, 0, 0);
    for (int i = 0; i < renderer->material_count; i++) {
        const bool blends = renderer->materials[i].transparent || renderer->materials[i].unlit;
        renderer_use_program(renderer, blends ? PASS_BLENDED : PASS_SOLID, i, 0);
    }
}

int renderer_add_mesh(Renderer *renderer, const MeshData *data)
{
    if (renderer->mesh_count == MAX_MESHES) {
        log_warning_once("too many models in one scene: raise MAX_MESHES (%d)", MAX_MESHES);
        return 0;
    }
    renderer->meshes[renderer->mesh_count] = mesh_upload(data);
    return renderer->mesh_count++;
}

void renderer_drop_meshes(Renderer *renderer)
{
    while (renderer->mesh_count > 0) {
        mesh_free(&renderer->meshes[--renderer->mesh_count]);
    }
}

int renderer_add_material(Renderer *renderer, const MaterialData *material)
{
    if (renderer->material_count == MAX_MATERIALS) {
        log_warning_once("too many materials: raise MAX_MATERIALS (%d)", MAX_MATERIALS);
        return 0;
    }
    if (material->texture[0]) {
        const Image image = image_load(material->texture, asset_read);
        renderer->textures[renderer->material_count] = image_upload(&image, true);
        free(image.pixels);
    }
    renderer->materials[renderer->material_count] = *material;
    return renderer->material_count++;
}

void renderer_free(Renderer *renderer)
{
    renderer_drop_meshes(renderer);
    close_renderer(renderer);
    if (renderer->material_count > 0) {
        glDeleteTextures(renderer->material_count, renderer->textures);
    }
    free(renderer->programs);
    free(renderer->light_grid.nodes);
    sort_buffers_free(&renderer->sort);
    free(renderer->instances);
    *renderer = (Renderer){0};
}
