// Many bodies that turn: stacks, sleep, fast shots, rewinding, and input that makes no sense.
#include "yard.h"

#ifndef PYRAMID_SECONDS
#define PYRAMID_SECONDS 60
#endif

static void add_pyramid(int width, float unit, bool flat)
{
    for (int row = 0; row < width; row++) {
        for (int i = 0; i < width - row; i++) {
            const vec3s at = {(float)i + (float)(row - width) / 2, (float)row + 0.5f};
            const Entity e = add_tumbler(COLLIDE_BOX, glms_vec3_scale(at, unit),
                                         glms_vec3_scale(unit_size(flat), unit));
            world->rigid_body[e].gravity *= unit;
        }
    }
}

static int count_awake(void)
{
    int count = 0;
    EACH (world, e, HAS_RIGID_BODY) {
        count += world->rigid_body[e].kind == BODY_DYNAMIC && !world->rigid_body[e].island;
    }
    return count;
}

// With sleep off, which would hide any creep.
static void assert_stands(int seconds, float tolerance)
{
    static vec3s start[ENTITY_SLOTS];
    EACH (world, e, HAS_RIGID_BODY) {
        start[e] = position_of(world, e);
        world->rigid_body[e].no_sleep = true;
    }
    step(seconds * SECOND);
    EACH (world, e, HAS_RIGID_BODY) {
        assert_near(glms_vec3_distance(position_of(world, e), start[e]), 0, tolerance);
        assert_near(glms_vec3_norm(world->rigid_body[e].velocity), 0, tolerance / 10);
        world->rigid_body[e].no_sleep = false;
    }
    step(SECOND);
    assert_int_equal(count_awake(), 0);
}

TEST(a_pyramid_20_wide_stands_for_a_minute_in_2d)
{
    add_floor();
    add_pyramid(20, 1, true);
    assert_stands(PYRAMID_SECONDS, 0.06f);
}

TEST(a_pyramid_stands_in_pixels_too)
{
    add_floor();
    add_pyramid(8, 32, true);
    assert_stands(5, 0.02f * 32);
}

TEST(a_stack_of_ten_stands_for_a_minute_in_3d)
{
    add_floor();
    for (int i = 0; i < 20; i++) { // One is neat, and one is as a child would build it.
        const vec3s off = glms_vec3_scale(random_vec3(&world->layout, 0.08f), i < 10 ? 0 : 1);
        const Entity e =
            add_tumbler(COLLIDE_BOX, VEC3(off.x + (i < 10 ? 0 : 5), 0.5f + (float)(i % 10), off.z),
                        VEC3(1, 1, 1));
        transform_set_rotation(world, e, rotation_degrees(0, off.y * 500, 0));
    }
    assert_stands(60, 0.06f);
}

static Entity add_random_shape(vec3s position, bool flat)
{
    const CollideShape shape =
        (CollideShape)random_int(&world->layout, COLLIDE_BOX, COLLIDE_POLYGON);
    const vec3s size = glms_vec3_adds(random_vec3(&world->layout, 0.25f), 0.75f);
    const Entity e = add_tumbler(shape == COLLIDE_POLYGON && !flat ? COLLIDE_PRISM : shape,
                                 position, glms_vec3_mul(size, unit_size(flat)));
    Collide *collide = &world->collide[e];
    collide->corners =
        shape == COLLIDE_POLYGON ? random_int(&world->layout, 3, MAX_POLYGON_CORNERS) : 0;
    for (int i = 0; i < collide->corners; i++) {
        collide->points[i] =
            glms_vec2_rotate(VEC2(0.5f, 0), 2 * GLM_PIf * (float)i / (float)collide->corners);
    }
    world->rigid_body[e].spin = random_vec3(&world->layout, 300);
    world->rigid_body[e].spin_drag = 1;
    return e;
}

// Thin walls round a floor 6 across.
static void add_heap(int count, bool flat)
{
    add_floor();
    for (int side = -1; side <= 1; side += 2) {
        add_body(BODY_STATIC, VEC3(3 * (float)side, 100, 0), VEC3(0.01f, 200, 6));
        add_body(BODY_STATIC, VEC3(0, 100, 3 * (float)side), VEC3(6, 200, 0.01f));
    }
    for (int i = 0; i < count; i++) {
        const vec3s at = random_vec3(&world->layout, 2);
        add_random_shape(VEC3(at.x, 1 + 0.7f * (float)i, flat ? 0 : at.z), flat);
    }
}

static float deepest_overlap(void)
{
    float deepest = 0;
    EACH (world, a, HAS_RIGID_BODY) {
        const Convex first = collide_shape(game, a);
        for (Entity b = 1; b < a && world->collide[a].dynamic; b++) {
            const Convex second = collide_shape(game, b);
            deepest = fmaxf(deepest, -convex_gap(&first, &second, 0).distance);
        }
    }
    return deepest;
}

TEST(a_heap_of_every_shape_settles_and_falls_asleep)
{
    for (int flat = 0; flat < 2; flat++) {
        game_begin(game, SCENE_EMPTY);
        add_heap(60, flat);
        for (step(1); count_awake() > 0; step(SECOND)) {
            assert_true(world->ticks < 30 * SECOND);
        }
        assert_near(deepest_overlap(), 0, 0.02);
        EACH (world, e, HAS_RIGID_BODY) {
            const vec3s at = position_of(world, e);
            assert_true(at.y > -0.01f && fabsf(at.x) <= 3 && fabsf(at.z) <= 3);
        }
    }
}

TEST(a_rewind_in_a_collapsing_pile_plays_on_to_the_same_hash)
{
    for (int flat = 0; flat < 2; flat++) {
        game_begin(game, SCENE_EMPTY);
        add_floor();
        add_pyramid(8, 1, flat);
        const Entity ball = add_random_shape(VEC3(-40, 2, 0), flat);
        world->rigid_body[ball] = (RigidBody){.velocity = {30, 0, 0}, .mass = 20, .turns = true};
        step(SECOND);
        assert_int_equal(count_awake(), 1);
        step(SECOND / 2);
        assert_true(count_awake() > 30 && world->warm_starts.count > 0);
        Game *snapshot = memcpy(malloc(sizeof *game), game, sizeof *game);
        step(3 * SECOND);
        const uint64_t hash = game_hash(game);
        for (int cold = 0; cold < 2; cold++) { // Its caches are from the future, or gone.
            memcpy(game, snapshot, sizeof *game);
            if (cold) {
                game_drop_caches(game);
            }
            step(3 * SECOND);
            assert_true(game_hash(game) == hash);
        }
        free(snapshot);
    }
}

TEST(a_sleeping_stack_wakes_at_any_change)
{
    for (int change = 0; change < 7; change++) {
        game_begin(game, SCENE_EMPTY);
        const Entity floor = add_floor();
        const Entity bottom = add_tumbler(COLLIDE_BOX, VEC3(0, 0.5f, 0), VEC3(1, 1, 1));
        const Entity top = add_tumbler(COLLIDE_BOX, VEC3(0, 1.5f, 0), VEC3(1, 1, 1));
        const Entity apart = add_crate(9, 0.5f, 0);
        step(SECOND);
        assert_int_equal(count_awake(), 0);
        const vec3s before = position_of(world, top);
        if (change == 0) {
            entity_destroy(world, bottom);
        } else if (change == 1) {
            world->transform[bottom].position.x = 3;
        } else if (change == 2) {
            world->collide[bottom].size.y = 0.5f;
        } else if (change == 3) {
            world->rigid_body[bottom].velocity.y = 9;
        } else if (change == 4) {
            rigid_body_impulse(game, top, VEC3(5, 0, 0), before);
        } else if (change == 5) {
            ADD(builder_for(world, add_body(BODY_KINEMATIC, VEC3(-2, 1.5f, 0), VEC3(1, 0.5f, 1))),
                Drift, {9, 0, 0});
        } else {
            world->signature[floor] &= ~HAS_COLLIDE;
        }
        step(SECOND / 3);
        assert_true(glms_vec3_distance(position_of(world, top), before) > 0.2f);
        assert_int_equal(world->rigid_body[apart].island == 0, change == 6);
    }
}

// At a thin wall, at a small loose body, at a shot that crosses its way, and through a thin
// trigger.
TEST(none_of_a_thousand_fast_shots_goes_through)
{
    for (int shot = 0; shot < 1000; shot++) {
        game_begin(game, SCENE_EMPTY);
        world_seed(world, (uint64_t)shot);
        const bool flat = shot & 1;
        const int target = shot / 2 % 4;
        const float speed = powf(10, random_float(&world->play, 2, 5));
        const vec3s from = {random_float(&world->play, -30, -10), 0, 0};
        const Entity e = add_random_shape(from, flat);
        RigidBody *body = &world->rigid_body[e];
        *body = (RigidBody){.velocity = {speed}, .mass = 1, .turns = shot % 3, .spin = body->spin};
        Entity other;
        if (target == 0 || target == 3) {
            other = add_body(BODY_STATIC, VEC3(0), VEC3(0.01f, 1e5f, flat ? 0 : 1e5f));
        } else {
            other = add_tumbler(COLLIDE_SPHERE, VEC3(0, target == 2 ? from.x : 0, 0),
                                glms_vec3_scale(unit_size(flat), 0.3f));
            world->rigid_body[other].gravity = 0;
            world->rigid_body[other].velocity.y = target == 2 ? speed : 0;
        }
        if (target == 3) {
            world->signature[other] &= ~HAS_RIGID_BODY;
            world->collide[other].hits = LAYER_CRATE;
            ADD(builder_for(world, other), Trigger, ACTION_ENTER, .on_exit = ACTION_EXIT);
        }
        game->state = (State){0};
        step(25);
        if (target == 0) {
            assert_true(position_of(world, e).x < 0);
        } else if (target == 3) {
            assert_dispatched(ACTION_ENTER, 1);
            assert_dispatched(ACTION_EXIT, 1);
        } else {
            assert_true(glms_vec3_distance(world->rigid_body[other].velocity,
                                           VEC3(0, target == 2 ? speed : 0, 0)) > speed / 100);
        }
    }
}

TEST(nothing_that_turns_is_knocked_out_of_a_thin_pen)
{
    for (int flat = 0; flat < 2; flat++) {
        game_begin(game, SCENE_EMPTY);
        add_heap(8, flat);
        const Entity last = world->last;
        add_body(BODY_STATIC, VEC3(0, 7, 0), VEC3(6, 0.01f, 6));
        for (int tick = 0; tick < 800; tick++) {
            RigidBody *body = &world->rigid_body[last - (Entity)tick % 8];
            body->velocity =
                glms_vec3_mul(random_vec3(&world->play, powf(10, random_float(&world->play, 0, 5))),
                              unit_size(flat));
            body->mass = powf(10, random_float(&world->play, -2, 2));
            step(1);
            for (Entity e = last - 7; e <= last; e++) {
                const vec3s at = position_of(world, e);
                assert_true(fabsf(at.x) < 3 && fabsf(at.z) < 3 && at.y > 0 && at.y < 7);
            }
        }
    }
}

TEST(a_body_a_million_times_as_heavy_rests_on_a_light_one)
{
    for (int flat = 0; flat < 2; flat++) {
        game_begin(game, SCENE_EMPTY);
        add_floor();
        const Entity light = add_tumbler(COLLIDE_BOX, VEC3(0, 0.5f, 0), unit_size(flat));
        const Entity heavy = add_tumbler(COLLIDE_BOX, VEC3(0, 2, 0), unit_size(flat));
        world->rigid_body[heavy].mass = 1e6f;
        step(3 * SECOND);
        assert_vec3(position_of(world, light), 0.05, 0, 0.5f, 0);
        assert_vec3(position_of(world, heavy), 0.05, 0, 1.5f, 0);
    }
}

TEST(bodies_on_one_spot_part_with_few_contacts_each)
{
    add_floor();
    for (int i = 0; i < 160; i++) {
        add_tumbler(i % 2 ? COLLIDE_SPHERE : COLLIDE_BOX, VEC3(0, 0.5f, 0), VEC3(1, 1));
    }
    step(1);
    assert_true(world->warm_starts.count < 160 * 64);
    step(4 * SECOND);
    assert_near(deepest_overlap(), 0, 0.1);
}

TEST(a_number_that_makes_no_sense_does_not_spread)
{
    const float odd[] = {NAN, INFINITY, -INFINITY, 0, -1, 1e30f, 1e-30f};
    stderr_begin();
    for (int i = 0; i < 14 * COUNT(odd) * 2; i++) {
        game_begin(game, SCENE_EMPTY);
        world_seed(world, (uint64_t)i);
        add_floor();
        const Entity under = add_tumbler(COLLIDE_BOX, VEC3(0, 0.5f, 0), unit_size(i & 1));
        const Entity e = add_random_shape(VEC3(0, 1.5f, 0), i & 1);
        Joint *joint = ADD(builder_for(world, e), Joint, (JointKind)(i % 5 % 4),
                           ref_to(world, under), .collides = true);
        step(2);
        RigidBody *body = &world->rigid_body[e];
        Collide *collide = &world->collide[e];
        float *const members[14] = {&body->velocity.x,
                                    &body->spin.z,
                                    &body->mass,
                                    &body->gravity,
                                    &body->friction,
                                    &body->bounce,
                                    &body->force.y,
                                    &body->drag,
                                    &collide->size.x,
                                    &collide->points[1].y,
                                    &world->transform[e].position.y,
                                    &world->transform[e].rotation.z,
                                    &joint->length,
                                    &joint->anchor.x};
        *members[i / 2 % 14] = odd[i / 28];
        step(10);
        if (!vec3_is_finite(
                glms_vec3_add(position_of(world, under), world->rigid_body[under].spin))) {
            stderr_end();
            FAIL("member %d, as %g, spread", i / 2 % 14, (double)odd[i / 28]);
        }
    }
    assert_contains(stderr_end(), "finite");
}

TEST(slow_motion_that_is_driven_or_has_no_friction_goes_on)
{
    add_floor();
    const Entity glider = add_crate(0, 0.5f, 0);
    const Entity pushed = add_crate(0, 0.5f, 5);
    const Entity disc = add_tumbler(COLLIDE_SPHERE, VEC3(0, 5, 0), VEC3(1, 1, 1));
    const Joint *joint =
        ADD(builder_for(world, disc), Joint, JOINT_HINGE, .motor_speed = 1, .motor_torque = 9);
    world->rigid_body[glider].friction = world->rigid_body[pushed].friction = 0;
    world->rigid_body[glider].velocity.x = 0.02f;
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        world->rigid_body[pushed].force.x = 0.001f;
        step(1);
    }
    assert_at(glider, 0.2f, 0.5f, 0);
    assert_at(pushed, 0.05f, 0.5f, 5);
    assert_near(joint->angle, 10, 0.05);
}

TEST(a_pickup_that_moves_wakes_nothing_but_a_door_that_appears_does)
{
    add_floor();
    const Entity crate = add_crate(0, 0.5f, 0);
    const Entity door = add_body(BODY_KINEMATIC, VEC3(0.7f, 1, 0), VEC3(1, 2, 4));
    world->signature[door] &= ~HAS_COLLIDE;
    const Builder pickup = place(VEC3(9, 1, 0));
    ADD(pickup, Collide, .layer = LAYER_HERO);
    ADD(pickup, Drift, {0, 1, 0});
    step(SECOND);
    step(1);
    assert_int_equal(count_awake(), 0);
    world->signature[door] |= HAS_COLLIDE;
    step(SECOND);
    assert_at(crate, -0.3f, 0.5f, 0);
}

TEST(a_polygon_is_flat_whatever_its_size)
{
    add_body(BODY_STATIC, VEC3(0, -0.5f, 0), VEC3(20, 1));
    const Builder rock = place(VEC3(0, 3, 0));
    ADD(rock, Collide, .layer = LAYER_CRATE, .shape = COLLIDE_POLYGON, .corners = 3,
        .points = {{0, 0}, {2, 1}, {0, 1}});
    ADD(rock, RigidBody, .turns = true, .spin = {90, 90, 90});
    step(4 * SECOND);
    assert_true(collide_is_flat(world, rock.entity) && position_of(world, rock.entity).z == 0);
    assert_int_equal(count_awake(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_pyramid_20_wide_stands_for_a_minute_in_2d),
        STAGED(a_pyramid_stands_in_pixels_too),
        STAGED(a_stack_of_ten_stands_for_a_minute_in_3d),
        STAGED(a_heap_of_every_shape_settles_and_falls_asleep),
        STAGED(a_rewind_in_a_collapsing_pile_plays_on_to_the_same_hash),
        STAGED(a_sleeping_stack_wakes_at_any_change),
        STAGED(none_of_a_thousand_fast_shots_goes_through),
        STAGED(nothing_that_turns_is_knocked_out_of_a_thin_pen),
        STAGED(a_body_a_million_times_as_heavy_rests_on_a_light_one),
        STAGED(bodies_on_one_spot_part_with_few_contacts_each),
        STAGED(a_number_that_makes_no_sense_does_not_spread),
        STAGED(slow_motion_that_is_driven_or_has_no_friction_goes_on),
        STAGED(a_pickup_that_moves_wakes_nothing_but_a_door_that_appears_does),
        STAGED(a_polygon_is_flat_whatever_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
