#include "core.h"

Rect camera_area(const Camera *camera)
{
    const Rect area = camera->viewport;
    return area.width > 0 && area.height > 0 ? area : (Rect){0, 0, 1, 1};
}

// `size` is its viewport's, in canvas units.
static View view_from(const World *world, Entity e, const mat4s *matrix, vec2s size)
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
        .size = glms_vec2_scale(size, height / (CANVAS_HEIGHT * camera_area(&camera).height)),
        .perspective = camera.fov > 0,
        .depth = camera.depth,
    };
}

View camera_view(const World *world, vec2s canvas_size)
{
    return camera_view_of(world, camera_main(world), canvas_size);
}

View camera_view_of(const World *world, Entity camera, vec2s canvas_size)
{
    const Rect area = camera_area(&world->camera[camera]);
    const vec2s size = {canvas_size.x * area.width, canvas_size.y * area.height};
    return view_from(world, camera, &world->matrix[camera], size);
}

Entity camera_drawing(const Game *game, const Frame *frame)
{
    return frame->camera ? frame->camera : camera_main(&game->world);
}

View camera_view_for(const Game *game, const Frame *frame)
{
    const World *world = &game->world;
    const Entity e = camera_drawing(game, frame);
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
    return camera_project_by(world, camera_main(world), point);
}

vec2s camera_project_by(const World *world, Entity camera, vec3s point)
{
    const View view = camera_view_of(world, camera, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT));
    const vec2s at = view_project(&view, point);
    const Rect area = camera_area(&world->camera[camera]);
    return VEC2((2 * area.x + (1 + at.x) * area.width) * CANVAS_WIDTH / 2,
                (2 * area.y + (1 - at.y) * area.height) * CANVAS_HEIGHT / 2);
}

vec3s camera_unproject(const World *world, vec2s point)
{
    vec2s at;
    const View view = camera_view_under(world, point, &at);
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
