// A Character among things that move: it rides on them, is pushed by them, and is crushed.
#include "course.h"

#include "data/json_node.h"
#include "snapshot.h"

#include <cJSON.h>

TEST(it_rides_a_platform_any_way_at_any_speed)
{
    static const vec3s velocities[] = {{2, 1, -1}, {-90, 0, 20}, {0, 200}, {30, -200}};
    for (int i = 0; i < COUNT(velocities); i++) {
        EACH_COURSE {
            const Entity deck = add_block(-2, 2, -0.1f, 0); // It is fixed at first.
            const Entity hero = add_hero(0, 0);
            world->collide[deck].layer = course.index % 2 ? LAYER_LEDGE : LAYER_GROUND;
            step(1);
            set_moving(deck, velocities[i]);
            for (int tick = 1; tick <= 10; tick++) {
                walk(hero, 6, 0, 1);
                const vec3s on_deck = glms_vec3_sub(where(hero), where(deck));
                assert_close(glms_vec3_distance(on_deck, VEC3(0.1f * (float)tick, 0.05f)), 0);
                assert_holds(ground_of(hero) == deck);
            }
        }
    }
}

TEST(a_jump_from_a_platform_comes_down_on_the_same_spot)
{
    static const vec3s velocities[] = {{20, 0, -10}, {0, 9}, {3, -9}};
    for (int i = 0; i < COUNT(velocities); i++) {
        EACH_COURSE {
            const Entity deck = set_moving(add_block(-2, 2, -0.1f, 0), VEC3(0));
            const Entity hero = add_hero(0, 0);
            step(1);
            set_moving(deck, velocities[i]);
            step(1);
            jump(hero, 2.9f);
            step(9);
            assert_holds(!ground_of(hero) && where(hero).y - where(deck).y > 0.25f);
            step(15);
            assert_holds(ground_of(hero) == deck);
            assert_on_course(glms_vec3_distance(where(hero), where(deck)), 0.05f, 2 * CLOSE);
            assert_on_course(glms_vec3_norm(velocity_of(hero)), 0, 0.05);
        }
    }
}

TEST(a_turntable_carries_it_round_and_turns_it)
{
    EACH_COURSE {
        if (course.flat) {
            continue;
        }
        const Entity table = set_moving(add_box(VEC3(0, -0.5f), VEC3(8, 1, 8)), VEC3(0));
        world->collide[table].turns = true;
        const Entity hero = add_hero(3, 0);
        step(1);
        world->drift[table].spin.y = course.index % 2 ? 90 : 810;
        step(SECOND);
        assert_close(glms_vec3_distance(where(hero), VEC3(0, 0, -3)), 0);
        assert_close(glms_quat_rotatev(world->transform[hero].rotation, VEC3(0, 0, 1)).x, 1);
    }
}

TEST(it_stays_on_a_plank_that_tilts_until_that_is_too_steep)
{
    EACH_COURSE {
        const Entity plank = set_moving(add_block(-4, 4, -0.2f, 0), VEC3(0));
        world->collide[plank].turns = true;
        world->collide[plank].layer = course.index / 2 % 2 ? LAYER_LEDGE : LAYER_GROUND;
        const Entity hero = add_hero(2, 0);
        step(1);
        world->drift[plank].spin.z = course.index % 2 ? 60 : -60;
        for (int tick = 0; tick < 48; tick++) {
            step(1);
            assert_holds(ground_of(hero) == plank);
        }
        assert_on_course(glms_vec3_norm(where(hero)), 2, 0.5);
        step(5);
        assert_holds(!ground_of(hero));
        assert_crushes(0);
    }
}

TEST(a_wall_sweeps_it_off_a_platform)
{
    EACH_COURSE {
        set_moving(add_block(-1, 1, -0.1f, 0), VEC3(6));
        add_block(1, 2, 0.05f, 5);
        const Entity floor = add_block(-9, 9, -2, -1);
        const Entity hero = add_hero(0, 0);
        for (int tick = 0; tick < 45; tick++) {
            walk(hero, 0, 0, 1);
            assert_close(depth_in_ground(hero), 0);
        }
        assert_holds(ground_of(hero) == floor);
        assert_crushes(0);
    }
}

TEST(a_rising_ledge_picks_it_up_and_a_sinking_one_sets_it_down)
{
    EACH_COURSE {
        const float speed = course.index % 2 ? 6 : 120;
        const Entity floor = add_block(-9, 9, -1, 0);
        const Entity lift = as_ledge(set_moving(add_block(-1, 1, -0.35f, -0.25f), VEC3(0, speed)));
        const Entity hero = add_hero(0, 0);
        step(10);
        assert_holds(ground_of(hero) == lift);
        assert_close(where(hero).y, speed / 6 - 0.25f);
        set_moving(lift, VEC3(0, -speed));
        for (int tick = 0; tick < 15; tick++) {
            step(1);
            assert_close(where(hero).y, fmaxf(where(lift).y + 0.05f, 0));
        }
        assert_holds(ground_of(hero) == floor);
        assert_crushes(0);
    }
}

TEST(a_moving_wall_pushes_it_along_at_any_speed)
{
    EACH_COURSE {
        const float speed = course.index % 2 ? 6 : 300;
        add_block(-9, 99, -1, 0);
        const Entity wall = set_moving(add_block(-1.1f, -1, 0, 3), VEC3(speed));
        const Entity hero = add_hero(0, 0);
        walk(hero, -2, 0, 12);
        assert_close(where(hero).x, where(wall).x + 0.05f + HALF_WIDTH);
        assert_close(where(hero).y, 0);
        assert_crushes(0);
    }
}

// It comes from `from`, through the hero's room of 3 by 3 metres, and out at the other side.
static void press(vec3s from, vec3s size, float speed)
{
    add_block(-9, 9, -0.1f, 0);
    add_block(-9, 9, 3, 3.1f);
    add_block(-1.6f, -1.5f, 0, 3);
    add_block(1.5f, 1.6f, 0, 3);
    const vec3s way = vec3_direction(glms_vec3_sub(VEC3(0, 1.5f), from));
    const Entity ram = set_moving(add_box(from, size), glms_vec3_scale(way, speed));
    const Entity hero = add_hero(0, 0);
    for (int tick = 0; (float)tick * TICK * speed < 9; tick++) {
        walk(hero, 0, 0, 1);
        const vec3s feet = where(hero);
        assert_holds(fabsf(feet.x) < 1.5f && feet.y > -CLOSE && feet.y < 3 && fabsf(feet.z) < 1);
        assert_close(depth_in_ground(hero), 0);
    }
    assert_crushes(1);
    assert_holds(game->state.self == hero && game->state.other == ram);
    step(1);
    assert_holds(!world->character[hero].crushed);
}

TEST(a_lift_or_a_wall_that_squeezes_it_crushes_it_once_and_never_puts_it_through)
{
    static const float speeds[] = {7, 170};
    for (int i = 0; i < 2 * COUNT(speeds); i++) {
        const float thickness = i % 2 ? 0.1f : 2;
        EACH_COURSE {
            press(VEC3(0, 4.5f), VEC3(9, thickness, 9), speeds[i / 2]);
        }
        EACH_COURSE {
            press(VEC3(0, -1.5f), VEC3(9, thickness, 9), speeds[i / 2]);
        }
        EACH_COURSE {
            press(VEC3(-3, 1.5f), VEC3(thickness, 9, 9), speeds[i / 2]);
        }
    }
}

TEST(two_moving_walls_crush_it_and_the_action_may_destroy_it)
{
    EACH_COURSE {
        add_block(-9, 9, -1, 0);
        set_moving(add_block(-3, -1, 0, 3), VEC3(3));
        set_moving(add_block(1, 3, 0, 3), VEC3(-3));
        const Entity hero = add_hero(0, 0);
        world->character[hero].on_crush = ACTION_DESTROY;
        step(12);
        assert_holds(entity_alive(world, hero));
        step(5);
        assert_holds(!entity_alive(world, hero));
    }
}

TEST(a_teleport_of_either_ends_a_ride)
{
    EACH_COURSE {
        const Entity deck = set_moving(add_block(-2, 2, -0.1f, 0), VEC3(0));
        const Entity hero = add_hero(0, 0);
        step(1);
        const Entity moved = course.index % 2 ? deck : hero;
        transform_teleport(world, moved,
                           glms_vec3_add(position_of(world, moved), in_units(VEC3(50))));
        step(2);
        assert_holds(!ground_of(hero));
        assert_close(where(hero).x, moved == hero ? 50 : 0);
    }
}

static uint64_t hash_after_a_run(Entity hero)
{
    step(3);
    jump(hero, 3);
    walk(hero, 2, 1, 25);
    assert_holds(ground_of(hero) != 0);
    return game_hash(game);
}

TEST(a_rewind_or_a_save_in_the_middle_of_a_ride_plays_on_the_same)
{
    Game *copy = memory_new(sizeof *copy);
    EACH_COURSE {
        const Entity deck = set_moving(add_block(-4, 4, -0.2f, 0), VEC3(3, 0.5f, 1));
        world->collide[deck].turns = true;
        world->drift[deck].spin = VEC3(0, course.flat ? 0 : 40, 10);
        const Entity hero = add_hero(1, 0);
        step(10);
        *copy = *game;
        cJSON *json = snapshot_write(cJSON_CreateObject(), game);
        const uint64_t hash = hash_after_a_run(hero);
        *game = *copy;
        assert_int_equal(hash_after_a_run(hero), hash);

        yard_close(NULL); // So that no cache is left.
        yard_open(NULL);
        Error error;
        const JsonNode *root = JSON_ROOT(json, "save", &error);
        snapshot_read(root, game);
        assert_true(json_ok(root));
        assert_int_equal(hash_after_a_run(hero), hash);
        cJSON_Delete(json);
    }
    free(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(it_rides_a_platform_any_way_at_any_speed),
        STAGED(a_jump_from_a_platform_comes_down_on_the_same_spot),
        STAGED(a_turntable_carries_it_round_and_turns_it),
        STAGED(it_stays_on_a_plank_that_tilts_until_that_is_too_steep),
        STAGED(a_wall_sweeps_it_off_a_platform),
        STAGED(a_rising_ledge_picks_it_up_and_a_sinking_one_sets_it_down),
        STAGED(a_moving_wall_pushes_it_along_at_any_speed),
        STAGED(a_lift_or_a_wall_that_squeezes_it_crushes_it_once_and_never_puts_it_through),
        STAGED(two_moving_walls_crush_it_and_the_action_may_destroy_it),
        STAGED(a_teleport_of_either_ends_a_ride),
        STAGED(a_rewind_or_a_save_in_the_middle_of_a_ride_plays_on_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
