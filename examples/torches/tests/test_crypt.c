// Plays the example by its buttons, and with its bot.
// Label: play
#include "play.h"

TEST(the_bot_finds_every_crystal_among_a_hundred_lights)
{
    stderr_begin();
    begin(1, SCENE_CRYPT);
    int lights = 0;
    EACH (world, e, HAS_LIGHT) {
        lights++;
    }
    assert_true(lights >= 100);
    assert_int_equal(game->state.crystals, 5);
    autoplay(40);
    assert_string_equal(stderr_end(), "");
    assert_int_equal(game->outcome, OUTCOME_WON);
}

TEST(the_flashlight_turns_the_way_that_the_hero_walks_and_a_wall_stops_them)
{
    begin(1, SCENE_CRYPT);
    Input input = {0};
    input.values[INPUT_UP] = 255;
    for (int i = 0; i < 120; i++) {
        game_step(game, input);
    }
    Entity flashlight = 0;
    EACH (world, e, HAS_LIGHT) {
        flashlight = world->light[e].shadows ? e : flashlight;
    }
    assert_true(light_direction(&world->light[flashlight], &world->matrix[flashlight]).z < -0.9f);
    assert_near(position_of(world, entity_with(world, HAS_CHARACTER)).z, 1.35, 0.02);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_bot_finds_every_crystal_among_a_hundred_lights),
        PLAYED(the_flashlight_turns_the_way_that_the_hero_walks_and_a_wall_stops_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
