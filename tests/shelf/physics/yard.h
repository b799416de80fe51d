// A fresh game for each test, and the bodies that most tests put in it.
#pragma once

#include "test.h"

#include "core.h"

#define STAGED(test) cmocka_unit_test_setup_teardown(test, yard_open, yard_close)

#define assert_vec3(value, tolerance, ...) \
    assert_near(glms_vec3_distance(value, VEC3(__VA_ARGS__)), 0, tolerance)
#define assert_at(e, ...) assert_vec3(position_of(world, e), 2e-3, __VA_ARGS__)
#define assert_on(e, under) assert_int_equal(ref_get(world, world->rigid_body[e].ground), under)
#define assert_dispatched(action, times) assert_int_equal(game->state.dispatched[action], times)

enum { SECOND = TICKS_PER_SECOND };

static Game *game;
static World *world;

static inline int yard_open(void **unused)
{
    (void)unused;
    game = game_new(1);
    world = &game->world;
    game_begin(game, SCENE_EMPTY);
    return 0;
}

static inline int yard_close(void **unused)
{
    (void)unused;
    game_free(game);
    return 0;
}

static inline void step(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_step(game, (Input){0});
    }
}

// Spawns as a scene does: the entity has its place before the next tick.
static inline Builder place(vec3s position)
{
    const Builder builder = spawn_at(world, position);
    transform_update(world);
    return builder;
}

static inline Entity add_body(BodyKind kind, vec3s position, vec3s size)
{
    const Builder body = place(position);
    ADD(body, Collide, size, kind == BODY_DYNAMIC ? LAYER_CRATE : LAYER_GROUND);
    ADD(body, RigidBody, kind);
    return body.entity;
}

// It is a centimetre thick, and its top is at 0.
static inline Entity add_floor(void)
{
    return add_body(BODY_STATIC, VEC3(0, -0.005f, 0), VEC3(400, 0.01f, 400));
}

static inline Entity add_crate(float x, float y, float z)
{
    return add_body(BODY_DYNAMIC, VEC3(x, y, z), VEC3(1, 1, 1));
}

// Boxes of mixed sizes and masses, `unit` or so across, over 20 by 20 units and up to `height`.
// Each has a height of its own, so none begins inside another.
static inline void add_rain(int count, float unit, float height)
{
    for (int i = 0; i < count; i++) {
        vec3s at = random_vec3(&world->layout, 10 * unit);
        at.y = height * (float)(i + 1) / (float)count;
        const vec3s size = glms_vec3_adds(random_vec3(&world->layout, unit / 2), unit);
        RigidBody *body = &world->rigid_body[add_body(BODY_DYNAMIC, at, size)];
        body->mass = powf(10, random_float(&world->layout, -1, 2));
        body->gravity *= unit;
    }
}

// A dynamic body that turns. With no Z in its size, it is flat.
static inline Entity add_tumbler(CollideShape shape, vec3s position, vec3s size)
{
    const Builder body = place(position);
    ADD(body, Collide, size, LAYER_CRATE, .shape = shape);
    ADD(body, RigidBody, .turns = true);
    return body.entity;
}

// A unit across, in 2D or in 3D.
static inline vec3s unit_size(bool flat)
{
    return VEC3(1, 1, flat ? 0 : 1);
}
