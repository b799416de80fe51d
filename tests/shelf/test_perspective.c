// Perspective cameras, meshes that aren't voxels, and materials.
// Label: render
#include "picture.h"

#include "base/assets.h"

enum { WIDTH = 160, HEIGHT = 90, GREY = 0xa0a0a0, BACKGROUND = 0x102030 };

#define FLAG_MTL "newmtl cloth\nKe 1 1 1\nmap_Kd flag.tga\n"

static void write_asset(const char *name, const void *data, size_t size)
{
    Error error;
    assert_true(file_write(scratch_path(name), data, size, &error));
}

static void write_text(const char *name, const char *text)
{
    write_asset(name, text, strlen(text));
}

// The image is 2 by 2: red and green above, and blue and a hole below.
static int setup(void **unused)
{
    // clang-format off
    static const uint8_t tga[] = {
        0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, 32, 0x28,
        0, 0, 255, 255,  0, 255, 0, 255,  255, 0, 0, 255,  0, 0, 0, 0};
    // clang-format on
    Error error;
    assert_true(file_make_folder(scratch_path("models"), &error));
    assert_true(file_make_folder(scratch_path("shaders"), &error));
    write_asset("models/flag.tga", tga, sizeof tga);
    write_text("models/flag.mtl", FLAG_MTL);
    write_text("models/flag.obj",
               "mtllib flag.mtl\nv -.5 -.5 0\nv .5 -.5 0\nv .5 .5 0\nv -.5 .5 0\n"
               "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl cloth\nf 1/1 2/2 3/3 4/4\n");
    write_text("shaders/rise.glsl", "void material(inout Point point)\n{\n#ifdef VERTEX\n"
                                    "point.position.y += 3.0;\n#else\n"
                                    "point.color.rgb = vec3(0.0, 1.0, 0.0);\n#endif\n}\n");
    write_text("shaders/typo.glsl",
               "void material(inout Point point)\n{\n    point.glow = oops;\n}");
    assets_add_folder(scratch_path(""));
    return window_setup(unused);
}

static Render *add(Model model, vec3s center, vec3s size, Color color)
{
    const Builder thing = spawn(world);
    ADD(thing, Transform, .position = center, .scale = size);
    return add_Render(thing, (Render){model, .palette = {color}}); // So that 0 is no colour.
}

// It looks along -Z.
static Builder set_scene(float height)
{
    world->sky = (Sky){{1, 1, 0}, 0xffffff, 0x607080, 0x403830, BACKGROUND};
    const Builder camera = place(0, height, 10);
    ADD(camera, Camera, .fov = 90);
    return camera;
}

// Stands in for the first rows of the game's table.
static Material use_material(MaterialData data)
{
    renderer_add_material(&game->resources->meshes.renderer, &(MaterialData){0});
    renderer_add_material(&game->resources->meshes.renderer, &data);
    return MATERIAL_UNLIT;
}

TEST(far_things_are_smaller_and_what_is_out_of_view_is_dropped)
{
    set_scene(0);
    assert_near(camera_project(world, VEC3(0, 10, 0)).y, 0, 1e-3);
    assert_near(camera_project(world, VEC3(0, 10, -10)).y, CANVAS_HEIGHT / 4.0, 1e-3);
    assert_true(camera_project(world, VEC3(1, 0, 20)).x > CANVAS_WIDEST); // Behind it.

    add(MODEL_CUBE, VEC3(5, 2, 0), VEC3(1, 1, 1), 0xff0000)->material = MATERIAL_UNLIT;
    add(MODEL_CUBE, VEC3(10, 4, -10), VEC3(6, 6, 1), 0x00ff00)->material = MATERIAL_UNLIT;
    static const vec3s unseen[] = {{0, 0, 12}, {22, 0, 0}, {0, -13, 0}, {0, 0, -400}};
    for (int i = 0; i < COUNT(unseen); i++) {
        add(MODEL_CUBE, unseen[i], VEC3(1, 1, 1), GREY)->material = MATERIAL_UNLIT;
    }
    draw(WIDTH, HEIGHT);
    assert_int_equal(seen_at(5, 2, 0), 0xff0000);
    assert_int_equal(seen_at(6, 2, 0), 0x00ff00);
    assert_int_equal(frame.triangles, 2 * 12);
}

TEST(picking_culling_and_widgets_follow_the_perspective)
{
    set_scene(4);
    const Builder far = place(30, 0, -30);
    const Builder behind = place(0, 4, 14);
    ADD(far, Select, .size = {2, 2, 2});
    ADD(far, Cull, HAS_SELECT, .radius = 1);
    ADD(behind, Select, .size = {2, 2, 2});
    ADD(behind, Cull, HAS_SELECT, .radius = 1);
    ADD(behind, Draw, WIDGET_BAR, 0xff0000, .value = 1);
    game_step(game, (Input){.pointer = camera_project(world, VEC3(30, 1, -30))});
    assert_int_equal(ref_get(world, world->selection.entity), far.entity);
    assert_near(selection_at_height(&world->selection, 1).x, 30, 0.01);
    assert_true(has(world, far.entity, HAS_SELECT));
    assert_false(has(world, behind.entity, HAS_SELECT));
    draw(WIDTH, HEIGHT);
    assert_int_equal(game->resources->overlay.count, 0);
}

TEST(shadows_reach_as_far_as_the_sky_says)
{
    set_scene(8);
    add(MODEL_CUBE, VEC3(0, -1, -50), VEC3(200, 2, 200), GREY);
    add(MODEL_SPHERE, VEC3(25, 25, -5), VEC3(8, 8, 8), GREY); // Out of view, unlike its shadow.
    add(MODEL_CUBE, VEC3(20, 20, -60), VEC3(10, 1, 40), GREY);
    draw(WIDTH, HEIGHT);
    const int lit = brightness(seen_at(12, 0, -5));
    assert_true(brightness(seen_at(0, 0, -5)) < lit - 20);
    assert_near(brightness(seen_at(0, 0, -60)), lit, 3);
    for (int x = -14; x < 14; x++) { // Nothing shades itself in stripes.
        assert_near(brightness(seen_at((float)x, 0, -14)), lit, 3);
    }
    world->sky.shadow_distance = 120;
    draw(WIDTH, HEIGHT);
    assert_true(brightness(seen_at(0, 0, -60)) < lit - 20);
}

TEST(fog_melts_things_into_the_gradient_of_the_sky)
{
    set_scene(0);
    world->sky.zenith = 0x0000ff;
    world->sky.fog_distance = 100;
    draw(WIDTH, HEIGHT);
    const Color sky = seen_at(0, 40, -100);
    assert_true(blue(pixel(WIDTH / 2, 0)) > blue(sky) && blue(sky) > blue(BACKGROUND));
    assert_int_equal(pixel(0, HEIGHT - 1), BACKGROUND);

    add(MODEL_CUBE, VEC3(0, 40, -100), VEC3(20, 20, 1), 0xff0000)->material = MATERIAL_UNLIT;
    add(MODEL_CUBE, VEC3(-20, 0, -40), VEC3(9, 9, 1), 0xff0000)->material = MATERIAL_UNLIT;
    add(MODEL_CUBE, VEC3(2, 0, 5), VEC3(1, 1, 1), 0xff0000)->material = MATERIAL_UNLIT;
    draw(WIDTH, HEIGHT);
    assert_near(brightness(seen_at(0, 40, -100)), brightness(sky), 1);
    assert_in_range(red(seen_at(-20, 0, -40)), 80, 200);
    assert_int_equal(seen_at(2, 0, 5), 0xff0000);
}

TEST(transparent_things_blend_from_back_to_front_in_any_order)
{
    for (int order = 0; order < 2; order++) {
        game_begin(game, SCENE_EMPTY);
        set_scene(0);
        world->sky.background = 0;
        for (int i = 0; i < 2; i++) {
            const bool near = i == order;
            add(i ? MODEL_SPHERE : MODEL_CUBE, VEC3(0, 0, near ? 2 : -2), VEC3(3, 3, 1),
                near ? 0x80ff0000 : 0x800000ff)
                ->material = MATERIAL_UNLIT;
        }
        draw(WIDTH, HEIGHT);
        assert_near(red(seen_at(0, 0, 0)), 127, 2);
        assert_near(blue(seen_at(0, 0, 0)), 64, 2);
    }
}

TEST(a_mirrored_scale_is_not_inside_out)
{
    set_scene(0);
    world->sky.toward_sun = VEC3(0, 1, 2);
    for (int side = -1; side <= 1; side += 2) {
        const vec3s size = {4 * (float)side, 4, 2};
        add(MODEL_CUBE, VEC3(5 * (float)side, 3, 0), size, GREY);
        add(MODEL_SPHERE, VEC3(5 * (float)side, -3, 0), size, GREY)->no_shadow = true;
    }
    draw(WIDTH, HEIGHT);
    for (int y = -3; y <= 3; y += 6) {
        assert_true(brightness(seen_at(5, (float)y, 1)) > 120);
        assert_near(brightness(seen_at(-5, (float)y, 1)), brightness(seen_at(5, (float)y, 1)), 3);
    }
}

// Of something 8 across, with its front at z = 0.
static void assert_shows_the_flag(float x)
{
    assert_true(red(seen_at(x - 2, 2, 0)) > 200 && green(seen_at(x - 2, 2, 0)) < 60);
    assert_true(green(seen_at(x + 2, 2, 0)) > 200 && red(seen_at(x + 2, 2, 0)) < 60);
    assert_true(blue(seen_at(x - 2, -2, 0)) > 200);
    assert_int_equal(seen_at(x + 2, -2, 0), BACKGROUND);
}

TEST(textures_are_upright_and_may_have_holes)
{
    set_scene(0);
    add(MODEL_FILE, VEC3(-5, 0, 0), VEC3(8, 8, 8), 0);
    add(MODEL_CUBE, VEC3(5, 0, 0), VEC3(8, 8, 0.01f), 0)->material =
        use_material((MaterialData){"models/flag.tga", .unlit = true, .pixelated = true});
    draw(WIDTH, HEIGHT);
    assert_shows_the_flag(-5);
    assert_shows_the_flag(5);

    const Entity cube = world->last;
    const Material material = world->render[cube].material;
    ADD(builder_for(world, cube), Render, MODEL_CUBE, .material = material, .palette = {0x000000});
    draw(WIDTH, HEIGHT);
    assert_in_range(seen_at(3, 2, 0), 0, COLOR_BLACK);
}

TEST(only_a_two_sided_material_shows_from_behind)
{
    set_scene(0);
    Render *flag = add(MODEL_FILE, VEC3(0, 0, 0), VEC3(8, 8, -8), 0);
    const Material cloth = use_material((MaterialData){.two_sided = true});
    draw(WIDTH, HEIGHT);
    assert_int_equal(seen_at(-2, 2, 0), BACKGROUND);
    flag->material = cloth;
    draw(WIDTH, HEIGHT);
    assert_shows_the_flag(0);
}

TEST(emission_shows_in_the_dark_and_adds_to_light)
{
    write_text("models/flag.mtl", "newmtl cloth\nKd 1 0 0\nKe 0 0 0.2\n");
    set_scene(0);
    add(MODEL_FILE, VEC3(0), VEC3(8, 8, 8), 0);
    draw(WIDTH, HEIGHT);
    const Color lit = seen_at(0, 0, 0);
    world->sky = (Sky){{0, 1, 0}};
    draw(WIDTH, HEIGHT);
    write_text("models/flag.mtl", FLAG_MTL);
    assert_true(red(lit) > 50 && red(seen_at(0, 0, 0)) == 0);
    assert_near(lit & 255, 124, 3);
    assert_near(seen_at(0, 0, 0) & 255, 124, 3);
}

TEST(a_shader_moves_and_colours_its_material)
{
    set_scene(0);
    add(MODEL_CUBE, VEC3(0), VEC3(2, 2, 2), 0xff0000)->material =
        use_material((MaterialData){.shader = "rise", .unlit = true});
    draw(WIDTH, HEIGHT);
    assert_int_equal(seen_at(0, 0, 0), BACKGROUND);
    assert_int_equal(seen_at(0, 3, 0), 0x00ff00);
}

TEST(what_is_missing_or_broken_is_reported_once_and_shows_a_placeholder)
{
    set_scene(0);
    stderr_begin();
    add(MODEL_CUBE, VEC3(-8, 4, -4), VEC3(8, 8, 8), 0)->material =
        use_material((MaterialData){.shader = "typo"});
    renderer_add_material(&game->resources->meshes.renderer, &(MaterialData){"absent.png"});
    add(MODEL_FILE, VEC3(8, 0, -4), VEC3(8, 8, 8), 0)->variant = 1;
    draw(WIDTH, HEIGHT);
    game_begin(game, SCENE_EMPTY);
    set_scene(0);
    add(MODEL_CUBE, VEC3(-8, 4, -4), VEC3(8, 8, 8), 0)->material = MATERIAL_UNLIT;
    add(MODEL_FILE, VEC3(8, 0, -4), VEC3(8, 8, 8), 0)->variant = 1;
    draw(WIDTH, HEIGHT);
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, "error: shaders/typo.glsl:3: "), 1);
    assert_int_equal(count_occurrences(said, "absent.png: not found"), 1);
    assert_int_equal(count_occurrences(said, "models/absent.obj: not found"), 1);
    assert_int_equal(count_occurrences(said, "\n"), 3);
    assert_true(red(seen_at(-11, 7, 0)) > 200 && red(seen_at(-9, 7, 0)) < 50);
    assert_true(red(seen_at(5, 7, 0)) > 200 && red(seen_at(7, 7, 0)) < 50);
}

TEST(a_model_shows_when_its_shader_moves_it_into_view)
{
    set_scene(0);
    add(MODEL_CUBE, VEC3(0, -6, 5), VEC3(1, 1, 0.1f), 0xff0000)->material =
        use_material((MaterialData){.shader = "rise", .unlit = true});
    draw(WIDTH, HEIGHT);
    assert_int_equal(seen_at(0, -3, 5), 0x00ff00);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PICTURED(far_things_are_smaller_and_what_is_out_of_view_is_dropped),
        PICTURED(picking_culling_and_widgets_follow_the_perspective),
        PICTURED(shadows_reach_as_far_as_the_sky_says),
        PICTURED(fog_melts_things_into_the_gradient_of_the_sky),
        PICTURED(transparent_things_blend_from_back_to_front_in_any_order),
        PICTURED(a_mirrored_scale_is_not_inside_out),
        PICTURED(textures_are_upright_and_may_have_holes),
        PICTURED(only_a_two_sided_material_shows_from_behind),
        PICTURED(emission_shows_in_the_dark_and_adds_to_light),
        PICTURED(a_shader_moves_and_colours_its_material),
        PICTURED(what_is_missing_or_broken_is_reported_once_and_shows_a_placeholder),
        PICTURED(a_model_shows_when_its_shader_moves_it_into_view),
    };
    return cmocka_run_group_tests(tests, setup, window_teardown);
}
