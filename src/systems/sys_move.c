// Moves each entity by its direction and its push.
#include "core.h"

void sys_move(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TRANSFORM | HAS_MOVE) {
        EACH_AHEAD (e, ahead) {
            PREFETCH(world->move[ahead]);
            PREFETCH(world->generation[ahead]);
            PREFETCH(world->transform[ahead].position);
            PREFETCH(world->snap_tick[ahead]);
        }
        if (world->snap_tick[e] >= world->ticks) {
            continue; // Just spawned or teleported: a sweep would have no starting point.
        }
        Move *move = &world->move[e];
        const vec3s velocity = vec3_along(move->push, move->direction, move->speed);
        if (glms_vec3_norm2(velocity) > 0) {
            transform_set_position(world, e,
                                   vec3_along(world->transform[e].position, velocity, TICK));
        }
        const bool spent = glms_vec3_norm2(move->push) < 0.01f;
        move->push = spent ? VEC3(0) : glms_vec3_scale(move->push, 1 - PUSH_DRAG * TICK);
    }
}
