// From ticks to pictures: the pacer, and blending.
#include "stage.h"

#include "platform/pacer.h"

// The first tower of a scene. Its flag is two levels down.
enum { TOWER = 1, FLAG = 3 };

// Where the entity is drawn a quarter of the way between two ticks.
static float drawn_x(Entity e)
{
    return transform_blended(world, e, 0.25f).raw[3][0];
}

static void build(Game *in)
{
    spawn_blueprint(&in->world, BLUEPRINT_TOWER, VEC3(100, 0, 0));
}

static void walk(Game *in)
{
    transform_set_position(&in->world, TOWER, VEC3(position_of(&in->world, TOWER).x + 4, 0, 0));
    transform_update(&in->world);
}

static void walk_twice(Game *in)
{
    walk(in);
    walk(in);
}

static void teleport_and_walk(Game *in)
{
    transform_teleport(&in->world, TOWER, VEC3(500, 0, 0));
    transform_update(&in->world);
    walk(in);
}

static void rebuild(Game *in)
{
    entity_destroy(&in->world, TOWER);
    spawn_at(&in->world, VEC3(-50, 0, 0));
}

TEST(a_move_is_blended_from_the_tick_before_until_it_stops)
{
    step(build);
    step(walk);
    assert_near(drawn_x(TOWER), 101, 0);
    assert_near(drawn_x(FLAG), 101, 0);
    step(walk_twice);
    assert_near(drawn_x(FLAG), 106, 0);
    step(NULL);
    assert_near(drawn_x(FLAG), 112, 0);
}

TEST(a_spawn_is_drawn_in_its_place_even_in_a_used_slot)
{
    step(build);
    assert_near(drawn_x(FLAG), 100, 0);
    step(walk);
    step(rebuild);
    assert_near(drawn_x(TOWER), -50, 0);
}

TEST(a_teleport_snaps_its_whole_tree_for_one_tick)
{
    step(build);
    step(teleport_and_walk);
    assert_near(drawn_x(TOWER), 504, 0);
    assert_near(drawn_x(FLAG), 504, 0);
    step(walk);
    assert_near(drawn_x(FLAG), 505, 0);
}

TEST(a_new_scene_does_not_glide_from_the_old)
{
    step(build);
    step(walk);
    scene_change(game, SCENE_FIELD);
    step(NULL);
    assert_near(drawn_x(1), world->transform[1].position.x, 0);
}

TEST(only_dirty_trees_are_recomputed)
{
    step(build);
    step(build);
    step(walk);
    assert_int_equal(world->moved_tick[FLAG], 3);
    assert_int_equal(world->moved_tick[FLAG + TOWER_PARTS], 2);
}

TEST(a_transform_that_is_written_directly_moves_its_tree_and_is_blended)
{
    step(build);
    step(NULL);
    world->transform[TOWER].position.x = 104;
    assert_near(position_of(world, FLAG).x, 104, 0);
    step(NULL);
    assert_near(world->matrix[FLAG].raw[3][0], 104, 0);
    assert_near(drawn_x(FLAG), 101, 0);

    world->transform[FLAG].position.x = NAN; // It differs from itself, but is no change.
    step(NULL);
    const uint32_t updates = world->updates;
    step(NULL);
    assert_int_equal(world->updates, updates);
}

TEST(ticks_keep_time_at_any_frame_rate)
{
    const int rates[] = {10, 30, 59, 60, 75, 144, 1000};
    for (int i = 0; i < COUNT(rates); i++) {
        Pacer pacer = {0};
        int ticks = 0;
        for (int frame = 0; frame < 100 * rates[i]; frame++) {
            ticks += pacer_advance(&pacer, 1.0 / rates[i], TICKS_PER_SECOND);
            assert_true(pacer.owed >= 0 && pacer.owed < 1);
        }
        assert_near(ticks + pacer.owed, 100 * TICKS_PER_SECOND, 1e-6);
    }
}

TEST(time_lost_in_a_stall_is_dropped)
{
    Pacer pacer = {0};
    assert_int_equal(pacer_advance(&pacer, 3600, TICKS_PER_SECOND), MAX_TICKS_PER_FRAME);
    assert_int_equal(pacer_advance(&pacer, 1.5 / TICKS_PER_SECOND, TICKS_PER_SECOND), 1);
    assert_near(pacer.owed, 0.5, 1e-9);
}

TEST(slow_ticks_do_not_crowd_out_the_pictures)
{
    assert_int_equal(pacer_advance(&(Pacer){.tick_seconds = 0.001}, 1, TICKS_PER_SECOND), 12);
    assert_int_equal(pacer_advance(&(Pacer){.tick_seconds = 0.007}, 1, TICKS_PER_SECOND), 4);
    assert_int_equal(pacer_advance(&(Pacer){.tick_seconds = 5}, 1, TICKS_PER_SECOND), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_move_is_blended_from_the_tick_before_until_it_stops),
        STAGED(a_spawn_is_drawn_in_its_place_even_in_a_used_slot),
        STAGED(a_teleport_snaps_its_whole_tree_for_one_tick),
        STAGED(a_new_scene_does_not_glide_from_the_old),
        STAGED(only_dirty_trees_are_recomputed),
        STAGED(a_transform_that_is_written_directly_moves_its_tree_and_is_blended),
        STAGED(ticks_keep_time_at_any_frame_rate),
        STAGED(time_lost_in_a_stall_is_dropped),
        STAGED(slow_ticks_do_not_crowd_out_the_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
