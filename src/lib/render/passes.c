// The second half of a frame: drawing what was gathered, pass by pass.
#include "render/renderer_gl.h"

#include "gfx/shader.h"
#include "sprite/patch.h"

#include <glad/gl.h>

enum {
    SAMPLES = 4,
    FOG_TEXELS = 32, // Fog takes its colour from a panorama that is blurred to this width.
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
    vec4s panorama_levels;
    mat4s to_spots[MAX_SHADOW_SPOTS];
    float spot_texels[MAX_SHADOW_SPOTS];
    int32_t spot_lights[MAX_SHADOW_SPOTS];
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

// While a spot light's shadows are drawn, its view stands in for the sun's.
static void upload_uniforms(const Renderer *renderer, const View *sun, int width)
{
    const View *view = &renderer->view;
    const Sky *sky = &renderer->sky;
    const float texels = (float)MAX(renderer->panorama_width, 1);
    Uniforms uniforms = {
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
        .panorama_levels = {log2f(texels / (2 * GLM_PIf) * view->size.x / (float)width) - 0.5f,
                            log2f(texels / FOG_TEXELS)},
    };
    for (int i = 0; i < MAX_SHADOW_SPOTS; i++) {
        const ShadowSpot *spot = &renderer->spots[i];
        uniforms.spot_lights[i] = i < renderer->spot_count ? spot->light : -1;
        if (i < renderer->spot_count) {
            uniforms.to_spots[i] = view_matrix(&spot->view);
            uniforms.spot_texels[i] =
                2 * spot->view.size.x / (float)shadow_map_size(renderer->quality);
        }
    }
    upload_block(renderer, BLOCK_SCENE, &uniforms, sizeof uniforms);
}

static void draw_squares(Renderer *renderer, RenderPass pass, int count, Frame *frame)
{
    if (count > 0 && renderer_use_program(renderer, (RenderState){(uint8_t)pass}, NULL, false)) {
        glBindVertexArray(renderer->empty_array);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
        frame->draw_calls++;
        frame->triangles += 2 * count;
    }
}

// A light is at full strength where its dot product with the way from the light, and 1, is over 1.
static vec4s cone_of(const PointLight *light)
{
    if (!(light->cone > 0)) {
        return (vec4s){.w = 1};
    }
    const float angle = glm_rad(fminf(light->cone, 360) / 2);
    const float sharpness = 1 / fmaxf(cosf(0.6f * angle) - cosf(angle), 1e-5f);
    return glms_vec4_scale(glms_vec4(light->toward, -cosf(angle)), sharpness);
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
    if (renderer->has_spots) {
        for (int i = 0; i < renderer->light_count; i++) {
            block[i] = cone_of(&renderer->lights[i]);
        }
        upload_block(renderer, BLOCK_LIGHT_CONES, block, sizeof block);
    }

    const LightGrid *grid = &renderer->light_grid;
    shader_bind_texture(UNIT_LIGHT_LISTS, renderer->light_lists);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, LIGHT_NODES_ACROSS, light_grid_texture_rows(grid), 0,
                 GL_RED_INTEGER, GL_UNSIGNED_INT, grid->nodes);
}

static void upload_joints(const Renderer *renderer)
{
    if (renderer->joint_rows_count) {
        const int lines = (renderer->joint_rows_count - 1) / JOINT_ROWS_ACROSS + 1;
        shader_bind_texture(UNIT_JOINTS, renderer->joints);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, JOINT_ROWS_ACROSS, lines, 0, GL_RGBA, GL_FLOAT,
                     renderer->joint_rows);
    }
}

static void draw_shadows(Renderer *renderer, int width, int *next, Frame *frame)
{
    const int size = shadow_map_size(renderer->quality);
    shader_bind_texture(UNIT_SHADOW_MAP, 0); // They can't be read while they are drawn to.
    shader_bind_texture(UNIT_SPOT_SHADOW_MAP, 0);
    upload_uniforms(renderer, &renderer->sun_view, width);
    if (renderer->sky.sun) {
        glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
        glViewport(0, 0, size, size);
        glClear(GL_DEPTH_BUFFER_BIT);
        renderer_draw_meshes(renderer, PASS_SHADOW, 0, next, frame);
    }
    if (renderer->spot_count) {
        glBindFramebuffer(GL_FRAMEBUFFER, renderer->spot_framebuffer);
        glClear(GL_DEPTH_BUFFER_BIT);
        for (int i = 0; i < renderer->spot_count; i++) {
            upload_uniforms(renderer, &renderer->spots[i].view, width);
            glViewport(i % 2 * size / 2, i / 2 * size / 2, size / 2, size / 2);
            renderer_draw_meshes(renderer, PASS_SHADOW, i + 1, next, frame);
        }
        upload_uniforms(renderer, &renderer->sun_view, width);
    }
    shader_bind_texture(UNIT_SHADOW_MAP, renderer->shadow_map);
    shader_bind_texture(UNIT_SPOT_SHADOW_MAP, renderer->spot_shadow_map);
}

static void draw_passes(Renderer *renderer, const Surface *surface, Frame *frame)
{
    int next = 0;
    renderer_aim_sun(renderer);
    light_grid_build(&renderer->light_grid, &renderer->view, renderer->lights,
                     renderer->light_count);
    upload_lights(renderer);
    upload_joints(renderer);
    if (sky_has_panorama(renderer)) {
        shader_bind_texture(UNIT_PANORAMA, 0); // Loading binds it to the active unit.
        renderer_load_panorama(renderer);
        shader_bind_texture(UNIT_PANORAMA, renderer->panorama);
    }
    renderer->sorted = sort_items(&renderer->sort, renderer->instances, sizeof(RenderInstance));
    glBindBuffer(GL_ARRAY_BUFFER, renderer->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, renderer->instances_count * (GLsizeiptr)sizeof(RenderInstance),
                 renderer->sorted, GL_STREAM_DRAW);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);

    shader_bind_texture(UNIT_NOISE, renderer->noise);
    draw_shadows(renderer, surface->width, &next, frame);

    const vec3s clear = color_to_floats(renderer->shows_sky ? renderer->sky.background : 0);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glViewport(0, 0, surface->width, surface->height);
    glClearColor(clear.x, clear.y, clear.z, renderer->shows_sky);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    renderer_draw_meshes(renderer, PASS_SOLID, 0, &next, frame);

    glDepthMask(GL_FALSE);
    glDepthFunc(GL_GREATER);
    renderer_draw_meshes(renderer, PASS_XRAY, 0, &next, frame);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    renderer_draw_meshes(renderer, PASS_SOLID, 0, &next, frame); // Those with an x-ray.

    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    const bool varies =
        renderer->view.perspective && (renderer->sky.zenith || renderer->sky.image[0]);
    draw_squares(renderer, PASS_SKY, renderer->shows_sky && varies, frame);
    glDepthFunc(GL_LESS);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    renderer_draw_meshes(renderer, PASS_BLENDED, 0, &next, frame);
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
