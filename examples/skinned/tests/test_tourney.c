// Plays the example by its buttons, and with its bot.
// Label: play
#include "play.h"

static Entity hero(void)
{
    return named_find(world, "Hero");
}

static void hold(InputAction action, uint8_t value, int ticks)
{
    Input input = {0};
    input.values[action] = value;
    for (int i = 0; i < ticks; i++) {
        game_step(game, input);
    }
}

TEST(the_bot_chops_every_pumpkin_and_all_cheer)
{
    stderr_begin();
    begin(1, SCENE_ARENA);
    autoplay(30);
    idle(1.5f);
    assert_string_equal(stderr_end(), "");
    assert_int_equal(game->outcome, OUTCOME_WON);
    int cheering = 0;
    EACH (world, e, HAS_POSE) {
        cheering += animate_is_playing(world, e, "Cheer");
    }
    assert_int_equal(cheering, 49);
}

TEST(the_clip_follows_the_speed_and_the_fence_stops_the_squire)
{
    begin(1, SCENE_ARENA);
    idle(0.2f);
    assert_true(animate_is_playing(world, hero(), "Idle"));
    hold(INPUT_DOWN, 140, 30);
    assert_true(animate_is_playing(world, hero(), "Walk"));
    hold(INPUT_DOWN, 255, 25);
    assert_true(animate_is_playing(world, hero(), "Run"));
    hold(INPUT_DOWN, 255, 90);
    assert_near(position_of(world, hero()).z, 5.65, 0.05);
}

TEST(a_chop_raises_the_sword_while_the_legs_run_on)
{
    begin(1, SCENE_ARENA);
    hold(INPUT_UP, 255, 20);
    const Entity sword = entity_with(world, HAS_SOCKET);
    assert_true(position_of(world, sword).y < 1);
    press(INPUT_CONFIRM);
    hold(INPUT_UP, 255, 11);
    assert_true(position_of(world, sword).y > 1.2f);
    assert_true(animate_is_playing(world, hero(), "Run"));
    idle(1);
    assert_true(position_of(world, sword).y < 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_bot_chops_every_pumpkin_and_all_cheer),
        PLAYED(the_clip_follows_the_speed_and_the_fence_stops_the_squire),
        PLAYED(a_chop_raises_the_sword_while_the_legs_run_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
