// Draws the 3D scene: its lights, models and particles, as they are between the last two ticks, and
// whatever the systems before it have added through render_begin().
#include "core.h"

#include <string.h>

static void add_lights(const World *world, Renderer *renderer, float blend)
{
    EACH (world, e, HAS_LIGHT) {
        const Light *light = &world->light[e];
        const mat4s matrix = transform_blended(world, e, blend);
        const vec3s color =
            glms_vec3_scale(color_to_linear(light->color), light_strength(light, world->ticks, e));
        renderer_light(renderer,
                       (PointLight){matrix_column(&matrix, 3), light->range, color, light->halo});
    }
}

static void add_models(const World *world, Meshes *meshes, float blend)
{
    EACH (world, e, HAS_RENDER) {
        const Render *render = &world->render[e];
        const int flash = (int)(render->flash_until - world->ticks);
        MeshLook look = {
            .material = (int)render->material,
            .tint = 0xffffff,
            .tint_amount = (float)flash / FLASH_TICKS,
            .xray = render->xray,
            .no_shadow = render->no_shadow,
        };
        memcpy(look.palette, render->palette, sizeof look.palette);
        const Renderer *renderer = &meshes->renderer;
        if (!look.palette[0] &&
            (renderer->textures[look.material] || renderer->materials[look.material].shader[0])) {
            look.palette[0] = 0xffffff; // It was left out, and black would hide the texture.
        }
        const mat4s matrix = transform_blended(world, e, blend);
        renderer_mesh(&meshes->renderer, meshes_get(meshes, render->model, render->variant),
                      &matrix, &look);
    }
}

static void add_particles(const World *world, Meshes *meshes, float blend)
{
    ParticleCube cube;
    for (int cursor = 0; particle_next_cube(world, blend, &cursor, &cube);) {
        const MeshLook look = {
            {cube.color}, .tint = cube.color, .tint_amount = cube.glows, .no_shadow = true};
        renderer_mesh(&meshes->renderer, meshes_get(meshes, MODEL_CUBE, 0), &cube.matrix, &look);
    }
}

void sys_render(const Game *game, Frame *frame)
{
    Renderer *renderer = render_begin(game, frame);
    add_lights(&game->world, renderer, frame->blend);
    add_models(&game->world, &game->resources->meshes, frame->blend);
    if (!view_is_2d(&renderer->view)) {
        add_particles(&game->world, &game->resources->meshes, frame->blend);
    }
    renderer_end(renderer, &game->resources->painter, frame);
    frame->is_gathering = false;
}
