// Keeps the picture within the bounds of camera_follow(), in a window whose shape the last tick
// didn't know: in a replay, under a bot, or during a pause. It comes before all that draws.
#include "core.h"

void sys_camera_bounds(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    const Entity e = camera_drawing(game, frame);
    const CameraFollow *follow = camera_follow_of(world, e);
    if (follow) {
        const mat4s matrix = transform_blended(world, e, frame->blend);
        const vec3s center = matrix_column(&matrix, 3);
        const vec2s size = camera_view_for(game, frame).size;
        frame->camera_shift = glms_vec3_sub(camera_within_bounds(follow, center, size), center);
    }
}
