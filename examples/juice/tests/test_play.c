// Plays the example by its buttons, and looks at its pictures.
// Label: render
#include "screen.h"

enum { WIDTH = 320, HEIGHT = 180 };

static Entity wisp(void)
{
    return entity_with(world, HAS_MOVE);
}

// Dashes until a blow lands, and returns how long that stops the game.
static float dash(void)
{
    for (int tick = 0; tick < 300; tick++) {
        tick % 30 ? idle(TICK) : press(INPUT_CONFIRM);
        if (game->resources->pace.stop > 0) {
            return game->resources->pace.stop;
        }
    }
    FAIL("no dash hit a crystal");
    return 0;
}

// The darkest of red, green and blue, from 0 to 255, where a point shows.
static int whiteness_at(vec3s point)
{
    draw(WIDTH, HEIGHT, QUALITY_LOW);
    const vec2s at = view_project(&game->resources->view, point);
    uint8_t bytes[4];
    glReadPixels((int)((1 + at.x) * WIDTH / 2), (int)((1 + at.y) * HEIGHT / 2), 1, 1, GL_RGBA,
                 GL_UNSIGNED_BYTE, bytes);
    return MIN(MIN(bytes[0], bytes[1]), bytes[2]);
}

TEST(the_wisp_carries_its_light_and_its_trail_through_the_dark)
{
    begin(1, SCENE_CRYPT);
    idle(TICK);
    const vec3s corner = {-190, -105};
    const int in_the_dark = whiteness_at(corner);
    for (int i = 0; i < 120; i++) {
        press(INPUT_LEFT);
    }
    for (int i = 0; i < 40; i++) {
        press(INPUT_DOWN);
    }
    assert_near(position_of(world, wisp()).x, -220, 0);
    assert_true(in_the_dark < 40 && whiteness_at(corner) > in_the_dark + 20);
    assert_true(world->trails.list[0].count > 10);
    assert_near(game->resources->view.center.x - game->resources->view.size.x / 2, -240, 1);
}

TEST(a_blow_stops_the_game_throws_sparks_and_flashes_the_crystal)
{
    begin(1, SCENE_CRYPT);
    assert_near(dash(), 0.06, 1e-6);
    int sparks = 0;
    for (int i = 0; i < world->particles.count; i++) {
        sparks += world->particles.list[i].stretch > 0;
    }
    assert_int_equal(sparks, 40);

    Entity struck = 0;
    EACH (world, e, HAS_SPRITE) {
        struck = world->sprite[e].params.x == 1 ? e : struck;
    }
    const vec3s at = position_of(world, struck);
    world->particles.count = 0; // They would hide the crystal.
    assert_int_equal(whiteness_at(at), 255);
    idle(1);
    assert_true(whiteness_at(at) < 200);
}

TEST(eighteen_blows_clear_the_room_and_lead_to_another_in_slow_motion)
{
    for (uint32_t seed = 1; seed <= 5; seed++) {
        stderr_begin();
        begin(seed, SCENE_CRYPT);
        int heavy = 0;
        for (int i = 0; i < 18; i++) {
            heavy += dash() > 0.1f;
        }
        assert_int_equal(heavy, 6);
        assert_int_equal(game->state.shattered, 6);
        assert_near(game->resources->pace.slowing, 0.75, 0);
        assert_true(game->screen_effects.all[FX_SHOCK_WAVE].amount > 0);
        while (game->scene_visits[SCENE_CRYPT] == 1 && world->ticks < 3600) {
            idle(TICK);
        }
        assert_true(whiteness_at(VEC3(100, 0)) == 0); // The iris is still nearly shut.
        idle(1);
        assert_int_equal(world->count, 3 + 6);
        assert_true(whiteness_at(VEC3(0)) > 100);
        assert_string_equal(stderr_end(), "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_wisp_carries_its_light_and_its_trail_through_the_dark),
        PLAYED(a_blow_stops_the_game_throws_sparks_and_flashes_the_crystal),
        PLAYED(eighteen_blows_clear_the_room_and_lead_to_another_in_slow_motion),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
