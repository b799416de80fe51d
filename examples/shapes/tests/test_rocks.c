// Plays the game through its inputs, and looks at one picture.
// Label: render
#include "screen.h"

static Entity nearest(Kind kind, vec3s to)
{
    Entity found = 0;
    float least = INFINITY;
    EACH (world, e, HAS_BODY) {
        const float distance = glms_vec3_distance(position_of(world, e), to);
        if (world->body[e].kind == kind && distance < least) {
            found = e;
            least = distance;
        }
    }
    return found;
}

// Turns toward where the nearest rock will be. It then fires five times a second, or flies at it.
static void play_against_rocks(InputAction attack)
{
    for (int tick = 0; tick < 90 * TICKS_PER_SECOND && game->outcome == OUTCOME_PLAYING; tick++) {
        const Entity ship = nearest(SHIP, VEC3(0));
        const Entity rock = nearest(ROCK, position_of(world, ship));
        const vec3s gap = glms_vec3_sub(position_of(world, rock), position_of(world, ship));
        const vec3s aim = vec3_along(gap, world->body[rock].velocity, glms_vec3_norm(gap) / 320);
        const vec3s ahead = matrix_column(&world->matrix[ship], 0);
        const float angle = atan2f(glms_vec3_cross(ahead, aim).z, glms_vec3_dot(ahead, aim));
        Input input = {0};
        input_tilt(&input, INPUT_RIGHT, INPUT_LEFT, 10 * angle);
        if (fabsf(angle) < 0.2f && (attack == INPUT_UP || tick % 12 == 0)) {
            input_hold(&input, attack, true);
            input.pressed = 1U << attack;
        }
        game_step(game, input);
    }
}

TEST(good_aim_clears_the_arena)
{
    begin(1, SCENE_ARENA);
    play_against_rocks(INPUT_FIRE);
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_int_equal(nearest(ROCK, VEC3(0)), 0);
    assert_in_range(game->state.score, 300, 350);
}

TEST(three_crashes_lose_and_a_click_starts_again)
{
    begin(1, SCENE_ARENA);
    play_against_rocks(INPUT_UP);
    assert_int_equal(game->outcome, OUTCOME_LOST);
    assert_int_equal(nearest(SHIP, VEC3(0)), 0);
    press(INPUT_CLICK);
    idle(TICK);
    assert_int_equal(game->outcome, OUTCOME_PLAYING);
    assert_int_equal(game->state.lives, 3);
}

TEST(the_canvas_has_the_size_in_game_h_and_the_world_takes_one_draw_call)
{
    begin(1, SCENE_ARENA);
    idle(TICK);
    const Frame frame = draw(480, 270, QUALITY_LOW);
    assert_near(frame.canvas_size.x, 480, 0);
    assert_int_equal(frame.draw_calls, 3); // The world, the shapes on the canvas, and the score.
    assert_near(camera_project(world, VEC3(100, 10, 0)).x, 340, 1e-3);
    uint8_t life[4];
    glReadPixels(22, 270 - 15, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, life);
    assert_int_equal(life[0] << 16 | life[1] << 8 | life[2], 0x50f0ff);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(good_aim_clears_the_arena),
        PLAYED(three_crashes_lose_and_a_click_starts_again),
        PLAYED(the_canvas_has_the_size_in_game_h_and_the_world_takes_one_draw_call),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
