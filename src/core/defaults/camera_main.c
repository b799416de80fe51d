// Used if a game with com_camera hasn't taken the part `views`: the first camera is the only one.
#include "core.h"

Entity camera_main(const World *world)
{
    return entity_with(world, HAS_CAMERA);
}

View camera_view_under(const World *world, vec2s point, vec2s *at)
{
    *at = VEC2(2 * point.x / CANVAS_WIDTH - 1, 1 - 2 * point.y / CANVAS_HEIGHT);
    return camera_view(world, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT));
}
