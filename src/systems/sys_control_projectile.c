// Lands the bullets that touched something in the last tick, and burns the fuses of bombs.
#include "core.h"

static void hit_target(World *world, Entity e, Entity target, vec3s direction)
{
    const Projectile *projectile = &world->projectile[e];
    if (health_hit(world, target, projectile->damage) && has(world, target, HAS_MOVE)) {
        Move *move = &world->move[target];
        move->push = vec3_along(move->push, direction, projectile->knock * PUSH_DRAG);
    }
}

static void end_projectile(Game *game, Entity e, Entity target)
{
    const Ref self = ref_to(&game->world, e);
    dispatch(game, game->world.projectile[e].on_end, e, target);
    entity_destroy(&game->world, ref_get(&game->world, self));
}

static void explode_bomb(Game *game, Entity e)
{
    World *world = &game->world;
    const vec3s center = position_of(world, e);
    EACH (world, target, HAS_HEALTH) {
        const vec3s way = projectile_way(world, e, center, position_of(world, target));
        if (glms_vec3_norm(way) < world->projectile[e].radius) {
            hit_target(world, e, target, glms_vec3_normalize(way));
        }
    }
    end_projectile(game, e, 0);
}

void sys_control_projectile(Game *game)
{
    World *world = &game->world;
    for (int i = 0; i < world->contacts.count; i++) {
        const Entity e = ref_get(world, world->contacts.list[i].self);
        const Entity target = ref_get(world, world->contacts.list[i].other);
        if (target && has(world, e, HAS_PROJECTILE) && world->projectile[e].fuse == 0) {
            hit_target(world, e, target, world->move[e].direction);
            end_projectile(game, e, target);
        }
    }
    EACH (world, e, HAS_PROJECTILE) {
        Projectile *projectile = &world->projectile[e];
        if (projectile->fuse > TICK) {
            projectile->fuse -= TICK;
        } else if (projectile->fuse > 0) {
            explode_bomb(game, e);
        }
    }
}
