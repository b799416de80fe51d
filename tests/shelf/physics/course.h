// Runs a test of characters with each shape, flat and in 3D, in metres and in pixels, near the
// origin and far from it. A test gives and gets metres from the course's own origin.
#pragma once

#include "yard.h"

#define HALF_WIDTH 0.4f // Of a hero.
#define CLOSE 0.01f     // Metres: a few times its skin.

#define EACH_COURSE for (int index_ = 0; begin_course(index_); index_++)
#define assert_on_course(value, expected, tolerance)                                             \
    do {                                                                                         \
        const double seen_ = (value);                                                            \
        if (!(fabs(seen_ - (expected)) <= (tolerance))) {                                        \
            FAIL("%s is %g, not %g, in tick %u of course %d", #value, seen_, (double)(expected), \
                 world->ticks, course.index);                                                    \
        }                                                                                        \
    } while (0)
#define assert_close(value, expected) assert_on_course(value, expected, CLOSE)
#define assert_crushes(times) assert_on_course(game->state.dispatched[ACTION_RING], times, 0)
#define assert_holds(condition) assert_on_course(condition, 1, 0)

enum { COURSES = 24 };

static struct {
    int index;
    CollideShape shape;
    bool flat;
    float unit; // World units to a metre.
    vec3s origin;
    float height; // Of a hero, in metres.
} course;

static inline bool begin_course(int index)
{
    game_begin(game, SCENE_EMPTY);
    game->state = (State){0};
    course.index = index;
    course.shape = (CollideShape)(index % 3);
    course.flat = index / 3 % 2;
    course.unit = index / 6 % 2 ? 16 : 1;
    course.origin =
        glms_vec3_scale(VEC3(1500, -700, course.flat ? 0 : 900), index / 12 % 2 ? course.unit : 0);
    course.height = course.shape == COLLIDE_SPHERE ? 2 * HALF_WIDTH : 1.6f;
    return index < COURSES;
}

static inline vec3s in_units(vec3s metres)
{
    return glms_vec3_scale(VEC3(metres.x, metres.y, course.flat ? 0 : metres.z), course.unit);
}

static inline Builder place_on_course(vec3s position)
{
    return place(glms_vec3_add(course.origin, in_units(position)));
}

static inline Entity add_box(vec3s center, vec3s size)
{
    const Builder box = place_on_course(center);
    ADD(box, Collide, in_units(size), LAYER_GROUND);
    return box.entity;
}

static inline Entity add_block(float left, float right, float bottom, float top)
{
    return add_box(VEC3((left + right) / 2, (bottom + top) / 2),
                   VEC3(right - left, top - bottom, 20));
}

// A slab under the line between two points.
static inline Entity add_ramp(vec2s from, vec2s to, float thickness)
{
    const vec2s end = glms_vec2_scale(glms_vec2_sub(to, from), course.unit);
    const float under = thickness * course.unit;
    const Builder slope = place_on_course(VEC3(from.x, from.y));
    ADD(slope, Collide, in_units(VEC3(1, 1, 20)), LAYER_GROUND, .shape = COLLIDE_PRISM,
        .corners = 4, .points = {{0, 0}, end, {end.x, end.y - under}, {0, -under}});
    return slope.entity;
}

static inline Entity as_ledge(Entity e)
{
    world->collide[e].layer = LAYER_LEDGE;
    return e;
}

static inline Entity set_moving(Entity e, vec3s velocity)
{
    world->collide[e].dynamic = true;
    ADD(builder_for(world, e), Drift, in_units(velocity));
    return e;
}

// Its feet are at the point. Gravity is 20 metres a second squared.
static inline Entity add_hero(float x, float y)
{
    const Builder hero = place_on_course(VEC3(x, y));
    ADD(hero, Collide, in_units(VEC3(2 * HALF_WIDTH, course.height, 2 * HALF_WIDTH)), LAYER_HERO,
        .blocked_by = LAYER_GROUND | LAYER_CRATE | LAYER_HERO, .ledges = LAYER_LEDGE,
        .shape = course.shape, .standing = true);
    ADD(hero, Character, .gravity = 20 * course.unit, .step = 0.3f * course.unit,
        .on_crush = ACTION_RING);
    return hero.entity;
}

static inline vec3s where(Entity e)
{
    return glms_vec3_divs(glms_vec3_sub(position_of(world, e), course.origin), course.unit);
}

static inline vec3s velocity_of(Entity hero)
{
    return glms_vec3_divs(world->character[hero].velocity, course.unit);
}

static inline Entity ground_of(Entity hero)
{
    return ref_get(world, world->character[hero].ground);
}

static inline void jump(Entity hero, float speed)
{
    world->character[hero].velocity.y = speed * course.unit;
}

static inline void walk(Entity hero, float x, float z, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        world->character[hero].velocity.x = x * course.unit;
        world->character[hero].velocity.z = course.flat ? 0 : z * course.unit;
        step(1);
    }
}

// How deep it is in the fixed ground, in metres.
static inline float depth_in_ground(Entity hero)
{
    const Convex shape = collide_shape(game, hero);
    const ColliderList *near =
        colliders_find(game, convex_bounds(&shape), LAYER_GROUND, FIND_FIXED);
    float depth = 0;
    for (int i = 0; i < near->list_count; i++) {
        depth = fmaxf(depth, -convex_gap(&shape, &near->list[i].shape, 0).distance);
    }
    return depth / course.unit;
}
