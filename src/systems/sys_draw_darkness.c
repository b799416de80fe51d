// Adds up the lights of a dark 2D scene in a texture, by which the painter then multiplies each lit
// quad. It waits for the painter's flush, so it darkens what is queued after it too.
#include "core.h"

#include "base/memory.h"
#include "gfx/screen_pass.h"
#include "gfx/shader.h"
#include "sprite/patch.h"

#include <glad/gl.h>

enum { LIGHT_MAP_PIXELS = 640 * 360 }; // Light is smooth, so a larger picture needs no more.

#define HALO_STRENGTH 0.5f

// Queues the disc of each light that is in view, or of its halo.
static void add_discs(const Game *game, const PatchQueue *queue, bool halos)
{
    const World *world = &game->world;
    EACH (world, e, HAS_LIGHT) {
        const Light *light = &world->light[e];
        const float radius = halos ? light->halo : light->range;
        const mat4s place = transform_blended(world, e, queue->frame->blend);
        const vec2s at = view_project(&queue->view, matrix_column(&place, 3));
        const vec2s reach = {2 * radius / queue->view.size.x, 2 * radius / queue->view.size.y};
        if (radius > 0 && fabsf(at.x) < 1 + reach.x && fabsf(at.y) < 1 + reach.y) {
            const float scale =
                light_strength(light, world->ticks, e) * (halos ? HALO_STRENGTH : 1) / 255;
            ScreenQuad disc = {.params = {(float)(light->color >> 16 & 255) * scale,
                                          (float)(light->color >> 8 & 255) * scale,
                                          (float)(light->color & 255) * scale},
                               .program = game->resources->light_map.disc_program,
                               .blend = BLEND_ADD};
            for (int i = 0; i < 4; i++) {
                disc.corners[i] = (vec4s){at.x + (i & 1 ? reach.x : -reach.x),
                                          at.y + (i & 2 ? -reach.y : reach.y), -1, 1};
            }
            APPEND(queue->painter->queue, disc);
        }
    }
}

static void draw_light_map(const Game *game, const PatchQueue *queue)
{
    const Surface *surface = &game->resources->light_map.surfaces[queue->frame->view];
    const Color ambient = game->world.darkness.ambient;
    Frame map = {
        .target = surface->framebuffer, .width = surface->width, .height = surface->height};
    frame_bind(&map);
    glClearColor((float)(ambient >> 16 & 255) / 255, (float)(ambient >> 8 & 255) / 255,
                 (float)(ambient & 255) / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);

    Painter *painter = queue->painter;
    const int first = painter->queue_count; // The discs borrow the end of the queue.
    add_discs(game, queue, false);
    screen_pass_paint(painter->queue + first, painter->queue_count - first, painter, &map);
    painter->queue_count = first;
    queue->frame->draw_calls += map.draw_calls;
    queue->frame->triangles += map.triangles;
}

// Returns the order of the lit quad that is farthest in front.
static uint64_t light_quads(Painter *painter, const Darkness *darkness, unsigned lit_program)
{
    uint64_t front = 0;
    for (int i = 0; i < painter->queue_count; i++) {
        ScreenQuad *quad = &painter->queue[i];
        const int layer = patch_layer(quad);
        quad->lit = quad->dims && layer >= darkness->first_layer && layer <= darkness->last_layer;
        if (quad->lit) {
            quad->program = quad->program ? quad->program : lit_program;
            front = MAX(front, quad->order);
        }
    }
    return front;
}

static void darken(Painter *painter, Frame *frame)
{
    const Game *game = frame->game;
    const World *world = &game->world;
    LightMap *map = &game->resources->light_map;
    const PatchQueue queue = patches_begin(painter, camera_view_for(game, frame), frame);
    if (!queue.is_2d) {
        log_warning_once("scene_darken() needs a 2D camera: in 3D, darken world->sky");
        return;
    }
    int shrink = 1;
    while ((frame->width / (shrink + 1)) * (frame->height / (shrink + 1)) >= LIGHT_MAP_PIXELS) {
        shrink++;
    }
    Surface *surface = &map->surfaces[frame->view];
    if (!screen_pass_fit(surface, frame->width / shrink, frame->height / shrink)) {
        return;
    }
    draw_light_map(game, &queue);
    frame->light_map = surface->buffers[0];

    // The background is painted already, so a white quad that is lit multiplies it.
    patches_fill_background(&queue, world->camera[camera_drawing(game, frame)].background);
    const ScreenQuad white = {
        .tint = 0xffffff, .lit = true, .program = map->lit_program, .blend = BLEND_MULTIPLY};
    screen_pass_fill(white, painter, frame);

    const uint64_t front = light_quads(painter, &world->darkness, map->lit_program);
    if (frame->scene) { // The 3D renderer has drawn the halos.
        return;
    }
    const int first_halo = painter->queue_count;
    add_discs(game, &queue, true);
    for (int i = first_halo; i < painter->queue_count; i++) {
        painter->queue[i].order = front; // The sort is stable, so they go just in front of it.
    }
}

void sys_draw_darkness(const Game *game, Frame *frame)
{
    LightMap *map = &game->resources->light_map;
    if (!map->loaded) {
        map->loaded = true;
        map->disc_program = shader_load("light", NULL, "");
        map->lit_program = shader_load("canvas", NULL, "#define WITH_LIGHT_MAP\n");
    }
    if (game->world.darkness.on && frame_sees(frame, 0) && map->disc_program && map->lit_program) {
        game->resources->painter.on_flush[FLUSH_DARKNESS] = darken;
    }
}
