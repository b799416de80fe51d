// sys_render and the renderer. These check facts about pictures, so that the look can be tuned.
// Label: render
#include "picture.h"

enum { WIDTH = 320, HEIGHT = 180, GREY = 0xa0a0a0, BACKGROUND = 0x102030 };

static Render *add_box(vec3s center, vec3s size, Color color)
{
    const Builder box = spawn(world);
    ADD(box, Transform, .position = center, .scale = size);
    return ADD(box, Render, .palette = {color});
}

// Grey ground, seen from +Z and above. A shadow falls toward -X, as far as its caster is tall.
static Builder set_scene(void)
{
    world->sky = (Sky){{1, 1, 0}, 0xffffff, 0x607080, 0x403830, BACKGROUND};
    add_box(VEC3(0, -1, 0), VEC3(100, 2, 80), GREY);
    const Builder camera = spawn(world);
    ADD(camera, Transform, .rotation = rotation_degrees(-45, 0, 0));
    ADD(camera, Camera, .height = 70);
    return camera;
}

static void at_each_quality(void (*check)(void))
{
    for (Quality quality = QUALITY_HIGH; quality <= QUALITY_LOW; quality++) {
        game->resources->options.quality = quality;
        game_begin(game, SCENE_EMPTY);
        set_scene();
        check();
    }
}

static void check_shadows(void)
{
    add_box(VEC3(0, 10, -20), VEC3(10, 20, 10), GREY);
    add_box(VEC3(0, 10, 20), VEC3(10, 20, 10), GREY)->no_shadow = true;
    add_box(VEC3(80, 25, 0), VEC3(10, 50, 10), GREY); // Out of view, unlike its shadow.
    draw(WIDTH, HEIGHT);
    const int lit = brightness(seen_at(20, 0, -20));
    assert_in_range(brightness(seen_at(-15, 0, -20)), 20, lit - 20);
    assert_in_range(brightness(seen_at(40, 0, 0)), 20, lit - 20);
    assert_near(brightness(seen_at(-15, 0, 20)), lit, 6);
    for (int x = -45; x < 45; x++) { // Nothing shades itself in stripes.
        assert_near(brightness(seen_at((float)x, 0, 32)), lit, 6);
    }
    assert_int_equal(pixel(0, 0), BACKGROUND);
}

TEST(shadows_fall_away_from_the_sun)
{
    at_each_quality(check_shadows);
}

static void check_lights(void)
{
    world->sky.sun = 0;
    draw(WIDTH, HEIGHT);
    const Color dark = seen_at(-20, 0, 0);
    ADD(place(-20, 4, 0), Light, .color = 0xff0000, .range = 16);
    ADD(place(20, 4, 0), Light, .color = 0x0000ff, .range = 16);
    ADD(place(56, 0, 0), Light, .color = 0x00ff00, .range = 1, .halo = 5); // Off the ground's edge.
    draw(WIDTH, HEIGHT);
    assert_true(red(seen_at(-20, 0, 0)) > red(seen_at(-29, 0, 0)));
    assert_true(red(seen_at(-29, 0, 0)) > red(dark));
    assert_true(blue(seen_at(20, 0, 0)) > blue(dark) + 20);
    assert_near(red(seen_at(20, 0, 0)), red(dark), 6);
    assert_near(brightness(seen_at(0, 0, 0)), brightness(dark), 6);
    assert_true(green(seen_at(56, 0, 0)) > green(BACKGROUND) + 20);
}

TEST(point_lights_colour_what_they_reach)
{
    at_each_quality(check_lights);
}

static void check_xray(void)
{
    add_box(VEC3(0, 15, 20), VEC3(60, 30, 2), GREY);
    add_box(VEC3(-15, 3, 0), VEC3(6, 6, 6), 0xff0000)->xray = 0x00ff00;
    add_box(VEC3(15, 3, 0), VEC3(6, 6, 6), 0xff0000);
    add_box(VEC3(42, 3, 0), VEC3(6, 6, 6), 0xff0000)->xray = 0x00ff00;
    draw(WIDTH, HEIGHT);
    const Color wall = seen_at(0, 3, 0);
    assert_true(green(seen_at(-15, 3, 0)) > red(seen_at(-15, 3, 0)) + 40);
    assert_near(red(seen_at(15, 3, 0)), red(wall), 6);
    assert_true(red(seen_at(42, 6, 0)) > green(seen_at(42, 6, 0)) + 40);
}

TEST(xray_shows_only_through_what_hides_it)
{
    at_each_quality(check_xray);
}

TEST(unlit_is_flat_and_may_be_transparent)
{
    set_scene();
    add_box(VEC3(-20, 5, 0), VEC3(10, 10, 10), 0x3060c0)->material = MATERIAL_UNLIT;
    add_box(VEC3(20, 5, 0), VEC3(10, 10, 10), 0x80000000)->material = MATERIAL_UNLIT;
    draw(WIDTH, HEIGHT);
    assert_int_equal(seen_at(-20, 10, 0), 0x3060c0);
    assert_int_equal(seen_at(-20, 5, 5), 0x3060c0);
    const int ground = brightness(seen_at(0, 0, 0));
    assert_near(brightness(seen_at(20, 10, 0)), ground / 2.0, 6);
    assert_near(brightness(seen_at(-30, 0, 0)), ground, 6);
}

TEST(a_flash_whitens_a_tree_and_ends)
{
    set_scene();
    const Builder figure = place(0, 0, 0);
    CHILD (figure, body) {
        ADD(body, Transform, .scale = {10, 10, 10});
        ADD(body, Render, .palette = {0x800000});
    }
    draw(WIDTH, HEIGHT);
    const Color plain = seen_at(0, 5, 0);
    render_flash(world, figure.entity);
    draw(WIDTH, HEIGHT);
    assert_true(blue(seen_at(0, 5, 0)) > blue(plain) + 100);
    step(FLASH_TICKS);
    draw(WIDTH, HEIGHT);
    assert_int_equal(seen_at(0, 5, 0), plain);
}

TEST(draw_calls_grow_with_meshes_and_not_with_entities)
{
    set_scene();
    ADD(place(0, 0, 30), Render, .model = MODEL_POLE, .variant = 3, .palette = {GREY});
    draw(WIDTH, HEIGHT);
    const Frame few = frame;
    for (int i = 0; i < 400; i++) {
        const int row = i / 20;
        const vec3s at = {(float)(i % 20 * 4 - 40), 1, (float)(row * 3 - 36)};
        add_box(at, VEC3(2, 2, 2), i % 2 ? 0xff0000 : 0x0000ff);
    }
    particles_emit(world, VEC3(0, 30, 0), 50, (EmitParticles){GREY, .size = 1, .lifespan = 1});
    draw(WIDTH, HEIGHT);
    assert_int_equal(frame.draw_calls, few.draw_calls);
    assert_int_equal(frame.triangles - few.triangles, (2 * 400 + 50) * 12); // With their shadows.
    assert_true(blue(seen_at(-40, 2, -36)) > red(seen_at(-40, 2, -36)) + 40);
    assert_true(red(seen_at(36, 2, 21)) > blue(seen_at(36, 2, 21)) + 40);

    const Frame many = frame;
    add_box(VEC3(500, 1, 0), VEC3(2, 2, 2), GREY);
    draw(WIDTH, HEIGHT);
    assert_int_equal(frame.triangles, many.triangles);
    ADD(place(5, 0, 30), Render, .model = MODEL_POLE, .variant = 4);
    draw(WIDTH, HEIGHT);
    assert_int_equal(frame.draw_calls, many.draw_calls + 2);
}

TEST(a_picture_lies_between_two_ticks_and_changes_nothing)
{
    set_scene();
    const Builder box = spawn(world);
    ADD(box, Transform, .position = {-20, 2, 0}, .scale = {4, 4, 4});
    ADD(box, Render, .material = MATERIAL_UNLIT, .palette = {0xff0000});
    transform_update(world);
    ADD(box, Move, .direction = {1, 0, 0}, .speed = 40 * TICKS_PER_SECOND);
    step(1);
    const uint64_t hash = game_hash(game);
    draw_blended(WIDTH, HEIGHT, 0.5f);
    assert_int_equal(seen_at(0, 2, 0), 0xff0000);
    assert_int_not_equal(seen_at(20, 2, 0), 0xff0000);
    assert_int_equal(game_hash(game), hash);
}

static void check_shapes(void)
{
    static const int shapes[][2] = {{1, 1}, {1, 300}, {300, 1}, {333, 111}, {1281, 500}};
    add_box(VEC3(0, 0, 0), VEC3(200, 1, 200), 0xff0000)->material = MATERIAL_UNLIT;
    for (int i = 0; i < COUNT(shapes); i++) {
        draw(shapes[i][0], shapes[i][1]);
        assert_int_equal(seen_at(0, 0, 0), 0xff0000);
    }
    assert_int_equal(pixel(10, 250), 0); // It is wider than the widest view.
    assert_int_equal(pixel(1270, 250), 0);
}

TEST(any_shape_of_target_works)
{
    at_each_quality(check_shapes);
}

TEST(an_empty_world_is_only_background)
{
    world->sky.background = BACKGROUND;
    draw(WIDTH, HEIGHT);
    assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2), BACKGROUND);
    assert_int_equal(frame.draw_calls, 0);
}

static int count_gl_objects(void)
{
    int count = 0;
    for (GLuint name = 1; name < 4096; name++) { // Far more names than these tests ever take.
        count += glIsBuffer(name) + glIsVertexArray(name) + glIsTexture(name) +
                 glIsFramebuffer(name) + glIsRenderbuffer(name) + glIsProgram(name) +
                 glIsShader(name);
    }
    return count;
}

TEST(gl_objects_go_with_their_scene)
{
    int counts[3];
    for (int scene = 0; scene < 30; scene++) {
        game->resources->options.quality = scene % 10 == 5 ? QUALITY_HIGH : QUALITY_LOW;
        game_begin(game, SCENE_EMPTY);
        set_scene();
        for (uint32_t i = 1; i <= 5; i++) {
            ADD(place(0, 0, 0), Render, .model = MODEL_POLE, .variant = 5 * (uint32_t)scene + i);
        }
        draw(32 + scene, 18);
        counts[scene / 10] = count_gl_objects();
    }
    assert_true(counts[0] > 0);
    assert_int_equal(counts[2], counts[0]);

    picture_close(NULL);
    glUseProgram(0); // A deleted program lives on while it is in use.
    assert_int_equal(count_gl_objects(), 0);
    picture_open(NULL);
}

TEST(too_many_meshes_warn_once)
{
    set_scene();
    draw(WIDTH, HEIGHT);
    stderr_begin();
    for (uint32_t i = 0; i < MAX_MESHES + 5; i++) {
        assert_int_equal(meshes_get(game, MODEL_CUBE, i), i < MAX_MESHES ? i : 0);
    }
    draw(WIDTH, HEIGHT);
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, "MAX_MESHES"), 1);
}

static PointLight random_light(float range)
{
    return (PointLight){random_vec3(&world->play, 30), range};
}

TEST(too_many_lights_warn_once)
{
    set_scene();
    draw(WIDTH, HEIGHT);
    Renderer *renderer = &game->resources->meshes.renderer;
    stderr_begin();
    for (int i = 0; i < MAX_LIGHTS + 5; i++) {
        renderer_light(renderer, random_light(40));
    }
    light_grid_build(&renderer->light_grid, &renderer->view, renderer->lights, MAX_LIGHTS);
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, "MAX_LIGHTS"), 1);
    assert_int_equal(count_occurrences(said, "lights overlap"), 1);
    assert_int_equal(renderer->light_grid.nodes_count, MAX_LIGHT_NODES);
}

// Walks the list as mesh.glsl does. Returns its length.
static int list_lights(const LightGrid *grid, const View *view, vec3s point, bool *listed)
{
    const vec2s screen = view_project(view, point);
    const float depth = (view_distance(view, point) - grid->nearest) * grid->slices_per_unit;
    const int slice = clamp_int((int)depth, 0, LIGHT_SLICES - 1);
    const int row = (int)((screen.y + 1) / 2 * LIGHT_ROWS);
    const int column = (int)((screen.x + 1) / 2 * LIGHT_COLUMNS);
    int count = 0;
    for (uint32_t node = grid->nodes[(slice * LIGHT_ROWS + row) * LIGHT_COLUMNS + column]; node;
         count++) {
        listed[node % (1 << LIGHT_INDEX_BITS) - 1] = true;
        node = node >> LIGHT_INDEX_BITS ? grid->nodes[node >> LIGHT_INDEX_BITS] : 0;
    }
    return count;
}

// The camera is among the lights.
TEST(a_cluster_lists_every_light_that_reaches_it_and_few_others)
{
    static PointLight lights[MAX_LIGHTS];
    for (int i = 0; i < MAX_LIGHTS; i++) {
        lights[i] = random_light(1 + (float)(i % 6));
    }
    const Builder camera = set_scene();
    transform_update(world);
    LightGrid grid = {0};
    for (int fov = 0; fov <= 120; fov += 40) {
        world->camera[camera.entity].fov = (float)fov;
        const View view = camera_view(world, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT));
        light_grid_build(&grid, &view, lights, MAX_LIGHTS);
        int reaching = 0;
        int in_lists = 0;
        for (int tries = 0; tries < 4000; tries++) {
            const vec3s point = random_vec3(&world->play, 30);
            const vec2s screen = view_project(&view, point);
            if (fabsf(screen.x) < 0.999f && fabsf(screen.y) < 0.999f) {
                bool listed[MAX_LIGHTS] = {0};
                in_lists += list_lights(&grid, &view, point, listed);
                for (int i = 0; i < MAX_LIGHTS; i++) {
                    const bool reaches =
                        glms_vec3_distance(point, lights[i].position) < lights[i].range;
                    assert_true(listed[i] || !reaches);
                    reaching += reaches;
                }
            }
        }
        assert_in_range(in_lists, 100, 5 * reaching);
    }
    free(grid.nodes);
}

TEST(a_model_that_is_too_large_becomes_a_placeholder)
{
    set_scene();
    ADD(place(0, 0, 0), Render, .model = MODEL_POLE, .variant = MAX_MODEL_CELLS);
    stderr_begin();
    draw(WIDTH, HEIGHT);
    assert_contains(stderr_end(), "pole: the model is too large");
    assert_true(brightness(seen_at(-1.5f, 6, -1.5f)) != brightness(seen_at(1.5f, 6, -1.5f)));
}

TEST(high_quality_smooths_edges)
{
    const Builder camera = set_scene();
    ADD(camera, Transform, .rotation = rotation_degrees(-35, 45, 0));
    add_box(VEC3(0, 8, 0), VEC3(16, 16, 16), 0xffffff)->material = MATERIAL_UNLIT;
    world->sky = (Sky){0};
    int shades[2] = {0};
    for (Quality quality = QUALITY_HIGH; quality <= QUALITY_LOW; quality++) {
        game->resources->options.quality = quality;
        draw(80, 45);
        for (int i = 0; i < 80 * 45; i++) {
            const int value = brightness(pixel(i % 80, i / 80));
            shades[quality] += value > 30 && value < 225;
        }
    }
    assert_true(shades[QUALITY_HIGH] > 10);
    assert_int_equal(shades[QUALITY_LOW], 0);
}

// Each lamp has one spot of the floor to itself, and all of them together are on one mesh.
TEST(every_lamp_lights_the_floor_through_either_kind_of_camera)
{
    enum { COLUMNS = 20, LAMPS = 15 * COLUMNS };
    const Builder camera = set_scene();
    world->sky = (Sky){0};
    vec3s spots[LAMPS];
    for (int i = 0; i < LAMPS; i++) {
        const int row = i / COLUMNS;
        spots[i] = VEC3((float)(i % COLUMNS * 4 - 38), 0, (float)(row * 4 - 28));
        ADD(place(spots[i].x, 0.5f, spots[i].z), Light, i % 2 ? 0xff0000 : 0x0000ff, .range = 2);
    }
    for (int perspective = 0; perspective < 2; perspective++) {
        if (perspective) {
            transform_set_position(world, camera.entity, VEC3(0, 50, 50));
            ADD(camera, Camera, .fov = 60);
        }
        draw(2 * WIDTH, 2 * HEIGHT);
        for (int i = 0; i < LAMPS; i++) {
            const Color color = seen_at(spots[i].x, 0, spots[i].z);
            assert_in_range(i % 2 ? red(color) : blue(color), 80, 255);
            assert_in_range(i % 2 ? blue(color) : red(color), 0, 2);
        }
    }
}

// The eye is inside some of the lamps' reach, and some are behind it.
TEST(lamps_that_overlap_add_up_in_every_pixel)
{
    static uint8_t pictures[2][HEIGHT / 2][WIDTH / 2][4];
    for (int many = 0; many < 2; many++) {
        game_begin(game, SCENE_EMPTY);
        const Builder camera = set_scene();
        ADD(camera, Transform, .position = {0, 6, 10}, .rotation = rotation_degrees(-20, 0, 0));
        ADD(camera, Camera, .fov = 90);
        world->sky = (Sky){0};
        const int copies = many ? 16 : 1;
        for (int i = 0; i < 5 * copies; i++) {
            const float along = (float)(i % 5);
            ADD(place(i % 5 % 2 ? 6 : -4, 3, 14 - 9 * along), Light, 0xffffff, 1.0f / (float)copies,
                15);
        }
        draw(WIDTH / 2, HEIGHT / 2);
        glReadPixels(0, 0, WIDTH / 2, HEIGHT / 2, GL_RGBA, GL_UNSIGNED_BYTE, pictures[many]);
    }
    assert_true(brightness(seen_at(0, 0, 0)) > 60);
    for (int y = 0; y < HEIGHT / 2; y++) {
        for (int x = 0; x < WIDTH / 2; x++) {
            assert_near(pictures[1][y][x][0], pictures[0][y][x][0], 1);
        }
    }
}

TEST(a_lamp_out_of_view_lights_all_that_it_reaches)
{
    set_scene();
    add_box(VEC3(60, -1, 0), VEC3(20, 2, 80), GREY);
    world->sky = (Sky){0};
    ADD(place(105, 10, 0), Light, 0xffffff, .strength = 50, .range = 50);
    draw(WIDTH, HEIGHT);
    assert_true(brightness(seen_at(61, 0, 0)) > 40);
}

TEST(shadows_do_not_depend_on_where_an_orthographic_camera_hangs)
{
    transform_set_position(world, set_scene().entity, VEC3(0, 200, 200));
    check_shadows();
}

TEST(a_sun_may_be_level_with_the_horizon)
{
    set_scene();
    add_box(VEC3(0, 10, 0), VEC3(20, 20, 20), GREY);
    world->sky = (Sky){.toward_sun = {0, 0, 1}, .sun = 0xffffff};
    draw(WIDTH, HEIGHT);
    assert_true(brightness(seen_at(0, 10, 10)) > 100);
    assert_in_range(brightness(seen_at(0, 20, 0)), 0, 2);
}

TEST(what_has_faded_out_casts_no_shadow)
{
    set_scene();
    add_box(VEC3(0, 10, -20), VEC3(10, 20, 10), color_fade(GREY, 0));
    add_box(VEC3(0, 10, 20), VEC3(10, 20, 10), color_fade(GREY, 0.8f));
    draw(WIDTH, HEIGHT);
    const int lit = brightness(seen_at(20, 0, -20));
    assert_near(brightness(seen_at(-15, 0, -20)), lit, 6);
    assert_true(brightness(seen_at(-15, 0, 20)) < lit - 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PICTURED(shadows_fall_away_from_the_sun),
        PICTURED(point_lights_colour_what_they_reach),
        PICTURED(xray_shows_only_through_what_hides_it),
        PICTURED(unlit_is_flat_and_may_be_transparent),
        PICTURED(a_flash_whitens_a_tree_and_ends),
        PICTURED(draw_calls_grow_with_meshes_and_not_with_entities),
        PICTURED(a_picture_lies_between_two_ticks_and_changes_nothing),
        PICTURED(any_shape_of_target_works),
        PICTURED(an_empty_world_is_only_background),
        PICTURED(gl_objects_go_with_their_scene),
        PICTURED(too_many_meshes_warn_once),
        PICTURED(too_many_lights_warn_once),
        PICTURED(a_cluster_lists_every_light_that_reaches_it_and_few_others),
        PICTURED(a_model_that_is_too_large_becomes_a_placeholder),
        PICTURED(high_quality_smooths_edges),
        PICTURED(every_lamp_lights_the_floor_through_either_kind_of_camera),
        PICTURED(lamps_that_overlap_add_up_in_every_pixel),
        PICTURED(a_lamp_out_of_view_lights_all_that_it_reaches),
        PICTURED(shadows_do_not_depend_on_where_an_orthographic_camera_hangs),
        PICTURED(a_sun_may_be_level_with_the_horizon),
        PICTURED(what_has_faded_out_casts_no_shadow),
    };
    return cmocka_run_group_tests(tests, window_setup, window_teardown);
}
