#include "core.h"

Hit collide_pick(const Game *game, vec2s point, uint32_t layers)
{
    vec2s at;
    const View view = camera_view_under(&game->world, point, &at);
    const vec3s direction = view_ray(&view, at);
    const float depths = view.perspective ? -1 / glms_vec3_dot(direction, view.back) : 2;
    return collide_ray(game, view_unproject(&view, at), direction, depths * view_depth(&view),
                       layers);
}
