// Plays the example by its buttons and with its bot, and looks at its picture.
// Label: render
#include "screen.h"

enum { WIDTH = 320, HEIGHT = 180 };

static Entity kart_of(int player)
{
    EACH (world, e, HAS_KART) {
        if (world->kart[e].player == player) {
            return e;
        }
    }
    return 0;
}

// The pixels in an area, in fractions of the picture, that are strongly red or strongly blue.
static int count_paint(Rect area, int player)
{
    static uint8_t pixels[WIDTH * HEIGHT][4];
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const div_t at = div(i, WIDTH);
        const uint8_t *p = pixels[i];
        const bool is_paint = player ? p[2] > 3 * p[0] : p[0] > 2 * p[1] && p[2] > p[1];
        count += is_paint &&
                 rect_contains(area, VEC2((float)at.rem / WIDTH, 1 - (float)at.quot / HEIGHT));
    }
    return count;
}

TEST(the_bots_race_three_laps_and_a_press_begins_another_race)
{
    stderr_begin();
    begin(1, SCENE_RACE);
    autoplay(60);
    assert_string_equal(stderr_end(), "");
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_true(world->kart[kart_of(0)].laps > 2.5f && world->kart[kart_of(1)].laps > 2.5f);
    press(INPUT_CONFIRM);
    idle(TICK);
    assert_int_equal(game->outcome, OUTCOME_PLAYING);
    assert_true(world->kart[kart_of(0)].laps < 0);
}

TEST(each_player_drives_their_own_kart_and_the_big_screen_films_the_leader)
{
    begin(1, SCENE_RACE);
    idle(1);
    const vec3s start = position_of(world, kart_of(0));
    for (int tick = 0; tick < 50; tick++) {
        press_as(1, INPUT_UP);
    }
    assert_near(level_distance(position_of(world, kart_of(0)), start), 0, 1e-3);
    assert_true(world->kart[kart_of(1)].laps > 0);
    const Entity crew = ref_get(world, game->state.crew);
    assert_int_equal(ref_get(world, world->look_at[crew].target), kart_of(1));
}

TEST(each_half_shows_its_own_kart_the_map_both_and_the_big_screen_the_leader)
{
    begin(1, SCENE_RACE);
    idle(1);
    transform_teleport(world, kart_of(1), VEC3(-9, 0, 35));
    idle(1);
    draw(WIDTH, HEIGHT, QUALITY_LOW);
    for (int player = 0; player < 2; player++) {
        const Rect middle = {0.22f + 0.5f * (float)player, 0.55f, 0.06f, 0.2f};
        assert_true(count_paint(middle, player) > 40);
        assert_int_equal(count_paint(middle, !player), 0);
        assert_true(count_paint((Rect){0.43f, 0.73f, 0.14f, 0.25f}, player) > 3);
    }
    assert_true(count_paint((Rect){0, 0, 0.5f, 0.35f}, 0) > 5); // Only the screen is that high.
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_bots_race_three_laps_and_a_press_begins_another_race),
        PLAYED(each_player_drives_their_own_kart_and_the_big_screen_films_the_leader),
        PLAYED(each_half_shows_its_own_kart_the_map_both_and_the_big_screen_the_leader),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
