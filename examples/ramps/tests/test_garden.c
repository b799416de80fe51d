// Plays the example by its buttons, and with its bot.
// Label: play
#include "play.h"

static Entity hero(void)
{
    return entity_with(world, HAS_CHARACTER);
}

static void hold(InputAction action, int ticks)
{
    Input input = {0};
    input.values[action] = 255;
    for (int i = 0; i < ticks; i++) {
        game_step(game, input);
    }
}

static int count_tumbled_crates(void)
{
    int count = 0;
    EACH (world, e, HAS_RIGID_BODY) {
        const vec3s up = glms_quat_rotatev(world->transform[e].rotation, VEC3(0, 1, 0));
        count += world->collide[e].layer == LAYER_PROP && up.y < 0.5f;
    }
    return count;
}

TEST(the_bot_gathers_every_gem_without_a_jump_and_topples_the_crates)
{
    stderr_begin();
    begin(1, SCENE_GARDEN);
    autoplay(30);
    assert_string_equal(stderr_end(), "");
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_true(count_tumbled_crates() >= 2);
}

TEST(left_alone_the_pile_stands_and_the_door_stays_shut)
{
    begin(1, SCENE_GARDEN);
    idle(3);
    assert_int_equal(count_tumbled_crates(), 0);
    assert_near(world->joint[entity_with(world, HAS_JOINT)].angle, 0, 0.5);
}

TEST(it_climbs_the_stairs_on_its_feet_and_pushes_the_door_open)
{
    begin(1, SCENE_GARDEN);
    transform_teleport(world, hero(), VEC3(-6.8f, 0, 3));
    const Entity door = entity_with(world, HAS_JOINT);
    for (int tick = 0; tick < 110; tick++) {
        hold(INPUT_UP, 1);
        assert_true(ref_get(world, world->character[hero()].ground));
    }
    assert_near(position_of(world, hero()).y, 2, 0.01);
    assert_true(position_of(world, hero()).z < -4.5f);
    assert_in_range(world->joint[door].angle, 45, 111);
    assert_near(level_distance(position_of(world, door), VEC3(-7.9f, 0, -2.3f)), 0.9, 0.02);
}

TEST(it_jumps_and_a_fall_off_the_edge_starts_again)
{
    begin(1, SCENE_GARDEN);
    idle(0.5f);
    press(INPUT_CONFIRM);
    idle(0.35f);
    assert_near(position_of(world, hero()).y, 1.6, 0.05);
    hold(INPUT_DOWN, 70);
    assert_true(position_of(world, hero()).y < -1);
    idle(2);
    assert_near(position_of(world, hero()).y, 0, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_bot_gathers_every_gem_without_a_jump_and_topples_the_crates),
        PLAYED(left_alone_the_pile_stands_and_the_door_stays_shut),
        PLAYED(it_climbs_the_stairs_on_its_feet_and_pushes_the_door_open),
        PLAYED(it_jumps_and_a_fall_off_the_edge_starts_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
