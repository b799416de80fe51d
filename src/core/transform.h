// Where an entity is, relative to its parent. Every entity starts with one. Use the setters, or
// write world->transform[e] directly. World matrices catch up, parents first, when sys_transform
// runs and when a tick ends. An entity whose Transform is switched off keeps its last matrix.
#pragma once

#include "types.h"

typedef struct {
    vec3s position;
    versors rotation;
    vec3s scale;
} Transform;
#define TRANSFORM_FIELDS                                                     \
    FIELD(Transform, position), FIELD_OR(Transform, rotation, {0, 0, 0, 1}), \
        FIELD_OR(Transform, scale, {1, 1, 1})

void transform_set_position(World *world, Entity e, vec3s position);
void transform_set_rotation(World *world, Entity e, versors rotation);
void transform_set_scale(World *world, Entity e, vec3s scale);

// Marks the world matrix as out of date. The setters call this, and so does transform_update() when
// it finds a direct write.
void transform_touch(World *world, Entity e);

// Moves at once, with no interpolation between the two ticks. Use it for camera cuts too.
void transform_teleport(World *world, Entity e, vec3s position);

// The world matrix to draw with, `blend` of the way from the last tick to this one.
mat4s transform_blended(const World *world, Entity e, float blend);

// What the world matrix should be, from the Transform and from the parent's matrix as it is.
mat4s transform_matrix(const World *world, Entity e);

// The slow part of position_of().
vec3s transform_position(const World *world, Entity e);

// Recomputes the world matrices of the subtrees that have changed.
void transform_update(World *world);

// The same, but only for entities that are marked dirty. It doesn't look for direct writes.
void transform_update_dirty(World *world);

// Recomputes the matrices of one subtree now. The parent's matrix must be up to date.
void transform_update_tree(World *world, Entity root);
