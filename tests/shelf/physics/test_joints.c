// Joints, against the closed forms of pendulums and springs.
#include "yard.h"

#define JOIN(e, ...) ADD(builder_for(world, e), Joint, __VA_ARGS__)

// The mean of the next four, by when one of its coordinates rises through a value.
static float period_of(Entity e, int axis, float middle)
{
    float first = 0;
    float last = 0;
    for (int crossings = 0; crossings < 5;) {
        const float before = position_of(world, e).raw[axis] - middle;
        step(1);
        const float after = position_of(world, e).raw[axis] - middle;
        if (before < 0 && after >= 0) {
            last = ((float)world->ticks - after / (after - before)) * TICK;
            first = crossings++ ? first : last;
        }
        assert_true(world->ticks < 60 * SECOND);
    }
    return (last - first) / 4;
}

TEST(a_pendulum_has_the_period_of_its_length_and_inertia)
{
    for (int i = 0; i < 6; i++) {
        game_begin(game, SCENE_EMPTY);
        const bool flat = i & 1;
        const float swing = 0.2f;
        const vec3s at = {2 * sinf(swing), -2 * cosf(swing), 0};
        const Entity e = add_tumbler(COLLIDE_SPHERE, at, unit_size(flat));
        float length = 2;
        if (i < 4) {
            JOIN(e, JOINT_DISTANCE, .slack = i >= 2);
        } else {
            JOIN(e, JOINT_HINGE, .anchor = glms_vec3_negate(at));
            length += (flat ? 0.125f : 0.1f) / 2;
        }
        const float period = 2 * GLM_PIf * sqrtf(length / GRAVITY) * (1 + swing * swing / 16);
        assert_near(period_of(e, 0, 0) / period, 1, 0.002);
        assert_near(glms_vec3_norm(position_of(world, e)), 2, 0.002);
        assert_near(world->rigid_body[e].velocity.x / (swing * 2 * 2 * GLM_PIf / period), 1, 0.03);
    }
}

TEST(a_spring_swings_at_its_hertz_and_sags_by_g_over_omega_squared)
{
    const Entity e = add_crate(0, -3, 0);
    world->rigid_body[e].mass = 7;
    Joint *joint = JOIN(e, JOINT_SPRING, .hertz = 1, .damping = 0);
    const float rest = -3 - GRAVITY / (4 * GLM_PIf * GLM_PIf);
    assert_near(period_of(e, 1, rest), 1, 0.005);
    joint->damping = 1;
    step(3 * SECOND);
    assert_vec3(position_of(world, e), 0.005, 0, rest, 0);
    assert_near(joint->force / (7 * GRAVITY), 1, 0.01);
}

TEST(a_spring_is_as_stiff_on_a_light_body_that_is_held_as_on_the_world)
{
    const Entity foot = add_crate(0, 0, 0);
    world->rigid_body[foot].mass = 0.3f;
    JOIN(foot, JOINT_WELD);
    const Entity e = add_crate(0, 3, 0);
    world->rigid_body[e].mass = 6;
    JOIN(e, JOINT_SPRING, ref_to(world, foot), .damping = 1);
    step(3 * SECOND);
    assert_near(position_of(world, e).y, 3 - GRAVITY / powf(2 * 2 * GLM_PIf, 2), 0.01);
}

TEST(a_rope_lets_a_body_fall_to_its_length_and_lets_go_of_what_is_destroyed)
{
    const Entity hook = place(VEC3(0)).entity;
    const Entity e = add_crate(0, -1, 0);
    JOIN(e, JOINT_DISTANCE, ref_to(world, hook), .length = 4, .slack = true);
    step(SECOND / 2);
    assert_vec3(position_of(world, e), 0.01, 0, -3.5f, 0);
    step(2 * SECOND);
    assert_at(e, 0, -4, 0);
    assert_true(world->rigid_body[e].island);
    transform_set_position(world, hook, VEC3(0, 0.01f, 0));
    step(2 * SECOND);
    assert_at(e, 0, -3.99f, 0);
    entity_destroy(world, hook);
    step(SECOND);
    assert_near(position_of(world, e).y, -3.99 - GRAVITY / 2.0, 0.01);
}

TEST(a_door_turns_only_about_its_hinge_and_stops_at_its_limits)
{
    const Entity door = add_tumbler(COLLIDE_BOX, VEC3(1, 0, 0), VEC3(2, 3, 0.1f));
    const Joint *joint =
        JOIN(door, JOINT_HINGE, .anchor = {-1, 0, 0}, .axis = {0, 1, 0}, .lower = -30, .upper = 90);
    rigid_body_impulse(game, door, VEC3(0, 0, -5), VEC3(2, 1, 0));
    step(SECOND);
    assert_near(joint->angle, 90, 0.5);
    assert_vec3(position_of(world, door), 0.02, 0, 0, -1);
    assert_near(joint->force / GRAVITY, 1, 0.02);
    rigid_body_impulse(game, door, VEC3(5, 0, 0), VEC3(0, 0, -2));
    step(SECOND);
    assert_near(joint->angle, -30, 0.5);
}

TEST(a_motor_lifts_an_arm_only_with_more_torque_than_its_weight_has)
{
    for (int i = 0; i < 4; i++) {
        game_begin(game, SCENE_EMPTY);
        const Entity arm = add_tumbler(COLLIDE_BOX, VEC3(2, 0, 0), VEC3(4, 0.5f, i & 1 ? 0 : 0.5f));
        const float torque = 2 * GRAVITY * (i & 2 ? 1.5f : 0.9f);
        const Joint *joint =
            JOIN(arm, JOINT_HINGE, .anchor = {-2, 0, 0}, .motor_speed = 30, .motor_torque = torque);
        step(SECOND);
        assert_true(i & 2 ? fabsf(world->rigid_body[arm].spin.z - 30) < 0.1f : joint->angle < -10);
    }
}

TEST(welded_bodies_hold_their_places_and_move_with_a_kinematic_one)
{
    for (int flat = 0; flat < 2; flat++) {
        game_begin(game, SCENE_EMPTY);
        Entity e = add_body(BODY_KINEMATIC, VEC3(0), unit_size(flat));
        world->collide[e].turns = true;
        const Entity hub = e;
        for (int i = 1; i <= 3; i++) {
            const Ref last = ref_to(world, e);
            e = add_tumbler(COLLIDE_BOX, VEC3((float)i, 0, 0), unit_size(flat));
            JOIN(e, JOINT_WELD, last, .anchor = {-0.5f, 0, 0});
        }
        step(SECOND);
        assert_vec3(position_of(world, e), 0.05, 3, 0, 0);
        ADD(builder_for(world, hub), Drift, {1, 0, 0}, .spin = {0, 0, 45});
        step(2 * SECOND);
        assert_vec3(position_of(world, e), 0.05, 2, 3, 0);
    }
}

TEST(a_bridge_of_planks_holds_a_load_twenty_times_a_planks_mass)
{
    Ref last = {0};
    for (int i = 0; i < 12; i++) {
        const Entity plank = add_tumbler(COLLIDE_BOX, VEC3((float)i + 0.5f, 0, 0), VEC3(1, 0.2f));
        JOIN(plank, JOINT_HINGE, last, .anchor = {-0.5f, 0, 0});
        last = ref_to(world, plank);
    }
    ADD(spawn_child(builder_for(world, last.entity)), Joint, JOINT_HINGE, .anchor = {0.5f, 0, 0});
    const Entity load = add_tumbler(COLLIDE_BOX, VEC3(6, 4, 0), VEC3(1, 1));
    world->rigid_body[load].mass = 20;
    step(10 * SECOND);
    assert_vec3(position_of(world, load), 0.6, 6, 0, 0);
    EACH (world, e, HAS_JOINT) {
        vec3s ends[2];
        assert_true(joint_ends(world, e, ends));
        assert_near(glms_vec3_distance(ends[0], ends[1]), 0, 0.03);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_pendulum_has_the_period_of_its_length_and_inertia),
        STAGED(a_spring_swings_at_its_hertz_and_sags_by_g_over_omega_squared),
        STAGED(a_spring_is_as_stiff_on_a_light_body_that_is_held_as_on_the_world),
        STAGED(a_rope_lets_a_body_fall_to_its_length_and_lets_go_of_what_is_destroyed),
        STAGED(a_door_turns_only_about_its_hinge_and_stops_at_its_limits),
        STAGED(a_motor_lifts_an_arm_only_with_more_torque_than_its_weight_has),
        STAGED(welded_bodies_hold_their_places_and_move_with_a_kinematic_one),
        STAGED(a_bridge_of_planks_holds_a_load_twenty_times_a_planks_mass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
