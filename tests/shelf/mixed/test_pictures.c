// The parts that draw, together and under each kind of camera.
// Label: render
#include "../2d/files.h"
#include "screen.h"

enum { WIDTH = 640, HEIGHT = 360 };
enum { YELLOW = 0xffff00, CYAN = 0x00ffff, PURPLE = 0x800080, SKY_COLOR = 0x204060 };

static uint8_t pixels[HEIGHT][WIDTH][4];
static Quality quality;

// Each looks at the origin from +Z, and shows about 90 units from top to bottom there.
typedef enum { FLAT, TILTED, PERSPECTIVE, LENS_COUNT } Lens;

static void add_camera(Lens lens)
{
    const versors rotation =
        lens == FLAT ? rotation_degrees(0, 0, 0) : rotation_degrees(-20, 15, 0);
    const Builder camera = spawn(world);
    ADD(camera, Transform, glms_quat_rotatev(rotation, VEC3(0, 0, 78)), rotation);
    ADD(camera, Camera, .height = 90, .fov = lens == PERSPECTIVE ? 60 : 0);
}

static Frame look(void)
{
    transform_update(world);
    const Frame frame = draw(WIDTH, HEIGHT, quality);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return frame;
}

static Color pixel(int x, int y)
{
    return (Color)(pixels[y][x][0] << 16 | pixels[y][x][1] << 8 | pixels[y][x][2]);
}

static Color seen_at(float x, float y)
{
    const vec2s at = camera_project(world, VEC3(x, y, 0));
    return pixel((int)at.x, HEIGHT - 1 - (int)at.y);
}

static int count_of(Color color)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        count += pixel(i % WIDTH, i / WIDTH) == color;
    }
    return count;
}

static Entity add_wall(float z)
{
    const Builder wall = spawn(world);
    ADD(wall, Transform, {0, 0, z}, .scale = {120, 70, 1});
    ADD(wall, Render, MODEL_CUBE, .material = MATERIAL_UNLIT, .palette = {PURPLE});
    return wall.entity;
}

static void start(Lens lens)
{
    game_begin(game, SCENE_EMPTY);
    add_camera(lens);
    world->sky.background = SKY_COLOR;
}

static void write_font(void)
{
    Bytes font;
    Error error;
    assert_true(file_read(TRUETYPE_FILE, &font, &error));
    write_file("font.ttf", font.data, font.size);
    free(font.data);
}

TEST(texts_and_maps_sit_in_the_scene_and_a_wall_hides_them)
{
    write_font();
    write_map(LAYER("", "1,1,1,1,1,1,1,1"));
    for (int i = 0; i < 2 * LENS_COUNT; i++) {
        quality = i % 2 ? QUALITY_LOW : QUALITY_HIGH;
        start((Lens)(i / 2));
        ADD(spawn_at(world, VEC3(-20, 0, 0)), Text, "T", .color = YELLOW);
        ADD(spawn_at(world, VEC3(20, 0, 0)), Text, "T", FONT_FILE, .color = CYAN);
        tilemap_spawn(game, MAP_TEST, VEC3(-8, 4, 0), NULL);
        const Entity wall = add_wall(-0.5f); // They lie on its face.
        look();
        assert_true(count_of(YELLOW) > 50 && count_of(CYAN) > 50 && count_of(SKY_COLOR) > 1000);
        assert_int_equal(seen_at(-7, 3), RED);
        assert_int_equal(seen_at(7, -3), RED);
        assert_int_equal(seen_at(0, 6), PURPLE);
        transform_teleport(world, wall, VEC3(0, 0, 5));
        look();
        assert_int_equal(count_of(YELLOW) + count_of(CYAN) + count_of(RED), 0);
    }
}

TEST(what_is_pinned_and_the_hud_show_over_the_scene)
{
    for (Lens lens = 0; lens < LENS_COUNT; lens++) {
        start(lens);
        add_wall(30);
        ADD(spawn_at(world, VEC3(-20, 0, 0)), Text, "T", .color = YELLOW, .pinned = true);
        ADD(spawn_at(world, VEC3(20, 0, 0)), Sprite, IMAGE_SHEET, .frame = 1, .pinned = true);
        ADD(spawn_at(world, VEC3(40, 0, 0)), Sprite, .region = "quarters.png", .pinned = true);
        ADD(spawn_at(world, VEC3(0, 20, 0)), Draw, WIDGET_BAR, CYAN, .value = 1);
        canvas_rect(&game->resources->canvas, (Rect){0, 0, 10, 10}, 0x123456);
        look();
        const int area = lens == FLAT ? 4 * 4 : 1; // Of a world unit, or else of a canvas unit.
        assert_int_equal(count_of(YELLOW), (5 + 6) * area);
        assert_int_equal(count_of(GREEN), 2 * 16 * area);
        assert_int_equal(count_of(RED), 16 * area);
        assert_int_equal(count_of(CYAN), 22 * 3);
        assert_int_equal(count_of(0x123456), 10 * 10);
        assert_true(count_of(PURPLE) > 1000);
    }
}

TEST(nearer_texts_cover_farther_ones)
{
    start(PERSPECTIVE);
    ADD(spawn_at(world, VEC3(0, 0, 0.01f)), Text, "T", .size = 48, .color = YELLOW);
    ADD(spawn(world), Text, "T", .size = 48, .color = CYAN);
    look();
    assert_true(count_of(YELLOW) > 500);
    assert_int_equal(count_of(CYAN), 0);
}

TEST(one_sprite_is_flat_in_2d_and_stands_in_3d)
{
    for (Lens lens = 0; lens < LENS_COUNT; lens++) {
        start(lens);
        const Builder figure = spawn(world);
        const float side = lens == FLAT ? 20 : 20 * PIXELS_PER_UNIT;
        Sprite *sprite = ADD(figure, Sprite, IMAGE_SHEET, "blink", .width = side, .unlit = true);
        const float middle = lens == FLAT ? 0 : 10;
        look();
        assert_int_equal(seen_at(0, middle + 8), RED);
        assert_int_equal(seen_at(0, middle - 8), RED);
        assert_int_equal(seen_at(0, middle - 12), SKY_COLOR);
        step(7);
        look();
        assert_int_equal(seen_at(0, middle), GREEN);

        sprite_play(world, figure.entity, "walk_right"); // Trimmed to its right half.
        for (int flip = 0; flip < 2; flip++) {
            sprite->flip_x = flip;
            look();
            assert_int_equal(seen_at(flip ? -5 : 5, middle / 2), BLUE);
            assert_int_equal(seen_at(flip ? 5 : -5, middle / 2), SKY_COLOR);
        }

        sprite->unlit = false;
        sprite_flash(world, figure.entity);
        look();
        assert_int_equal(seen_at(-5, middle / 2), WHITE);
        ADD(figure, Tween, TWEEN_OPACITY, .from = {1}, .to = {0}, .seconds = TICK);
        step(1);
        look();
        assert_int_equal(count_of(SKY_COLOR), WIDTH * HEIGHT);
    }
}

TEST(a_model_in_a_2d_game_is_lit_and_spares_the_background)
{
    add_camera(FLAT);
    world->camera[entity_with(world, HAS_CAMERA)].background = CYAN;
    ADD(spawn(world), Sprite, IMAGE_SHEET, .width = 40);
    const Builder cube = spawn(world);
    ADD(cube, Transform, {20, 0, 0}, .scale = {10, 10, 10});
    ADD(cube, Render, MODEL_CUBE, .palette = {GREEN});
    look();
    assert_int_equal(seen_at(0, 0), RED);
    assert_int_equal(seen_at(40, 0), CYAN);
    for (int x = 17; x < 25; x += 6) { // Over the sprite, and then over the background.
        assert_in_range(seen_at((float)x, 0), 0x00b000, GREEN);
    }
}

TEST(a_game_with_no_camera_keeps_its_own_picture)
{
    game->state.backdrop = CYAN;
    assert_int_equal(look().draw_calls, 1);
    assert_int_equal(count_of(CYAN), WIDTH * HEIGHT);

    world->sky = (Sky){.background = SKY_COLOR};
    add_wall(-5);
    ADD(spawn(world), Text, "T", .color = YELLOW);
    ADD(spawn_at(world, VEC3(100, 0, 0)), Sprite, IMAGE_SHEET);
    look();
    assert_int_equal(count_of(YELLOW), 5 + 6);
    assert_int_equal(count_of(RED), 16);
    assert_int_equal(count_of(PURPLE), 120 * 70 - 11);
    assert_int_equal(count_of(CYAN), WIDTH * HEIGHT - 120 * 70 - 16);
}

TEST(particles_show_under_each_camera_and_over_a_2d_map)
{
    write_map(LAYER("", "1,1,1,1,1,1,1,1"));
    for (Lens lens = 0; lens < LENS_COUNT; lens++) {
        start(lens);
        tilemap_spawn(game, MAP_TEST, VEC3(-8, 4, lens == FLAT ? 0 : -20), NULL);
        particles_emit(world, VEC3(0, 0, -5), 1, (EmitParticles){YELLOW, .size = 4, .glows = true});
        look();
        assert_in_range(count_of(YELLOW), 12 * 12, 24 * 24);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(texts_and_maps_sit_in_the_scene_and_a_wall_hides_them),
        FILED(what_is_pinned_and_the_hud_show_over_the_scene),
        FILED(nearer_texts_cover_farther_ones),
        FILED(one_sprite_is_flat_in_2d_and_stands_in_3d),
        FILED(a_model_in_a_2d_game_is_lit_and_spares_the_background),
        FILED(a_game_with_no_camera_keeps_its_own_picture),
        FILED(particles_show_under_each_camera_and_over_a_2d_map),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
