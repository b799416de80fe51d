// 2D lights and darkness, by the pixels that they give.
// Label: render
#include "shaded.h"

TEST(lights_add_to_the_ambient_colour_within_their_range)
{
    add_quarters(0, 0);
    ADD(spawn_at(world, VEC3(8.5f, -7.5f, 0)), Light, RED, .strength = 0.5f, .range = 40);
    assert_int_equal(look(), 1);
    scene_darken(world, 0x404080);
    look();
    assert_color(at(8, -8), 0xc04080);
    assert_color(at(8, 12), 0x004000);
    assert_color(at(28, -8), 0x442040); // At half its range, it gives 9/16.
    assert_color(at(49, -8), 0x202040);

    scene_darken(world, 0x000000);
    look_at_size(1920, 720); // It has black bars, and a smaller light map.
    assert_color(at(34, -30), 0x800000);
    assert_color(at(114, -30), 0x240000);
    assert_color(at(200, -30), 0);
}

TEST(the_dark_spares_what_is_unlit_pinned_or_glowing_and_keeps_their_order)
{
    scene_darken(world, 0x404040);
    world->darkness.first_layer = -5;
    add_quarters(-120, 0)->unlit = true;
    add_quarters(-104, -16)->layer = 1;
    add_quarters(-40, 0)->pinned = true;
    add_shaded(0, SHADER_FLASH, (vec4s){1, 1, 1, 0});
    add_shaded(40, SHADER_FLASH, (vec4s){0});
    add_quarters(80, 0)->layer = -6;
    add_quarters(120, 0)->layer = -5;
    ADD(spawn_at(world, VEC3(0, 60, 0)), Light, BLUE, .range = 0, .halo = 20);
    add_hud();
    look();
    assert_color(at(-128, 8), RED);
    assert_color(at(-112, -8), 0x400000);
    assert_color(at(-48, 8), RED);
    assert_color(at(-8, 8), YELLOW);
    assert_color(at(32, 8), 0x400000);
    assert_color(at(72, 8), RED);
    assert_color(at(112, 8), 0x400000);
    assert_color(at(0, 60), 0x2020a0);
    assert_color(hud(), YELLOW);
}

TEST(hundreds_of_lights_take_two_draws_and_each_flickers)
{
    scene_darken(world, 0);
    for (int i = 0; i < 240; i++) {
        const div_t place = div(i, 20);
        ADD(spawn_at(world,
                     VEC3(12 * (float)place.rem - 119.5f, 12 * (float)place.quot - 59.5f, 0)),
            Light, .range = 6, .halo = 1, .flicker = 0.5f);
    }
    ADD(spawn_at(world, VEC3(500, 0, 0)), Light, .range = 100, .halo = 50);
    assert_int_equal(look(), 3); // The third darkens the background.
    assert_int_equal(frame.triangles, 2 * (240 + 240 + 1));
    const Color first = at(2, 0);
    assert_in_range(first & 255, 50, 102);
    assert_true(at(14, 0) != first);
    step(5);
    look();
    assert_true(at(2, 0) != first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHADED(lights_add_to_the_ambient_colour_within_their_range),
        SHADED(the_dark_spares_what_is_unlit_pinned_or_glowing_and_keeps_their_order),
        SHADED(hundreds_of_lights_take_two_draws_and_each_flickers),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
