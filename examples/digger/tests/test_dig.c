// Plays the example by its buttons.
#include "play.h"

enum { GROUND = 1 };

static vec3s mole(void)
{
    return position_of(world, entity_with(world, HAS_CHARACTER));
}

static void hold(uint32_t actions, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        Input input = {.pressed = actions};
        for (int action = 0; action < INPUT_COUNT; action++) {
            input_hold(&input, action, actions >> action & 1);
        }
        game_step(game, input);
    }
}

static int terrain_below(void)
{
    const Entity map = entity_with(world, HAS_TILEMAP);
    const MapCell cell = tilemap_cell_at(game, map, VEC3(mole().x, mole().y - 10));
    return tilemap_get_terrain(game, map, GROUND, cell);
}

TEST(the_mole_digs_down_to_the_rim_and_builds_its_way_back_up)
{
    begin(1, SCENE_CAVE);
    const Entity map = entity_with(world, HAS_TILEMAP);
    idle(1);
    assert_int_equal(terrain_below(), tilemap_find_terrain(game, map, "Earth"));
    hold(1 << INPUT_DOWN, 600);
    assert_near(mole().y, -31 * 16 + 6, 0.1);
    hold(1 << INPUT_JUMP | 1 << INPUT_BUILD, 240);
    idle(1);
    assert_true(mole().y > -25 * 16);
    assert_int_equal(terrain_below(), tilemap_find_terrain(game, map, "Brick"));
}

TEST(no_fly_gets_out_until_the_bot_digs_and_then_all_do)
{
    stderr_begin();
    begin(1, SCENE_CAVE);
    idle(6);
    assert_int_equal(game->state.freed, 0);
    autoplay(60);
    assert_string_equal(stderr_end(), "");
    assert_int_equal(game->outcome, OUTCOME_WON);
    idle(20); // The first ones have the whole winding way to come.
    EACH (world, fly, HAS_NAVIGATE) {
        assert_true(glms_vec3_distance(position_of(world, fly), mole()) < 48);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_mole_digs_down_to_the_rim_and_builds_its_way_back_up),
        PLAYED(no_fly_gets_out_until_the_bot_digs_and_then_all_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
