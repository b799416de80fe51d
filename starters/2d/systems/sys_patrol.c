// Steers each Patrol.
#include "core.h"

static bool is_occupied(const Game *game, vec3s point, uint32_t layers)
{
    return !collide_is_clear(game, convex_box((Box){point, {1, 1, 1}}), layers);
}

void sys_patrol(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_PATROL | HAS_CHARACTER | HAS_COLLIDE) {
        Patrol *patrol = &world->patrol[e];
        Character *body = &world->character[e];
        const Box box = collide_box(world, e);
        const vec3s toe = {box.center.x + copysignf(box.half.x, patrol->speed),
                           box.center.y - box.half.y};
        const bool unsafe = !is_occupied(game, toe, LAYER_WALL | LAYER_LEDGE) ||
                            is_occupied(game, toe, LAYER_THORNS);
        if (body->wall_normal.x * patrol->speed < 0 || (body->ground.entity && unsafe)) {
            patrol->speed = -patrol->speed;
        }
        body->velocity.x = patrol->speed;
        world->sprite[e].flip_x = patrol->speed < 0;
    }
}
