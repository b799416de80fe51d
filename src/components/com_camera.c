#include "core.h"

static View view_from(const World *world, Entity e, const mat4s *matrix, vec2s canvas_size)
{
    const mat4s identity = GLMS_MAT4_IDENTITY_INIT;
    matrix = e ? matrix : &identity;
    const Camera camera = e ? world->camera[e] : (Camera){.height = CANVAS_HEIGHT};
    const float height =
        camera.fov > 0 ? 2 * tanf(glm_rad(MIN(camera.fov, 170)) / 2) : camera.height;
    return (View){
        .center = matrix_column(matrix, 3),
        .right = glms_vec3_normalize(matrix_column(matrix, 0)),
        .up = glms_vec3_normalize(matrix_column(matrix, 1)),
        .back = glms_vec3_normalize(matrix_column(matrix, 2)),
        .size = glms_vec2_scale(canvas_size, height / CANVAS_HEIGHT),
        .perspective = camera.fov > 0,
        .depth = camera.depth,
    };
}

View camera_view(const World *world, vec2s canvas_size)
{
    const Entity e = entity_with(world, HAS_CAMERA);
    return view_from(world, e, &world->matrix[e], canvas_size);
}

View camera_view_for(const Game *game, const Frame *frame)
{
    const World *world = &game->world;
    const Entity e = entity_with(world, HAS_CAMERA);
    const mat4s matrix = transform_blended(world, e, frame->blend);
    View view = view_from(world, e, &matrix, frame->canvas_size);
    view.center = glms_vec3_add(view.center, frame->camera_shift);
    if (game->resources->options.shake) {
        // It goes on shaking in a hit-stop, when there are no ticks.
        Random random = {world->ticks / 2, 3 * (uint32_t)(game->resources->pace.stop * 30)};
        view.center = glms_vec3_add(view.center, random_vec3(&random, world->camera[e].shake));
    }
    game->resources->view = view;
    return view;
}

vec2s camera_project(const World *world, vec3s point)
{
    const View view = camera_view(world, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT));
    const vec2s at = view_project(&view, point);
    return VEC2((1 + at.x) * CANVAS_WIDTH / 2, (1 - at.y) * CANVAS_HEIGHT / 2);
}

vec3s camera_unproject(const World *world, vec2s point)
{
    const View view = camera_view(world, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT));
    const vec2s at = {2 * point.x / CANVAS_WIDTH - 1, 1 - 2 * point.y / CANVAS_HEIGHT};
    const vec3s from = view_unproject(&view, at);
    const vec3s ray = view_ray(&view, at);
    return vec3_along(from, ray, ray.z != 0 ? -from.z / ray.z : 0);
}

void camera_shake(World *world, float amount)
{
    EACH (world, e, HAS_CAMERA) {
        world->camera[e].shake = MAX(world->camera[e].shake, amount);
    }
}
