// Builds levels as Blender would give them, of many turned, scaled and mirrored meshes, and puts
// guards in them.
#pragma once

#include "files.h"

#define STOREY 3.0f

static inline Entity add_mesh(Model model, vec3s at, vec3s scale, versors rotation)
{
    const Builder mesh = spawn_at(world, at);
    ADD(mesh, Transform, .rotation = rotation, .scale = scale);
    ADD(mesh, Render, model);
    ADD(mesh, Collide, .shape = COLLIDE_MESH, .layer = LAYER_GROUND);
    return mesh.entity;
}

static inline Entity add_box(vec3s at, vec3s size)
{
    const Builder box = spawn_at(world, at);
    ADD(box, Collide, size, LAYER_GROUND);
    return box.entity;
}

// A mirrored slab, with the middle of its top at a point.
static inline Entity add_slab(vec3s top, vec3s size, float yaw)
{
    return add_mesh(MODEL_CUBE, VEC3(top.x, top.y - size.y / 2, top.z),
                    VEC3(-size.x, size.y, size.z), rotation_degrees(0, yaw, 0));
}

static inline float yaw_between(vec3s from, vec3s to)
{
    return glm_deg(atan2f(to.x - from.x, to.z - from.z));
}

// It stands on the line between two points.
static inline Entity add_wall(vec3s from, vec3s to, float height)
{
    const vec3s top = vec3_along(glms_vec3_lerp(from, to, 0.5f), VEC3(0, 1, 0), height);
    return add_slab(top, VEC3(0.1f, height, level_distance(from, to)), yaw_between(from, to));
}

// Gives the middle of the doorway.
static inline vec3s add_wall_with_door(vec3s from, vec3s to, float share, float width)
{
    const vec3s door = glms_vec3_lerp(from, to, share);
    const vec3s along = level_direction(from, to);
    add_wall(from, vec3_along(door, along, -width / 2), 2.8f);
    add_wall(vec3_along(door, along, width / 2), to, 2.8f);
    return door;
}

// One open face, which looks downward.
static inline Entity add_ramp(vec3s from, vec3s to, float width)
{
    const float pitch = glm_deg(atan2f(to.y - from.y, level_distance(from, to)));
    return add_mesh(MODEL_PLANE, glms_vec3_lerp(from, to, 0.5f),
                    VEC3(width, -1, glms_vec3_distance(from, to)),
                    rotation_degrees(-pitch, yaw_between(from, to), 0));
}

static inline void add_stairs(vec3s from, vec3s to, float width, int steps)
{
    for (int i = 0; i < steps; i++) {
        vec3s top = glms_vec3_lerp(from, to, ((float)i + 0.5f) / (float)steps);
        top.y += (to.y - from.y) / (float)steps / 2;
        add_slab(top, VEC3(width, top.y - from.y, level_distance(from, to) / (float)steps),
                 yaw_between(from, to));
    }
}

// It is 0.8 wide and 1.8 tall, and walks 4 a second.
static inline Entity add_guard(vec3s feet, CollideShape shape)
{
    const Builder guard = spawn_at(world, feet);
    ADD(guard, Collide, {0.8f, 1.8f, 0.8f}, .shape = shape, .standing = true,
        .blocked_by = LAYER_GROUND | LAYER_LEVEL);
    ADD(guard, Character, .step = 0.3f);
    ADD(guard, Navigate, .speed = 4);
    return guard.entity;
}

static inline Entity add_prey(vec3s feet)
{
    const Entity prey = add_guard(feet, COLLIDE_CAPSULE);
    world->collide[prey].layer = LAYER_HERO;
    return prey;
}
