// The finishes of a mesh's parts, skins, spot lights, and the maps of materials and of the sky.
// Label: render
#include "picture.h"

#include "base/assets.h"

#include <cglm/struct/affine.h>

enum { WIDTH = 160, HEIGHT = 90, GREY = 0xa0a0a0, BACKGROUND = 0x102030 };

// Red and green above. Below, blue and a yellow that is a quarter opaque.
static uint8_t quarters[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 0, 64};
static const Image quarters_image = {2, 2, quarters};

// A normal map that leans right and left above, and up and down below.
static uint8_t slopes[] = {218, 128, 218, 255, 38,  128, 218, 255,
                           128, 218, 218, 255, 128, 38,  218, 255};
static const Image slopes_image = {2, 2, slopes};

static void write_asset(const char *name, const void *data, size_t size)
{
    Error error;
    assert_true(file_write(scratch_path(name), data, size, &error));
}

static void write_image(const char *name, Image image)
{
    uint8_t tga[18 + 4 * 64] = {
        [2] = 2, [12] = (uint8_t)image.width, [14] = (uint8_t)image.height, [16] = 32, 0x28};
    const int size = 4 * image.width * image.height;
    for (int i = 0; i < size; i++) {
        tga[18 + i] = image.pixels[i % 2 ? i : i ^ 2]; // Blue comes first.
    }
    write_asset(name, tga, 18 + (size_t)size);
}

static int setup(void **unused)
{
    static const char shader[] =
        "void material(inout Point point)\n{\n#ifdef VERTEX\n"
        "point.position.y += params.w * texelFetch(second_image, ivec2(0), 0).r;\n#else\n"
        "point.color.rgb = params.rgb * texture(second_image, point.uv).rgb;\n#endif\n}\n";
    Error error;
    assert_true(file_make_folder(scratch_path("shaders"), &error));
    write_asset("shaders/tinted.glsl", shader, strlen(shader));
    write_image("quarters.tga", quarters_image);
    write_image("slopes.tga", slopes_image);

    // Above the horizon: red behind, then green, blue ahead, and white. Below it, black.
    static const uint8_t bands[4][3] = {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255}};
    uint8_t sky[4][16][4] = {0};
    for (int i = 0; i < 2 * 16; i++) {
        memcpy(sky[i / 16][i % 16], bands[(i + 2) / 4 % 4], 3);
    }
    write_image("sky.tga", (Image){16, 4, &sky[0][0][0]});
    assets_add_folder(scratch_path(""));
    return window_setup(unused);
}

static Renderer *renderer(void)
{
    return &game->resources->meshes.renderer;
}

// It looks along -Z, and sees 10 units up and down at the origin. The sun is behind it.
static Builder set_scene(void)
{
    world->sky = (Sky){{0, 0, 1}, 0xffffff, .background = BACKGROUND};
    const Builder camera = place(0, 0, 10);
    ADD(camera, Camera, .fov = 90);
    return camera;
}

static Render *add_box(vec3s center, vec3s size, Color color)
{
    const Builder box = spawn(world);
    ADD(box, Transform, .position = center, .scale = size);
    return add_Render(box, (Render){.palette = {color}}); // So that 0 is no colour.
}

// Stands in for the first rows of the game's table.
static Material use_material(MaterialData data)
{
    renderer_add_material(renderer(), &(MaterialData){0});
    renderer_add_material(renderer(), &data);
    return MATERIAL_UNLIT;
}

// A part that is a square, 4 units across, facing +Z. Returns its first vertex.
static Vertex *add_square(MeshData *mesh, float x, float y, uint32_t color, MeshFinish finish)
{
    APPEND(mesh->parts, (MeshPart){mesh->indices_count, .finish = finish});
    const uint32_t first = (uint32_t)mesh->vertices_count;
    for (int i = 0; i < 4; i++) {
        const vec2s uv = {(float)(i & 1), (float)(i >> 1)};
        mesh_data_add_vertex(mesh, VEC3(x - 2 + 4 * uv.x, y + 2 - 4 * uv.y, 0), VEC3(0, 0, 1), uv,
                             color);
    }
    mesh_data_add_triangle(mesh, first, first + 2, first + 1);
    mesh_data_add_triangle(mesh, first + 1, first + 2, first + 3);
    return &mesh->vertices[first];
}

// This mesh takes the place of MODEL_CUBE, and the game releases it.
static MeshData *shown_mesh(void)
{
    add_box(VEC3(0), VEC3(1, 1, 1), 0);
    return &game->resources->meshes.preview.mesh;
}

static void assert_color(Color color, Color expected, int tolerance)
{
    assert_near(red(color), red(expected), tolerance);
    assert_near(green(color), green(expected), tolerance);
    assert_near(blue(color), blue(expected), tolerance);
}

TEST(each_part_treats_opacity_as_its_finish_says)
{
    set_scene();
    MeshTexture texture = {&quarters_image, .pixelated = true};
    MeshData *mesh = shown_mesh();
    add_square(mesh, -10, 4, PAINT(0),
               (MeshFinish){&texture, .alpha = ALPHA_OPAQUE, .unlit = true});
    add_square(mesh, -5, 4, 0xffffff, (MeshFinish){&texture, .alpha = ALPHA_BLEND, .unlit = true});
    add_square(mesh, 0, 4, 0xffffff, (MeshFinish){&texture, .unlit = true});
    add_square(mesh, 5, 4, 0xffffff, (MeshFinish){&texture, .cutoff = 0.2f, .unlit = true});
    for (MeshAlpha mode = ALPHA_HOLES; mode <= ALPHA_BLEND; mode++) {
        Vertex *corners = add_square(mesh, 5 * (float)mode, -4, 0xffff00,
                                     (MeshFinish){.alpha = mode, .unlit = true});
        for (int i = 0; i < 4; i++) {
            corners[i].emission = color_fade(0, 0.25f);
        }
    }
    draw(WIDTH, HEIGHT);
    const Color blended = color_mix(BACKGROUND, 0xffff00, 0.25f);
    assert_int_equal(seen_at(-11, 5, 0), 0xff0000); // The palette was left out.
    assert_int_equal(seen_at(-9, 3, 0), 0xffff00);
    assert_color(seen_at(-4, 3, 0), blended, 2);
    assert_int_equal(seen_at(1, 3, 0), BACKGROUND);
    assert_int_equal(seen_at(6, 3, 0), 0xffff00);
    assert_int_equal(seen_at(0, -4, 0), BACKGROUND);
    assert_int_equal(seen_at(5, -4, 0), 0xffff00);
    assert_color(seen_at(10, -4, 0), blended, 2);
    assert_int_equal(frame.draw_calls, 2 * 7); // Each part is drawn once, and once for its shadow.

    const unsigned id = texture.id;
    game_begin(game, SCENE_NEXT);
    draw(WIDTH, HEIGHT);
    assert_true(texture.id == id && glIsTexture(id));
    glDeleteTextures(1, &id);
}

TEST(a_texture_wraps_as_it_says_and_a_part_may_have_two_sides)
{
    const Builder camera = set_scene();
    MeshTexture textures[3];
    MeshData *mesh = shown_mesh();
    for (MeshWrap wrap = WRAP_REPEAT; wrap <= WRAP_MIRROR; wrap++) {
        textures[wrap] = (MeshTexture){&quarters_image, true, {wrap, WRAP_REPEAT}};
        const MeshFinish finish = {&textures[wrap], .unlit = true, .two_sided = wrap == WRAP_CLAMP};
        Vertex *corners = add_square(mesh, 5 * (float)wrap, 0, 0xffffff, finish);
        for (int i = 0; i < 4; i++) {
            corners[i].uv.x += 1;
        }
    }
    draw(WIDTH, HEIGHT);
    static const Color expected[] = {0xff0000, 0x00ff00, 0x00ff00, 0x00ff00, 0x00ff00, 0xff0000};
    for (int i = 0; i < COUNT(expected); i++) {
        const int x = i / 2 * 5 + (i % 2 ? 1 : -1);
        assert_int_equal(seen_at((float)x, 1, 0), expected[i]);
    }
    ADD(camera, Transform, {0, 0, -10}, rotation_degrees(0, 180, 0));
    draw(WIDTH, HEIGHT);
    assert_int_equal(seen_at(1, 1, 0), BACKGROUND);
    assert_int_equal(seen_at(6, 1, 0), 0x00ff00);
    for (int i = 0; i < COUNT(textures); i++) {
        glDeleteTextures(1, &textures[i].id);
    }
}

// With the sun to one side, the quarter of a square that leans toward it is the brightest, and the
// one that leans away is the darkest.
static void assert_leans(vec3s sun, vec2s toward, vec2s away)
{
    world->sky.toward_sun = sun;
    draw(WIDTH, HEIGHT);
    assert_true(brightness(seen_at(toward.x, toward.y, 0)) > 150);
    assert_true(brightness(seen_at(away.x, away.y, 0)) < 20);
}

TEST(a_normal_map_leans_the_right_way_when_mirrored_and_from_behind)
{
    const Builder camera = set_scene();
    MeshTexture texture = {&slopes_image, .pixelated = true};
    MeshData *mesh = shown_mesh();
    const MeshFinish finish = {.normals = &texture, .bumpiness = 1, .two_sided = true};
    add_square(mesh, 0, 0, GREY, finish);
    Vertex *mirrored = add_square(mesh, 6, 0, GREY, finish);
    for (int i = 0; i < 4; i++) {
        mirrored[i].uv.x = 1 - mirrored[i].uv.x;
    }
    add_square(mesh, -6, 0, GREY, (MeshFinish){.normals = &texture, .bumpiness = 0});
    assert_leans(VEC3(1, 0, 1), VEC2(-1, 1), VEC2(1, 1));
    assert_leans(VEC3(1, 0, 1), VEC2(5, 1), VEC2(7, 1));
    assert_color(seen_at(-7, 1, 0), seen_at(-5, 1, 0), 1);
    assert_leans(VEC3(0, 1, 1), VEC2(-1, -1), VEC2(1, -1));
    assert_leans(VEC3(0, 1, 1), VEC2(7, -1), VEC2(5, -1));
    ADD(camera, Transform, {0, 0, -10}, rotation_degrees(0, 180, 0));
    assert_leans(VEC3(-1, 0, -1), VEC2(-1, 1), VEC2(1, 1)); // A bump is a dent from behind.
    glDeleteTextures(1, &texture.id);
}

TEST(a_material_gives_a_cube_a_normal_map)
{
    set_scene();
    add_box(VEC3(0, 0, -2), VEC3(4, 4, 4), GREY)->material =
        use_material((MaterialData){.normals = "slopes.tga", .pixelated = true});
    assert_leans(VEC3(1, 0, 1), VEC2(-1, 1), VEC2(1, 1));
    assert_leans(VEC3(0, 1, 1), VEC2(-1, -1), VEC2(1, -1));
}

TEST(an_emission_map_glows_in_the_dark)
{
    set_scene();
    world->sky.sun = 0;
    const Material glowing =
        use_material((MaterialData){.emission = "quarters.tga", .pixelated = true});
    MeshTexture texture = {&quarters_image, .pixelated = true};
    MeshData *mesh = shown_mesh();
    Vertex *corners = add_square(mesh, 0, 0, GREY, (MeshFinish){.emission = &texture});
    for (int i = 0; i < 4; i++) {
        corners[i].emission = 0x80ff00;
    }
    ADD(place(8, 0, 0), Render, MODEL_SPHERE, .material = glowing);
    draw(WIDTH, HEIGHT);
    assert_color(seen_at(-1, 1, 0), 0x800000, 3);
    assert_color(seen_at(1, 1, 0), 0x00ff00, 3);
    assert_color(seen_at(-1, -1, 0), 0x000000, 3);
    const Color ball = seen_at(8, 0.2f, 0.4f);
    assert_true(MAX(red(ball), green(ball)) > 150);
    glDeleteTextures(1, &texture.id);
}

TEST(the_sun_and_lamps_make_highlights_where_they_are_mirrored)
{
    set_scene();
    Render *wall = add_box(VEC3(0, 0, -1), VEC3(40, 40, 2), 0x200000);
    const Material shiny = use_material((MaterialData){.shine = 0.7f});
    draw(WIDTH, HEIGHT);
    assert_int_equal(blue(seen_at(0, 0, 0)), 0);
    wall->material = shiny;
    draw(WIDTH, HEIGHT);
    assert_true(blue(seen_at(0, 0, 0)) > 200 && blue(seen_at(8, 0, 0)) < 20);

    world->sky.sun = 0;
    Light *lamp = ADD(place(16, 0, 10), Light, 0x0000ff, .range = 60, .toward = {-8, 0, -10});
    for (int cone = 0; cone <= 60; cone += 60) {
        lamp->cone = (float)cone;
        draw(WIDTH, HEIGHT);
        assert_true(blue(seen_at(8, 0, 0)) > 200 && blue(seen_at(8, 7, 0)) < 20);
        assert_int_equal(green(seen_at(8, 0, 0)), 0);
    }
}

TEST(a_shader_reads_params_and_a_second_texture_in_both_stages)
{
    set_scene();
    const Material material = use_material((MaterialData){
        .shader = "tinted", .second_texture = "quarters.tga", .pixelated = true, .unlit = true});
    for (int i = 0; i < 2; i++) {
        Render *box = add_box(VEC3(6 * (float)i, 0, -2), VEC3(4, 4, 4), 0);
        box->material = material;
        box->params = i ? (vec4s){{0.2f, 0, 0, 5}} : (vec4s){{1, 1, 1, 0}};
    }
    draw(WIDTH, HEIGHT);
    assert_int_equal(seen_at(1, -1, 0), 0xffff00);
    assert_int_equal(seen_at(5, 6, 0), 0x330000);
    assert_int_equal(seen_at(5, -1, 0), BACKGROUND);
    assert_int_equal(frame.draw_calls, 1);
}

enum { JOINTS = 1024 };

// A white square that follows the last of many joints, and a red one that half follows it.
static int add_skinned_mesh(void)
{
    MeshData data = {0};
    add_square(&data, 0, 0, 0xffffff, (MeshFinish){0});
    add_square(&data, -6, 0, 0xff0000, (MeshFinish){0});
    data.parts_count = 1;
    for (int i = 0; i < 8; i++) {
        APPEND(data.skins, i < 4 ? (VertexSkin){{0, 0, 0, JOINTS - 1}, {0, 0, 0, 65535}}
                                 : (VertexSkin){{JOINTS - 1, 1, 9999}, {32768, 32767}});
    }
    draw(WIDTH, HEIGHT); // A scene's first picture drops all meshes.
    const int mesh = renderer_add_mesh(renderer(), &data);
    mesh_data_free(&data);
    return mesh;
}

void sys_render(const Game *, Frame *);

// Draws the scene with copies of the mesh, whose last joints have these matrices.
static void draw_posed(int mesh, const mat4s *poses, int copies, MeshLook look)
{
    static mat4s joints[JOINTS];
    const mat4s matrix = glms_translate_make(VEC3(0, -1, 0));
    joints[1] = glms_mat4_identity();
    look.joints = joints;
    transform_update(world);
    frame = frame_begin(surface.framebuffer, WIDTH, HEIGHT);
    frame.quality = QUALITY_LOW;
    frame.blend = 1;
    render_begin(game, &frame);
    for (int i = 0; i < copies; i++) {
        joints[JOINTS - 1] = poses[i];
        look.posed_bounds = (Box){matrix_column(&poses[i], 3), {20, 20, 20}};
        renderer_mesh(renderer(), mesh, &matrix, &look);
    }
    sys_render(game, &frame);
}

TEST(joints_move_a_skin_and_copies_share_draw_calls)
{
    set_scene();
    const int mesh = add_skinned_mesh();
    static mat4s poses[400];
    for (int i = 0; i < COUNT(poses); i++) {
        poses[i] = glms_translate_make(i == 199 ? VEC3(8, 8, 0) : VEC3(8, -6, 0));
    }
    draw_posed(mesh, poses, 200, (MeshLook){.joints_count = JOINTS});
    assert_int_equal(frame.draw_calls, 2);
    assert_true(blue(seen_at(8, 7, 0)) > 200 && blue(seen_at(8, -7, 0)) > 200);
    assert_true(red(seen_at(-2, 3, 0)) > 200 && blue(seen_at(-2, 3, 0)) == 0);
    assert_int_equal(seen_at(0, -1, 0), BACKGROUND);

    for (int count = 0; count < JOINTS; count += JOINTS - 1) { // With too few, it is at rest.
        draw_posed(mesh, poses, 1, (MeshLook){.joints_count = count});
        assert_true(blue(seen_at(0, -1, 0)) > 200);
    }
    stderr_begin();
    draw_posed(mesh, poses, COUNT(poses), (MeshLook){.joints_count = JOINTS});
    assert_contains(stderr_end(), "MAX_POSED_JOINTS");
    assert_true(blue(seen_at(0, -1, 0)) > 200 && blue(seen_at(8, 7, 0)) > 200);
}

TEST(a_stretched_joint_keeps_normals_upright)
{
    set_scene();
    const int mesh = add_skinned_mesh();
    // Turned to face +X and +Z alike, and then stretched along X, so that it faces nearly +Z.
    const mat4s pose =
        glms_mat4_mul(glms_scale_make(VEC3(4, 1, 1)), glms_rotate_make(GLM_PI_4f, VEC3(0, 1, 0)));
    world->sky.toward_sun = VEC3(-1, 0, 1);
    draw_posed(mesh, &pose, 1, (MeshLook){.joints_count = JOINTS, .no_shadow = true});
    assert_near(blue(seen_at(2, -1, -0.5f)), 255 * powf(3 / sqrtf(34), 1 / 2.2f), 3);
}

TEST(a_pose_casts_shadows_and_shows_in_x_ray)
{
    set_scene();
    add_box(VEC3(0, 0, -6), VEC3(80, 80, 2), GREY);
    world->sky.toward_sun = VEC3(0, 1, 1);
    const int mesh = add_skinned_mesh();
    mat4s pose = glms_translate_make(VEC3(8, 1, 0));
    draw_posed(mesh, &pose, 1, (MeshLook){.joints_count = JOINTS});
    assert_true(brightness(seen_at(8, -5, -5)) == 0 && brightness(seen_at(2, -6, -5)) > 100);

    world->sky.sun = 0;
    ADD(place(8, 5, 5), Light, .range = 80, .cone = 100, .toward = {0, -1, -1}, .shadows = true);
    draw_posed(mesh, &pose, 1, (MeshLook){.joints_count = JOINTS});
    assert_true(brightness(seen_at(8, -5, -5)) == 0 && brightness(seen_at(14, -5, -5)) > 50);

    pose = glms_translate_make(VEC3(8, 1, -10));
    draw_posed(mesh, &pose, 1, (MeshLook){.joints_count = JOINTS, .xray = 0x00ff00});
    assert_int_equal(seen_at(8, 0, -10), 0x00ff00);
}

TEST(a_spot_light_has_a_soft_cone_that_turns_with_its_entity)
{
    set_scene();
    world->sky.sun = 0;
    add_box(VEC3(0, 0, -1), VEC3(80, 80, 2), GREY);
    const Builder lamp = place(0, 0, 5);
    ADD(lamp, Light, .range = 60, .cone = 90);
    draw(WIDTH, HEIGHT);
    assert_int_equal(seen_at(0, 0, 0), 0);
    ADD(lamp, Transform, .rotation = rotation_degrees(0, 180, 0), .scale = {3, 3, 3});
    draw(WIDTH, HEIGHT);
    const int middle = brightness(seen_at(0, 0, 0));
    assert_true(middle > 140);
    assert_in_range(brightness(seen_at(0, 4, 0)), 30, middle - 30);
    assert_int_equal(seen_at(0, 5.5f, 0), 0);
    assert_int_equal(frame.draw_calls, 2); // The wall and the halos. A black sun casts no shadows.
}

TEST(a_spot_light_is_listed_wherever_it_reaches)
{
    for (int i = 0; i < 2000; i++) {
        const vec3s toward = glms_vec3_normalize(random_vec3(&world->play, 1));
        const PointLight light = {{1, 2, 3}, 10, .cone = (float)(1 + i % 359), .toward = toward};
        const PointLight ball = light_ball(light);
        const vec3s aside = glms_vec3_normalize(glms_vec3_ortho(toward));
        for (int j = 0; j <= 2; j++) {
            const float angle = glm_rad(light.cone) * (float)j / 4;
            const vec3s way = vec3_along(glms_vec3_scale(toward, cosf(angle)), aside, sinf(angle));
            const vec3s tip = vec3_along(light.position, way, light.range);
            assert_true(glms_vec3_distance(tip, ball.position) < ball.range + 1e-3f);
        }
        assert_true(glms_vec3_distance(light.position, ball.position) < ball.range + 1e-3f);
    }
}

TEST(the_four_spots_that_matter_most_cast_shadows)
{
    set_scene();
    world->sky.sun = 0;
    add_box(VEC3(0, 0, -1), VEC3(80, 80, 2), GREY);
    static const float strengths[] = {1, 0.3f, 1, 1, 0.3f, 1};
    for (int i = 0; i < COUNT(strengths); i++) {
        const float x = 5 * (float)i - 12.5f;
        add_box(VEC3(x, 4, 6), VEC3(0.5f, 0.5f, 0.1f), GREY);
        ADD(place(x, 8, 12), Light, .strength = strengths[i], .range = 50, .cone = 18,
            .toward = {0, -2, -3}, .shadows = true);
    }
    draw(WIDTH, HEIGHT);
    for (int i = 0; i < COUNT(strengths); i++) {
        const float x = 5 * (float)i - 12.5f;
        assert_int_equal(brightness(seen_at(x, 0, 0)) == 0, strengths[i] == 1);
        assert_true(brightness(seen_at(x + 1.2f, 0, 0)) > 40);
    }
}

TEST(a_spot_s_shadow_starts_at_its_caster_and_nothing_shades_itself)
{
    set_scene();
    world->sky.sun = 0;
    add_box(VEC3(0, 0, -1), VEC3(80, 80, 2), GREY);
    add_box(VEC3(0, 0, 0.5f), VEC3(0.4f, 2, 1), GREY);
    Light *light = ADD(place(-10, 0, 2), Light, .range = 60, .cone = 100, .toward = {1, 0, -0.3f});
    Color unshaded[28];
    draw(4 * WIDTH, 4 * HEIGHT);
    for (int i = 0; i < COUNT(unshaded); i++) {
        unshaded[i] = seen_at((float)i * 0.8f - 7, 3.5f, 0);
    }
    light->shadows = true;
    draw(4 * WIDTH, 4 * HEIGHT);
    assert_int_equal(seen_at(0.3f, 0, 0), 0);
    for (int i = 0; i < COUNT(unshaded); i++) {
        assert_int_equal(seen_at((float)i * 0.8f - 7, 3.5f, 0), unshaded[i]);
    }
}

TEST(a_panorama_surrounds_the_camera_with_no_seam_and_fog_matches_it)
{
    const Builder camera = set_scene();
    world->sky = (Sky){.image = "sky.tga", .fog_distance = 50};
    add_box(VEC3(0, 60, -60), VEC3(20, 20, 20), GREY);
    draw(WIDTH, HEIGHT);
    assert_color(seen_at(0, 60, -50), 0x0000ff, 1);
    assert_color(seen_at(0, -9, 0), 0x000000, 1);
    assert_true(green(seen_at(-17, 9, 0)) > 200 && red(seen_at(17, 9, 0)) > 200);
    ADD(camera, Transform, .rotation = rotation_degrees(0, 180, 0));
    draw(WIDTH + 1, HEIGHT);
    for (int x = WIDTH / 2 - 4; x < WIDTH / 2 + 4; x++) {
        assert_int_equal(pixel(x, 5), 0xff0000);
    }

    world->sky = (Sky){.image = "absent.png"};
    stderr_begin();
    draw(WIDTH, HEIGHT);
    draw(WIDTH, HEIGHT);
    assert_int_equal(count_occurrences(stderr_end(), "warning"), 1);
}

TEST(a_scene_s_programs_are_compiled_in_its_first_picture)
{
    const Builder camera = set_scene();
    ADD(place(0, 0, 300), Render, MODEL_SPHERE);
    const Builder lamp = place(0, 0, 290);
    ADD(lamp, Light, .cone = 40, .shadows = true);
    world->signature[lamp.entity] &= ~HAS_LIGHT;
    draw(WIDTH, HEIGHT);
    const int programs = renderer()->programs_count;
    world->signature[lamp.entity] |= HAS_LIGHT;
    ADD(camera, Transform, {0, 0, 305});
    draw(WIDTH, HEIGHT);
    assert_int_equal(frame.draw_calls, 4);
    assert_int_equal(renderer()->programs_count, programs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PICTURED(each_part_treats_opacity_as_its_finish_says),
        PICTURED(a_texture_wraps_as_it_says_and_a_part_may_have_two_sides),
        PICTURED(a_normal_map_leans_the_right_way_when_mirrored_and_from_behind),
        PICTURED(a_material_gives_a_cube_a_normal_map),
        PICTURED(an_emission_map_glows_in_the_dark),
        PICTURED(the_sun_and_lamps_make_highlights_where_they_are_mirrored),
        PICTURED(a_shader_reads_params_and_a_second_texture_in_both_stages),
        PICTURED(joints_move_a_skin_and_copies_share_draw_calls),
        PICTURED(a_stretched_joint_keeps_normals_upright),
        PICTURED(a_pose_casts_shadows_and_shows_in_x_ray),
        PICTURED(a_spot_light_has_a_soft_cone_that_turns_with_its_entity),
        PICTURED(a_spot_light_is_listed_wherever_it_reaches),
        PICTURED(the_four_spots_that_matter_most_cast_shadows),
        PICTURED(a_spot_s_shadow_starts_at_its_caster_and_nothing_shades_itself),
        PICTURED(a_panorama_surrounds_the_camera_with_no_seam_and_fog_matches_it),
        PICTURED(a_scene_s_programs_are_compiled_in_its_first_picture),
    };
    return cmocka_run_group_tests(tests, setup, window_teardown);
}
