// Bodies that turn, against the closed forms of mechanics.
#include "yard.h"

// Its top passes through the origin, and falls toward +X.
static Entity add_slope(float degrees, bool flat)
{
    const versors tilt = rotation_degrees(0, 0, -degrees);
    const Entity e = add_body(BODY_STATIC, glms_quat_rotatev(tilt, VEC3(0, -0.5f, 0)),
                              VEC3(200, 1, flat ? 0 : 20));
    world->collide[e].turns = true;
    transform_set_rotation(world, e, tilt);
    return e;
}

static Entity add_on_slope(CollideShape shape, float degrees, bool flat)
{
    const versors tilt = rotation_degrees(0, 0, -degrees);
    const Entity e = add_tumbler(shape, glms_quat_rotatev(tilt, VEC3(0, 0.5f, 0)), unit_size(flat));
    transform_set_rotation(world, e, tilt);
    return e;
}

static float speed_of(Entity e)
{
    return glms_vec3_norm(world->rigid_body[e].velocity);
}

TEST(a_fall_is_half_g_t_squared_and_keeps_its_spin)
{
    for (int flat = 0; flat < 2; flat++) {
        const Entity e = add_tumbler(COLLIDE_BOX, VEC3(10 * (float)flat, 0, 0), unit_size(flat));
        world->rigid_body[e].spin.z = 45;
        step(2 * SECOND);
        assert_at(e, 10 * (float)flat, -GRAVITY * 2 * 2 / 2.0f, 0);
        assert_vec3(glms_quat_rotatev(world->transform[e].rotation, VEC3(1, 0, 0)), 1e-3, 0, 1, 0);
    }
}

TEST(drag_gives_a_terminal_speed)
{
    const Entity e = add_crate(0, 0, 0);
    world->rigid_body[e].drag = 4;
    step(4 * SECOND);
    assert_near(speed_of(e), GRAVITY / 4.0, 1e-3);
}

TEST(a_disc_and_a_ball_roll_down_a_slope_at_their_own_rates)
{
    for (int flat = 0; flat < 2; flat++) {
        game_begin(game, SCENE_EMPTY);
        add_slope(25, flat);
        const Entity e = add_on_slope(COLLIDE_SPHERE, 25, flat);
        const vec3s start = position_of(world, e);
        step(2 * SECOND);
        const float acceleration = GRAVITY * sinf(glm_rad(25)) * (flat ? 2.0f / 3 : 5.0f / 7);
        assert_near(speed_of(e) / (acceleration * 2), 1, 0.002);
        assert_near(glms_vec3_distance(position_of(world, e), start) / (acceleration * 2), 1,
                    0.005);
        assert_near(glm_rad(-world->rigid_body[e].spin.z) * 0.5f / speed_of(e), 1, 0.002);
    }
}

TEST(a_box_slips_once_the_slopes_tangent_passes_its_friction)
{
    for (int i = 0; i < 16; i++) {
        game_begin(game, SCENE_EMPTY);
        const bool flat = i & 1;
        const bool slips = i & 2;
        const float friction = i & 4 ? 0.2f : 0.6f;
        const float degrees = glm_deg(atanf(friction)) + (slips ? 0.5f : -0.5f);
        add_slope(degrees, flat);
        const Entity e = add_on_slope(COLLIDE_BOX, degrees, flat);
        world->collide[e].turns = true;
        world->rigid_body[e] = (RigidBody){
            .gravity = GRAVITY, .mass = 3, .friction = friction, .turns = i & 8, .no_sleep = true};
        step(SECOND);
        const float before = speed_of(e);
        step(SECOND);
        const float pull = GRAVITY * (sinf(glm_rad(degrees)) - friction * cosf(glm_rad(degrees)));
        assert_near(speed_of(e) - before, slips ? pull : 0, 0.005);
        assert_true(slips || speed_of(e) < 1e-3f);
    }
}

TEST(a_tall_box_topples_once_its_center_is_past_its_edge)
{
    for (int i = 0; i < 4; i++) {
        game_begin(game, SCENE_EMPTY);
        const bool topples = i & 2;
        const float degrees = glm_deg(atanf(1.0f / 3)) + (topples ? 1.0f : -1.0f);
        const versors tilt = rotation_degrees(0, 0, -degrees);
        add_slope(degrees, i & 1);
        const Entity e = add_tumbler(COLLIDE_BOX, glms_quat_rotatev(tilt, VEC3(0, 1.5f, 0)),
                                     VEC3(1, 3, i & 1 ? 0 : 1));
        transform_set_rotation(world, e, tilt);
        step(4 * SECOND);
        assert_int_equal(fabsf(glms_quat_dot(world->transform[e].rotation, tilt)) < 0.9f, topples);
    }
}

// About the origin, of a body a unit across.
static float angular_momentum(Entity e, float inertia)
{
    const RigidBody *body = &world->rigid_body[e];
    return body->mass * (glms_vec3_cross(position_of(world, e), body->velocity).z +
                         inertia * glm_rad(body->spin.z));
}

TEST(a_glancing_hit_keeps_momentum_and_angular_momentum)
{
    for (int i = 0; i < 4; i++) {
        game_begin(game, SCENE_EMPTY);
        const bool flat = i & 1;
        const Entity ball = add_tumbler(COLLIDE_SPHERE, VEC3(-3, 0.4f, 0), unit_size(flat));
        const Entity box = add_tumbler(COLLIDE_BOX, VEC3(0), unit_size(flat));
        RigidBody *a = &world->rigid_body[ball];
        RigidBody *b = &world->rigid_body[box];
        a->gravity = b->gravity = 0;
        a->velocity.x = 7;
        a->bounce = i & 2 ? 1 : 0;
        a->friction = i & 2 ? 0 : 0.5f;
        b->mass = 3;
        step(SECOND);
        const float round = flat ? 0.125f : 0.1f;
        assert_vec3(vec3_along(a->velocity, b->velocity, 3), 1e-4, 7, 0, 0);
        assert_near(angular_momentum(ball, round) + angular_momentum(box, 1.0f / 6), -0.4 * 7,
                    0.03);
        assert_true(b->spin.z < -45);
        const float energy = glms_vec3_norm2(a->velocity) +
                             3 * (glms_vec3_norm2(b->velocity) + powf(glm_rad(b->spin.z), 2) / 6);
        assert_true(i & 2 ? fabsf(energy / 49 - 1) < 0.01f : energy < 49 / 2.0f);
    }
}

TEST(an_impulse_and_a_force_turn_a_body_by_its_inertia)
{
    const Builder body = place(VEC3(5, 0, 0)); // Two unit cubes, 4 apart, balance between them.
    ADD(body, Collide, .layer = LAYER_CRATE);
    RigidBody *rigid = ADD(body, RigidBody, .gravity = 0, .mass = 2, .turns = true);
    const Builder weight = spawn_child(body);
    ADD(weight, Transform, {3, 0, 0});
    ADD(weight, Collide, .offset = {1, 0, 0}, .attached = true);
    const float inertia = 2 * (1.0f / 6 + 4);
    rigid_body_impulse(game, weight.entity, VEC3(0, 6, 0), VEC3(9, 0, 0));
    assert_vec3(rigid->velocity, 1e-5, 0, 3, 0);
    assert_near(glm_rad(rigid->spin.z), 12 / inertia, 0.005);

    rigid->velocity = rigid->spin = VEC3(0);
    rigid_body_force(game, body.entity, VEC3(0, -120, 0), VEC3(5, 0, 0));
    step(SECOND);
    assert_vec3(rigid->velocity, 1e-4, 0, -1, 0);
    assert_near(glm_rad(rigid->spin.z), 4 / inertia, 0.005);
    const vec3s middle = glms_vec3_center(position_of(world, body.entity),
                                          collide_shape(game, weight.entity).center);
    assert_vec3(middle, 0.02, 7, -1, 0);
}

TEST(a_polygon_has_the_mass_of_the_box_that_it_outlines)
{
    for (int flat = 0; flat < 2; flat++) {
        const Entity box = add_tumbler(COLLIDE_BOX, VEC3(0), VEC3(4, 2, flat ? 0 : 3));
        const Entity polygon =
            add_tumbler(COLLIDE_PRISM, VEC3(-2, -1, 0), VEC3(1, 1, flat ? 0 : 3));
        world->collide[polygon].corners = 5;
        memcpy(world->collide[polygon].points, (vec2s[]){{0, 0}, {4, 2}, {4, 0}, {0, 2}, {1, 1}},
               5 * sizeof(vec2s));
        rigid_body_impulse(game, box, VEC3(1, 2, 3), VEC3(2, 1, 1));
        rigid_body_impulse(game, polygon, VEC3(1, 2, 3), VEC3(2, 1, 1));
        assert_near(
            glms_vec3_distance(world->rigid_body[box].spin, world->rigid_body[polygon].spin), 0,
            0.01);
        assert_near(glm_rad(world->rigid_body[box].spin.z), 3 / (20.0 / 12), 0.002);
    }
}

TEST(a_contact_gives_its_point_its_normal_and_its_strength)
{
    const Entity floor = add_floor();
    const Entity ball = add_tumbler(COLLIDE_SPHERE, VEC3(2, 10.5f, 3), VEC3(1, 1, 1));
    world->collide[ball].hits = LAYER_GROUND;
    world->rigid_body[ball].mass = 3;
    world->rigid_body[ball].bounce = 0.5f;
    while (!world->contacts.count) {
        step(1);
    }
    const Contact *contact = &world->contacts.list[0];
    assert_int_equal(contact->other.entity, floor);
    assert_vec3(contact->normal, 1e-5, 0, 1, 0);
    assert_vec3(contact->point, 0.01, 2, 0, 3);
    assert_near(contact->strength, sqrt(2 * GRAVITY * 10), 0.05);
    assert_near(contact->impulse / (3 * 1.5f * contact->strength), 1, 0.02);
}

TEST(a_ball_and_a_box_cross_seams_as_if_the_floor_were_whole)
{
    for (int i = 0; i < 8; i++) {
        game_begin(game, SCENE_EMPTY);
        const bool flat = i & 1;
        const float speed = i & 4 ? 40 : 2;
        for (int tile = -2; tile < 300; tile++) {
            add_body(BODY_STATIC, VEC3(0.3f * (float)tile, -0.15f, 0),
                     VEC3(0.3f, 0.3f, flat ? 0 : 3));
        }
        const Entity e =
            add_tumbler(i & 2 ? COLLIDE_SPHERE : COLLIDE_BOX, VEC3(0, 0.5f, 0), unit_size(flat));
        world->rigid_body[e].friction = 0;
        world->rigid_body[e].velocity.x = speed;
        for (int tick = 0; tick < 2 * SECOND; tick++) {
            step(1);
            assert_vec3(world->rigid_body[e].velocity, 0.03, speed, 0, 0);
            assert_near(position_of(world, e).y, 0.5, 0.002);
        }
    }
}

TEST(a_body_lands_on_a_ledge_that_it_has_come_up_through)
{
    const Builder ledge = place(VEC3(0, 2, 0));
    ADD(ledge, Collide, .size = {4, 0.2f}, .layer = LAYER_GROUND);
    const Entity e = add_tumbler(COLLIDE_SPHERE, VEC3(0), VEC3(1, 1));
    world->collide[e].ledges = LAYER_GROUND;
    world->rigid_body[e].velocity.y = 14;
    step(2 * SECOND);
    assert_at(e, 0, 2.6f, 0);
    assert_on(e, ledge.entity);
}

TEST(a_turntable_takes_a_crate_round)
{
    const Entity table = add_body(BODY_KINEMATIC, VEC3(0, -0.5f, 0), VEC3(10, 1, 10));
    world->collide[table].turns = true;
    ADD(builder_for(world, table), Drift, .spin = {0, 45, 0});
    const Entity e = add_tumbler(COLLIDE_BOX, VEC3(2, 0.5f, 0), VEC3(1, 1, 1));
    step(4 * SECOND);
    assert_vec3(position_of(world, e), 0.25, -2, 0.5f, 0);
    assert_near(world->rigid_body[e].spin.y, 45, 0.5);
}

TEST(a_box_that_lands_on_many_small_pieces_keeps_its_speed_along_them)
{
    for (int x = 0; x < 30; x++) {
        for (int z = 0; z < 30; z++) {
            add_body(BODY_STATIC, VEC3(0.2f * (float)(x - 15), -0.1f, 0.2f * (float)(z - 15)),
                     VEC3(0.2f, 0.2f, 0.2f));
        }
    }
    for (int i = 0; i < 100; i++) {
        const vec3s at = random_vec3(&world->layout, 0.4f);
        const Entity e = add_crate(at.x, at.y + 1.2f, at.z);
        const vec3s velocity = glms_vec3_add(random_vec3(&world->layout, 4), VEC3(0, -10, 0));
        world->rigid_body[e] =
            (RigidBody){.velocity = velocity, .gravity = GRAVITY, .mass = 1, .turns = i % 2};
        step(14);
        assert_near(level_distance(world->rigid_body[e].velocity, velocity), 0, 0.02);
        entity_destroy(world, e);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_fall_is_half_g_t_squared_and_keeps_its_spin),
        STAGED(drag_gives_a_terminal_speed),
        STAGED(a_disc_and_a_ball_roll_down_a_slope_at_their_own_rates),
        STAGED(a_box_slips_once_the_slopes_tangent_passes_its_friction),
        STAGED(a_tall_box_topples_once_its_center_is_past_its_edge),
        STAGED(a_glancing_hit_keeps_momentum_and_angular_momentum),
        STAGED(an_impulse_and_a_force_turn_a_body_by_its_inertia),
        STAGED(a_polygon_has_the_mass_of_the_box_that_it_outlines),
        STAGED(a_contact_gives_its_point_its_normal_and_its_strength),
        STAGED(a_ball_and_a_box_cross_seams_as_if_the_floor_were_whole),
        STAGED(a_body_lands_on_a_ledge_that_it_has_come_up_through),
        STAGED(a_turntable_takes_a_crate_round),
        STAGED(a_box_that_lands_on_many_small_pieces_keeps_its_speed_along_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
