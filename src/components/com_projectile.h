// Something shot or thrown. A bullet hurts the first thing that its Collide `hits`. A bomb, which
// has a fuse, hurts everything near it when that runs out. Either is then destroyed.
#pragma once

#include "types.h"

typedef struct {
    int damage;
    float knock;   // How far it pushes what it hurts, in world units.
    float fuse;    // Seconds left; 0 for a bullet.
    float radius;  // Of a bomb's blast.
    Action on_end; // `other` is what a bullet hit.
} Projectile;
#define PROJECTILE_FIELDS                                                         \
    FIELD(Projectile, damage), FIELD(Projectile, knock), FIELD(Projectile, fuse), \
        FIELD(Projectile, radius), FIELD_ENUM(Projectile, on_end, ACTIONS)

// Spawns a blueprint that has a Projectile and a Move. A bullet flies toward `to` and past it,
// and a bomb comes to rest there. It flies level with its +Z ahead, or if its Collide is flat, in
// the XY plane with its +X ahead. Returns 0 if the world is full.
Entity projectile_launch(World *world, Blueprint blueprint, vec3s from, vec3s to, int damage);

// From one point to another, in the plane that `e` moves in.
vec3s projectile_way(const World *world, Entity e, vec3s from, vec3s to);
