// Draws the scene: its lights, models and particles, as they are between the last two ticks.
// Needs: com_camera, com_emit_particles, com_light, com_render.
#include "core.h"

#include <string.h>

enum { CLOCK_TICKS = 3600 * TICKS_PER_SECOND }; // A float can't count smoothly for much longer.

static void add_materials(Renderer *renderer)
{
#define AS_MATERIAL_DATA(id, ...) [id] = {__VA_ARGS__},
    static const MaterialData materials[] = {ALL_MATERIALS(AS_MATERIAL_DATA)};
    while (renderer->material_count < MATERIAL_COUNT) {
        renderer_add_material(renderer, &materials[renderer->material_count]);
    }
}

// The last scene's meshes go, and this one's are made now, so that none makes a hitch in play.
// They are drawn in this order, so a scene that spawns its ground last shades no hidden ground.
static void change_scene(const World *world, Meshes *meshes)
{
    renderer_drop_meshes(&meshes->renderer);
    memset(meshes->slots, 0, sizeof meshes->slots);
    meshes_get(meshes, MODEL_CUBE, 0); // First, since it stands in for any that don't fit.
    for (Entity e = 1; e <= world->last; e++) {
        meshes_get(meshes, world->render[e].model, world->render[e].variant);
    }
}

static void add_lights(const World *world, Renderer *renderer, float blend)
{
    EACH (world, e, HAS_LIGHT) {
        const Light *light = &world->light[e];
        const mat4s matrix = transform_blended(world, e, blend);
        const float time = (float)(world->ticks % CLOCK_TICKS) * TICK + (float)e;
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
        Look look = {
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
    const Particles *particles = &world->particles;
    const float rewind = particles->moved_tick == world->ticks ? (1 - blend) * TICK : 0;
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->list[i];
        const float age = particle->age / particle->lifespan;
        const float size = particle->size * (1 - age * age);
        const vec3s at =
            vec3_along(particle->position, particle->velocity, -fminf(rewind, particle->age));
        const mat4s matrix = {size, 0, 0, 0, 0, size, 0, 0, 0, 0, size, 0, at.x, at.y, at.z, 1};
        const Color color = color_mix(particle->color, particle->end_color, age);
        const Look look = {
            {color}, .tint = color, .tint_amount = particle->glows, .no_shadow = true};
        renderer_mesh(&meshes->renderer, meshes_get(meshes, MODEL_CUBE, 0), &matrix, &look);
    }
}

void sys_render(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    Meshes *meshes = &game->resources->meshes;
    if (meshes->scene != game->resources->scenes) {
        meshes->scene = game->resources->scenes;
        add_materials(&meshes->renderer);
        change_scene(world, meshes);
    }
    const float time = ((float)(world->ticks % CLOCK_TICKS) + frame->blend) * TICK;
    renderer_begin(&meshes->renderer, frame, camera_view_for(game, frame), world->sky, time);
    add_lights(world, &meshes->renderer, frame->blend);
    add_models(world, meshes, frame->blend);
    add_particles(world, meshes, frame->blend);
#ifdef LEVEL_FIELDS
    level_draw(game, &meshes->renderer);
#endif
#ifdef ANIMATION_FIELDS
    billboards_draw(game, &meshes->renderer, frame->blend);
#endif
    renderer_end(&meshes->renderer, frame);
}
