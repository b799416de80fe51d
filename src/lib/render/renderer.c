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

// Returns its framebuffer.
static GLuint make_shadow_map(GLenum format, Quality quality, unsigned *texture)
{
    const int size = shadow_map_size(quality);
    *texture = shader_texture(format, size, size, NULL, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, *texture, 0);
    glDrawBuffers(1, (const GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
    return framebuffer;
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
    glDeleteTextures(1, &renderer->joints);
    glDeleteTextures(1, &renderer->spot_shadow_map);
    glDeleteFramebuffers(1, &renderer->shadow_framebuffer);
    glDeleteFramebuffers(1, &renderer->spot_framebuffer);
    renderer->spot_shadow_map = renderer->spot_framebuffer = 0;
    for (int i = 0; i < MAX_VIEWS; i++) {
        surface_free(&renderer->multisampled[i]);
        surface_free(&renderer->resolved[i]);
    }
    renderer->opened = false;
}

static void open_renderer(Renderer *renderer)
{
    renderer->opened = true;
    renderer->opened_quality = renderer->quality;
    glGenBuffers(1, &renderer->instance_buffer);
    glGenBuffers(BLOCK_COUNT, renderer->uniform_buffers);
    glGenVertexArrays(1, &renderer->empty_array);
    renderer->noise = make_noise();
    // Each picture fills these afresh, with numbers that must not be filtered.
    renderer->light_lists = shader_texture(GL_RGBA8, 1, 1, NULL, GL_NEAREST);
    renderer->joints = shader_texture(GL_RGBA8, 1, 1, NULL, GL_NEAREST);
    renderer->shadow_framebuffer =
        make_shadow_map(GL_DEPTH_COMPONENT16, renderer->quality, &renderer->shadow_map);

    // The likely programs are made now, so that none causes a stutter in play, and a mistake in a
    // material's shader is reported at once.
    const MeshRange plain = {0};
    renderer_use_program(renderer, (RenderState){PASS_XRAY}, &plain, true);
    renderer_use_program(renderer, (RenderState){PASS_HALO}, NULL, false);
    for (int i = 0; i < renderer->material_count; i++) {
        const bool blends = renderer->materials[i].transparent || renderer->materials[i].unlit;
        const RenderState state = {blends ? PASS_BLENDED : PASS_SOLID, (uint8_t)i};
        renderer_use_program(renderer, state, &plain, true);
    }
}

void renderer_open(Renderer *renderer)
{
    if (!renderer->opened || renderer->opened_quality != renderer->quality) {
        close_renderer(renderer);
        open_renderer(renderer);
    }
    if (renderer->has_spots && !renderer->spot_shadow_map) { // Perspective needs more bits.
        renderer->spot_framebuffer =
            make_shadow_map(GL_DEPTH_COMPONENT24, renderer->quality, &renderer->spot_shadow_map);
    }
}

void renderer_load_panorama(Renderer *renderer)
{
    const char *name = renderer->sky.image;
    if (strncmp(renderer->panorama_name, name, sizeof renderer->panorama_name - 1) != 0) {
        memcpy(renderer->panorama_name, name, sizeof renderer->panorama_name - 1);
        const Image image = image_load(renderer->panorama_name, asset_read);
        glDeleteTextures(1, &renderer->panorama);
        renderer->panorama =
            mesh_texture_upload(&(MeshTexture){&image, .wrap = {WRAP_REPEAT, WRAP_CLAMP}});
        renderer->panorama_width = image.width;
        free(image.pixels);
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

// An empty name gives 0.
static unsigned load_map(const char *name, bool pixelated)
{
    if (!name[0]) {
        return 0;
    }
    const Image image = image_load(name, asset_read);
    const unsigned id = mesh_texture_upload(&(MeshTexture){&image, pixelated});
    free(image.pixels);
    return id;
}

int renderer_add_material(Renderer *renderer, const MaterialData *material)
{
    if (renderer->material_count == MAX_MATERIALS) {
        log_warning_once("too many materials: raise MAX_MATERIALS (%d)", MAX_MATERIALS);
        return 0;
    }
    MeshMaps *maps = &renderer->maps[renderer->material_count];
    if (material->texture[0]) {
        const Image image = image_load(material->texture, asset_read);
        maps->color = image_upload(&image, true);
        free(image.pixels);
    }
    maps->normals = load_map(material->normals, material->pixelated);
    maps->emission = load_map(material->emission, material->pixelated);
    renderer->second_textures[renderer->material_count] =
        load_map(material->second_texture, material->pixelated);
    renderer->materials[renderer->material_count] = *material;
    return renderer->material_count++;
}

void renderer_free(Renderer *renderer)
{
    renderer_drop_meshes(renderer);
    close_renderer(renderer);
    for (int i = 0; i < renderer->material_count; i++) {
        const MeshMaps *maps = &renderer->maps[i];
        const GLuint all[] = {maps->color, maps->normals, maps->emission,
                              renderer->second_textures[i]};
        glDeleteTextures(COUNT(all), all);
    }
    if (renderer->panorama) {
        glDeleteTextures(1, &renderer->panorama);
    }
    free(renderer->joint_rows);
    free(renderer->programs);
    free(renderer->light_grid.nodes);
    sort_buffers_free(&renderer->sort);
    free(renderer->instances);
    *renderer = (Renderer){0};
}
