// Primitive shapes and Wavefront .obj files, in memory.
#define _XOPEN_SOURCE 700

#include "decimal_comma.h"
#include "test.h"

#include "base/memory.h"
#include "obj/obj_text.h"
#include "render/shapes.h"

#define CLEAN(test) cmocka_unit_test_teardown(test, free_mesh)
#define CORNERS "v 0 0 0\nv 1 0 0\nv 0 1 0\n"

static MeshData mesh;
static Error error;
static int materials;
static const char *obj_text;
static const char *mtl_text;

static int free_mesh(void **unused)
{
    (void)unused;
    mesh_data_free(&mesh);
    return 0;
}

static Bytes bytes_of(const void *data, size_t size)
{
    return (Bytes){memcpy(memory_new(size + 1), data, size), size};
}

static bool read_memory(const char *path, Bytes *bytes, Error *failure)
{
    static const uint8_t tga[] = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 1, 2, 3};
    *bytes = strcmp(path, "art/a.obj") == 0          ? bytes_of(obj_text, strlen(obj_text))
             : strcmp(path, "art/my set.mtl") == 0   ? bytes_of(mtl_text, strlen(mtl_text))
             : strcmp(path, "art/old wood.tga") == 0 ? bytes_of(tga, sizeof tga)
                                                     : (Bytes){0};
    return bytes->data || fail(failure, "%s: not found", path);
}

static bool parse(const char *text)
{
    mesh_data_free(&mesh);
    obj_text = text;
    return obj_read(&mesh, "art/a.obj", read_memory, &materials, &error);
}

static Vertex corner(int index)
{
    assert_in_range(index, 0, mesh.indices_count - 1);
    return mesh.vertices[mesh.indices[index]];
}

// Fails if a triangle is wound against any of its normals.
static float area(void)
{
    float sum = 0;
    for (int i = 0; i < mesh.indices_count; i += 3) {
        const vec3s first = corner(i).position;
        const vec3s twice = glms_vec3_cross(glms_vec3_sub(corner(i + 1).position, first),
                                            glms_vec3_sub(corner(i + 2).position, first));
        for (int j = 0; j < 3; j++) {
            const Vertex at = corner(i + j);
            assert_true(glms_vec3_dot(twice, VEC3(at.normal[0], at.normal[1], at.normal[2])) >= 0);
        }
        sum += glms_vec3_norm(twice) / 2;
    }
    return sum;
}

TEST(shapes_face_outward_and_have_the_area_that_geometry_gives)
{
    const float areas[] = {[SHAPE_BOX] = 24,
                           [SHAPE_SPHERE] = 4 * GLM_PIf,
                           [SHAPE_CYLINDER] = 6 * GLM_PIf,
                           [SHAPE_CONE] = (1 + sqrtf(5)) * GLM_PIf,
                           [SHAPE_PLANE] = 4};
    for (int i = 0; i < 2 * COUNT(areas); i++) {
        mesh_data_free(&mesh);
        SHAPE(&mesh, (ShapeKind)(i / 2), {0}, {2, 2, 2}, .rotation = rotation_degrees(10, 20, 30),
              .facets = i % 2 * 32);
        assert_near(area(), areas[i / 2], 0.03 * areas[i / 2]);
        for (int j = 0; j < mesh.vertices_count; j++) {
            const Vertex at = mesh.vertices[j];
            assert_true(glms_vec3_dot(at.position, VEC3(at.normal[0], at.normal[1], at.normal[2])) >
                        -1);
        }
    }
}

TEST(a_face_may_be_spelled_in_many_ways)
{
    static const char *const files[] = {
        CORNERS "f 1 2 3",
        CORNERS "f -3 -2 -1 # A comment.\n",
        CORNERS "vn 0 0 2\nf 1//1 2//1 3//-1\n",
        CORNERS "vt 0.5\nvn 0 0 0\no One\ng a b\ns off\nl 1 2\nf 1/1/1 2/1 3/1/\n",
        "\xef\xbb\xbf# C:\\\r\n\tv 0 -0. +0\r\nv 10E-1 .0 0 1\r\nv 0 0.1e+1 0\r\nf 1 \\\r\n 2 3",
        "v 0 0 0\rv 1 0 0\rv 0 1 0\rf 1 2 3\r",
    };
    for (int i = 0; i < COUNT(files); i++) {
        assert_true(obj_is((Bytes){(uint8_t *)files[i], strlen(files[i])}));
        if (!parse(files[i])) {
            FAIL("file %d: %s", i, error.text);
        }
        assert_near(area(), 0.5, 1e-6);
        assert_int_equal(corner(0).normal[2], 127);
        assert_int_equal(materials, 0);
    }
    assert_false(obj_is((Bytes){(uint8_t *)"vertices: 3", 11}));
}

TEST(a_concave_polygon_keeps_its_outline_from_whichever_corner_it_starts)
{
    for (int first = 0; first < 8; first++) { // A letter U.
        char text[256] =
            "v 0 0 0\nv 0 3 0\nv 0 3 3\nv 0 2 3\nv 0 2 1\nv 0 1 1\nv 0 1 3\nv 0 0 3\nf";
        for (int i = 0; i < 8; i++) {
            snprintf(text + strlen(text), 4, " %c", '1' + (first + i) % 8);
        }
        assert_true(parse(text));
        assert_int_equal(mesh.indices_count, 3 * 6);
        assert_near(area(), 7, 1e-5);
    }
}

TEST(a_face_may_have_a_bridged_hole_and_corners_along_an_edge)
{
    for (int first = 0; first < 11; first++) {
        char text[256] = "v 0 0 0\nv 1 0 0\nv 3 0 0\nv 3 0 3\nv 0 0 3\n"
                         "v 1 0 1\nv 1 0 2\nv 2 0 2\nv 2 0 1\nf";
        for (int i = 0; i < 11; i++) {
            snprintf(text + strlen(text), 4, " %c", "12345167896"[(first + i) % 11]);
        }
        assert_true(parse(text));
        assert_near(area(), 8, 1e-5);
    }
}

TEST(a_bent_quad_folds_from_its_first_corner_to_its_third)
{
    assert_true(parse("v 0 0 0\nv 1 0 1\nv 1 1 0\nv 0 1 0\nf 1 2 3 4"));
    assert_near(area(), 0.5 + sqrt(3) / 2, 1e-5);
}

TEST(materials_give_colours_and_images)
{
    mtl_text =
        "newmtl red paint\nKd 1 0.2159 0\nnewmtl lamp\nKe 0 1 0\nKd 1 1 1\nnewmtl paint2\n"
        "newmtl wood\nKd 0.8\nmap_Kd -s 1 1 1 -clamp on C:\\Art\\old wood.tga\nnewmtl spare\n";
    stderr_begin();
    assert_true(parse("mtllib my set.mtl\n" CORNERS "vt 0.25 0.25\nv 0 0 0 0 0 1\n"
                      "usemtl red paint\nf 1 2 3\nusemtl wood\nf 1/1 2 3\nusemtl lamp\nf 1 2 3\n"
                      "usemtl paint2\nf 1 2 3\nusemtl wood\nf 4 2 3\n"));
    assert_string_equal(stderr_end(), "");
    assert_int_equal(materials, 4);
    assert_int_equal(mesh.parts_count, 2);
    assert_int_equal(mesh.parts[0].image.pixels[0], 3);
    assert_int_equal(mesh.parts[1].first_index, 6);
    assert_true(glms_vec2_eqv(corner(0).uv, VEC2(0.25f, 0.75f)));
    const uint32_t colors[] = {0xffffff, 0x0000ff, 0xff8000, 0x00ff00 | MESH_GLOW, PAINT(2)};
    for (int i = 0; i < COUNT(colors); i++) {
        assert_int_equal(corner(3 * i).color, colors[i]);
    }
}

TEST(a_bad_material_only_warns)
{
    static const char *const cases[][3] = {
        {"gone.mtl", "", "art/a.obj:1: art/gone.mtl: not found"},
        {"my set.mtl", "newmtl a\nmap_Kd gone.png", "art/my set.mtl:2: art/gone.png: not found"},
        {"my set.mtl", "newmtl a\nmap_Kd a.obj", "art/a.obj: it isn't a PNG"},
        {"my set.mtl", "newmtl a\n\nKd 0,5 0 0", "art/my set.mtl:3: expected a number"},
        {"my set.mtl", "newmtl b", "has the material \"a\""},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "mtllib %s\n" CORNERS "usemtl a\nf 1 2 3\n", cases[i][0]);
        mtl_text = cases[i][1];
        stderr_begin();
        assert_true(parse(text));
        const char *said = stderr_end();
        assert_contains(said, cases[i][2]);
        assert_int_equal(count_occurrences(said, "\n"), 1);
    }
}

TEST(a_bad_file_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {CORNERS, "art/a.obj: it has no faces"},
        {CORNERS "f 1 2 4", "art/a.obj:4: \"4\" is out of range: 3 positions"},
        {CORNERS "f 0 1 2", ":4: \"0\" is out of range"},
        {CORNERS "f 1 2 -99999999999999999999", ":4: \"-99999999999999999999\" is out of range"},
        {CORNERS "f 1//1 2 3", "0 normals"},
        {CORNERS "f 1 \\\n2\n", ":4: a face needs 3 corners"},
        {CORNERS "f 1 2 3.0", ":4: expected a corner"},
        {CORNERS "f 1 2 /3", ":4: expected a corner"},
        {"\r\n\r\nv 1,5 0 0", ":3: expected a number such as -1.5"},
        {"v nan 0 0", "\"nan\""},
        {"v 1e999 0 0", "\"1e999\""},
        {"v 1e 0 0", "\"1e\""},
        {"v 1 2", ":1: expected 3 numbers, not 2"},
        {"vn 1 2 3 4", ":1: expected at most 3"},
        {"cstype bezier", ":1: \"cstype\" isn't supported"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(parse(cases[i][0]));
        assert_contains(error.text, cases[i][1]);
        assert_null(mesh.vertices);
    }
}

TEST(limits_hold_exactly)
{
    static char text[8 * OBJ_MAX_CORNERS];
    for (int over = 0; over < 2; over++) {
        int length = snprintf(text, sizeof text, CORNERS "f");
        for (int i = 0; i < OBJ_MAX_CORNERS + over; i++) {
            length += snprintf(text + length, 4, " %c", '1' + i % 3);
        }
        assert_int_equal(parse(text), !over);
        length = snprintf(text, sizeof text, CORNERS "f 1 2 3\n");
        for (int i = 0; i < OBJ_MAX_MATERIALS + over; i++) {
            length += snprintf(text + length, 24, "usemtl %d\n", i);
        }
        assert_int_equal(parse(text), !over);
    }
}

TEST(a_file_cut_short_anywhere_is_read_or_refused)
{
    const char whole[] =
        "o a\\\nb\n" CORNERS "vt 1e-1 1\nvn 0 0 1\nf 1/1/1 -2/1/1 3/1/1\nusemtl \"a\"";
    int read = 0;
    for (int size = 0; size < COUNT(whole); size++) {
        char text[sizeof whole];
        snprintf(text, sizeof text, "%.*s", size, whole);
        if (parse(text)) {
            assert_near(area(), 0.5, 1e-6);
            read++;
        } else {
            assert_contains(error.text, "art/a.obj:");
        }
    }
    assert_in_range(read, 1, 20);
}

#define ONE_FACE "mtllib my set.mtl\n" CORNERS "vt 0.25 0.25\nusemtl a\nf 1/1 2/1 3/1\n"

static Vertex corner_with(const char *mtl)
{
    mtl_text = mtl;
    assert_true(parse(ONE_FACE));
    return corner(0);
}

TEST(a_normal_that_is_not_a_number_counts_as_missing)
{
    static const char *const spellings[] = {"nan", "-nan", "NaN", "-nan(ind)", "-1.#IND00", "inf"};
    for (int i = 0; i < COUNT(spellings); i++) {
        char text[128];
        snprintf(text, sizeof text, CORNERS "vt %s 0\nvn 1 %s 0\nf 1/1/1 2/1/1 3/1/1", spellings[i],
                 spellings[i]);
        assert_true(parse(text));
        assert_int_equal(corner(0).normal[2], 127);
    }
}

TEST(colours_are_linear_unless_another_tool_than_blender_signed_the_file)
{
#define ORANGE "newmtl a\nKd 1 0.2159 0\n"
    assert_int_equal(corner_with("# Blender 4.2.0 MTL File: 'None'\n" ORANGE).color, 0xff8000);
    assert_int_equal(corner_with(ORANGE "# By hand.\n").color, 0xff8000);
    assert_int_equal(corner_with("\n# Made in Modeller\n" ORANGE "# Blender\n").color, 0xff3700);
}

TEST(emission_adds_to_the_colour)
{
    const Vertex faint = corner_with(ORANGE "Ke 0 0 0.01");
    assert_int_equal(faint.color, 0xff8000);
    assert_int_equal(faint.emission, 0x000019);
}

TEST(a_texture_is_scaled_and_then_moved)
{
#define MAP(options) "newmtl a\nmap_Kd " options " old wood.tga"
    assert_true(glms_vec2_eqv(corner_with(MAP("-s 4 2 1")).uv, VEC2(1, 0.5f)));
    assert_true(glms_vec2_eqv(corner_with(MAP("-s 4")).uv, VEC2(1, 0.75f)));
    assert_true(
        glms_vec2_eqv(corner_with(MAP("-o -0.5 0.25 -blendu on -s 4 2")).uv, VEC2(0.5f, 0.25f)));
}

TEST(a_see_through_material_warns)
{
    stderr_begin();
    corner_with("newmtl a\nd 1.0\nnewmtl unused\nd 0.5");
    assert_string_equal(stderr_end(), "");
    stderr_begin();
    corner_with("newmtl a\nd 0.5");
    assert_contains(stderr_end(), "\"a\" is see-through");
}

TEST(faces_of_one_smoothing_group_share_their_normals)
{
#define FOLD(first, second) CORNERS "v 0 0 1\ns " first "\nf 1 2 3\ns " second "\nf 1 3 4\n"
    assert_true(parse(FOLD("1", "1")));
    for (int i = 0; i < 6; i++) {
        const Vertex at = corner(i);
        const bool is_on_fold = at.position.x + at.position.z == 0;
        assert_int_equal(at.normal[i < 3 ? 2 : 0], is_on_fold ? 90 : 127);
    }
    assert_true(parse(FOLD("1", "2")));
    assert_int_equal(corner(0).normal[2], 127);
    assert_true(parse(FOLD("off", "off")));
    assert_int_equal(corner(0).normal[2], 127);
}

TEST(a_side_of_zero_makes_a_shape_flat)
{
    SHAPE(&mesh, SHAPE_CYLINDER, .size = {2, 0, 4});
    assert_near(glms_vec3_distance(mesh_data_bounds(&mesh).half, VEC3(1, 0, 2)), 0, 1e-4);
    assert_int_equal(mesh.vertices[0].normal[1], -127);
}

TEST(numbers_may_take_any_decimal_form_in_any_locale)
{
    use_decimal_comma();
    const bool read = parse("v +1.5 -.25 2.E1\nv 1 0 0\nv 0 1 0\nf 1 2 3");
    const bool read_comma = obj_text_number("1,5", &(float){0});
    setlocale(LC_NUMERIC, "C");
    assert_true(read);
    assert_true(glms_vec3_eqv(corner(0).position, VEC3(1.5f, -0.25f, 20)));
    assert_false(read_comma);
    const char *const bad[] = {"", ".", "-", "1e", "0x10", "1.2.3", "1e10", "-1e999"};
    for (int i = 0; i < COUNT(bad); i++) {
        assert_false(obj_text_number(bad[i], &(float){0}));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLEAN(shapes_face_outward_and_have_the_area_that_geometry_gives),
        CLEAN(a_face_may_be_spelled_in_many_ways),
        CLEAN(a_concave_polygon_keeps_its_outline_from_whichever_corner_it_starts),
        CLEAN(a_face_may_have_a_bridged_hole_and_corners_along_an_edge),
        CLEAN(a_bent_quad_folds_from_its_first_corner_to_its_third),
        CLEAN(materials_give_colours_and_images),
        CLEAN(a_bad_material_only_warns),
        CLEAN(a_bad_file_is_refused_with_its_line),
        CLEAN(limits_hold_exactly),
        CLEAN(a_file_cut_short_anywhere_is_read_or_refused),
        CLEAN(a_normal_that_is_not_a_number_counts_as_missing),
        CLEAN(colours_are_linear_unless_another_tool_than_blender_signed_the_file),
        CLEAN(emission_adds_to_the_colour),
        CLEAN(a_texture_is_scaled_and_then_moved),
        CLEAN(a_see_through_material_warns),
        CLEAN(faces_of_one_smoothing_group_share_their_normals),
        CLEAN(a_side_of_zero_makes_a_shape_flat),
        CLEAN(numbers_may_take_any_decimal_form_in_any_locale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
