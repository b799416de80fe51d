// Everything that a scene can be made of. Each takes a Builder that is already in place: on the
// ground under the thing, or, for a platform, in the middle of its top.
#pragma once

#include "core.h"

#define SEA_LEVEL (-11.0f)

// blu_chicks.c
void blu_player(Builder player);
void blu_camera(Builder camera, Entity player);
void blu_friend(Builder chick, Entity player, Color color, const char *words);

// blu_scenery.c
void blu_island(Builder island, int width, int depth);
void blu_rock(Builder rock, vec3s size);
void blu_tree(Builder tree, Color leaves);
void blu_cloud(Builder cloud);
void blu_sea(Builder sea);
void blu_lighthouse(Builder tower);
void light_the_lamp(Builder lamp);

// blu_toys.c
void blu_star(Builder star);
void blu_crate(Builder crate);
void blu_raft(Builder raft, vec3s trip, float seconds);
void blu_glass(Builder glass, float delay);
void blu_mushroom(Builder mushroom);

// Mixins. A Collide is centred on its entity, so this adds a child at `center`.
static inline void solid(Builder parent, vec3s center, vec3s size, Layer layer)
{
    CHILD (parent, box) {
        ADD(box, Transform, .position = center);
        ADD(box, Collide, .size = size, .layer = layer);
        ADD(box, RigidBody, BODY_STATIC);
    }
}

// Raises a root by `height`, so that a centred shape stands on the ground.
static inline void lift(Builder builder, float height)
{
    const Entity e = built(builder);
    if (e) {
        const vec3s place = builder.world->transform[e].position;
        transform_set_position(builder.world, e, VEC3(place.x, place.y + height, place.z));
    }
}
