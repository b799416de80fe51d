// The camera of --check. Only the parts that show a 2D file bring it.
#include "core.h"

#include "check_camera.h"

void camera_show_area(Game *game, Rect area, Color background)
{
    const vec2s canvas = game->resources->check_canvas;
    const float zoom = fmaxf(fmaxf(area.width, 1) / canvas.x, fmaxf(area.height, 1) / canvas.y);
    const vec3s middle = {area.x + area.width / 2, -area.y - area.height / 2, 0};
    ADD(spawn_at(&game->world, middle), Camera, .height = zoom * CANVAS_HEIGHT,
        .background = background);
}
