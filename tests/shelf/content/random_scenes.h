// Random scenes with every shape of collider, flat or in a level, and shapes to query them with.
#pragma once

#include "files.h"

enum { SCENE_KINDS = 2, THINGS = 36, LEVEL_SIDE = 6 };

static Random dice;
static bool flat;

static inline vec3s random_place(float reach)
{
    vec3s place = glms_vec3_adds(random_vec3(&dice, reach), 3);
    place.z = flat ? 0 : place.z;
    return place;
}

static inline vec3s random_way(float reach)
{
    vec3s way = random_vec3(&dice, reach);
    const int axis = random_int(&dice, 0, 8); // Some are level, or follow a wall.
    way.raw[axis % 3] *= (float)(axis > 2);
    way.z = flat ? 0 : way.z;
    return way;
}

static inline versors random_turn(void)
{
    const vec3s angles = random_vec3(&dice, random_chance(&dice, 0.8f) ? 180 : 0);
    return rotation_degrees(flat ? 0 : angles.x, flat ? 0 : angles.y, angles.z);
}

static inline uint32_t random_layers(void)
{
    return (uint32_t)random_int(&dice, 1, 15);
}

static inline void add_random_collide(Builder thing)
{
    Collide *collide = ADD(thing, Collide, 0);
    collide->shape = (CollideShape)random_int(&dice, 0, flat ? COLLIDE_PRISM : COLLIDE_MESH);
    collide->shape = collide->shape == COLLIDE_POLYGON && !flat ? COLLIDE_PRISM : collide->shape;
    collide->size = glms_vec3_adds(random_vec3(&dice, 1), 1.5f);
    collide->size.z = flat ? 0 : collide->size.z;
    collide->layer = (uint32_t)random_int(&dice, 0, 7);
    collide->dynamic = random_chance(&dice, 0.5f);
    collide->turns = random_chance(&dice, 0.5f);
    collide->offset = random_way(random_chance(&dice, 0.5f) ? 1 : 0);
    collide->standing = collide->shape <= COLLIDE_SPHERE && random_chance(&dice, 0.3f);
    collide->corners = random_int(&dice, 3, MAX_POLYGON_CORNERS);
    for (int i = 0; i < collide->corners; i++) {
        const float angle = 2 * GLM_PIf * (float)i / (float)collide->corners;
        const float reach = random_float(&dice, 0.5f, 1.5f);
        collide->points[i] = VEC2(reach * cosf(angle) + 0.5f, reach * sinf(angle));
    }
    if (collide->shape >= COLLIDE_HULL) {
        const bool is_cone = collide->shape == COLLIDE_MESH && random_chance(&dice, 0.3f);
        const uint32_t steps = (uint32_t)random_int(&dice, 1, 3);
        ADD(thing, Render, is_cone ? MODEL_CONE : MODEL_STAIRS, steps);
        vec3s scale = glms_vec3_adds(random_vec3(&dice, 0.5f), 1);
        scale.x *= random_chance(&dice, 0.3f) ? -1 : 1;
        transform_set_scale(world, built(thing), scale);
    }
}

// A third are children, of a parent that is turned and scaled, and may be mirrored.
static inline void add_random_thing(void)
{
    const Builder root = spawn_at(world, random_place(7));
    transform_set_rotation(world, built(root), random_turn());
    if (random_chance(&dice, 0.67f)) {
        add_random_collide(root);
        return;
    }
    const float scale = random_float(&dice, 0.5f, 1.5f);
    const bool is_mirrored = random_chance(&dice, 0.5f);
    transform_set_scale(world, built(root), VEC3(is_mirrored ? -scale : scale, scale, scale));
    CHILD (root, child) {
        transform_set_position(world, built(child), random_way(2));
        transform_set_rotation(world, built(child), random_turn());
        add_random_collide(child);
    }
}

static inline void enter_random_scene(int seed)
{
    begin_with_saves(1, SCENE_EMPTY, "");
    dice = (Random){(uint32_t)seed + 1};
    flat = seed % SCENE_KINDS;
    if (!flat) {
        put_json("levels/block.json",
                 "{'tilesets': [{'type': 'palette'}], 'layers': [{'parts': [{'size': 4, 'cells': "
                 "[{'x': 0, 'y': 0, 'z': 0, 'size': 2, 'faces': [0, 0, 0, 0, 0, 0]}]}]}]}");
        enter_level("block");
        level_clear(game, VEC3(1, 1, 1));
        for (int i = 0; i < 12; i++) {
            level_set(game, random_place(LEVEL_SIDE / 2.0f), (LevelBlock){0});
        }
    }
    for (int i = 0; i < THINGS; i++) {
        add_random_thing();
    }
    transform_update(world);
}

static inline Convex random_probe(void)
{
    const vec3s at = random_place(8);
    const Box box = {at, glms_vec3_adds(random_vec3(&dice, 0.4f), 0.6f)};
    const vec3s end = glms_vec3_add(at, random_way(1.5f));
    const Convex shapes[] = {convex_box(box), convex_turned(convex_box(box), random_turn()),
                             convex_sphere(at, box.half.x), convex_capsule(at, end, box.half.x)};
    Convex shape = shapes[random_int(&dice, 0, COUNT(shapes) - 1)];
    shape.flat = flat;
    return shape;
}

static inline const Contact *contact_of(Entity self, Entity other)
{
    for (int i = 0; i < world->contacts.count; i++) {
        const Contact *contact = &world->contacts.list[i];
        if (contact->self.entity == self && contact->other.entity == other) {
            return contact;
        }
    }
    return NULL;
}
