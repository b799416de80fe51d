// Sprite shaders, screen effects, transitions and 2D lights, by the pixels that they give.
// Label: render
#include "../2d/files.h"
#include "screen.h"

#define SHADED(test) cmocka_unit_test_setup_teardown(test, start, end_game)

#define assert_color(value, expected) check_color(value, expected, __LINE__)

enum { WIDTH = 320, HEIGHT = 180, GREY = 0x808080, YELLOW = 0xffff00 };

static Frame frame;       // Of the last picture.
static char replaced[64]; // A stock shader, and the text that a test has put in its place.
static const char *replacement;

static void check_color(Color value, Color expected, int line)
{
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(value >> shift & 255) - (int)(expected >> shift & 255)) > 3) {
            FAIL("line %d: the colour is %06x, not %06x", line, value, expected);
        }
    }
}

static bool read_asset(const char *name, Bytes *bytes, Error *error)
{
    if (strcmp(name, replaced) == 0) {
        *bytes = bytes_copy(replacement, strlen(replacement));
        return true;
    }
    AssetPath path;
    return asset_find(name, &path, error) && file_read(path.text, bytes, error);
}

static void write_shader(const char *name, const char *text)
{
    snprintf(replaced, sizeof replaced, "shaders/stock/%s.glsl", name);
    replacement = text;
    game_drop_caches(game);
}

// A world unit is a pixel.
static int start(void **unused)
{
    write_files(unused);
    replaced[0] = '\0';
    assets_intercept(read_asset, NULL);
    game->state.only_2d = true;
    ADD(spawn(world), Camera, .height = HEIGHT, .background = GREY);
    return 0;
}

static void look_at_size(int width, int height)
{
    transform_update(world);
    frame = draw(width, height, QUALITY_LOW);
}

static int look(void)
{
    look_at_size(WIDTH, HEIGHT);
    return frame.draw_calls;
}

// From the middle of the picture, with Y up.
static Color at(int x, int y)
{
    uint8_t bytes[4];
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glReadPixels(surface.width / 2 + x, surface.height / 2 + y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 bytes);
    return (Color)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

// It is 32 across: red and green above, and blue and white below.
static Sprite *add_quarters(float x, float y)
{
    return ADD(spawn_at(world, VEC3(x, y, 0)), Sprite, IMAGE_QUARTERS, .width = 32);
}

static Sprite *add_shaded(float x, SpriteShader shader, vec4s params)
{
    Sprite *sprite = add_quarters(x, 0);
    sprite->shader = shader;
    sprite->params = params;
    return sprite;
}

static void add_hud(void)
{
    canvas_rect(&game->resources->canvas, (Rect){0, 0, 40, 40}, YELLOW);
}

static Color hud(void)
{
    return at(-WIDTH / 2 + 5, HEIGHT / 2 - 5);
}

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
        SHADED(a_sprite_shader_sees_its_own_frame_the_params_and_the_time),
        SHADED(a_sprite_dissolves_and_is_outlined),
        SHADED(a_broken_shader_names_its_line_and_gives_the_plain_look),
        SHADED(effects_cost_nothing_when_off_and_run_in_the_order_of_their_rows),
        SHADED(effects_spare_the_hud_but_not_a_pinned_backdrop),
        SHADED(effects_work_in_3d_at_any_size_and_spare_the_black_bars),
        SHADED(a_timed_effect_dies_away_and_rewinds_with_the_state),
        SHADED(the_stock_effects_do_what_their_names_say),
        SHADED(a_transition_covers_the_canvas_and_changes_the_scene_once),
        SHADED(a_transition_turns_back_gives_way_repeats_or_takes_no_time),
        SHADED(an_iris_closes_on_its_center_and_a_wipe_crosses_from_the_left),
        SHADED(lights_add_to_the_ambient_colour_within_their_range),
        SHADED(the_dark_spares_what_is_unlit_pinned_or_glowing_and_keeps_their_order),
        SHADED(hundreds_of_lights_take_two_draws_and_each_flickers),
        SHADED(reloading_and_resizing_leak_no_gl_objects),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
