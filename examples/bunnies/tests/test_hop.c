// Plays the example by its button, and counts its draw calls.
// Label: render
#include "screen.h"

TEST(ten_presses_fill_the_world_and_all_take_one_draw_call)
{
    stderr_begin();
    begin(1, SCENE_MEADOW);
    idle(TICK);
    const Frame few = draw(64, 36, QUALITY_LOW);
    for (int i = 0; i < 11; i++) {
        assert_int_equal(game->state.bunnies, MIN(100 << i, MAX_BUNNIES));
        press(INPUT_CONFIRM);
        idle(TICK);
    }
    assert_int_equal(world->count, MAX_ENTITIES);
    const Frame all = draw(64, 36, QUALITY_LOW);
    assert_int_equal(all.draw_calls, few.draw_calls);
    assert_true(all.triangles > 2 * MAX_BUNNIES);
    assert_string_equal(stderr_end(), "");
}

TEST(they_stay_in_the_meadow_and_go_on_hopping)
{
    begin(1, SCENE_MEADOW);
    idle(120);
    float highest = MEADOW_FLOOR;
    EACH (world, e, HAS_BUNNY) {
        const vec3s at = position_of(world, e);
        assert_true(fabsf(at.x) < 320 && at.y > -185 && at.y < 180);
        highest = MAX(highest, at.y);
    }
    assert_true(highest > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(ten_presses_fill_the_world_and_all_take_one_draw_call),
        PLAYED(they_stay_in_the_meadow_and_go_on_hopping),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
