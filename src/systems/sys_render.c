// Draws the 3D scene: its lights, models and particles, as they are between the last two ticks, and
// whatever the systems before it have added through render_begin().
#include "core.h"

#include <string.h>

static void add_lights(const World *world, Renderer *renderer, float blend)
{
    EACH (world, e, HAS_LIGHT) {
        const Light *light = &world->light[e];
        const mat4s matrix = transform_blended(world, e, blend);
        const float time = (float)(world->ticks % RENDER_CLOCK_TICKS) * TICK + (float)e;
        const float dip = light->flicker * (0.5f + 0.3f * sinf(11 * time) + 0.2f * sinf(29 * time));
        const vec3s color =
            glms_vec3_scale(color_to_linear(light->color), light->strength * (1 - dip));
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
    for (int i = 0; i < world->particles.count; i++) {
        const Particle particle = particle_shown(world, i, blend);
        const float size = particle.size;
        const vec3s at = particle.position;
        const mat4s matrix = {size, 0, 0, 0, 0, size, 0, 0, 0, 0, size, 0, at.x, at.y, at.z, 1};
        const MeshLook look = {{particle.color},
                               .tint = particle.color,
                               .tint_amount = particle.glows,
                               .no_shadow = true};
        renderer_mesh(&meshes->renderer, meshes_get(meshes, MODEL_CUBE, 0), &matrix, &look);
    }
}

void sys_render(const Game *game, Frame *frame)
{
    Renderer *renderer = render_begin(game, frame);
    add_lights(&game->world, renderer, frame->blend);
    add_models(&game->world, &game->resources->meshes, frame->blend);
    add_particles(&game->world, &game->resources->meshes, frame->blend);
    renderer_end(renderer, &game->resources->painter, frame);
    frame->is_gathering = false;
}
