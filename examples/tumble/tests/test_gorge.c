// Plays the example by its buttons and the pointer.
#include "play.h"

static vec3s car(void)
{
    return position_of(world, ref_get(world, game->state.car));
}

static int count_awake(void)
{
    int awake = 0;
    EACH (world, e, HAS_RIGID_BODY) {
        awake += world->rigid_body[e].kind == BODY_DYNAMIC && !world->rigid_body[e].island;
    }
    return awake;
}

static float widest_joint(void)
{
    float widest = 0;
    EACH (world, e, HAS_JOINT) {
        vec3s ends[2];
        assert_true(joint_ends(world, e, ends));
        widest = fmaxf(widest, glms_vec3_distance(ends[0], ends[1]));
    }
    return widest;
}

TEST(the_car_climbs_the_hill_and_parks_on_the_bridge_and_all_fall_asleep)
{
    begin(1, SCENE_GORGE);
    for (int i = 0; i < 150; i++) {
        press(INPUT_RIGHT);
        assert_true(widest_joint() < 0.05f);
    }
    idle(30);
    assert_near(car().x, -2, 1.5);
    assert_near(car().y, -2.9, 0.3);
    assert_int_equal(count_awake(), 0);
    assert_int_equal(game->state.pumpkins, 3);
}

TEST(a_stone_flies_away_from_the_pull_once_it_is_let_go)
{
    begin(1, SCENE_GORGE);
    idle(1);
    const vec3s fork = glms_vec3_add(car(), VEC3(-0.9f, 1.8f));
    press_at(INPUT_CLICK, camera_project(world, glms_vec3_add(fork, VEC3(-1, -2))));
    idle(0.5f);
    int stones = 0;
    EACH (world, e, HAS_COLLIDE) {
        if (world->collide[e].layer == LAYER_STONE) {
            stones++;
            assert_near(position_of(world, e).x, fork.x + 3, 0.1);
            assert_near(position_of(world, e).y, fork.y + 6 - GRAVITY / 8.0, 0.1);
        }
    }
    assert_int_equal(stones, 1);
}

TEST(the_bot_smashes_every_pumpkin_and_a_key_starts_again)
{
    stderr_begin();
    begin(1, SCENE_GORGE);
    autoplay(60);
    assert_string_equal(stderr_end(), "");
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_true(car().x > 3);
    press(INPUT_AGAIN);
    idle(TICK);
    assert_int_equal(game->outcome, OUTCOME_PLAYING);
    assert_int_equal(game->state.pumpkins, 3);
    assert_near(car().x, -14, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_car_climbs_the_hill_and_parks_on_the_bridge_and_all_fall_asleep),
        PLAYED(a_stone_flies_away_from_the_pull_once_it_is_let_go),
        PLAYED(the_bot_smashes_every_pumpkin_and_a_key_starts_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
