// Several cameras at once: what each draws and where, and how play meets them.
// Label: render
#include "../2d/files.h"
#include "screen.h"

enum { WIDTH = 320, HEIGHT = 180, WIDE = 432 }; // Pixels. WIDE shows all of CANVAS_WIDEST.
enum { YELLOW = 0xffff00, CYAN = 0x00ffff, PURPLE = 0x800080, GREY = 0x404040 };
enum { GROUP_PLAYER = 1, GROUP_MAP = 2 };

static const Rect left_half = {0, 0, 0.5f, 1};
static const Rect right_half = {0.5f, 0, 0.5f, 1};
static const Rect corner = {0.75f, 0, 0.25f, 0.25f};

static uint8_t pixels[WIDE * HEIGHT][4];

static Frame look_through(int width)
{
    transform_update(world);
    const Frame frame = draw(width, HEIGHT, QUALITY_LOW);
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glReadPixels(0, 0, width, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return frame;
}

static Frame look(void)
{
    return look_through(WIDTH);
}

// From the top left.
static Color pixel(int x, int y)
{
    const uint8_t *at = pixels[(HEIGHT - 1 - y) * surface.width + x];
    return (Color)(at[0] << 16 | at[1] << 8 | at[2]);
}

static int count_in(Rect area, Color color)
{
    int count = 0;
    for (int i = 0; i < surface.width * HEIGHT; i++) {
        const div_t at = div(i, surface.width);
        const vec2s place = {((float)at.rem + 0.5f) / (float)surface.width,
                             ((float)at.quot + 0.5f) / HEIGHT};
        count += rect_contains(area, place) && pixel(at.rem, at.quot) == color;
    }
    return count;
}

static int count_of(Color color)
{
    return count_in((Rect){0, 0, 1, 1}, color);
}

// A 2D camera in which a world unit is a pixel.
static Entity add_camera(float x, Rect viewport, Color background)
{
    const Builder camera = spawn_at(world, VEC3(x, 0, 50));
    ADD(camera, Camera, .height = HEIGHT * (viewport.height > 0 ? viewport.height : 1),
        .background = background, .viewport = viewport);
    return camera.entity;
}

static Entity add_box(vec3s at, float side, Color color)
{
    const Builder box = spawn(world);
    ADD(box, Transform, at, .scale = {side, side, side});
    ADD(box, Render, MODEL_CUBE, .material = MATERIAL_UNLIT, .palette = {color});
    return box.entity;
}

TEST(each_half_shows_its_own_part_of_a_2d_world_on_its_own_background)
{
    write_map(LAYER("", "3,3,3,3,3,3,3,3"));
    add_camera(0, left_half, GREY);
    add_camera(1000, right_half, PURPLE);
    ADD(spawn(world), Sprite, IMAGE_SHEET, .frame = 0);
    ADD(spawn_at(world, VEC3(1000, 0, 0)), Sprite, IMAGE_SHEET, .frame = 1);
    ADD(spawn_at(world, VEC3(90, 0, 0)), Sprite, IMAGE_SHEET, .frame = 1); // Just past the edge.
    tilemap_spawn(game, MAP_TEST, VEC3(1020, 40, 0), NULL);
    for (int width = WIDTH; width <= WIDE; width += WIDE - WIDTH) {
        look_through(width);
        assert_int_equal(pixel(width / 4, HEIGHT / 2), RED);
        assert_int_equal(pixel(3 * width / 4, HEIGHT / 2), GREEN);
        assert_int_equal(count_of(RED), 16);
        assert_int_equal(count_in(right_half, GREEN), 16);
        assert_int_equal(count_in(left_half, GREEN), width == WIDE ? 16 : 0);
        assert_int_equal(count_in(right_half, BLUE), 8 * 16);
        assert_int_equal(count_in(right_half, PURPLE), width / 2 * HEIGHT - 9 * 16);
        assert_int_equal(count_in(left_half, PURPLE) + count_in(right_half, GREY), 0);
    }
}

TEST(the_fov_spans_a_viewport_from_top_to_bottom_and_pixels_stay_square)
{
    world->sky.background = GREY;
    ADD(spawn_at(world, VEC3(0, 0, 50)), Camera, .fov = 90, .viewport = {0, 0, 1, 0.5f});
    ADD(spawn_at(world, VEC3(500, 0, 50)), Camera, .fov = 90, .viewport = {0, 0.5f, 1, 0.5f});
    add_box(VEC3(0, 0, -5), 20, YELLOW); // Its face is 45 away, where a unit is a pixel.
    add_box(VEC3(500, 0, -5), 20, CYAN);
    look();
    assert_int_equal(count_in((Rect){0, 0, 1, 0.5f}, YELLOW), 20 * 20);
    assert_int_equal(count_in((Rect){0, 0.5f, 1, 0.5f}, CYAN), 20 * 20);
    assert_int_equal(count_of(GREY), WIDTH * HEIGHT - 2 * 20 * 20);
}

TEST(a_smaller_view_is_in_front_whichever_was_spawned_first)
{
    add_camera(0, (Rect){0.8f, 0.1f, 0.1f, 0.1f}, 0); // Black covers what is behind, too.
    add_camera(0, corner, YELLOW);
    const Entity whole = add_camera(0, (Rect){0}, GREY);
    add_camera(0, (Rect){0}, CYAN);
    look();
    assert_int_equal(camera_main(world), whole);
    assert_int_equal(count_of(0), 32 * 18);
    assert_int_equal(count_in(corner, YELLOW), 80 * 45 - 32 * 18);
    assert_int_equal(count_of(GREY), WIDTH * HEIGHT - 80 * 45);
}

TEST(groups_put_a_thing_only_on_the_map_or_keep_it_off)
{
    write_map(LAYER("", "3,3,3,3,3,3,3,3"));
    add_camera(0, left_half, GREY);
    Camera *map = &world->camera[add_camera(0, right_half, GREY)];
    map->groups = GROUP_MAP;
    const Entity things[] = {add_box(VEC3(-40, 0, 0), 8, YELLOW), spawn(world).entity,
                             tilemap_spawn(game, MAP_TEST, VEC3(20, 40, 0), NULL)};
    const Builder builder = builder_for(world, things[1]);
    uint32_t *groups[] = {
        &world->render[things[0]].groups,
        &world->tilemap[things[2]].groups,
        &ADD(builder, Sprite, IMAGE_SHEET)->groups,
        &ADD(builder, Draw, WIDGET_BAR, CYAN, .height = 20, .scale = 2, .value = 1)->groups,
        &ADD(spawn_at(world, VEC3(0, -30, 0)), Text, "T", .color = PURPLE)->groups,
        &ADD(spawn_at(world, VEC3(40, -30, 0)), Sprite, .region = "quarters.png", .unlit = true,
             .width = 8 * PIXELS_PER_UNIT)
             ->groups,
    };
    static const Color colors[] = {YELLOW, BLUE, RED, CYAN, PURPLE, WHITE};
    static const struct {
        uint32_t groups;
        bool exclusive, for_player, on_map;
    } cases[] = {{0, false, true, true},
                 {GROUP_MAP, false, false, true},
                 {GROUP_PLAYER, false, true, false},
                 {0, true, true, false},
                 {GROUP_PLAYER | GROUP_MAP, true, true, true}};
    for (int i = 0; i < COUNT(cases); i++) {
        map->exclusive = cases[i].exclusive;
        for (int j = 0; j < COUNT(groups); j++) {
            *groups[j] = cases[i].groups;
        }
        look();
        for (int j = 0; j < COUNT(colors); j++) {
            assert_int_equal(count_in(left_half, colors[j]) > 0, cases[i].for_player);
            assert_int_equal(count_in(right_half, colors[j]) > 0, cases[i].on_map);
        }
    }
}

TEST(what_is_pinned_shows_in_each_half_but_not_in_a_minimap)
{
    const Rect over_the_gap = {0.4f, 0, 0.2f, 0.25f};
    add_camera(0, (Rect){0, 0, 0.475f, 1}, GREY);
    add_camera(500, (Rect){0.525f, 0, 0.475f, 1}, GREY);
    add_camera(900, over_the_gap, GREY);
    ADD(spawn(world), Sprite, IMAGE_SHEET, .pinned = true);
    ADD(spawn_at(world, VEC3(10, 0, 0)), Sprite, IMAGE_SHEET, .frame = 1, .layer = -1,
        .pinned = true);
    look();
    assert_int_equal(count_in(left_half, RED), 16);
    assert_int_equal(count_in(right_half, RED), 16);
    assert_int_equal(count_in(over_the_gap, RED), 0);
    assert_int_equal(count_of(GREEN), 3 * 16); // A backdrop.
}

// Its camera sees the four quarters of the test's image, and nothing else.
static Entity add_monitor_camera(int monitor)
{
    const Builder camera = spawn_at(world, VEC3(1000, 0, 50));
    ADD(camera, Camera, .height = 8, .viewport = {0, 0, 0.1f, 64.0f / CANVAS_HEIGHT},
        .monitor = monitor);
    ADD(spawn_at(world, VEC3(1000, 0, 0)), Sprite, IMAGE_QUARTERS);
    return camera.entity;
}

static Entity add_screen(vec3s at, float side, int monitor)
{
    const Builder screen = spawn(world);
    ADD(screen, Transform, at, rotation_degrees(90, 0, 0), {side, side, side});
    ADD(screen, Render, MODEL_PLANE, .material = MATERIAL_UNLIT, .monitor = monitor);
    return screen.entity;
}

static void assert_quarters_at(int x, int y)
{
    assert_int_equal(pixel(x - 16, y - 16), RED);
    assert_int_equal(pixel(x + 16, y - 16), GREEN);
    assert_int_equal(pixel(x - 16, y + 16), BLUE);
    assert_int_equal(pixel(x + 16, y + 16), WHITE);
}

TEST(a_monitor_is_upright_on_a_model_and_on_a_sprite_in_the_first_picture)
{
    add_monitor_camera(3);
    const Entity whole = add_camera(0, (Rect){0}, GREY);
    add_screen(VEC3(-80, 0, 0), 64, 3);
    ADD(spawn_at(world, VEC3(80, 0, 0)), Sprite, .monitor = 3);
    ADD(spawn(world), Sprite, .monitor = 4); // No camera has this number.
    look();
    assert_int_equal(camera_main(world), whole);
    assert_quarters_at(80, 90);
    assert_quarters_at(240, 90);
    assert_int_equal(count_of(GREY), WIDTH * HEIGHT - 2 * 64 * 64);
}

TEST(a_monitor_that_sees_itself_is_blank_there_and_every_picture_is_the_same)
{
    add_monitor_camera(1);
    add_camera(0, (Rect){0}, GREY);
    add_screen(VEC3(0), 64, 1);
    world->sprite[entity_with(world, HAS_SPRITE)].anchor.x = -1; // It leaves the left half.
    add_screen(VEC3(998, 0, 1), 4, 1);
    static uint8_t first[sizeof pixels];
    look();
    memcpy(first, pixels, sizeof pixels);
    assert_int_equal(pixel(160 - 16, 90), 0);
    assert_int_equal(pixel(160 - 16, 90 - 28), 0); // Where it sees nothing, it has no hole.
    assert_int_equal(pixel(160 + 16, 90 - 16), RED);
    look();
    assert_memory_equal(first, pixels, sizeof pixels);
}

static int textures_made;
static PFNGLGENTEXTURESPROC make_textures;

static void GLAD_API_PTR count_textures(GLsizei count, GLuint *textures)
{
    textures_made += count;
    make_textures(count, textures);
}

TEST(views_of_different_sizes_are_lit_apart_and_keep_their_surfaces)
{
    add_camera(0, (Rect){0, 0, 0.75f, 1}, WHITE);
    add_camera(500, (Rect){0.75f, 0, 0.25f, 1}, WHITE);
    add_monitor_camera(1);
    add_box(VEC3(0, 70, 0), 4, RED);
    scene_darken(world, GREY);
    screen_effect(game, FX_BLOOM, .amount = 0.001f);
    ADD(spawn_at(world, VEC3(500, 0, 0)), Light, .range = 30, .strength = 4);
    look();
    assert_int_equal(pixel(120, 90), GREY);
    assert_int_equal(pixel(280, 90), WHITE);
    assert_int_equal(pixel(280, 10), GREY);
    make_textures = glad_glGenTextures;
    glad_glGenTextures = count_textures;
    look();
    glad_glGenTextures = make_textures;
    assert_int_equal(textures_made, 0);
}

TEST(an_effect_runs_in_each_half_and_spares_a_minimap_and_a_transition_covers_all)
{
    add_camera(0, left_half, WHITE);
    add_camera(0, right_half, WHITE);
    add_camera(0, corner, YELLOW);
    screen_effect(game, FX_VIGNETTE);
    look();
    assert_int_equal(pixel(80, 90), WHITE);
    assert_int_equal(pixel(240, 90), WHITE);
    assert_int_not_equal(pixel(159, 179), WHITE);
    assert_int_equal(count_of(YELLOW), 80 * 45);
    scene_transition(game, SCENE_OTHER, .seconds = 10, .color = RED);
    step(100);
    look();
    assert_int_equal(count_of(YELLOW) + count_of(WHITE), 0);
}

TEST(culling_keeps_what_any_camera_sees)
{
    add_camera(0, left_half, 0);
    add_camera(500, right_half, 0);
    add_monitor_camera(1);
    world->signature[add_camera(2000, corner, 0)] &= ~HAS_CAMERA;
    static const float places[] = {0, 600, 1000, 250, 2000}; // 600 shows only in a wide window.
    for (int i = 0; i < COUNT(places); i++) {
        const Entity box = add_box(VEC3(places[i], 0, 0), 1, RED);
        ADD(builder_for(world, box), Cull, HAS_RENDER, .radius = 1);
        step(1);
        assert_int_equal(has(world, box, HAS_RENDER), i < 3);
    }
}

TEST(the_pointer_picks_what_is_drawn_under_it_in_a_window_of_any_shape)
{
    const Entity cameras[] = {add_camera(0, left_half, 0), add_camera(500, right_half, 0),
                              add_camera(900, corner, 0)};
    static const Color colors[] = {RED, GREEN, BLUE};
    Entity boxes[3];
    for (int i = 0; i < 3; i++) {
        boxes[i] = add_box(VEC3(position_of(world, cameras[i]).x + 30, 10, 0), 4, colors[i]);
        ADD(builder_for(world, boxes[i]), Select, {4, 8, 4});
        ADD(builder_for(world, boxes[i]), Collide, {4, 4, 4}, LAYER_WALL);
    }
    world->camera[cameras[1]].fov = 90;
    for (int width = WIDTH; width <= WIDE; width += WIDE - WIDTH) {
        const vec2s size = {(float)width, HEIGHT};
        look_through(width);
        for (int i = 0; i < 3; i++) {
            int at = 0;
            while (pixel(at % width, at / width) != colors[i]) {
                assert_true(++at < width * HEIGHT);
            }
            const div_t place = div(at, width);
            const vec2s point =
                canvas_from_window(VEC2((float)place.rem + 1.5f, (float)place.quot + 1.5f), size);
            game_step(game, (Input){.pointer = point, .margin = canvas_margin(size)});
            assert_int_equal(camera_under(world, point), cameras[i]);
            assert_int_equal(ref_get(world, world->selection.entity), boxes[i]);
            assert_int_equal(collide_pick(game, point, LAYER_WALL).entity, boxes[i]);
            assert_near(camera_unproject(world, point).x, position_of(world, boxes[i]).x, 2);
        }
    }
}

TEST(a_hud_keeps_to_its_viewport_in_a_window_of_any_shape)
{
    add_camera(0, left_half, 0);
    const Entity camera = add_camera(500, right_half, 0);
    const vec3s target = {530, 20, 0};
    add_box(target, 8, BLUE);
    step(1);
    Canvas *canvas = &game->resources->canvas;
    vec2s at = camera_anchor(game, camera, VEC2(-1, -1));
    canvas_rect(canvas, (Rect){at.x, at.y, 4, 4}, RED);
    camera_anchor(game, camera, VEC2(0, 0));
    at = camera_project_by(world, camera, target);
    canvas_rect(canvas, (Rect){at.x - 8, at.y - 8, 16, 16}, GREEN);
    UI_COLUMN (game, .anchor = {0, 0}, .width = 20, .height = 20, .color = CYAN,
               .viewport = left_half) {
    }
    UI_COLUMN (game, .anchor = {1, 1}, .width = 20, .height = 20, .color = YELLOW,
               .viewport = left_half) {
    }
    for (int width = WIDTH; width <= WIDE; width += WIDE - WIDTH) {
        look_through(width);
        assert_int_equal(pixel(width / 2, 0), RED);
        assert_int_equal(pixel(width / 2 - 1, 0), 0);
        assert_int_equal(count_of(GREEN), 8 * 8);
        assert_int_equal(count_of(BLUE), 0); // The marker covers it exactly.
        assert_int_equal(pixel(width / 4 - 5, 90 - 5), CYAN);
        assert_int_equal(pixel(width / 4 + 4, 90 + 4), CYAN);
        assert_int_equal(pixel(width / 2 - 8, HEIGHT - 8), YELLOW);
        assert_int_equal(count_in(left_half, YELLOW), 10 * 10);
    }
}

TEST(each_camera_follows_its_own_target_within_its_own_bounds)
{
    const Entity cameras[] = {add_camera(0, left_half, GREY), add_camera(0, right_half, GREY)};
    const Entity heroes[] = {add_box(VEC3(300, 0, 0), 4, RED), add_box(VEC3(-990, 0, 0), 4, GREEN)};
    for (int i = 0; i < 2; i++) {
        camera_follow(
            world, heroes[i],
            (CameraFollow){.bounds.half = {1000, 0}, .camera = ref_to(world, cameras[i])});
    }
    step(1);
    assert_near(position_of(world, cameras[0]).x, 300, 0);
    assert_near(position_of(world, cameras[1]).x, -1000 + WIDTH / 4.0, 1e-3);
    for (int width = WIDTH; width <= WIDE; width += WIDE - WIDTH) {
        look_through(width);
        assert_int_equal(pixel(width / 4, 90), RED);
        assert_int_equal(pixel(width / 2 + 10, 90), GREEN);
    }
    camera_following(world, cameras[0])->offset.x = 50;
    step(200);
    assert_near(position_of(world, cameras[0]).x, 350, 0.01);
}

TEST(the_inspector_gets_the_view_that_it_points_at)
{
    add_camera(100, left_half, 0);
    add_camera(200, right_half, 0);
    add_monitor_camera(1);
    for (int i = 0; i < 2; i++) {
        game->resources->inspected = VEC2(i ? 0.7f : 0.2f, 0.5f);
        look();
        assert_near(game->resources->view.center.x, i ? 200 : 100, 0);
        assert_near(game->resources->viewport.x, i ? 0.5 : 0, 0);
    }
}

TEST(a_camera_that_cannot_be_shown_is_left_out_with_one_warning)
{
    add_camera(0, (Rect){0}, GREY);
    add_camera(0, (Rect){0, 0, 320, 360}, RED);
    add_monitor_camera(MAX_VIEWS);
    world->camera[add_monitor_camera(1)].viewport.width = 256;
    for (int i = 0; i < MAX_VIEWS; i++) {
        add_camera(0, (Rect){0.1f * (float)i, 0, 0.1f, 0.1f}, CYAN);
    }
    stderr_begin();
    look();
    look();
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, "a Camera is left out"), 4);
    assert_int_equal(count_of(CYAN), (MAX_VIEWS - 1) * 32 * 18);
    assert_int_equal(count_of(CYAN) + count_of(GREY), WIDTH * HEIGHT);
}

TEST(a_camera_can_hide_a_tree_or_do_without_light)
{
    const Entity left = add_camera(0, left_half, 0);
    const Entity right = add_camera(0, right_half, 0);
    const Entity figure = spawn(world).entity;
    const Entity box = add_box(VEC3(0), 20, YELLOW);
    entity_set_parent(world, box, figure);
    world->camera[left].hides = ref_to(world, figure);
    look();
    assert_int_equal(count_in(left_half, YELLOW), 0);
    assert_int_equal(count_in(right_half, YELLOW), 400);

    world->camera[left].hides = (Ref){0};
    world->camera[right].unlit = true;
    world->render[box] = (Render){MODEL_CUBE, .palette = {PURPLE}};
    world->sky = (Sky){.sun = 0x404040};
    look();
    assert_in_range(pixel(WIDTH / 4, HEIGHT / 2) >> 16, 1, 0x30);
    assert_in_range(pixel(3 * WIDTH / 4, HEIGHT / 2) >> 16, 0x7e, 0x82);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(each_half_shows_its_own_part_of_a_2d_world_on_its_own_background),
        FILED(the_fov_spans_a_viewport_from_top_to_bottom_and_pixels_stay_square),
        FILED(a_smaller_view_is_in_front_whichever_was_spawned_first),
        FILED(groups_put_a_thing_only_on_the_map_or_keep_it_off),
        FILED(what_is_pinned_shows_in_each_half_but_not_in_a_minimap),
        FILED(a_monitor_is_upright_on_a_model_and_on_a_sprite_in_the_first_picture),
        FILED(a_monitor_that_sees_itself_is_blank_there_and_every_picture_is_the_same),
        FILED(views_of_different_sizes_are_lit_apart_and_keep_their_surfaces),
        FILED(an_effect_runs_in_each_half_and_spares_a_minimap_and_a_transition_covers_all),
        FILED(culling_keeps_what_any_camera_sees),
        FILED(the_pointer_picks_what_is_drawn_under_it_in_a_window_of_any_shape),
        FILED(a_hud_keeps_to_its_viewport_in_a_window_of_any_shape),
        FILED(each_camera_follows_its_own_target_within_its_own_bounds),
        FILED(the_inspector_gets_the_view_that_it_points_at),
        FILED(a_camera_that_cannot_be_shown_is_left_out_with_one_warning),
        FILED(a_camera_can_hide_a_tree_or_do_without_light),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
