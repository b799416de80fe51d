// What the scenes cost to draw, and that none shows its edge. The quick form samples the first
// bounty. With --all it draws every fourth tick of a run that the bot wins.
// Label: render
#include "player.h"
#include "screen.h"

static bool whole_run;
static Frame busiest[SCENE_COUNT];

static void measure(void)
{
    if (game->ticks % (whole_run ? 4 : 90) == 0) {
        const Frame frame = draw(64, 36, QUALITY_HIGH);
        Frame *most = &busiest[game->scene];
        most->draw_calls = MAX(most->draw_calls, frame.draw_calls);
        most->triangles = MAX(most->triangles, frame.triangles);
    }
}

static uint32_t first_winning_seed(void)
{
    for (uint32_t seed = 1; seed < 30; seed++) {
        begin(seed, SCENE_TITLE);
        autoplay_to(BOUNTIES, NULL);
        if (game->state.run.bounties == BOUNTIES) {
            return seed;
        }
    }
    FAIL("the bot wins on no seed");
}

TEST(the_busiest_frames_are_within_budget)
{
    begin(whole_run ? first_winning_seed() : 1, SCENE_TITLE);
    glEnable(GL_RASTERIZER_DISCARD); // Only the counts are wanted.
    stderr_begin();
    autoplay_to(whole_run ? BOUNTIES : 1, measure);
    assert_string_equal(stderr_end(), ""); // No missing asset, and no full pool.
    glDisable(GL_RASTERIZER_DISCARD);
    const Scene scenes[] = {SCENE_TOWN, SCENE_DESERT, SCENE_MINE};
    for (int i = 0; i < COUNT(scenes); i++) {
        const Frame most = busiest[scenes[i]];
        printf("%s: %d draw calls, %d triangles\n", names_get(scene_names, (int)scenes[i]).text,
               most.draw_calls, most.triangles);
        assert_in_range(most.draw_calls, 10, 80);
        assert_in_range(most.triangles, 10000, 100000);
    }
}

static void assert_no_void(void)
{
    static const int shapes[][2] = {{192, 80}, {128, 96}}; // The widest and the tallest.
    static uint8_t pixels[192 * 96][4];
    world->sky.background = 0xff00ff;
    idle(0.5f);
    for (int i = 0; i < COUNT(shapes); i++) {
        draw(shapes[i][0], shapes[i][1], QUALITY_LOW);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, surface.framebuffer);
        glReadPixels(0, 0, shapes[i][0], shapes[i][1], GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        int bare = 0;
        for (int at = 0; at < shapes[i][0] * shapes[i][1]; at++) {
            bare += pixels[at][0] == 255 && pixels[at][1] == 0 && pixels[at][2] == 255;
        }
        if (bare > 2) {
            const vec3s at = position_of(world, hero());
            FAIL("scene %d shows %d pixels of void at %g, %g", game->scene, bare, at.x, at.z);
        }
    }
}

// The hero is put as far into each corner as he could walk.
TEST(no_window_shows_the_edge_of_a_scene)
{
    for (Scene scene = 0; scene < SCENE_COUNT; scene++) {
        begin(1, scene);
        clear_enemies();
        assert_no_void();
        for (int i = 0; i < 4 && entity_with(world, HAS_CONTROL_PLAYER); i++) {
            const vec3s far = {i % 2 ? 900 : -500, 0, i / 2 ? 900 : -500};
            world->health[hero()].immune = INFINITY;
            for (vec3s from = far; level_distance(from, position_of(world, hero())) > 0.1f;) {
                from = position_of(world, hero());
                move_hero_to(navigate_next_corner(game, hero(), far));
            }
            assert_no_void();
        }
    }
}

int main(int argc, char **argv)
{
    whole_run = wants_all(argc, argv);
    const struct CMUnitTest tests[] = {
        PLAYED(the_busiest_frames_are_within_budget),
        PLAYED(no_window_shows_the_edge_of_a_scene),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
