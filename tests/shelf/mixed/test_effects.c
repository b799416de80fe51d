// Bloom, grading and edges, and the inputs that they share with a user's effects, by their pixels.
// Label: render
#include "../2d/files.h"
#include "screen.h"
#include "stock.h"

#define SHADED(test) cmocka_unit_test_setup_teardown(test, start, put_back)

enum { WIDTH = 320, HEIGHT = 180, LARGEST = 720, GREY = 0x808080 };

static Entity camera;
static uint8_t pixels[LARGEST * 16 / 9 * LARGEST][4];

// A world unit is a pixel of the usual picture.
static int start(void **unused)
{
    write_files(unused);
    game->state.only_2d = true;
    const Builder builder = spawn(world);
    ADD(builder, Camera, .height = HEIGHT);
    camera = builder.entity;
    return 0;
}

static int look_at_size(int width, int height, Quality quality)
{
    transform_update(world);
    const Frame frame = draw(width, height, quality);
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return frame.draw_calls;
}

static int look(void)
{
    return look_at_size(WIDTH, HEIGHT, QUALITY_LOW);
}

// From the middle of the picture, with Y up.
static const uint8_t *at(int x, int y)
{
    return pixels[(surface.height / 2 + y) * surface.width + surface.width / 2 + x];
}

static bool shows(int x, int y, Color color)
{
    const uint8_t *pixel = at(x, y);
    return abs(pixel[0] - (int)(color >> 16)) <= 2 &&
           abs(pixel[1] - (int)(color >> 8 & 255)) <= 2 && abs(pixel[2] - (int)(color & 255)) <= 2;
}

// A square of one colour.
static Entity add_lamp(float x, float width, Color color)
{
    const Builder lamp = spawn_at(world, VEC3(x, 0, 0));
    ADD(lamp, Sprite, IMAGE_QUARTERS, .width = width, .shader = SHADER_FLASH,
        .params = {1, (float)(color >> 16) / 255, (float)(color >> 8 & 255) / 255,
                   (float)(color & 255) / 255});
    return lamp.entity;
}

TEST(bloom_is_wide_and_smooth_and_only_from_what_passes_the_threshold)
{
    add_lamp(-80, 16, RED);
    add_lamp(80, 16, 0x00a000);
    const int plain = look();
    screen_effect(game, FX_BLOOM);
    assert_int_equal(look(), plain + 10);
    assert_in_range(at(-70, 0)[0], 60, 128);
    assert_in_range(at(-56, 0)[0], 5, 40);
    assert_int_equal(at(-70, 0)[1], 0);
    for (int x = -71; x < 0; x++) {
        assert_in_range(at(x, 0)[0] - at(x + 1, 0)[0], 0, 25);
    }
    assert_true(shows(90, 0, 0) && shows(80, 0, 0x00a000));
    screen_effect(game, FX_BLOOM, .threshold = 0.3f);
    look();
    assert_true(at(90, 0)[1] > 30);
}

TEST(bloom_has_one_size_in_any_window_and_holds_steady_on_a_moving_spark)
{
    const Entity lamp = add_lamp(0, 16, WHITE);
    screen_effect(game, FX_BLOOM);
    look();
    const int near = at(14, 0)[0];
    const int far = at(0, 28)[0];
    look_at_size(3 * WIDTH, 3 * HEIGHT, QUALITY_LOW);
    assert_near(at(3 * 14 + 1, 1)[0], near, 3);
    assert_near(at(1, 3 * 28 + 1)[0], far, 3);

    world->sprite[lamp].width = 3.2f; // 8 pixels, in a picture that is 2.5 times the first level.
    int least = 255;
    int most = 0;
    for (int x = 0; x < 10; x++) {
        transform_set_position(world, lamp, VEC3(0.4f * (float)x, 0, 0));
        look_at_size(800, 450, QUALITY_LOW);
        least = MIN(least, at(x, 9)[0]);
        most = MAX(most, at(x, 9)[0]);
    }
    assert_true(least > 10);
    assert_in_range(most - least, 0, 5);
}

static void grade(Color from, vec4s params, Color tint)
{
    world->camera[camera].background = from;
    screen_effect(game, FX_GRADE, .params = params, .color = tint);
    look();
}

TEST(grading_changes_exposure_contrast_saturation_and_tint)
{
    grade(GREY, (vec4s){0}, 0);
    assert_true(shows(0, 0, GREY));
    grade(0x5d5d5d, (vec4s){1}, 0); // Half the light of GREY.
    assert_true(shows(0, 0, GREY));
    grade(0x20c040, (vec4s){0, -1}, 0);
    assert_true(shows(0, 0, GREY));
    grade(0x606060, (vec4s){0, 1}, 0);
    assert_true(shows(0, 0, 0x393939));
    grade(0x20c040, (vec4s){0, 0, -1}, 0);
    assert_true(shows(0, 0, 0x979797));
    grade(GREY, (vec4s){0}, 0x804020);
    assert_true(shows(0, 0, 0x804020));
}

TEST(a_look_up_table_maps_each_colour_and_a_wrong_image_shows_as_magenta)
{
    screen_effect(game, FX_LUT); // Its image is square so far.
    look();
    assert_true(shows(0, 0, 0x800080));

    uint8_t table[4][16][3]; // It turns red to green, green to blue, and blue to red.
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 16; x++) {
            table[y][x][0] = (uint8_t)(x / 4 * 85);
            table[y][x][1] = (uint8_t)(x % 4 * 85);
            table[y][x][2] = (uint8_t)(y * 85);
        }
    }
    assert_true(stbi_write_png(scratch_path("quarters.png"), 16, 4, 3, table, 0));
    game_drop_caches(game);
    const Color colors[] = {0, WHITE, RED, BLUE, 0x30c870, 0xf01899};
    for (int i = 0; i < COUNT(colors); i++) {
        world->camera[camera].background = colors[i];
        look();
        assert_true(shows(0, 0, colors[i] >> 8 | (colors[i] & 255) << 16));
    }
}

static void add_box(vec3s position, vec3s size, float degrees)
{
    const Builder box = spawn(world);
    ADD(box, Transform, .position = position, .scale = size,
        .rotation = glms_quatv(glm_rad(degrees), VEC3(0, 1, 0)));
    ADD(box, Render, MODEL_CUBE, .palette = {GREY}, .material = MATERIAL_UNLIT);
}

// The runs of pixels along a row that the edges have turned red.
static int count_lines(int y)
{
    int lines = 0;
    bool was_red = false;
    for (int x = -surface.width / 2; x < surface.width / 2; x++) {
        const bool is_red = at(x, y)[0] > at(x, y)[1] + 20;
        lines += is_red && !was_red;
        was_red = is_red;
    }
    return lines;
}

TEST(edges_mark_silhouettes_and_creases_but_not_flat_ground)
{
    game->state.only_2d = false;
    world->sky = (Sky){.background = GREY};
    add_box(VEC3(0, -2, 0), VEC3(2000, 2, 2000), 0);
    add_box(VEC3(0, 1, -8), VEC3(2, 4, 2), 45); // A corner points at the camera.
    transform_set_rotation(world, camera, glms_quatv(glm_rad(-4), VEC3(1, 0, 0)));
    world->camera[camera].height = 10;
    screen_effect(game, FX_EDGES, .color = RED);
    for (int i = 0; i < 5; i++) { // The last is large enough for low quality to halve it.
        const int height = i < 4 ? HEIGHT : LARGEST;
        world->camera[camera].fov = i & 1 ? 0 : 60;
        look_at_size(height * 16 / 9, height, i & 2 ? QUALITY_HIGH : QUALITY_LOW);
        assert_int_equal(count_lines(height / 8), 3);
        for (int y = -height / 2; y < -height / 7; y++) {
            assert_int_equal(count_lines(y), 0);
        }
        for (int y = -height / 2; y < height / 2; y++) { // Ground to the horizon, and then sky.
            assert_true(at(height / 2, y)[0] <= at(height / 2, y)[1] + 20);
        }
    }
}

TEST(edges_leave_a_2d_scene_alone)
{
    world->camera[camera].background = GREY;
    add_lamp(0, 16, WHITE);
    screen_effect(game, FX_EDGES, .color = RED);
    look();
    for (int y = -HEIGHT / 2; y < HEIGHT / 2; y++) {
        assert_int_equal(count_lines(y), 0);
    }
}

TEST(an_effect_reads_where_the_scene_is)
{
    write_shader("crt", "void material(inout Point point)\n"
                        "{ point.color.rgb = position_at(point.uv) * vec3(0.1, 0.1, -0.05); }");
    game->state.only_2d = false;
    add_box(VEC3(0, 0, -11), VEC3(16, 16, 2), 0);
    world->camera[camera].height = 20;
    screen_effect(game, FX_CRT);
    for (int i = 0; i < 4; i++) { // Either way, the picture is 20 units high at the box.
        world->camera[camera].fov = i & 1 ? 0 : 90;
        look_at_size(WIDTH, HEIGHT, i & 2 ? QUALITY_HIGH : QUALITY_LOW);
        assert_true(shows(45, 22, 0x814080));
        assert_int_equal(at(150, 0)[2], 255);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHADED(bloom_is_wide_and_smooth_and_only_from_what_passes_the_threshold),
        SHADED(bloom_has_one_size_in_any_window_and_holds_steady_on_a_moving_spark),
        SHADED(grading_changes_exposure_contrast_saturation_and_tint),
        SHADED(a_look_up_table_maps_each_colour_and_a_wrong_image_shows_as_magenta),
        SHADED(edges_mark_silhouettes_and_creases_but_not_flat_ground),
        SHADED(edges_leave_a_2d_scene_alone),
        SHADED(an_effect_reads_where_the_scene_is),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
