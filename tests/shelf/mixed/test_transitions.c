// Transitions between scenes, by the pixels that they give.
// Label: render
#include "shaded.h"

TEST(a_transition_covers_the_canvas_and_changes_the_scene_once)
{
    for (int tick = 1; tick <= 30; tick++) {
        scene_transition(game, SCENE_OTHER, .seconds = 0.5f, .color = BLUE);
        scene_transition(game, SCENE_EMPTY, TRANSITION_IRIS);
        step(1);
        add_hud();
        if (tick % 15 == 0) {
            look();
            assert_color(hud(), tick == 15 ? 0x808080 : BLUE);
            assert_color(at(0, 0), tick == 15 ? 0x4040c0 : BLUE);
        }
    }
    assert_int_equal(game->scene, SCENE_EMPTY);
    scene_transition(game, SCENE_EMPTY); // In the very tick of the change.
    step(15);
    assert_int_equal(game->scene, SCENE_OTHER);
    look();
    assert_color(at(0, 0), 0x000080);
    step(15);
    assert_int_equal(look(), 0);
    assert_int_equal(game->scene_visits[SCENE_OTHER], 1);
    assert_int_equal(game->scene_visits[SCENE_EMPTY], 1);
}

TEST(a_transition_turns_back_gives_way_repeats_or_takes_no_time)
{
    scene_reveal(game, .seconds = 1);
    step(15);
    assert_near(game->curtain.cover, 0.75, 1e-4);
    scene_transition(game, SCENE_OTHER, .seconds = 1);
    step(5);
    assert_near(game->curtain.cover, 50.0 / 60, 1e-4);
    scene_change(game, SCENE_EMPTY);
    step(50);
    assert_int_equal(game->scene_visits[SCENE_OTHER], 0);
    assert_near(game->curtain.cover, 0, 0);

    const int roll = random_int(&world->play, 0, 1 << 30);
    scene_transition(game, .repeats = true);
    step(19);
    assert_int_equal(world->ticks, 1);
    assert_int_equal(random_int(&world->play, 0, 1 << 30), roll);

    scene_transition(game, SCENE_OTHER, .seconds = 0);
    step(2);
    assert_int_equal(game->scene, SCENE_OTHER);
    assert_near(game->curtain.cover, 0, 0);
}

TEST(an_iris_closes_on_its_center_and_a_wipe_crosses_from_the_left)
{
    scene_transition(game, SCENE_EMPTY, TRANSITION_IRIS, 1, RED, .center = {480, 90});
    step(45);
    add_hud();
    look();
    assert_color(at(80, 45), GREY);
    assert_color(at(80, 25), RED);
    assert_color(hud(), RED);
    step(15);
    look();
    assert_color(at(0, 0), RED);
    step(60);

    scene_transition(game, SCENE_EMPTY, TRANSITION_WIPE, 1, RED);
    step(30);
    look();
    assert_color(at(-5, 0), RED);
    assert_color(at(5, 0), 0);
    step(60);
    look();
    assert_color(at(-5, 0), 0);
    assert_color(at(5, 0), RED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHADED(a_transition_covers_the_canvas_and_changes_the_scene_once),
        SHADED(a_transition_turns_back_gives_way_repeats_or_takes_no_time),
        SHADED(an_iris_closes_on_its_center_and_a_wipe_crosses_from_the_left),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
