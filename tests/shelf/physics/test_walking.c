// A character among walls, crates, platforms and triggers.
#include "yard.h"

static Entity add_hero(float x, float z)
{
    const Builder hero = place(VEC3(x, 0.9f, z));
    ADD(hero, Collide, .size = {1, 1.8f, 1}, .layer = LAYER_HERO);
    ADD(hero, RigidBody, .friction = 0);
    return hero.entity;
}

static void walk(Entity hero, float x, float z, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        world->rigid_body[hero].velocity.x = x;
        world->rigid_body[hero].velocity.z = z;
        step(1);
    }
}

// Its top starts at 0.
static Entity add_platform(vec3s velocity, float swing)
{
    const Entity e = add_body(BODY_KINEMATIC, VEC3(0, -0.1f, 0), VEC3(6, 0.2f, 6));
    ADD(builder_for(world, e), Drift, velocity, .swing = swing);
    return e;
}

TEST(a_hero_crosses_the_seams_of_a_floor_and_a_wall_even_far_from_the_origin)
{
    const float origins[] = {0, -3000};
    for (int i = 0; i < COUNT(origins); i++) {
        game_begin(game, SCENE_EMPTY);
        const float o = origins[i];
        for (int tile = 0; tile < 50; tile++) {
            const float depth =
                0.1f + 0.37f * (float)(tile % 7); // So that each rounds differently.
            const float x = o + 0.7f * (float)tile;
            add_body(BODY_STATIC, VEC3(x, o - depth / 2, o), VEC3(0.7f, depth, 4));
            add_body(BODY_STATIC, VEC3(x, o + 1, o + 0.5f + depth / 2), VEC3(0.7f, 2, depth));
        }
        const Entity hero = add_hero(0, 0);
        transform_teleport(world, hero, VEC3(o, o + 0.9f, o));
        for (int tick = 1; tick <= 5 * SECOND; tick++) {
            walk(hero, 6, 6, 1);
            assert_vec3(world->rigid_body[hero].velocity, 1e-6, 6, 0, 0);
            assert_true(ref_get(world, world->rigid_body[hero].ground));
        }
        assert_vec3(position_of(world, hero), 0.05, o + 30, o + 0.9f, o);
    }
}

TEST(a_jump_against_a_wall_of_bricks_is_like_one_in_the_open)
{
    const Entity floor = add_floor();
    for (int row = 0; row < 20; row++) {
        add_body(BODY_STATIC, VEC3(1, 0.15f + 0.3f * (float)row, 0), VEC3(1, 0.3f, 4));
    }
    const Entity climber = add_hero(0, 0);
    const Entity other = add_hero(-5, 0);
    world->rigid_body[climber].velocity.y = world->rigid_body[other].velocity.y = 10;
    for (int tick = 1; tick <= SECOND + 1; tick++) {
        walk(climber, 8, 0, 1);
        assert_at(climber, 0, position_of(world, other).y, 0);
        if (tick != SECOND) {
            assert_on(climber, tick < SECOND ? 0 : floor);
        }
    }
}

TEST(a_ceiling_ends_a_jump)
{
    add_floor();
    add_body(BODY_STATIC, VEC3(0, 2.5f, 0), VEC3(4, 1, 4));
    const Entity hero = add_hero(0, 0);
    world->rigid_body[hero].velocity.y = 20;
    step(1);
    assert_at(hero, 0, 1.1f, 0);
    assert_vec3(world->rigid_body[hero].velocity, 1e-5, 0);
    assert_on(hero, 0);
}

TEST(a_hero_pushes_a_row_of_crates_up_to_a_wall_either_way)
{
    float reached[2];
    for (int i = 0; i < 2; i++) {
        game_begin(game, SCENE_EMPTY);
        const float way = i ? 1 : -1;
        add_floor();
        add_body(BODY_STATIC, VEC3(20.5f * way, 1, 0), VEC3(1, 2, 9));
        const Entity hero = add_hero(0, 0);
        for (int crate = 1; crate <= 3; crate++) {
            add_crate(1.5f * (float)crate * way, 0.5f, 0);
        }
        walk(hero, 6 * way, 0, 2 * SECOND);
        reached[i] = position_of(world, hero).x * way;
        walk(hero, 6 * way, 0, 3 * SECOND);
        for (Entity n = 0; n <= 3; n++) {
            assert_vec3(position_of(world, hero + n), 0.01, (16.5f + (float)n) * way,
                        n ? 0.5f : 0.9f, 0);
        }
    }
    assert_near(reached[0], reached[1], 0.01);
    assert_near(reached[0], 11, 0.5);
}

TEST(a_heavier_crate_is_slower_to_push_and_takes_along_what_is_on_it)
{
    const float masses[] = {5, 20};
    for (int i = 0; i < COUNT(masses); i++) {
        game_begin(game, SCENE_EMPTY);
        add_floor();
        const Entity hero = add_hero(0, 0);
        const Entity crate = add_body(BODY_DYNAMIC, VEC3(1.5f, 1, 0), VEC3(2, 2, 2));
        const Entity load = add_crate(1.5f, 2.5f, 0);
        world->rigid_body[crate].mass = masses[i];
        walk(hero, 6, 0, 4 * SECOND);
        // In each tick, the hero gives it the momentum that friction took.
        const float speed = 6 - masses[i] * 0.6f * GRAVITY * TICK;
        assert_near(world->rigid_body[crate].velocity.x, speed, 0.01);
        assert_near(world->rigid_body[load].velocity.x, speed, 0.01);
        assert_on(load, crate);
    }
}

TEST(platforms_carry_a_hero_and_a_stack_every_way)
{
    const vec3s velocities[] = {{5, 0, 0}, {0, 3, 0}, {0, -40, 0}, {-4, 2, 7}, {300, -200, 100}};
    for (int i = 0; i < COUNT(velocities); i++) {
        game_begin(game, SCENE_EMPTY);
        const Entity platform = add_platform(velocities[i], 1);
        const Entity hero = add_hero(-2, 0);
        const Entity bottom = add_crate(1, 0.5f, 0);
        const Entity top = add_crate(1, 1.5f, 0);
        world->signature[platform] &= ~HAS_DRIFT;
        step(1);
        world->signature[platform] |= HAS_DRIFT;
        for (int tick = 0; tick < 5 * SECOND; tick++) {
            walk(hero, 0, 0, 1);
            const vec3s at = position_of(world, platform);
            assert_vec3(glms_vec3_sub(position_of(world, hero), at), 0.01, -2, 1, 0);
            assert_vec3(glms_vec3_sub(position_of(world, top), at), 0.01, 1, 1.6f, 0);
            assert_on(hero, platform);
            assert_on(top, bottom);
        }
    }
}

TEST(a_jump_from_a_platform_keeps_its_speed_and_lands_on_the_same_spot)
{
    const Entity platform = add_platform(VEC3(4, 1, 0), 0);
    const Entity hero = add_hero(0, 0);
    walk(hero, 0, 0, 10);
    const vec3s spot = glms_vec3_sub(position_of(world, hero), position_of(world, platform));
    assert_vec3(rigid_body_velocity(world, hero), 1e-3, 4, 1, 0);
    world->rigid_body[hero].velocity.y = 8;
    step(SECOND / 2);
    assert_on(hero, 0);
    step(SECOND);
    assert_on(hero, platform);
    assert_vec3(glms_vec3_sub(position_of(world, hero), position_of(world, platform)), 0.01, spot.x,
                spot.y, spot.z);
}

TEST(a_rider_that_is_teleported_or_loses_its_platform_drops_straight)
{
    const Entity platform = add_platform(VEC3(4, 0, 0), 0);
    const Entity hero = add_hero(0, 0);
    const Entity crate = add_crate(2, 0.5f, 0);
    walk(hero, 0, 0, SECOND);
    transform_teleport(world, hero, VEC3(50, 0, 0));
    step(SECOND);
    assert_at(hero, 50, -GRAVITY / 2.0f, 0);

    const float x = position_of(world, crate).x;
    world->signature[platform] &= ~HAS_COLLIDE;
    step(SECOND);
    assert_at(crate, x, 0.5f - GRAVITY / 2.0f, 0);
}

TEST(a_platform_of_any_speed_pushes_all_that_is_in_its_way)
{
    for (int speed = 3; speed <= 3000; speed *= 10) {
        game_begin(game, SCENE_EMPTY);
        const Entity ram = add_body(BODY_KINEMATIC, VEC3(0), VEC3(0.1f, 50, 4));
        ADD(builder_for(world, ram), Drift, {(float)speed, 0, 0});
        const Entity near = add_crate(1, 0, 0);
        const Entity far = add_crate(2.5f, 0, 0);
        step(SECOND);
        assert_near(position_of(world, near).x, speed + 0.55, 0.01 + 1e-3 * speed);
        assert_near(position_of(world, far).x, speed + 1.55, 0.01 + 1e-3 * speed);
    }
}

TEST(a_platform_cannot_crush_a_stack_through_the_floor)
{
    add_floor();
    const Entity bottom = add_crate(0, 0.5f, 0);
    const Entity top = add_crate(0, 1.5f, 0);
    const Entity press = add_body(BODY_KINEMATIC, VEC3(0, 4, 0), VEC3(9, 3, 9));
    ADD(builder_for(world, press), Drift, {0, -2, 0}, .swing = 1);
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        step(1);
        assert_at(bottom, 0, 0.5f, 0);
        assert_at(top, 0, 1.5f, 0);
    }
}

TEST(a_body_with_a_parent_goes_with_it_and_carries)
{
    const Builder hub = place(VEC3(0));
    ADD(hub, Drift, .spin = {0, 0, 90});
    const Entity cabin = add_crate(5, 0, 0);
    entity_set_parent(world, cabin, hub.entity);
    const Entity rider = add_crate(5, 1, 0);
    step(2 * SECOND);
    assert_at(cabin, -5, 0, 0);
    assert_on(rider, cabin);
}

TEST(triggers_notice_a_body_that_passes_and_one_that_only_stands_on_them)
{
    add_floor();
    const Entity hero = add_hero(0, 0);
    const Builder zone = place(VEC3(3, 1, 0));
    ADD(zone, Collide, .hits = LAYER_HERO);
    ADD(zone, Trigger, ACTION_ENTER, .on_exit = ACTION_EXIT);
    walk(hero, 6, 0, SECOND);
    assert_at(hero, 6, 0.9f, 0);
    assert_dispatched(ACTION_ENTER, 1);
    assert_dispatched(ACTION_EXIT, 1);

    const Entity button = add_body(BODY_STATIC, VEC3(20, 0.5f, 0), VEC3(1, 1, 1));
    world->collide[button].hits = LAYER_HERO;
    ADD(builder_for(world, button), Trigger, ACTION_RING, ACTION_STAY, ACTION_EXIT);
    transform_teleport(world, hero, VEC3(20, 4, 0));
    walk(hero, 0, 0, 2 * SECOND);
    assert_on(hero, button);
    assert_dispatched(ACTION_RING, 1);
    assert_dispatched(ACTION_EXIT, 1);
    assert_true(game->state.dispatched[ACTION_STAY] > SECOND);
}

TEST(a_lift_takes_up_a_crate_that_is_put_a_little_inside_it)
{
    add_platform(VEC3(0, 3, 0), 0);
    step(2);
    const Entity crate = add_crate(0, 0.25f, 0);
    step(SECOND);
    assert_at(crate, 0, 3.6f, 0);
}

TEST(a_crate_that_is_pressed_onto_a_lift_names_the_press_and_stays_on_the_lift)
{
    add_platform(VEC3(0), 0);
    const Entity crate = add_crate(0, 0.5f, 0);
    const Entity press = add_body(BODY_KINEMATIC, VEC3(0, 3, 0), VEC3(9, 3, 9));
    ADD(builder_for(world, press), Drift, {0, -1.2f, 0}, .swing = 1);
    step(SECOND);
    assert_true(world->rigid_body[crate].crusher.entity);
    step(SECOND);
    assert_int_equal(world->rigid_body[crate].crusher.entity, 0);
    assert_at(crate, 0, 0.5f, 0);
}

TEST(a_wall_stops_a_body_that_other_code_moves)
{
    for (int i = 0; i < 4; i++) {
        game_begin(game, SCENE_EMPTY);
        add_floor();
        add_body(i & 1 ? BODY_KINEMATIC : BODY_STATIC, VEC3(5, 1, 0), VEC3(0.1f, 2, 9));
        const Entity e = add_crate(0, 0.5f, 0);
        world->rigid_body[e].turns = i & 2;
        ADD(builder_for(world, e), Drift, {14, 0, 1});
        step(2 * SECOND);
        assert_near(position_of(world, e).x, 4.45, i & 2 ? 0.2 : 0.01);
        assert_near(position_of(world, e).z, 2, i & 2 ? 1 : 0.01);
    }
}

TEST(a_body_that_does_not_turn_rubs_only_on_its_ground)
{
    add_floor();
    add_body(BODY_STATIC, VEC3(1, 20, 0), VEC3(1, 40, 4));
    const Entity climber = add_crate(0, 30, 0);
    const Entity ball = add_crate(-9, 3, 0);
    world->rigid_body[ball].bounce = 1;
    world->rigid_body[ball].velocity.z = 5;
    walk(climber, 8, 0, SECOND);
    assert_at(climber, 0, 20, 0);
    assert_near(world->rigid_body[ball].velocity.z, 5, 0.25);
}

TEST(a_body_is_not_stopped_by_one_that_it_carries)
{
    add_floor();
    const Entity hero = add_hero(0, 0);
    entity_set_parent(world, add_crate(0.9f, 0, 0), hero);
    walk(hero, 3, 0, SECOND);
    assert_at(hero, 3, 0.9f, 0);
}

TEST(a_trigger_notices_a_fast_ball_that_bounces_in_it)
{
    for (int i = 0; i < 40; i++) {
        game_begin(game, SCENE_EMPTY);
        game->state = (State){0};
        add_floor();
        const Builder zone = place(VEC3(0, 0.1f, 0));
        ADD(zone, Collide, .size = {0.3f, 0.3f, 0.3f}, .hits = LAYER_CRATE);
        ADD(zone, Trigger, ACTION_ENTER);
        const float speed = 60 + 7 * (float)i;
        const Entity ball = add_tumbler(COLLIDE_SPHERE, VEC3(-9, 9.1f, 0), VEC3(0.2f, 0.2f, 0.2f));
        world->rigid_body[ball] = (RigidBody){.velocity = {speed, -speed}, .mass = 1, .bounce = 1};
        step(20);
        assert_dispatched(ACTION_ENTER, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_hero_crosses_the_seams_of_a_floor_and_a_wall_even_far_from_the_origin),
        STAGED(a_jump_against_a_wall_of_bricks_is_like_one_in_the_open),
        STAGED(a_ceiling_ends_a_jump),
        STAGED(a_hero_pushes_a_row_of_crates_up_to_a_wall_either_way),
        STAGED(a_heavier_crate_is_slower_to_push_and_takes_along_what_is_on_it),
        STAGED(platforms_carry_a_hero_and_a_stack_every_way),
        STAGED(a_jump_from_a_platform_keeps_its_speed_and_lands_on_the_same_spot),
        STAGED(a_rider_that_is_teleported_or_loses_its_platform_drops_straight),
        STAGED(a_platform_of_any_speed_pushes_all_that_is_in_its_way),
        STAGED(a_platform_cannot_crush_a_stack_through_the_floor),
        STAGED(a_body_with_a_parent_goes_with_it_and_carries),
        STAGED(triggers_notice_a_body_that_passes_and_one_that_only_stands_on_them),
        STAGED(a_lift_takes_up_a_crate_that_is_put_a_little_inside_it),
        STAGED(a_crate_that_is_pressed_onto_a_lift_names_the_press_and_stays_on_the_lift),
        STAGED(a_wall_stops_a_body_that_other_code_moves),
        STAGED(a_body_that_does_not_turn_rubs_only_on_its_ground),
        STAGED(a_body_is_not_stopped_by_one_that_it_carries),
        STAGED(a_trigger_notices_a_fast_ball_that_bounces_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
