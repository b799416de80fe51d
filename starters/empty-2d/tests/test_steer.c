// Each test_NAME.c in this folder is a test. play.h plays the game with no window.
#include "play.h"

static void holding_right_for_a_second_moves_it_by_its_speed(void **unused)
{
    (void)unused;
    begin(1, SCENE_MAIN);
    const Entity e = entity_with(world, HAS_STEER);
    const float start = position_of(world, e).x;
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        press(INPUT_RIGHT);
    }
    assert_float_equal(position_of(world, e).x - start, world->steer[e].speed, 0.01f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(holding_right_for_a_second_moves_it_by_its_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
