// A weapon. A controller sets `target` and pulls the `trigger`, and sys_shoot does the rest.
// In 2D, give both the shooter and the bullet a flat Collide.
#pragma once

#include "types.h"

typedef struct {
    Blueprint bullet;
    int damage;
    int count;      // Bullets in each shot.
    float spread;   // Radians between them.
    float height;   // Of the muzzle, above the entity's origin.
    float cooldown; // Seconds between shots.
    int haste;      // Per cent by which cooling down and reloading are quicker.
    int capacity;   // Shots between reloads. 0 never runs out.
    float reload;   // Seconds. It starts by itself when the last shot is gone.
    Action on_fire;
    Action on_reload; // At the start, and again at the end, when `reloading` is 0.

    vec3s target;
    bool trigger; // This and `wants_reload` are cleared in each tick.
    bool wants_reload;
    int ammo;        // If left at 0, the weapon begins with a reload.
    float wait;      // Seconds until it can fire.
    float reloading; // Seconds left.
} Shoot;
#define SHOOT_FIELDS                                                                              \
    FIELD_ENUM(Shoot, bullet, BLUEPRINTS), FIELD_OR(Shoot, damage, 1), FIELD_OR(Shoot, count, 1), \
        FIELD(Shoot, spread), FIELD(Shoot, height), FIELD_OR(Shoot, cooldown, 0.5f),              \
        FIELD(Shoot, haste), FIELD(Shoot, capacity), FIELD_OR(Shoot, reload, 1),                  \
        FIELD_ENUM(Shoot, on_fire, ACTIONS), FIELD_ENUM(Shoot, on_reload, ACTIONS),               \
        FIELD(Shoot, target), FIELD(Shoot, trigger), FIELD(Shoot, wants_reload),                  \
        FIELD(Shoot, ammo), FIELD(Shoot, wait), FIELD(Shoot, reloading)
