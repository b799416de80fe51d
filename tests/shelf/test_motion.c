// Moving, turning, following and finding a way.
#include "stage.h"

TEST(a_direction_lasts_and_a_push_goes_its_distance)
{
    const Builder runner = place(0, 0, 0);
    const Builder pushed = place(0, 0, 0);
    ADD(runner, Move, .direction = {0, 0, -0.5f}, .speed = 12);
    ADD(pushed, Move, .push = {10 * PUSH_DRAG, 0, 0});
    step(2 * TICKS_PER_SECOND);
    assert_at(runner.entity, 0, 0, -12);
    assert_near(position_of(world, pushed.entity).x, 10, 0.05);
    assert_near(world->move[pushed.entity].push.x, 0, 0);
}

TEST(aim_turns_smoothly_and_upright_even_right_round)
{
    const Builder figure = place(0, 0, 0);
    const vec3s directions[] = {{0, 0, -1}, {1, 0, 0}, {-0.6f, 0, -0.8f}};
    for (int i = 0; i < COUNT(directions); i++) {
        ADD(figure, Aim, .direction = {directions[i].x, 5, directions[i].z});
        const mat4s *matrix = &world->matrix[figure.entity];
        step(1);
        assert_true(glms_vec3_distance(matrix_column(matrix, 2), directions[i]) > 0.5f);
        step(60);
        assert_near(glms_vec3_distance(matrix_column(matrix, 2), directions[i]), 0, 1e-3);
    }
}

TEST(a_mimic_follows_until_its_target_is_gone)
{
    const Entity leader = add_walker(0, 0).entity;
    const Builder stiff = place(0, 0, 0);
    const Builder lazy = place(0, 0, 0);
    ADD(stiff, Mimic, ref_to(world, leader), .offset = {0, 3, 0});
    ADD(lazy, Mimic, ref_to(world, leader), .stiffness = 6);
    const Builder holder = place(7, 0, 9);
    ADD(holder, Transform, .rotation = rotation_degrees(0, 90, 0), .scale = {2, 2, 2});
    const Builder held = spawn_child(holder);
    ADD(held, Mimic, ref_to(world, leader));
    world->move[leader].direction = VEC3(1, 0, 0);
    step(100);
    assert_at(held.entity, 50, 0, 0);
    assert_at(stiff.entity, 50, 3, 0);
    assert_at(lazy.entity, 45.5f, 0, 0);

    entity_destroy(world, leader);
    assert_int_equal(place(-99, 0, 0).entity, leader);
    step(5);
    assert_at(stiff.entity, 50, 3, 0);
}

TEST(a_shake_stays_in_its_radius_and_ends_in_the_middle)
{
    const Builder child = spawn_child(place(10, 0, 0));
    ADD(child, Shake, .radius = 2, .seconds = 1);
    const Builder root = place(0, 30, 0);
    ADD(root, Shake, .radius = 2, .seconds = 1);
    float farthest = 0;
    for (int tick = 0; tick < 62; tick++) {
        step(1);
        farthest = fmaxf(farthest, fabsf(position_of(world, child.entity).x - 10));
        assert_near(position_of(world, root.entity).y, 30, 2.001);
    }
    assert_near(farthest, 1.75, 0.25);
    assert_at(child.entity, 10, 0, 0);
    assert_at(root.entity, 0, 30, 0);
}

// Returns how far it went. It must never lean on a wall on the way.
static float walk(Entity e, vec3s destination)
{
    float length = 0;
    navigate_to(world, e, destination);
    for (int tick = 0; world->navigate[e].walking; tick++) {
        const vec3s from = position_of(world, e);
        step(1);
        const vec3s meant = vec3_along(from, world->move[e].direction, world->move[e].speed * TICK);
        assert_near(level_distance(position_of(world, e), meant), 0, 0.1);
        assert_true(tick < 3000);
        length += level_distance(from, position_of(world, e));
    }
    return length;
}

TEST(a_walker_goes_straight_and_stops_exactly)
{
    const Entity walker = add_walker(0, 0).entity;
    assert_near(walk(walker, VEC3(30.3f, 0, 40.4f)), 50.5, 1e-3);
    step(10);
    assert_at(walker, 30.3f, 0, 40.4f);
    assert_near(walk(walker, VEC3(40.5f, 0, 40.4f)), 10.2, 1e-3);
    assert_at(walker, 40.5f, 0, 40.4f);
}

TEST(a_walker_goes_round_a_wall_by_the_shorter_end)
{
    add_wall(20, 20, 2, 80);
    const Entity walker = add_walker(0, 0).entity;
    assert_near(walk(walker, VEC3(40.1f, 0, 0.3f)), 69, 7); // A taut string is 63 long.
    assert_at(walker, 40.1f, 0, 0.3f);
    walk(walker, VEC3(-500, 0, 30)); // Far outside the grid.
    walk(walker, VEC3(40, 0, 30));
    assert_at(walker, 40, 0, 30);
}

TEST(a_walker_crosses_seeded_fields_of_boxes)
{
    int crossed = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        game_begin(game, SCENE_EMPTY);
        Random random = {seed};
        for (int i = 0; i < 30; i++) {
            const vec3s at = random_vec3(&random, 70);
            const vec3s size = glms_vec3_adds(random_vec3(&random, 10), 11);
            add_wall(at.x, at.z, size.x, size.z);
        }
        const Entity walker = add_walker(-90, 7).entity;
        const vec3s goal = {random_float(&random, -60, 60), 0, 3.3f};
        step(1);
        const bool has_room = collide_way_is_clear(game, goal, goal, 14, LAYER_WALL);
        const bool reachable = has_room && navigate_can_reach(game, walker, goal);
        walk(walker, goal);
        if (reachable) {
            assert_near(level_distance(position_of(world, walker), goal), 0, 0.06);
            crossed++;
        }
    }
    assert_true(crossed >= 8);
}

TEST(a_small_walker_beside_a_thin_fence_knows_which_side_it_is_on)
{
    for (int i = 0; i < 16; i++) {
        game_begin(game, SCENE_EMPTY);
        const float x = 0.25f * (float)i;
        add_wall(x, 0, 0.2f, 60);
        const Entity mouse = add_walker(x - 0.7f, 0).entity;
        world->collide[mouse].size = VEC3(1, 1, 1);
        walk(mouse, VEC3(x + 0.7f, 0, 0));
        assert_near(level_distance(position_of(world, mouse), VEC3(x + 0.7f, 0, 0)), 0, 0.011);
    }
}

// Two rooms on a floor, in metres. The door is a metre wide, and has a lintel.
TEST(a_person_finds_a_door_in_metres_and_a_cart_does_not)
{
    for (int i = 0; i < 8; i++) {
        game_begin(game, SCENE_EMPTY);
        const float door = 2 + 0.13f * (float)i;
        const float width = i % 2 ? 400 : 20;
        ADD(place(0, -1.4f, 0), Collide, {width, 1, 20}, LAYER_WALL);
        ADD(place(0, 1.6f, door), Collide, {0.2f, 1, 1}, LAYER_WALL);
        add_wall(0, door + 3.5f, 0.2f, 6);
        add_wall(0, door - 4.5f, 0.2f, 8);
        add_wall(6, 0, 0.2f, 12);
        add_wall(3, 6, 6, 0.2f);
        add_wall(3, -5, 6, 0.2f);
        const Entity person = add_walker(-3, -2).entity;
        world->collide[person].size = VEC3(i % 2 ? 0.45f : 0.6f, 1.8f, 0.4f);
        world->move[person].speed = 3;
        const Entity cart = add_walker(-5, 4).entity;
        world->collide[cart].size = VEC3(1.5f, 1.8f, 1.5f);

        assert_false(navigate_can_reach(game, cart, VEC3(3, 0, -2)));
        assert_true(navigate_can_reach(game, person, VEC3(3, 0, -2)));
        assert_true(walk(person, VEC3(3, 0, -2)) < 13);
        assert_near(level_distance(position_of(world, person), VEC3(3, 0, -2)), 0, 0.007);
    }
}

TEST(a_walker_stops_near_a_goal_that_it_cannot_reach)
{
    add_wall(40, 0, 2, 42);
    add_wall(80, 0, 2, 42);
    add_wall(60, 20, 42, 2);
    const Entity gate = add_wall(60, -20, 42, 2).entity;
    const Entity walker = add_walker(0, 0).entity;
    const vec3s inside = {72, 0, 0};
    assert_false(navigate_can_reach(game, walker, inside));
    walk(walker, inside);
    assert_at(walker, 84, 0, 0);

    const uint32_t searches = game->resources->paths.grids[0].points.search;
    for (int tick = 0; tick < 60; tick++) { // As a chaser would.
        navigate_to(world, walker, inside);
        step(1);
    }
    assert_in_range(game->resources->paths.grids[0].points.search - searches, 1, 3);

    entity_destroy(world, gate);
    step(30);
    walk(walker, inside);
    assert_at(walker, 72, 0, 0);
    assert_true(navigate_can_reach(game, walker, VEC3(0)));
}

TEST(a_walker_changes_its_way_when_a_wall_goes_or_comes)
{
    const Entity wall = add_wall(40, 0, 2, 400).entity;
    const Entity walker = add_walker(0, 0).entity;
    navigate_to(world, walker, VEC3(80, 0, 0));
    step(10);
    entity_destroy(world, wall);
    assert_true(walk(walker, VEC3(80, 0, 0)) < 100);

    navigate_to(world, walker, VEC3(0));
    step(10);
    add_wall(40, 0, 2, 60);
    assert_true(walk(walker, VEC3(0)) > 95);
    assert_at(walker, 0, 0, 0);
}

TEST(each_walker_avoids_only_what_blocks_it)
{
    add_wall(20, 0, 2, 20);
    world->collide[add_wall(30, 0, 2, 200).entity].layer = LAYER_FENCE;
    const Entity jumper = add_walker(0, 0).entity;
    const Entity cow = add_walker(-10, 0).entity;
    world->collide[cow].blocked_by |= LAYER_FENCE;
    assert_true(walk(jumper, VEC3(70, 0, 0)) < 100);
    assert_true(walk(cow, VEC3(50, 0, 0)) > 200);
}

TEST(two_who_meet_head_on_pass_each_other_or_give_up_where_they_cannot)
{
    for (int narrow = 0; narrow < 2; narrow++) {
        game_begin(game, SCENE_EMPTY);
        add_wall(0, narrow ? 8 : 20, 200, 8);
        add_wall(0, narrow ? -8 : -20, 200, 8);
        const Entity left = add_walker(-30, 0).entity;
        const Entity right = add_walker(30, 0).entity;
        navigate_to(world, left, VEC3(40, 0, 0));
        navigate_to(world, right, VEC3(-40, 0, 0));
        step(600);
        assert_false(world->navigate[left].walking || world->navigate[right].walking);
        assert_int_equal(position_of(world, left).x > 39.9f && position_of(world, right).x < -39.9f,
                         !narrow);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_direction_lasts_and_a_push_goes_its_distance),
        STAGED(aim_turns_smoothly_and_upright_even_right_round),
        STAGED(a_mimic_follows_until_its_target_is_gone),
        STAGED(a_shake_stays_in_its_radius_and_ends_in_the_middle),
        STAGED(a_walker_goes_straight_and_stops_exactly),
        STAGED(a_walker_goes_round_a_wall_by_the_shorter_end),
        STAGED(a_walker_crosses_seeded_fields_of_boxes),
        STAGED(a_small_walker_beside_a_thin_fence_knows_which_side_it_is_on),
        STAGED(a_person_finds_a_door_in_metres_and_a_cart_does_not),
        STAGED(a_walker_stops_near_a_goal_that_it_cannot_reach),
        STAGED(a_walker_changes_its_way_when_a_wall_goes_or_comes),
        STAGED(each_walker_avoids_only_what_blocks_it),
        STAGED(two_who_meet_head_on_pass_each_other_or_give_up_where_they_cannot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
