// Fires, cools down and reloads each weapon.
#include "core.h"

static void fire_bullets(Game *game, Entity e)
{
    World *world = &game->world;
    Shoot *shoot = &world->shoot[e];
    // From the shooter's middle, so that a bullet can't start beyond a wall that the shooter
    // touches.
    const vec3s from = glms_vec3_add(position_of(world, e), VEC3(0, shoot->height, 0));
    const bool flat = collide_is_flat(world, e);
    vec3s way = projectile_way(world, e, from, shoot->target);
    if (glms_vec3_norm(way) < 0.01f) {
        way = matrix_column(&world->matrix[e], flat ? 0 : 2);
    }
    for (int i = 0; i < shoot->count; i++) {
        const float angle = shoot->spread * ((float)i - (float)(shoot->count - 1) / 2);
        const vec3s turned =
            flat ? glms_vec3_rotate(way, angle, VEC3(0, 0, 1)) : level_turn(way, angle);
        projectile_launch(world, shoot->bullet, from, glms_vec3_add(from, turned), shoot->damage);
    }
    shoot->ammo -= shoot->capacity > 0;
    dispatch(game, shoot->on_fire, e, 0);
}

void sys_shoot(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_SHOOT) {
        Shoot *shoot = &world->shoot[e];
        const float passed = TICK * (1 + (float)shoot->haste / 100);
        const bool trigger = shoot->trigger;
        const bool wants_reload = shoot->wants_reload || shoot->ammo <= 0;
        shoot->trigger = shoot->wants_reload = false;
        // Counted toward the next shot, so that the rate isn't rounded down to whole ticks.
        const float overdue = shoot->wait > 0 ? passed - shoot->wait : 0;
        shoot->wait = MAX(shoot->wait - passed, 0);

        if (shoot->reloading > passed) {
            shoot->reloading -= passed;
        } else if (shoot->reloading > 0) {
            shoot->reloading = 0;
            shoot->ammo = shoot->capacity;
            dispatch(game, shoot->on_reload, e, 0);
        } else if (wants_reload && shoot->ammo < shoot->capacity) {
            shoot->reloading = MAX(shoot->reload, TICK);
            dispatch(game, shoot->on_reload, e, 0);
        } else if (trigger && shoot->wait == 0) {
            shoot->wait = MAX(shoot->cooldown - overdue, 0);
            fire_bullets(game, e);
        }
    }
}
