// Sprite shaders and screen effects, by the pixels that they give.
// Label: render
#include "shaded.h"
#include "stock.h"

#define REPLACING(test) cmocka_unit_test_setup_teardown(test, start, put_back)

TEST(sprites_with_one_shader_share_a_draw_whatever_their_params)
{
    add_shaded(-80, SHADER_FLASH, (vec4s){1, 1, 1, 0});
    add_quarters(-40, 0);
    add_shaded(0, SHADER_FLASH, (vec4s){0.5f, 0, 0, 1});
    add_quarters(40, 0);
    add_shaded(80, SHADER_FLASH, (vec4s){0})->opacity = 0.5f;
    assert_int_equal(look(), 2);
    assert_color(at(-88, 8), YELLOW);
    assert_color(at(-48, 8), RED);
    assert_color(at(-8, 8), 0x800080);
    assert_color(at(72, 8), 0xc04040);
}

TEST(a_sprite_shader_sees_its_own_frame_the_params_and_the_time)
{
    write_shader("flash", "\xef\xbb\xbfvoid material(inout Point point)\r\n{\r\n"
                          "    if (point.uv.y > 0.75) discard;\r\n"
                          "    point.color.rgb = point.uv.x < 0.5\r\n"
                          "        ? vec3(time, image_size().x / 8.0, params.w)\r\n"
                          "        : image_at(point.uv - 0.7).aaa;\r\n} // No line break.");
    ADD(spawn(world), Sprite, IMAGE_SHEET, .frame = 1, .width = 32, .shader = SHADER_FLASH,
        .params = {.w = 1});
    step(14);
    look();
    assert_color(at(-8, 8), 0x4080ff);
    assert_color(at(-8, -12), GREY);
    assert_color(at(4, 8), 0); // Its neighbour on the sheet can't be seen.
}

TEST(a_sprite_dissolves_and_is_outlined)
{
    Sprite *sprite = add_shaded(0, SHADER_DISSOLVE, (vec4s){0, 1, 1, 0});
    int gone[3] = {0};
    for (int i = 0; i < 3; i++) {
        sprite->params.x = (float)i / 2;
        look();
        for (int texel = 0; texel < 64; texel++) {
            gone[i] += at(texel % 8 * 4 - 14, texel / 8 * 4 - 14) == GREY;
        }
    }
    assert_int_equal(gone[0], 0);
    assert_in_range(gone[1], 10, 54);
    assert_int_equal(gone[2], 64);

    const uint8_t dot[9][4] = {[4] = {255, 0, 0, 255}};
    assert_true(stbi_write_png(scratch_path("quarters.png"), 3, 3, 4, dot, 0));
    game_drop_caches(game);
    sprite->shader = SHADER_OUTLINE;
    sprite->params = (vec4s){1, 1, 1, 0};
    look();
    assert_color(at(0, 0), RED);
    assert_color(at(11, 0), YELLOW);
    assert_color(at(0, -11), YELLOW);
    assert_color(at(11, 11), GREY);
}

static void expect_one_error(const char *name)
{
    char error[64];
    snprintf(error, sizeof error, "error: shaders/stock/%s.glsl:3: ", name);
    write_shader(name, "void material(inout Point point)\n{\n    point.color.r = tim;\n}\n");
    stderr_begin();
    look();
    look();
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, error), 1);
    assert_int_equal(count_occurrences(said, "\n"), 1);
}

TEST(a_broken_shader_names_its_line_and_gives_the_plain_look)
{
    add_shaded(0, SHADER_FLASH, (vec4s){1, 1, 1, 1});
    expect_one_error("flash");
    assert_color(at(-8, 8), RED);

    screen_effect(game, FX_VIGNETTE);
    expect_one_error("vignette");
    assert_color(at(-8, 8), WHITE);
    assert_color(hud(), GREY);

    scene_transition(game, SCENE_OTHER, TRANSITION_IRIS, .seconds = 1);
    step(30);
    expect_one_error("iris");
    assert_color(at(-8, 8), 0x808080); // A fade.
}

TEST(effects_cost_nothing_when_off_and_run_in_the_order_of_their_rows)
{
    write_shader("shock_wave",
                 "void material(inout Point point) { point.color = params * amount; }");
    add_quarters(0, 0);
    assert_int_equal(look(), 1);
    assert_int_equal(game->resources->screen_chain.copies[0].framebuffer, 0);

    screen_effect(game, FX_VIGNETTE, .color = RED);
    screen_effect(game, FX_SHOCK_WAVE, 0.5f, .params = {0, 0, 1});
    assert_int_equal(look(), 3);
    assert_color(at(0, 0), 0x000080);
    assert_color(at(WIDTH / 2 - 1, HEIGHT / 2 - 1), 0xf80003);

    screen_effect(game, FX_VIGNETTE, 0);
    screen_effect(game, FX_SHOCK_WAVE, .amount = 0);
    assert_int_equal(look(), 1);
}

TEST(effects_spare_the_hud_but_not_a_pinned_backdrop)
{
    write_shader("crt", "void material(inout Point point) { point.color = 1.0 - point.color; }");
    screen_effect(game, FX_CRT);
    add_quarters(0, 0)->layer = 1;
    add_quarters(-60, 0)->pinned = true;
    Sprite *heart = add_quarters(60, 0);
    heart->pinned = true;
    heart->layer = 2;
    add_quarters(0, 60)->layer = 1000;
    add_hud();
    look();
    assert_color(at(-8, 8), 0x00ffff);
    assert_color(at(-8, 68), 0x00ffff);
    assert_color(at(-68, 8), 0x00ffff);
    assert_color(at(52, 8), RED);
    assert_color(hud(), YELLOW);
}

TEST(effects_work_in_3d_at_any_size_and_spare_the_black_bars)
{
    write_shader("crt", "void material(inout Point point)\n"
                        "{ point.color.rg = point.uv.y < 0.25 ? center : point.uv; }");
    world->camera[entity_with(world, HAS_CAMERA)].fov = 90;
    game->state.only_2d = false;
    world->sky.background = GREY;
    ADD(spawn_at(world, VEC3(0, 0, -4)), Render, MODEL_CUBE, .material = MATERIAL_UNLIT,
        .palette = {BLUE});
    screen_effect(game, FX_CRT, .at = {0, 5, -10});
    look();
    assert_color(at(0, 0), 0x8080ff);
    assert_color(at(80, -45), 0xc0c080);
    assert_color(at(80, 80), 0x804080);

    look_at_size(1000, 200); // The picture is 480 wide.
    assert_color(at(0, 0), 0x8080ff);
    assert_color(at(239, -50), 0xffc080);
    assert_color(at(240, -50), 0);
    assert_color(at(-241, -50), 0);
    look_at_size(400, 800); // It is 300 high.
    assert_color(at(0, -150), 0x80ff80);
    assert_color(at(0, -151), 0);
}

TEST(a_timed_effect_dies_away_and_rewinds_with_the_state)
{
    write_shader("crt", "void material(inout Point point)\n"
                        "{ point.color.rgb = vec3(amount, progress, 0.0); }");
    const uint64_t hash = game_hash(game);
    screen_effect(game, FX_CRT, .seconds = 1);
    assert_true(game_hash(game) != hash);
    screen_effect(game, FX_ABERRATION);
    step(14);
    static Game earlier;
    earlier = *game;
    scene_change(game, SCENE_OTHER);
    step(46);
    assert_near(game->screen_effects.all[FX_CRT].amount, 0, 0);
    assert_near(game->screen_effects.all[FX_ABERRATION].amount, 1, 0);
    *game = earlier;
    look();
    assert_color(at(0, 0), 0xc04000);
}

TEST(the_stock_effects_do_what_their_names_say)
{
    add_quarters(140, 0);
    screen_effect(game, FX_ABERRATION, 2); // It moves red 3 pixels outward there.
    look();
    assert_color(at(141, 8), YELLOW);
    screen_effect(game, FX_ABERRATION, 0);

    screen_effect(game, FX_PIXELATE); // The square from 120 to 128 takes the colour at 124.
    look();
    assert_int_equal(at(120, 4), at(127, 4));
    assert_true(at(120, 4) != GREY);
    screen_effect(game, FX_PIXELATE, 0);

    screen_effect(game, FX_CRT);
    look();
    assert_color(at(0, 0), 0xa6a6a6);
    assert_color(at(0, 1), 0x737373);
    assert_color(at(WIDTH / 2 - 1, HEIGHT / 2 - 1), 0);
    screen_effect(game, FX_CRT, 0);

    screen_effect(game, FX_SHOCK_WAVE, .at = {-50, 0}, .seconds = 1);
    step(29); // Its radius is 94 pixels.
    look();
    assert_color(at(-50, 0), GREY);
    assert_color(at(44, 0), 0x909090);
    assert_color(at(70, 0), GREY);
}

// The driver hands out small numbers as names.
static int count_gl_objects(void)
{
    int count = 0;
    for (GLuint name = 1; name < 4000; name++) {
        count += glIsTexture(name) + glIsProgram(name) + glIsShader(name) + glIsBuffer(name) +
                 glIsFramebuffer(name) + glIsRenderbuffer(name) + glIsVertexArray(name);
    }
    return count;
}

TEST(reloading_and_resizing_leak_no_gl_objects)
{
    scene_darken(world, GREY);
    screen_effect(game, FX_VIGNETTE);
    screen_effect(game, FX_BLOOM);
    scene_transition(game, SCENE_OTHER, TRANSITION_IRIS);
    add_shaded(0, SHADER_FLASH, (vec4s){0});
    step(1);
    canvas_circle(&game->resources->canvas, VEC2(9, 9), 9, (Pen){WHITE});
    look();
    const int before = count_gl_objects();
    look_at_size(64, 48);
    game_drop_caches(game);
    look();
    assert_int_equal(count_gl_objects(), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHADED(sprites_with_one_shader_share_a_draw_whatever_their_params),
        REPLACING(a_sprite_shader_sees_its_own_frame_the_params_and_the_time),
        SHADED(a_sprite_dissolves_and_is_outlined),
        REPLACING(a_broken_shader_names_its_line_and_gives_the_plain_look),
        REPLACING(effects_cost_nothing_when_off_and_run_in_the_order_of_their_rows),
        REPLACING(effects_spare_the_hud_but_not_a_pinned_backdrop),
        REPLACING(effects_work_in_3d_at_any_size_and_spare_the_black_bars),
        REPLACING(a_timed_effect_dies_away_and_rewinds_with_the_state),
        SHADED(the_stock_effects_do_what_their_names_say),
        SHADED(reloading_and_resizing_leak_no_gl_objects),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
