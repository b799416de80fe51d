// Draws the 3D scene: its lights, models and particles, as they are between the last two ticks, and
// whatever the systems before it have added through render_begin().
#include "core.h"

#include <string.h>

static bool is_in_tree(const World *world, Entity e, Entity root)
{
    while (root && e && e != root) {
        e = world->node[e].parent;
    }
    return e && e == root;
}

static void add_models(const Game *game, Renderer *renderer, const Frame *frame)
{
    const World *world = &game->world;
    const Entity hidden = ref_get(world, world->camera[camera_drawing(game, frame)].hides);
    EACH (world, e, HAS_RENDER) {
        const Render *render = &world->render[e];
        if (!frame_sees(frame, render->groups)) {
            continue;
        }
        const int flash = (int)(render->flash_until - world->ticks);
        MeshLook look = {
            .material = (int)render->material,
            .tint = 0xffffff,
            .tint_amount = (float)flash / FLASH_TICKS,
            .xray = render->xray,
            .no_shadow = render->no_shadow,
            .only_shadow = is_in_tree(world, e, hidden),
            .texture = frame->monitors[clamp_int(render->monitor, 0, MAX_VIEWS - 1)],
            .params = render->params,
        };
        memcpy(look.palette, render->palette, sizeof look.palette);
        uint32_t variant = render->variant;
        render_pose(game, e, frame->blend, &look, &variant);
        const int mesh = meshes_get(game, render->model, variant);
        if (!look.palette[0] &&
            (look.texture || renderer->meshes[mesh].has_finish ||
             renderer->maps[look.material].color || renderer->materials[look.material].shader[0])) {
            look.palette[0] = 0xffffff; // It was left out, and black would hide the texture.
        }
        const mat4s matrix = transform_blended(world, e, frame->blend);
        renderer_mesh(renderer, mesh, &matrix, &look);
    }
}

static void add_particles(const Game *game, Renderer *renderer, float blend)
{
    ParticleCube cube;
    for (int cursor = 0; particle_next_cube(&game->world, blend, &cursor, &cube);) {
        const MeshLook look = {
            {cube.color}, .tint = cube.color, .tint_amount = cube.glows, .no_shadow = true};
        renderer_mesh(renderer, meshes_get(game, MODEL_CUBE, 0), &cube.matrix, &look);
    }
}

void sys_render(const Game *game, Frame *frame)
{
    Renderer *renderer = render_begin(game, frame);
    add_models(game, renderer, frame);
    if (!view_is_2d(&renderer->view) && frame_sees(frame, 0)) {
        add_particles(game, renderer, frame->blend);
    }
    renderer_end(renderer, &game->resources->painter, frame);
    frame->is_gathering = false;
}
