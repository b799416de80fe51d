#include "core.h"

Hit collide_pick(const Game *game, vec2s point, uint32_t layers)
{
    const View view = camera_view(&game->world, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT));
    const vec2s at = {2 * point.x / CANVAS_WIDTH - 1, 1 - 2 * point.y / CANVAS_HEIGHT};
    const vec3s direction = view_ray(&view, at);
    const float depths = view.perspective ? -1 / glms_vec3_dot(direction, view.back) : 2;
    return collide_ray(game, view_unproject(&view, at), direction, depths * view_depth(&view),
                       layers);
}
