// Casts a ray from the pointer, and finds the nearest Select on it.
#include "core.h"

#include "math/box.h"

void sys_select(Game *game)
{
    World *world = &game->world;
    vec2s at;
    const View view = camera_view_under(world, game->input.pointer, &at);
    Selection selection = {.from = view_unproject(&view, at), .direction = view_ray(&view, at)};

    const vec3s ray = glms_vec3_scale(selection.direction, 2 * view_depth(&view));
    float nearest = INFINITY;
    EACH (world, e, HAS_SELECT) {
        Box box = {position_of(world, e), glms_vec3_scale(world->select[e].size, 0.5f)};
        box.center.y += box.half.y;
        const float distance = box_cast((Box){selection.from}, ray, box);
        if (distance < nearest) {
            nearest = distance;
            selection.entity = ref_to(world, e);
        }
    }
    world->selection = selection;
}
