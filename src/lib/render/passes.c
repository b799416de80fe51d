// The second half of a frame: drawing what was gathered, pass by pass.
#include "render/renderer_gl.h"

#include "gfx/shader.h"
#include "sprite/patch.h"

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

vec3s color_to_linear(Color color)
{
    const vec3s floats = color_to_floats(color);
    return VEC3(powf(floats.x, 2.2f), powf(floats.y, 2.2f), powf(floats.z, 2.2f));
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

static void draw_range(Renderer *renderer, RenderState state, MeshRange range, int count,
                       Frame *frame)
{
    range.texture = state.texture ? state.texture : range.texture;
    const uint32_t options = (renderer->meshes[state.mesh].is_voxels ? 0 : WITH_DETAIL) |
                             (range.texture ? WITH_TEXTURE : 0);
    if (!renderer_use_program(renderer, state.pass, state.material, options)) {
        return;
    }
    const MaterialData *material = &renderer->materials[state.material];
    const GLuint texture = range.texture ? range.texture : renderer->textures[state.material];
    if (texture) {
        shader_bind_texture(UNIT_TEXTURE, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                        material->pixelated ? GL_NEAREST : GL_LINEAR);
    }
    (material->two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    glFrontFace(state.mirrored ? GL_CW : GL_CCW);
    glDrawElementsInstanced(GL_TRIANGLES, range.index_count, GL_UNSIGNED_INT,
                            (const void *)((size_t)range.first_index * sizeof(uint32_t)), count);
    frame->draw_calls++;
    frame->triangles += range.index_count / 3 * count;
}

static void draw_instances(Renderer *renderer, int first, int count, Frame *frame)
{
    const RenderState state = renderer->sorted[first].state;
    const Mesh *mesh = &renderer->meshes[state.mesh];
    glBindVertexArray(mesh->vertex_array);
    // OpenGL 3.3 can't start at a given instance, so the attributes are pointed at it.
    const size_t start = (size_t)first * sizeof(RenderInstance);
    for (size_t row = 0; row < 3; row++) {
        shader_attribute(3 + (unsigned)row, 4, GL_FLOAT, sizeof(RenderInstance), start + 16 * row,
                         1);
    }
    for (size_t word = 0; word <= PALETTE_SIZE; word++) { // The palette, and then the tint.
        shader_attribute(6 + (unsigned)word, 4, GL_UNSIGNED_BYTE, sizeof(RenderInstance),
                         start + offsetof(RenderInstance, palette) + 4 * word, 1);
    }
    for (int i = 0; i < mesh->ranges_count; i++) {
        draw_range(renderer, state, mesh->ranges[i], count, frame);
    }
}

static bool same_state(RenderState a, RenderState b)
{
    return a.pass == b.pass && a.material == b.material && a.mesh == b.mesh &&
           a.texture == b.texture && a.mirrored == b.mirrored;
}

// `next` is the first of the sorted instances that hasn't been drawn.
static void draw_meshes(Renderer *renderer, RenderPass pass, int *next, Frame *frame)
{
    const RenderInstance *sorted = renderer->sorted;
    while (*next < renderer->instances_count && sorted[*next].state.pass == pass) {
        const int first = (*next)++;
        while (*next < renderer->instances_count &&
               same_state(sorted[*next].state, sorted[first].state)) {
            ++*next;
        }
        draw_instances(renderer, first, *next - first, frame);
    }
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
}

static void draw_squares(Renderer *renderer, RenderPass pass, int count, Frame *frame)
{
    if (count > 0 && renderer_use_program(renderer, pass, 0, 0)) {
        glBindVertexArray(renderer->empty_array);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
        frame->draw_calls++;
        frame->triangles += 2 * count;
    }
}

static void upload_lights(const Renderer *renderer)
{
    _Static_assert(MAX_LIGHTS < 1 << LIGHT_INDEX_BITS, "A node has no room for a light's index");
    vec4s block[MAX_LIGHTS] = {0}; // WebGL needs the whole block, however few lights there are.
    for (int i = 0; i < renderer->light_count; i++) {
        block[i] = glms_vec4(renderer->lights[i].position, renderer->lights[i].range);
    }
    upload_block(renderer, BLOCK_LIGHT_PLACES, block, sizeof block);
    for (int i = 0; i < renderer->light_count; i++) {
        block[i] = glms_vec4(renderer->lights[i].color, renderer->lights[i].halo);
    }
    upload_block(renderer, BLOCK_LIGHT_COLORS, block, sizeof block);

    const LightGrid *grid = &renderer->light_grid;
    shader_bind_texture(UNIT_LIGHT_LISTS, renderer->light_lists);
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
    renderer->sorted = sort_items(&renderer->sort, renderer->instances, sizeof(RenderInstance));
    glBindBuffer(GL_ARRAY_BUFFER, renderer->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, renderer->instances_count * (GLsizeiptr)sizeof(RenderInstance),
                 renderer->sorted, GL_STREAM_DRAW);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);

    shader_bind_texture(UNIT_NOISE, renderer->noise);
    shader_bind_texture(UNIT_SHADOW_MAP, 0); // It can't be read while it is drawn to.
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
    glViewport(0, 0, shadow_map_size(renderer->quality), shadow_map_size(renderer->quality));
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_meshes(renderer, PASS_SHADOW, &next, frame);

    const vec3s clear = color_to_floats(renderer->shows_sky ? renderer->sky.background : 0);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glViewport(0, 0, surface->width, surface->height);
    glClearColor(clear.x, clear.y, clear.z, renderer->shows_sky);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    shader_bind_texture(UNIT_SHADOW_MAP, renderer->shadow_map);
    draw_meshes(renderer, PASS_SOLID, &next, frame);

    glDepthMask(GL_FALSE);
    glDepthFunc(GL_GREATER);
    draw_meshes(renderer, PASS_XRAY, &next, frame);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    draw_meshes(renderer, PASS_SOLID, &next, frame); // Those with an x-ray.

    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    const bool has_gradient = renderer->view.perspective && renderer->sky.zenith;
    draw_squares(renderer, PASS_SKY, renderer->shows_sky && has_gradient, frame);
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

void renderer_end(Renderer *renderer, Painter *painter, Frame *frame)
{
    if (!renderer->shows_sky && !renderer->instances_count && !renderer->light_count) {
        return;
    }
    renderer_open(renderer);
    const bool high = renderer->quality == QUALITY_HIGH;
    int shrink = 1;
    while (!high && (frame->width / shrink) * (frame->height / shrink) > LOW_QUALITY_PIXELS) {
        shrink++;
    }
    const int width = MAX(frame->width / shrink, 1);
    const int height = MAX(frame->height / shrink, 1);
    Surface *resolved = &renderer->resolved[frame->view];
    Surface *multisampled = &renderer->multisampled[frame->view];
    if (renderer->broken || !surface_fit(resolved, width, height, 0)) {
        log_warning_once("the scene can't be drawn: a shader or a framebuffer is missing");
        return;
    }
    const bool multisamples = high && surface_fit(multisampled, width, height, SAMPLES);
    frame->scene = resolved;
    frame->source = multisamples ? multisampled : frame->scene;
    frame->depth = 0;
    draw_passes(renderer, frame->source, frame);
    // Samples can be resolved only to the same size and format, which the window may not have.
    if (multisamples) {
        copy(frame->source, frame->scene->framebuffer, 0, 0, width, height);
    }
    if (frame->has_background) {
        patches_queue_scene(painter, frame);
    } else {
        copy(frame->scene, frame->target, frame->x, frame->y, frame->width, frame->height);
        frame->has_background = renderer->shows_sky;
    }
}
