#include "core.h"

vec3s stick_to_ground(const World *world, vec2s stick)
{
    const vec3s right = camera_view(world, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT)).right;
    return VEC3(right.x * stick.x + right.z * stick.y, 0, right.z * stick.x - right.x * stick.y);
}

bool in_line_of_fire(const Game *game, Entity from, Entity to)
{
    const World *world = &game->world;
    return collide_way_is_clear(game, position_of(world, from), position_of(world, to),
                                BULLET_WIDTH, LAYER_WALL);
}
