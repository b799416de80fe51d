// Falling, bouncing, sliding, stacking and hitting.
#include "yard.h"

static void assert_none_inside_another(float tolerance)
{
    EACH (world, a, HAS_RIGID_BODY) {
        for (Entity b = 1; b < a; b++) {
            const float depth =
                glms_vec3_min(box_depth(collide_box(world, a), collide_box(world, b)));
            if (!(depth < tolerance)) {
                FAIL("in tick %u, %u is %g inside %u", world->ticks, a, (double)depth, b);
            }
        }
    }
}

static bool all_are_still(void)
{
    EACH (world, e, HAS_RIGID_BODY) {
        if (world->moved_tick[e] == world->ticks) {
            return false;
        }
    }
    return true;
}

// Each box must end with its underside on the top of its ground. Returns how many are on a box.
static int settle_on(Entity floor, float tolerance)
{
    const uint32_t start = world->ticks;
    do {
        step(SECOND);
        assert_none_inside_another(tolerance);
        assert_true(world->ticks < start + 60 * SECOND);
    } while (!all_are_still());

    int stacked = 0;
    for (Entity e = floor + 1; e <= world->last; e++) {
        const Entity ground = ref_get(world, world->rigid_body[e].ground);
        assert_true(ground && position_of(world, e).y > position_of(world, ground).y);
        const vec3s depth = box_depth(collide_box(world, e), collide_box(world, ground));
        assert_near(depth.y, 0, tolerance);
        assert_true(depth.x > 0 && depth.z > 0);
        assert_vec3(world->rigid_body[e].velocity, 0, 0);
        stacked += ground != floor;
    }
    return stacked;
}

TEST(a_thousand_boxes_from_up_to_5000_units_rest_on_a_thin_floor)
{
    const Entity floor = add_floor();
    add_rain(1000, 1, 5000);
    assert_in_range(settle_on(floor, 0.01f), 700, 950);
}

TEST(boxes_from_a_million_units_land_too)
{
    const Entity floor = add_floor();
    for (int i = 0; i < 5; i++) {
        add_crate(0, 1e6f + (float)i, 0);
    }
    step(300 * SECOND);
    assert_int_equal(settle_on(floor, 0.01f), 4);
}

TEST(boxes_that_are_thrown_and_bounce_come_to_rest_at_any_scale)
{
    const float units[] = {0.2f, 1, 16};
    for (int i = 0; i < COUNT(units); i++) {
        game_begin(game, SCENE_EMPTY);
        const float unit = units[i];
        const Entity floor = add_body(BODY_STATIC, VEC3(0), VEC3(900 * unit, 0.01f, 900 * unit));
        add_rain(150, unit, 300 * unit);
        for (Entity e = floor + 1; e <= world->last; e++) {
            world->rigid_body[e].bounce = random_float(&world->layout, 0, 0.6f);
            world->rigid_body[e].velocity = glms_vec3_scale(position_of(world, e), -0.3f);
        }
        settle_on(floor, 0.01f * MAX(unit, 1));
    }
}

TEST(a_stack_of_ten_stands_for_a_minute_with_the_heaviest_on_top)
{
    const Entity floor = add_floor();
    for (int i = 0; i < 10; i++) {
        world->rigid_body[add_crate(0.04f * (float)i, 0.5f + (float)i, 0)].mass = powf(4, (float)i);
    }
    for (int tick = 0; tick < 60 * SECOND; tick++) {
        step(1);
        for (Entity i = 0; i < 10; i++) {
            assert_vec3(position_of(world, floor + 1 + i), tick < SECOND ? 0.01 : 1e-3,
                        0.04f * (float)i, 0.5f + (float)i, 0);
            if (tick >= SECOND) {
                assert_on(floor + 1 + i, floor + i);
            }
        }
    }
    entity_destroy(world, floor + 1);
    step(1);
    assert_on(floor + 3, 0); // It falls on the one below, which is no ground.
    step(SECOND);
    assert_at(floor + 10, 0.36f, 8.5f, 0);
}

TEST(a_throw_follows_its_parabola)
{
    const Entity e = add_crate(0, 0, 0);
    world->rigid_body[e].velocity = VEC3(3, 10, -1);
    step(2 * SECOND);
    assert_at(e, 6, 10 * 2 - GRAVITY * 2, -2);
    assert_vec3(world->rigid_body[e].velocity, 1e-3, 3, 10 - GRAVITY * 2, -1);
}

// The height of the underside at the top of the next bounce.
static float next_peak(Entity e)
{
    const RigidBody *body = &world->rigid_body[e];
    const uint32_t start = world->ticks;
    for (bool rose = false; !rose || body->velocity.y > 0; step(1)) {
        rose = body->velocity.y > 0;
        assert_true(world->ticks < start + 10 * SECOND);
    }
    return position_of(world, e).y - 0.5f;
}

TEST(each_bounce_is_the_last_times_the_square_of_bounce)
{
    const Entity floor = add_floor();
    const float bounces[] = {0.5f, 0.8f, 1, 1.2f};
    for (int i = 0; i < COUNT(bounces); i++) {
        const Entity ball = add_crate(0, 10.5f, 0);
        world->rigid_body[floor].bounce = i % 2 ? bounces[i] : 0;
        world->rigid_body[ball].bounce = i % 2 ? 0.1f : bounces[i];
        for (int hop = 1; hop <= 3; hop++) {
            const float expected = 10 * powf(bounces[i], 2 * (float)hop);
            assert_near(next_peak(ball), expected, 0.005 + expected * 0.002);
        }
        entity_destroy(world, ball);
    }
}

TEST(a_ball_bounces_as_high_off_a_light_crate_that_stands_and_comes_to_rest)
{
    add_floor();
    const Entity crate = add_crate(0, 0.5f, 0);
    const Entity ball = add_crate(0, 9.5f, 0);
    world->rigid_body[ball].bounce = 0.5f;
    world->rigid_body[ball].mass = 50;
    assert_near(next_peak(ball), 1 + 8 * 0.25, 0.01);
    step(3 * SECOND);
    assert_true(all_are_still());
    assert_on(ball, crate);
}

TEST(a_slide_is_as_long_as_the_lesser_friction_says)
{
    const Entity floor = add_floor();
    const float frictions[] = {0.05f, 0.3f, 1};
    for (int i = 0; i < COUNT(frictions); i++) {
        const Entity e = add_crate(0, 0.5f, 0);
        world->rigid_body[floor].friction = i % 2 ? frictions[i] : 2;
        world->rigid_body[e].friction = i % 2 ? 2 : frictions[i];
        step(1);
        world->rigid_body[e].velocity = VEC3(6, 0, -8);
        step(11 * SECOND);
        const float distance = 10 * 10 / (2 * frictions[i] * GRAVITY);
        assert_vec3(position_of(world, e), 10 * TICK, 0.6f * distance, 0.5f, -0.8f * distance);
        assert_true(all_are_still());
        entity_destroy(world, e);
    }
}

static Entity add_floating(vec3s position, vec3s velocity, float size)
{
    const Entity e = add_body(BODY_DYNAMIC, position, glms_vec3_broadcast(size));
    world->rigid_body[e].gravity = 0;
    world->rigid_body[e].velocity = velocity;
    return e;
}

TEST(a_hit_keeps_momentum_on_each_axis_and_in_both_directions)
{
    for (int i = 0; i < 12; i++) {
        game_begin(game, SCENE_EMPTY);
        vec3s way = {0};
        way.raw[i % 3] = i % 2 ? 1 : -1;
        const float bounce = i < 6 ? 0 : 1;
        RigidBody *light = &world->rigid_body[add_floating(VEC3(0), glms_vec3_scale(way, 8), 1)];
        RigidBody *heavy = &world->rigid_body[add_floating(glms_vec3_scale(way, 3), VEC3(0), 1)];
        heavy->mass = 3;
        light->bounce = bounce;
        step(SECOND);
        assert_near(glms_vec3_dot(light->velocity, way), 2 - 6 * bounce, 1e-4);
        assert_near(glms_vec3_dot(heavy->velocity, way), 2 + 2 * bounce, 1e-4);
    }
}

TEST(nothing_gets_out_of_a_thin_box_at_any_speed)
{
    for (int side = 0; side < 6; side++) {
        vec3s at = {0};
        vec3s size = {10, 10, 10};
        at.raw[side % 3] = side < 3 ? 5 : -5;
        size.raw[side % 3] = 0.01f;
        add_body(BODY_STATIC, at, size);
    }
    const Entity first = world->last + 1;
    for (int i = 0; i < 8; i++) {
        const Entity e = add_floating(VEC3((float)i - 4, 0, 0), VEC3(0), 0.1f + 0.1f * (float)i);
        world->rigid_body[e].bounce = (float)(i % 2);
    }
    for (int tick = 0; tick < 2000; tick++) {
        const float speed = powf(10, random_float(&world->play, 0, 9));
        world->rigid_body[first + (Entity)tick % 8].velocity = random_vec3(&world->play, speed);
        step(1);
        for (Entity e = first; e <= world->last; e++) {
            assert_true(glms_vec3_max(glms_vec3_abs(position_of(world, e))) < 5);
        }
    }
}

TEST(a_fast_body_hits_what_is_on_its_line_and_nothing_beside_it)
{
    for (int power = 2; power <= 7; power++) {
        game_begin(game, SCENE_EMPTY);
        const float speed = powf(10, (float)power);
        add_body(BODY_STATIC, VEC3(5, 0, 0), VEC3(0.01f, 3, 3));
        add_body(BODY_STATIC, VEC3(20, 20, 20), VEC3(0.01f, 1, 1));
        const Entity shot = add_floating(VEC3(0), VEC3(speed, speed, speed), 0.1f);
        step(SECOND);
        assert_near(position_of(world, shot).x, 20 - 0.055, 1e-3);
    }
}

TEST(two_fast_bodies_meet_head_on)
{
    const Entity left = add_floating(VEC3(-50, 0, 0), VEC3(1e5f, 0, 0), 0.1f);
    const Entity right = add_floating(VEC3(50, 0, 0), VEC3(-1e5f, 0, 0), 0.1f);
    step(2);
    assert_at(left, -0.05f, 0, 0);
    assert_at(right, 0.05f, 0, 0);
}

// Sixty boxes over a floor of 6 by 6, with high walls.
static void add_crowded_pen(float bounce)
{
    add_rain(60, 1, 95);
    EACH (world, e, HAS_RIGID_BODY) {
        transform_set_position(world, e, glms_vec3_mul(position_of(world, e), VEC3(0.2f, 1, 0.2f)));
        world->rigid_body[e].velocity = random_vec3(&world->play, 10);
        world->rigid_body[e].bounce = bounce;
    }
    add_floor();
    for (int side = -1; side <= 1; side += 2) {
        add_body(BODY_STATIC, VEC3(3.5f * (float)side, 1000, 0), VEC3(1, 2000, 6));
        add_body(BODY_STATIC, VEC3(0, 1000, 3.5f * (float)side), VEC3(6, 2000, 1));
    }
}

TEST(a_crowd_that_is_shoved_about_never_passes_through_itself)
{
    add_crowded_pen(0);
    for (int tick = 0; tick < 15 * SECOND; tick++) {
        const int shoved = random_int(&world->play, 1, 60);
        world->rigid_body[shoved].velocity = random_vec3(&world->play, tick % 10 ? 15 : 300);
        step(1);
        assert_none_inside_another(0.25f);
    }
}

static float total_energy(void)
{
    float sum = 0;
    EACH (world, e, HAS_RIGID_BODY) {
        const RigidBody *body = &world->rigid_body[e];
        if (body->kind == BODY_DYNAMIC) {
            sum += body->mass *
                   (glms_vec3_norm2(body->velocity) / 2 + GRAVITY * position_of(world, e).y);
        }
    }
    return sum;
}

TEST(a_bouncing_heap_gains_no_energy)
{
    add_crowded_pen(0.9f);
    const float at_first = total_energy();
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        step(1);
        assert_true(total_energy() < at_first * 1.01f);
    }
    assert_true(total_energy() < at_first / 2);
}

TEST(a_light_crate_that_bounces_under_a_heavy_one_does_not_throw_it)
{
    add_floor();
    RigidBody *light = &world->rigid_body[add_crate(0, 0.5f, 0)];
    RigidBody *heavy = &world->rigid_body[add_crate(0, 1.5f, 0)];
    light->mass = 0.1f;
    light->bounce = 0.9f;
    heavy->mass = 100;
    step(5);
    light->velocity.y = -60; // That has the energy to give the heavy one a speed of 1.9.
    for (int tick = 0; tick < SECOND; tick++) {
        step(1);
        assert_true(heavy->velocity.y < 1.9f);
    }
}

TEST(bodies_that_begin_inside_each_other_part_without_flying_off)
{
    const Entity floor = add_floor();
    for (int i = 0; i < 20; i++) {
        add_crate(0, 0.2f, 0);
    }
    step(3 * SECOND);
    settle_on(floor, 0.01f);
    EACH (world, e, HAS_RIGID_BODY) {
        assert_true(glms_vec3_norm(position_of(world, e)) < 20);
    }
}

TEST(a_body_goes_through_the_layers_that_it_passes_and_through_a_bare_collide)
{
    const Entity floor = add_floor();
    ADD(place(VEC3(0, 2, 0)), Collide, .layer = LAYER_GROUND);
    const Entity lower = add_crate(0, 0.5f, 0);
    const Entity upper = add_crate(0, 4, 0);
    world->rigid_body[lower].passes = LAYER_CRATE;
    step(SECOND);
    assert_on(lower, floor);
    assert_on(upper, floor);
}

TEST(a_body_with_no_layer_or_a_bad_velocity_warns_once)
{
    const Entity floor = add_floor();
    const Entity e = add_crate(0, 0.5f, 0);
    world->collide[e].layer = 0;
    world->rigid_body[e].velocity.x = NAN;
    stderr_begin();
    step(3);
    const char *warnings = stderr_end();
    assert_int_equal(count_occurrences(warnings, "needs a layer"), 1);
    assert_int_equal(count_occurrences(warnings, "isn't a finite number"), 1);
    assert_at(e, 0, 0.5f, 0);
    assert_on(e, floor);
}

static void add_busy_scene(void)
{
    add_floor();
    const Entity plough = add_body(BODY_KINEMATIC, VEC3(-9, 1, 0), VEC3(2, 2, 12));
    ADD(builder_for(world, plough), Drift, {9, 0.2f, 0}, .swing = 2);
    ADD(place(VEC3(0, 9, 0)), Spawn, BLUEPRINT_CRATE, .interval = 0.3f);
    add_rain(80, 1, 120);
}

TEST(a_second_run_and_a_snapshot_both_end_with_the_same_hash)
{
    add_busy_scene();
    step(2 * SECOND);
    Game *snapshot = malloc(sizeof *snapshot);
    memcpy(snapshot, game, sizeof *game);
    step(3 * SECOND);
    const uint64_t hash = game_hash(game);
    assert_true(hash != game_hash(snapshot));

    memcpy(game, snapshot, sizeof *game); // Its resources are now from the future.
    free(snapshot);
    step(3 * SECOND);
    assert_true(game_hash(game) == hash);

    yard_close(NULL);
    yard_open(NULL);
    add_busy_scene();
    step(5 * SECOND);
    assert_true(game_hash(game) == hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_thousand_boxes_from_up_to_5000_units_rest_on_a_thin_floor),
        STAGED(boxes_from_a_million_units_land_too),
        STAGED(boxes_that_are_thrown_and_bounce_come_to_rest_at_any_scale),
        STAGED(a_stack_of_ten_stands_for_a_minute_with_the_heaviest_on_top),
        STAGED(a_throw_follows_its_parabola),
        STAGED(each_bounce_is_the_last_times_the_square_of_bounce),
        STAGED(a_ball_bounces_as_high_off_a_light_crate_that_stands_and_comes_to_rest),
        STAGED(a_slide_is_as_long_as_the_lesser_friction_says),
        STAGED(a_hit_keeps_momentum_on_each_axis_and_in_both_directions),
        STAGED(nothing_gets_out_of_a_thin_box_at_any_speed),
        STAGED(a_fast_body_hits_what_is_on_its_line_and_nothing_beside_it),
        STAGED(two_fast_bodies_meet_head_on),
        STAGED(a_crowd_that_is_shoved_about_never_passes_through_itself),
        STAGED(a_bouncing_heap_gains_no_energy),
        STAGED(a_light_crate_that_bounces_under_a_heavy_one_does_not_throw_it),
        STAGED(bodies_that_begin_inside_each_other_part_without_flying_off),
        STAGED(a_body_goes_through_the_layers_that_it_passes_and_through_a_bare_collide),
        STAGED(a_body_with_no_layer_or_a_bad_velocity_warns_once),
        STAGED(a_second_run_and_a_snapshot_both_end_with_the_same_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
