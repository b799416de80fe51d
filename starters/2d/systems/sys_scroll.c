// Makes the camera follow the hero, and keeps it inside the map in any shape of window.
#include "core.h"

#define LEAD 0.35f  // Seconds of running that it looks ahead by.
#define RISE 18.0f  // Pixels that it looks above the hero.
#define SLACK 36.0f // Pixels that the hero can jump above the centre before the camera follows.

// A map that is smaller than the view stays in the middle.
static float keep_in_map(float value, float middle, float half_map, float half_view)
{
    const float room = fmaxf(half_map - half_view, 0);
    return glm_clamp(value, middle - room, middle + room);
}

void sys_scroll(Game *game)
{
    World *world = &game->world;
    const Entity camera = entity_with(world, HAS_CAMERA);
    const Entity hero = entity_with(world, HAS_HERO);
    const Entity map = entity_with(world, HAS_TILEMAP);
    if (!camera || !hero || !map) {
        return;
    }
    const vec3s at = position_of(world, hero);
    const Box bounds = tilemap_bounds(game, map);
    const vec2s view = camera_view(world, VEC2(CANVAS_WIDEST, CANVAS_TALLEST)).size;
    const float ahead = LEAD * world->body[hero].velocity.x;
    const bool in_air = has(world, hero, HAS_BODY) && !world->body[hero].grounded;
    const float height = in_air && world->ticks > 1
                             ? glm_clamp(position_of(world, camera).y, at.y - SLACK, at.y + RISE)
                             : at.y + RISE;
    const vec3s wanted = {keep_in_map(at.x + ahead, bounds.center.x, bounds.half.x, view.x / 2),
                          keep_in_map(height, bounds.center.y, bounds.half.y, view.y / 2)};
    if (world->ticks == 1) {
        transform_teleport(world, camera, wanted);
    } else {
        transform_set_position(world, camera,
                               glms_vec3_lerp(position_of(world, camera), wanted, 5 * TICK));
    }
}
