// A Character among things that stand still: slopes, steps, walls, ledges and triggers.
#include "course.h"

TEST(a_jump_is_an_exact_arc_and_reports_its_landing)
{
    EACH_COURSE {
        const Entity floor = add_block(-9, 9, -1, 0);
        const Entity hero = add_hero(0, 0);
        step(1);
        jump(hero, 4.1f);
        for (int tick = 1; tick <= 24; tick++) {
            step(1);
            const float time = (float)tick * TICK;
            assert_close(where(hero).y, 4.1f * time - 10 * time * time);
            assert_holds(!ground_of(hero));
        }
        step(1);
        assert_holds(ground_of(hero) == floor);
        assert_close(world->character[hero].landing / course.unit, 25 * 20 * TICK - 4.1f);
        step(1);
        assert_holds(world->character[hero].landing == 0 && velocity_of(hero).y == 0);
        assert_close(where(hero).y, 0);
    }
}

TEST(it_falls_no_faster_than_max_fall)
{
    EACH_COURSE {
        const Entity hero = add_hero(0, 0);
        world->character[hero].max_fall = 3 * course.unit;
        jump(hero, -50);
        step(10);
        assert_close(where(hero).y, -0.5f);
    }
}

TEST(it_keeps_its_speed_and_its_footing_over_a_hill_with_no_step)
{
    EACH_COURSE {
        const float top = 2 * tanf(glm_rad(course.index % 2 ? 50 : 25));
        add_block(-9, 19, -1, 0);
        add_ramp(VEC2(1, 0), VEC2(3, top), 3);
        add_ramp(VEC2(3, top), VEC2(5, 0), 3);
        const Entity hero = add_hero(0, 0);
        world->character[hero].step = 0;
        step(1);
        for (int tick = 1; tick <= 40; tick++) {
            walk(hero, 9, 3, 1);
            assert_close(where(hero).x, 0.15f * (float)tick);
            assert_close(where(hero).z, course.flat ? 0 : 0.05f * (float)tick);
            assert_holds(ground_of(hero) && world->character[hero].landing == 0);
            assert_close(depth_in_ground(hero), 0);
        }
        assert_close(where(hero).y, 0);
    }
}

TEST(it_stands_still_on_a_slope_and_jumps_straight_up)
{
    EACH_COURSE {
        add_ramp(VEC2(-4, -3), VEC2(4, 3), 1);
        const Entity hero = add_hero(0, 0.4f);
        step(15);
        const vec3s rest = where(hero);
        assert_close(world->character[hero].ground_normal.x, -0.6f);
        step(SECOND);
        assert_on_course(glms_vec3_distance(where(hero), rest), 0, 1e-4);
        jump(hero, 3);
        step(20);
        assert_close(glms_vec3_distance(where(hero), rest), 0);
        assert_close(rest.x, 0);
    }
}

TEST(it_slides_down_what_is_too_steep_and_can_not_walk_up_it)
{
    EACH_COURSE {
        const Entity floor = add_block(-9, 9, -1, 0);
        add_ramp(VEC2(0, 0), VEC2(3, 5), 5);
        const Entity hero = add_hero(1, 2.4f);
        for (int tick = 0; tick < 50; tick++) {
            walk(hero, course.index % 2 ? 5 : 0, 0, 1);
            assert_holds(!ground_of(hero) || ground_of(hero) == floor);
        }
        for (int tick = 0; tick < 20; tick++) {
            walk(hero, 5, 0, 1);
            assert_close(where(hero).y, 0);
            assert_holds(ground_of(hero) == floor);
        }
        assert_holds(world->character[hero].wall_normal.x < -0.8f);
    }
}

TEST(wedged_between_two_steep_slopes_it_can_jump)
{
    EACH_COURSE {
        add_ramp(VEC2(-2, 4), VEC2(0, 0), 5);
        add_ramp(VEC2(0, 0), VEC2(2, 4), 5);
        const Entity hero = add_hero(0.1f, 1.2f);
        step(30);
        for (int tick = 0; tick < 10; tick++) {
            step(1);
            assert_holds(ground_of(hero) && velocity_of(hero).y == 0);
            assert_close(where(hero).x, 0);
        }
    }
}

TEST(it_walks_up_and_down_stairs_at_any_pace_without_leaving_them)
{
    static const float speeds[] = {1.5f, 12};
    for (int i = 0; i < COUNT(speeds); i++) {
        EACH_COURSE {
            add_block(-9, 9, -1, 0);
            for (int stair = 1; stair <= 3; stair++) {
                add_block(0.2f + 0.4f * (float)stair, 9, 0, 0.28f * (float)stair);
            }
            const Entity hero = add_hero(0, 0);
            step(1);
            const int ticks = (int)(1.8f / speeds[i] * SECOND + 0.5f);
            for (int tick = 1; tick <= 2 * ticks; tick++) {
                walk(hero, tick <= ticks ? speeds[i] : -speeds[i], 0, 1);
                assert_holds(ground_of(hero) != 0);
                assert_close(where(hero).x, speeds[i] * TICK * (float)MIN(tick, 2 * ticks - tick));
                assert_holds(tick != ticks || fabsf(where(hero).y - 0.84f) < CLOSE);
            }
            assert_close(where(hero).y, 0);
        }
    }
}

TEST(a_step_that_is_too_tall_or_has_no_headroom_stops_it)
{
    EACH_COURSE {
        add_block(-9, 9, -1, 0);
        add_block(1, 9, 0, 0.33f);
        add_block(-9, -1, 0, 0.2f);
        add_block(-9, 0, course.height + 0.02f, 5);
        const Entity hero = add_hero(0, 0);
        walk(hero, 5, 0, 20);
        assert_on_course(where(hero).x, 1 - HALF_WIDTH, 0.02);
        assert_close(where(hero).y, 0);
        assert_holds(velocity_of(hero).x == 0 && world->character[hero].wall_normal.x == -1);
        walk(hero, -5, 0, 30);
        assert_on_course(where(hero).x, -1 + HALF_WIDTH, 0.1);
        assert_close(depth_in_ground(hero), 0);
    }
}

TEST(it_falls_off_an_edge_and_is_not_pulled_down)
{
    EACH_COURSE {
        add_block(-9, 0, -1, 0);
        add_block(-9, 9, -2, -1);
        const Entity hero = add_hero(-0.5f, 0);
        float landing = 0;
        for (int tick = 0; tick < 40; tick++) {
            const float before = where(hero).y;
            walk(hero, 6, 0, 1);
            assert_holds(before - where(hero).y < 0.13f);
            landing += world->character[hero].landing / course.unit;
        }
        assert_holds(landing > 5);
        assert_close(where(hero).x, 3.5f);
    }
}

TEST(a_ceiling_ends_a_jump_but_not_a_run)
{
    EACH_COURSE {
        add_block(-9, 9, -1, 0);
        add_block(-9, 9, course.height + 0.2f, 5);
        const Entity hero = add_hero(0, 0);
        jump(hero, 30);
        walk(hero, 6, 0, 1);
        assert_close(where(hero).y, 0.2f);
        assert_close(glms_vec3_distance(velocity_of(hero), VEC3(6)), 0);
        assert_holds(!ground_of(hero));
    }
}

TEST(it_comes_to_rest_in_inner_corners)
{
    EACH_COURSE {
        add_block(-9, 9, -1, 0);
        if (course.flat) { // Under a ceiling that slopes down to the floor.
            add_ramp(VEC2(0, 4), VEC2(6, 1), 2);
        }
        for (int side = -1; side <= 1 && !course.flat; side += 2) { // Walls 40 degrees apart.
            const Entity wall = add_box(VEC3(2, 0, (float)side), VEC3(9, 9, 0.2f));
            world->collide[wall].turns = true;
            transform_set_rotation(world, wall, rotation_degrees(0, 20 * (float)side, 0));
        }
        const Entity hero = add_hero(0, 0);
        walk(hero, 8, 1, 40);
        const vec3s rest = where(hero);
        for (int tick = 0; tick < 10; tick++) {
            walk(hero, 8, 1, 1);
            assert_on_course(glms_vec3_distance(where(hero), rest), 0, 1e-3);
            assert_holds(ground_of(hero) != 0);
        }
        assert_close(fabsf(rest.y) + fabsf(rest.z) + depth_in_ground(hero), 0);
        assert_holds(rest.x > 0.3f && rest.x < 4);
    }
}

TEST(it_jumps_up_through_stacked_ledges_and_drops_through_them_one_by_one)
{
    EACH_COURSE {
        const Entity floor = add_block(-9, 9, -1, 0);
        const Entity lower = as_ledge(add_block(-2, 2, 0.2f, 0.5f));
        const Entity upper = as_ledge(add_block(-2, 2, 0.5f, 1));
        as_ledge(add_block(-2, 2, 1, 1.5f));
        const Entity hero = add_hero(-3, 0);
        walk(hero, 12, 0, 15);
        assert_close(where(hero).x + where(hero).y, 0);
        jump(hero, 7.4f); // Its feet stop short of the third.
        walk(hero, 0, 0, 40);
        assert_holds(ground_of(hero) == upper);
        assert_close(where(hero).y, 1);
        for (int i = 0; i < 2; i++) {
            world->character[hero].dropping = true;
            step(1);
            world->character[hero].dropping = false;
            step(20);
            assert_holds(ground_of(hero) == (i ? floor : lower));
        }
    }
}

TEST(a_sloped_ledge_is_walked_up_from_its_foot_and_passed_from_behind)
{
    EACH_COURSE {
        add_block(-9, 9, -1, 0);
        const Entity slope = as_ledge(add_ramp(VEC2(0, 0), VEC2(4, 3), 0.2f));
        const Entity hero = add_hero(4, 0);
        walk(hero, -10, 0, 30);
        assert_close(where(hero).x, -1);
        assert_close(where(hero).y, 0);
        walk(hero, 10, 0, 18);
        assert_holds(ground_of(hero) == slope && where(hero).y > 1.5f);
        assert_close(where(hero).x, 2);
    }
}

TEST(no_speed_takes_it_through_a_thin_wall_or_past_a_thin_trigger)
{
    static const float speeds[] = {30, 500, 1e6f};
    for (int i = 0; i < COUNT(speeds); i++) {
        EACH_COURSE {
            add_block(-9, 9, -1, 0);
            add_block(5, 5.01f, 0, 9);
            for (int side = 0; side < 2; side++) {
                const Builder line = place_on_course(VEC3(side ? 6 : 2.2f, 0));
                ADD(line, Collide, in_units(VEC3(0.01f, 9, 9)), .hits = LAYER_HERO);
                ADD(line, Trigger, .on_enter = side ? ACTION_RING : ACTION_ENTER,
                    .on_exit = ACTION_EXIT);
            }
            const Entity hero = add_hero(0, 0);
            step(1);
            walk(hero, speeds[i], 0, 12);
            assert_close(where(hero).x, 5 - HALF_WIDTH);
            assert_close(where(hero).y, 0);
            assert_dispatched(ACTION_ENTER, 1);
            assert_dispatched(ACTION_EXIT, 1);
            assert_dispatched(ACTION_RING, 0);
        }
    }
}

TEST(what_it_runs_into_is_a_contact)
{
    EACH_COURSE {
        const Entity floor = add_block(-9, 9, -1, 0);
        const Entity wall = add_block(1, 2, 0, 9);
        const Entity hero = add_hero(0, 0);
        world->collide[hero].hits = LAYER_GROUND;
        walk(hero, 6, 0, 10);
        const Contact *list = world->contacts.list;
        assert_holds(world->contacts.count == 2 && list[0].other.entity == floor);
        assert_holds(list[1].other.entity == wall && list[1].normal.x == -1);
        assert_close(list[1].strength / course.unit, 6);
    }
}

TEST(characters_block_each_other_and_one_rides_on_the_other)
{
    EACH_COURSE {
        add_block(-9, 9, -1, 0);
        const Entity left = add_hero(-1, 0);
        const Entity right = add_hero(1, 0);
        for (int tick = 0; tick < 20; tick++) {
            world->character[right].velocity.x = -6 * course.unit;
            walk(left, 6, 0, 1);
        }
        assert_close(where(left).x, -HALF_WIDTH);
        assert_close(where(right).x, HALF_WIDTH);
        assert_close(where(left).y + where(right).y, 0);

        world->character[right].velocity = VEC3(0);
        walk(left, 0, 0, 1);
        const Entity rider = add_hero(-HALF_WIDTH, course.height);
        step(2);
        walk(left, -3, 0, 20);
        assert_holds(ground_of(rider) == left);
        assert_close(where(left).x, -HALF_WIDTH - 1);
        assert_close(where(rider).x, where(left).x);
        assert_crushes(0);
    }
}

TEST(it_gets_out_of_the_ground_and_of_another_that_it_is_put_in)
{
    EACH_COURSE {
        for (int tile = -4; tile < 4; tile++) {
            add_block((float)tile / 2, (float)tile / 2 + 0.5f, -3, 0);
        }
        const Entity first = add_hero(0, -0.7f);
        step(2);
        assert_close(where(first).y, 0);
        const Entity second = add_hero(where(first).x, 0);
        step(5);
        assert_holds(glms_vec3_distance(where(first), where(second)) > 2 * HALF_WIDTH - CLOSE);
        assert_close(depth_in_ground(first) + depth_in_ground(second), 0);
        assert_crushes(0);
    }
}

TEST(pinched_between_thin_walls_it_stays_between_them)
{
    EACH_COURSE {
        add_block(-9, 9, -1, 0);
        add_block(-HALF_WIDTH, 0.01f - HALF_WIDTH, 0, 9);
        add_block(HALF_WIDTH - 0.01f, HALF_WIDTH, 0, 9);
        const Entity hero = add_hero(0, 0);
        walk(hero, 5, 0, 10);
        assert_on_course(glms_vec3_norm(where(hero)), 0, 0.02);
    }
}

TEST(nonsense_in_one_character_harms_no_other)
{
    static const float odd[] = {NAN, INFINITY, -INFINITY, 1e30f, -1, 0};
    for (int i = 0; i < 8 * COUNT(odd); i++) {
        begin_course(i % 6);
        const Entity floor = add_block(-9, 9, -1, 0);
        const Entity sound = add_hero(-5, 0);
        const Entity hero = add_hero(0, 0);
        step(1);
        Character *character = &world->character[hero];
        float *const numbers[] = {&character->velocity.x,       &character->velocity.y,
                                  &character->gravity,          &character->max_fall,
                                  &character->max_slope,        &character->step,
                                  &world->collide[hero].size.x, &world->collide[hero].size.y};
        *numbers[i % 8] = odd[i / 8];
        stderr_begin();
        step(5);
        stderr_end();
        assert_true(vec3_is_finite(where(hero)));
        assert_true(i % 8 < 3 || i % 8 > 5 || ground_of(hero) == floor);
        assert_true(vec3_is_finite(where(sound)) && (i % 8 > 5 || where(sound).x == -5));
    }
}

TEST(a_character_that_can_not_work_says_why)
{
    begin_course(0);
    world->collide[add_hero(0, 0)] = (Collide){{1, 1, 1}};
    entity_set_parent(world, add_hero(0, 0), add_block(0, 1, 0, 1));
    ADD(spawn(world), Character, 0);
    stderr_begin();
    step(3);
    const char *said = stderr_end();
    assert_contains(said, "is `blocked_by` nothing");
    assert_contains(said, "has a parent");
    assert_contains(said, "has no Collide");
}

TEST(looking_ahead_gives_what_then_happens)
{
    EACH_COURSE {
        add_block(-9, 9, -1, 0);
        add_ramp(VEC2(1, 0), VEC2(3, 1), 1);
        add_block(3, 9, 0, 4);
        const Entity hero = add_hero(0, 0);
        walk(hero, 6, 0, 1);
        jump(hero, 4);
        Character copy = world->character[hero];
        Mover mover = character_mover(game, hero);
        for (int tick = 0; tick < 40; tick++) {
            character_step(game, &copy, &mover);
        }
        step(40);
        const vec3s middle = collide_shape(game, hero).center;
        assert_close(glms_vec3_distance(mover.cast.shape.center, middle) / course.unit, 0);
        assert_holds(copy.ground.entity == ground_of(hero));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_jump_is_an_exact_arc_and_reports_its_landing),
        STAGED(it_falls_no_faster_than_max_fall),
        STAGED(it_keeps_its_speed_and_its_footing_over_a_hill_with_no_step),
        STAGED(it_stands_still_on_a_slope_and_jumps_straight_up),
        STAGED(it_slides_down_what_is_too_steep_and_can_not_walk_up_it),
        STAGED(wedged_between_two_steep_slopes_it_can_jump),
        STAGED(it_walks_up_and_down_stairs_at_any_pace_without_leaving_them),
        STAGED(a_step_that_is_too_tall_or_has_no_headroom_stops_it),
        STAGED(it_falls_off_an_edge_and_is_not_pulled_down),
        STAGED(a_ceiling_ends_a_jump_but_not_a_run),
        STAGED(it_comes_to_rest_in_inner_corners),
        STAGED(it_jumps_up_through_stacked_ledges_and_drops_through_them_one_by_one),
        STAGED(a_sloped_ledge_is_walked_up_from_its_foot_and_passed_from_behind),
        STAGED(no_speed_takes_it_through_a_thin_wall_or_past_a_thin_trigger),
        STAGED(what_it_runs_into_is_a_contact),
        STAGED(characters_block_each_other_and_one_rides_on_the_other),
        STAGED(it_gets_out_of_the_ground_and_of_another_that_it_is_put_in),
        STAGED(pinched_between_thin_walls_it_stays_between_them),
        STAGED(nonsense_in_one_character_harms_no_other),
        STAGED(a_character_that_can_not_work_says_why),
        STAGED(looking_ahead_gives_what_then_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
