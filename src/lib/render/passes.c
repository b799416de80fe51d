// The second half of a frame: drawing what was gathered, pass by pass.
#include "render/renderer_gl.h"

#include "gfx/shader.h"

#include <glad/gl.h>

enum {
    SAMPLES = 4,
    LOW_QUALITY_PIXELS = 960 * 540, // Above this, low quality draws at half the size or less.
};

// The Scene block of mesh.glsl, which explains it, in the std140 layout.
typedef struct {
    mat4s to_clip;
    mat4s to_sun;
    vec4s right, up, back;
    vec4s toward_sun;
    vec4s sun, sky, bounce;
    vec4s horizon, zenith;
    vec3s eye;
    float time;
    vec4s light_slicing;
} Uniforms;

static vec3s color_to_floats(Color color)
{
    return VEC3((float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                (float)(color & 255) / 255);
}

static void upload_block(const Renderer *renderer, UniformBlock block, const void *data,
                         size_t size)
{
    glBindBufferBase(GL_UNIFORM_BUFFER, block, renderer->uniform_buffers[block]);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, data, GL_STREAM_DRAW);
}

static void upload_uniforms(const Renderer *renderer)
{
    const View *view = &renderer->view;
    const View *sun = &renderer->sun_view;
    const Sky *sky = &renderer->sky;
    const Uniforms uniforms = {
        .to_clip = view_matrix(view),
        .to_sun = view_matrix(sun),
        .right = glms_vec4(view->right, view->size.x / 2),
        .up = glms_vec4(view->up, view->size.y / 2),
        .back = glms_vec4(view->back, 0),
        .toward_sun = glms_vec4(sun->back, sun->size.x / (float)shadow_map_size(renderer->quality)),
        .sun = glms_vec4(color_to_linear(sky->sun), 0),
        .sky = glms_vec4(color_to_linear(sky->sky), 0),
        .bounce = glms_vec4(color_to_linear(sky->bounce), sky->vignette),
        .horizon = glms_vec4(color_to_floats(sky->background),
                             sky->fog_distance > 0 ? 1 / sky->fog_distance : 0),
        .zenith = glms_vec4(color_to_floats(sky->zenith ? sky->zenith : sky->background),
                            sky->zenith ? 1.0f : 0.0f),
        .eye = view->center,
        .time = renderer->time,
        .light_slicing = {renderer->light_grid.nearest, renderer->light_grid.slices_per_unit},
    };
    upload_block(renderer, BLOCK_SCENE, &uniforms, sizeof uniforms);
}

static void draw_range(Renderer *renderer, Batch batch, MeshRange range, int count, Frame *frame)
{
    const uint32_t options = (renderer->meshes[batch.mesh].is_voxels ? 0 : WITH_DETAIL) |
                             (range.texture ? WITH_TEXTURE : 0);
    if (!renderer_use_program(renderer, batch.pass, batch.material, options)) {
        return;
    }
    const MaterialData *material = &renderer->materials[batch.material];
    const GLuint texture = range.texture ? range.texture : renderer->textures[batch.material];
    if (texture) {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                        material->pixelated ? GL_NEAREST : GL_LINEAR);
    }
    (material->two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    glFrontFace(batch.mirrored ? GL_CW : GL_CCW);
    glDrawElementsInstanced(GL_TRIANGLES, range.index_count, GL_UNSIGNED_INT,
                            (const void *)((size_t)range.first_index * sizeof(uint32_t)), count);
    frame->draw_calls++;
    frame->triangles += range.index_count / 3 * count;
}

static void draw_batch(Renderer *renderer, int first, int count, Frame *frame)
{
    const Batch batch = renderer->sorted[first].batch;
    const Mesh *mesh = &renderer->meshes[batch.mesh];
    glBindVertexArray(mesh->vertex_array);
    // OpenGL 3.3 can't start at a given instance, so the attributes are pointed at it.
    const size_t start = (size_t)first * sizeof(Instance);
    for (size_t row = 0; row < 3; row++) {
        shader_attribute(3 + (unsigned)row, 4, GL_FLOAT, sizeof(Instance), start + 16 * row, 1);
    }
    for (size_t word = 0; word <= PALETTE_SIZE; word++) { // The palette, and then the tint.
        shader_attribute(6 + (unsigned)word, 4, GL_UNSIGNED_BYTE, sizeof(Instance),
                         start + offsetof(Instance, palette) + 4 * word, 1);
    }
    for (int i = 0; i < mesh->ranges_count; i++) {
        draw_range(renderer, batch, mesh->ranges[i], count, frame);
    }
}

static bool same_batch(Batch a, Batch b)
{
    return a.pass == b.pass && a.material == b.material && a.mesh == b.mesh &&
           a.mirrored == b.mirrored;
}

// `next` is the first of the sorted instances that hasn't been drawn.
static void draw_meshes(Renderer *renderer, Pass pass, int *next, Frame *frame)
{
    const Instance *sorted = renderer->sorted;
    while (*next < renderer->instances_count && sorted[*next].batch.pass == pass) {
        const int first = (*next)++;
        while (*next < renderer->instances_count &&
               same_batch(sorted[*next].batch, sorted[first].batch)) {
            ++*next;
        }
        draw_batch(renderer, first, *next - first, frame);
    }
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
}

static void draw_squares(Renderer *renderer, Pass pass, int count, Frame *frame)
{
    if (count > 0 && renderer_use_program(renderer, pass, 0, 0)) {
        glBindVertexArray(renderer->empty_array);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
        frame->draw_calls++;
        frame->triangles += 2 * count;
    }
}

static void bind_texture(int unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_TEXTURE);
}

static void upload_lights(const Renderer *renderer)
{
    _Static_assert(MAX_LIGHTS < 1 << LIGHT_INDEX_BITS, "A node has no room for a light's index");
    vec4s block[MAX_LIGHTS] = {0}; // WebGL wants all of it, however few lights there are.
    for (int i = 0; i < renderer->light_count; i++) {
        block[i] = glms_vec4(renderer->lights[i].position, renderer->lights[i].range);
    }
    upload_block(renderer, BLOCK_LIGHT_PLACES, block, sizeof block);
    for (int i = 0; i < renderer->light_count; i++) {
        block[i] = glms_vec4(renderer->lights[i].color, renderer->lights[i].halo);
    }
    upload_block(renderer, BLOCK_LIGHT_COLORS, block, sizeof block);

    const LightGrid *grid = &renderer->light_grid;
    glActiveTexture(GL_TEXTURE0 + UNIT_LIGHT_LISTS);
    glBindTexture(GL_TEXTURE_2D, renderer->light_lists);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, LIGHT_NODES_ACROSS, light_grid_texture_rows(grid), 0,
                 GL_RED_INTEGER, GL_UNSIGNED_INT, grid->nodes);
}

static void draw_passes(Renderer *renderer, const Surface *surface, Frame *frame)
{
    int next = 0;
    renderer_aim_sun(renderer);
    light_grid_build(&renderer->light_grid, &renderer->view, renderer->lights,
                     renderer->light_count);
    upload_uniforms(renderer);
    upload_lights(renderer);
    renderer->sorted = sort_items(&renderer->sort, renderer->instances, sizeof(Instance));
    glBindBuffer(GL_ARRAY_BUFFER, renderer->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, renderer->instances_count * (GLsizeiptr)sizeof(Instance),
                 renderer->sorted, GL_STREAM_DRAW);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);

    bind_texture(UNIT_NOISE, renderer->noise);
    bind_texture(UNIT_SHADOW_MAP, 0); // It can't be read while it is drawn to.
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
    glViewport(0, 0, shadow_map_size(renderer->quality), shadow_map_size(renderer->quality));
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_meshes(renderer, PASS_SHADOW, &next, frame);

    const vec3s clear = color_to_floats(renderer->sky.background);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glViewport(0, 0, surface->width, surface->height);
    glClearColor(clear.x, clear.y, clear.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    bind_texture(UNIT_SHADOW_MAP, renderer->shadow_map);
    draw_meshes(renderer, PASS_SOLID, &next, frame);

    glDepthMask(GL_FALSE);
    glDepthFunc(GL_GREATER);
    draw_meshes(renderer, PASS_XRAY, &next, frame);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    draw_meshes(renderer, PASS_SOLID, &next, frame); // Those with an x-ray.

    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    draw_squares(renderer, PASS_SKY, renderer->view.perspective && renderer->sky.zenith, frame);
    glDepthFunc(GL_LESS);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_meshes(renderer, PASS_BLENDED, &next, frame);
    draw_squares(renderer, PASS_HALO, renderer->light_count, frame);
    glDepthMask(GL_TRUE);
    glActiveTexture(GL_TEXTURE0);
}

static void copy(const Surface *from, unsigned to, int x, int y, int width, int height)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from->width, from->height, x, y, x + width, y + height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void renderer_end(Renderer *renderer, Frame *frame)
{
    renderer_open(renderer);
    const bool high = renderer->quality == QUALITY_HIGH;
    int shrink = 1;
    while (!high && (frame->width / shrink) * (frame->height / shrink) > LOW_QUALITY_PIXELS) {
        shrink++;
    }
    const int width = MAX(frame->width / shrink, 1);
    const int height = MAX(frame->height / shrink, 1);
    if (renderer->broken || !surface_fit(&renderer->resolved, width, height, 0)) {
        log_warning_once("the scene can't be drawn: a shader or a framebuffer is missing");
        return;
    }
    // Samples can be resolved only to the same size and format, which the window may not have.
    if (high && surface_fit(&renderer->multisampled, width, height, SAMPLES)) {
        draw_passes(renderer, &renderer->multisampled, frame);
        copy(&renderer->multisampled, renderer->resolved.framebuffer, 0, 0, width, height);
    } else {
        draw_passes(renderer, &renderer->resolved, frame);
    }
    copy(&renderer->resolved, frame->target, frame->x, frame->y, frame->width, frame->height);
}
