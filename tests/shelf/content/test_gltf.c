// Reading glTF: its data in every form, its materials, and what is wrong with a file.
#define _XOPEN_SOURCE 700

#include "check_kinds.h"
#include "gltf_writer.h"

#undef FIXTURES
#define FIXTURES SOURCE_ASSETS "/../tests/lib/fixtures"
#include "../../lib/decimal_comma.h"

CheckFunction gltf_file_check;

static MeshData mesh;

static int finish(void **unused)
{
    mesh_data_free(&mesh);
    return end_game(unused);
}
#define READ(test) cmocka_unit_test_setup_teardown(test, start, finish)

// It returns the warnings.
static const char *load(void)
{
    mesh_data_free(&mesh);
    stderr_begin();
    mesh = model_triangles(game, MODEL_GLTF, 0, true);
    return stderr_end();
}

static const Vertex *corner(int index)
{
    assert_in_range(index, 0, mesh.indices_count - 1);
    return &mesh.vertices[mesh.indices[index]];
}

static vec3s facing(int triangle)
{
    const vec3s a = corner(3 * triangle)->position;
    return glms_vec3_crossn(glms_vec3_sub(corner(3 * triangle + 1)->position, a),
                            glms_vec3_sub(corner(3 * triangle + 2)->position, a));
}

static void assert_refused(const char *cause)
{
    assert_contains(checked(gltf_file_check, scratch_path("m.gltf")), cause);
    assert_contains(checked(gltf_file_check, scratch_path("m.gltf")), "m.gltf: ");
}

TEST(indices_of_each_size_strips_and_fans_all_face_the_front)
{
    FLOATS(3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
    add_accessor(VIEW(uint8_t, 0, 1, 2), BYTE, "SCALAR", 3, "");
    add_accessor(VIEW(uint16_t, 0, 1, 3, 2), SHORT, "SCALAR", 4, "");
    add_accessor(VIEW(uint32_t, 1, 3, 2), WORD, "SCALAR", 3, "");
    put_gltf("m", ONE_NODE ", 'meshes': [{'primitives': ["
                           "{'attributes': {'POSITION': 0}, 'indices': 1},"
                           "{'attributes': {'POSITION': 0}, 'indices': 2, 'mode': 6},"
                           "{'attributes': {'POSITION': 0}, 'indices': 3},"
                           "{'attributes': {'POSITION': 0}, 'mode': 5},"
                           "{'attributes': {'POSITION': 0}, 'mode': 1}]}]");
    assert_string_equal(load(), "");
    assert_int_equal(mesh.indices_count, 3 * 6);
    assert_int_equal(mesh.parts_count, 1);
    for (int i = 0; i < 6; i++) {
        assert_vec3(facing(i), 0, 0, 1);
        assert_int_equal(corner(3 * i)->normal[2], 127); // With no normals, it is flat.
    }
}

TEST(accessors_may_be_interleaved_sparse_and_normalised)
{
    const float both[] = {0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0};
    const int view = add_view(both, sizeof both, 24);
    VIEW(uint8_t, 1, 2);
    VIEW(float, 5, 0, 0, 0, 7, 0);
    add_accessor(view, FLOAT, "VEC3", 3,
                 ", 'sparse': {'count': 2, 'indices': {'bufferView': 1, 'componentType': 5121},"
                 "'values': {'bufferView': 2}}");
    add_accessor(view, FLOAT, "VEC3", 3, ", 'byteOffset': 12");
    add_accessor(VIEW(uint16_t, 0, 0, 65535, 0, 0, 13107), SHORT, "VEC2", 3,
                 ", 'normalized': true");
    put_gltf("m", ONE_NODE "," MESH("'attributes': {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2}"));
    load();
    assert_vec3(corner(1)->position, 5, 0, 0);
    assert_vec3(corner(2)->position, 0, 7, 0);
    assert_int_equal(corner(2)->normal[1], 127);
    assert_near(corner(1)->uv.x, 1, 1e-6);
    assert_near(corner(2)->uv.y, 0.2, 1e-6);
}

TEST(nodes_share_a_mesh_and_a_mirror_keeps_its_front)
{
    add_triangle();
    put_gltf("m",
             TRIANGLE_MESH ", 'scene': 1, 'scenes': [{'nodes': [3]}, {'nodes': [0]}], 'nodes': ["
                           "{'translation': [0, 0, 4], 'children': [1, 2]},"
                           "{'mesh': 0, 'rotation': [0, 0.70711, 0, 0.70711], 'scale': [2, 1, 1]},"
                           "{'mesh': 0, 'matrix': [1,0,0,0, 0,3,0,0, 0,0,-1,0, 9,0,0,1]},"
                           "{'mesh': 0}]");
    load();
    assert_int_equal(mesh.indices_count, 6);
    assert_vec3(corner(1)->position, 0, 0, 2);
    assert_vec3(facing(0), 1, 0, 0);
    assert_int_equal(corner(0)->normal[0], 127);
    assert_vec3(corner(4)->position, 9, 3, 4);
    assert_vec3(facing(1), 0, 0, -1);
    assert_int_equal(corner(3)->normal[2], -127);
}

TEST(colours_are_linear_and_materials_that_differ_only_in_them_share_a_part)
{
    add_triangle();
    FLOATS(4, 1, 1, 1, 1, 0.5f, 1, 1, 0.5f, 1, 1, 1, 1);
    put_gltf(
        "m", ONE_NODE
        ", 'materials': ["
        "{'pbrMetallicRoughness': {'baseColorFactor': [1, 0.2159, 0, 1]}},"
        "{'alphaMode': 'BLEND', 'doubleSided': true, 'extensions': {'KHR_materials_unlit': {}},"
        " 'pbrMetallicRoughness': {'baseColorFactor': [1, 1, 1, 0.5], 'roughnessFactor': 0.5}},"
        "{'emissiveFactor': [0.5, 0.1, 0], 'extensions':"
        " {'KHR_materials_emissive_strength': {'emissiveStrength': 4}}},"
        "{'name': 'paint2'}, {'alphaMode': 'MASK', 'alphaCutoff': 0.25}],"
        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'COLOR_0': 1}, 'material': 0},"
        "{'attributes': {'POSITION': 0}, 'material': 1}, {'attributes': {'POSITION': 0}, "
        "'material': 2},"
        "{'attributes': {'POSITION': 0}, 'material': 3}, {'attributes': {'POSITION': 0}, "
        "'material': 4}]}]");
    load();
    assert_int_equal(mesh.parts_count, 3);
    assert_int_equal(mesh.parts[0].finish.alpha, ALPHA_OPAQUE);
    assert_int_equal(corner(0)->color, 0xff8000);
    assert_int_equal(corner(1)->color, 0xbc8000);
    assert_int_equal(corner(1)->emission, 0x80000000);
    assert_int_equal(corner(3)->emission, 0xff7c00); // Too bright to show, but of the same hue.
    assert_int_equal(corner(6)->color, PAINT(2));
    const MeshFinish *glass = &mesh.parts[1].finish;
    assert_int_equal(mesh.parts[1].first_index, 9);
    assert_true(glass->alpha == ALPHA_BLEND && glass->two_sided && glass->unlit);
    assert_near(glass->shine, 0.25, 1e-6);
    assert_int_equal(mesh.parts[2].finish.alpha, ALPHA_HOLES);
    assert_near(mesh.parts[2].finish.cutoff, 0.25, 0);
}

#define TEXTURED(image)                                                                          \
    ONE_NODE ", 'images': [" image "], 'textures': [{'source': 0, 'sampler': 0}],"               \
             "'samplers': [{'magFilter': 9728, 'wrapS': 33071, 'wrapT': 33648}], 'materials': [" \
             "{'normalTexture': {'index': 0}, 'pbrMetallicRoughness': {'baseColorTexture': "     \
             "{'index': 0, 'extensions': {'KHR_texture_transform': {'texCoord': 1, 'offset': "   \
             "[0.5, 0], 'scale': [2, 3], 'rotation': 1.5708}}}}}]," MESH(                        \
                 "'attributes': {'POSITION': 0, 'TEXCOORD_1': 1}, 'material': 0")

static void add_mapped_triangle(void)
{
    add_triangle();
    FLOATS(2, 0, 0, 1, 0, 0, 1);
}

static void assert_textured(void)
{
    assert_string_equal(load(), "");
    const MeshTexture *texture = mesh.parts[0].finish.color;
    assert_ptr_equal(texture, mesh.parts[0].finish.normals);
    assert_int_equal(texture->image->pixels[0], 255);
    assert_int_equal(texture->image->pixels[2], 0);
    assert_true(texture->pixelated);
    assert_true(texture->wrap[0] == WRAP_CLAMP && texture->wrap[1] == WRAP_MIRROR);
    assert_vec3(VEC3(corner(1)->uv.x, corner(1)->uv.y), 0.5f, -2);
    assert_vec3(VEC3(corner(2)->uv.x, corner(2)->uv.y), 3.5f, 0);
}

TEST(an_image_may_be_a_file_a_data_uri_or_in_the_buffer)
{
    put_image("images/d\xc3\xa9j\xc3\xa0 vu.png", "rg");
    add_mapped_triangle();
    put_gltf("m", TEXTURED("{'uri': 'images\\/d\\u00e9j%%C3%%A0%%20vu.png'}"));
    assert_textured();

    Bytes png;
    Error error;
    assert_true(asset_read("images/d\xc3\xa9j\xc3\xa0 vu.png", &png, &error));
    add_mapped_triangle();
    add_view(png.data, png.size, 0);
    put_gltf("m", TEXTURED("{'bufferView': 2}"));
    free(png.data);
    assert_textured();

    add_mapped_triangle(); // One red pixel, as a TGA.
    put_gltf("m", TEXTURED("{'uri': 'data:image/tga;base64,AAACAAAAAAAAAAAAAQABABgAAAD/AA=='}"));
    assert_textured();

    add_mapped_triangle();
    put_gltf("m", TEXTURED("{'uri': 'images/gone.png'}"));
    assert_contains(load(), "m.gltf: image 0: images/gone.png");
    assert_int_equal(mesh.parts[0].finish.color->image->width, 16);
}

TEST(numbers_and_text_are_read_in_any_locale_and_encoding)
{
    add_triangle();
    put_gltf(
        "m", TRIANGLE_MESH
        ",\r\n'nodes': [{'mesh': 0, 'name': 'T\\u00fcr\\ud83d\\udeaa', 'scale': [2.5, 1, 1]}]");
    Bytes text;
    Error error;
    assert_true(asset_read("m.gltf", &text, &error));
    put_json("m.gltf", "\xef\xbb\xbf%s", (const char *)text.data);
    free(text.data);
    assert_true(use_decimal_comma());
    const char *line = checked(gltf_file_check, scratch_path("m.gltf"));
    setlocale(LC_ALL, "C");
    assert_string_equal(
        line,
        "{\"format\":\"gltf\",\"triangles\":1,\"draws\":1,\"meshes\":1,\"joints\":0,\"clips\":0,"
        "\"box\":[0,0,0,2.5,1,0],\"nodes\":[\"T\xc3\xbcr\xf0\x9f\x9a\xaa\"],"
        "\"clip_boxes\":{},\"clip_seconds\":{}}\n");
}

TEST(a_bad_file_names_its_cause)
{
    static const char *const cases[][2] = {
        {"'extensionsRequired': ['KHR_draco_mesh_compression']", "Compression off"},
        {"'extensionsRequired': ['EXT_meshopt_compression']", "EXT_meshopt_compression"},
        {"'extensionsRequired': ['KHR_texture_basisu']", "PNG or JPEG"},
        {"'nodes': [{'children': [1]}, {'children': [0]}]", "its own ancestor"},
        {"'nodes': [{'mesh': 4}]", "out of range"},
        {"'nodes': [{'scale': [1, 1e20, 1]}]", "nodes' scales"},
        {"'nodes': [{'scale': [1e8, 1, 1], 'children': [1]}, {'scale': [1e8, 1, 1]}]", "10^9"},
        {"'nodes': [{'name': 'a' 'mesh'}]]", "line 1"},
        {"'nodes': []", "its scene is empty"},
        {ONE_NODE "," MESH("'attributes': {'POSITION': 1}"), "positions isn't a number"},
        {ONE_NODE "," MESH("'attributes': {'POSITION': 2}"), "should have 3 numbers"},
        {ONE_NODE "," MESH("'attributes': {'POSITION': 0}, 'indices': 2"), "past the end"},
        {"'nodes': [{'mesh': 0, 'skin': 0}], 'skins': [{'joints': [0]}]," MESH(
             "'attributes': {'POSITION': 0, 'JOINTS_0': 3, 'WEIGHTS_0': 3}"),
         "its skin lacks"},
        {"'nodes': [{}], 'animations': [{'name': 'Go', 'samplers': [{'input': 2, 'output': 0}], "
         "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'scale'}}]}]",
         "clip \"Go\": its times go backward"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        add_triangle();
        FLOATS(3, 0, 0, 0, NAN, 0, 0, 0, 1, 0);
        add_accessor(VIEW(uint8_t, 0, 3, 1), BYTE, "SCALAR", 3, "");
        FLOATS(4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1);
        put_gltf("m", "%s", cases[i][0]);
        assert_refused(cases[i][1]);
    }
    add_accessor(VIEW(float, 0, 0, 0), FLOAT, "VEC3", 2, "");
    put_gltf("m", ONE_NODE "," TRIANGLE_MESH);
    assert_refused("accessor 0 is empty, or lies outside");
    put_json("m data.bin", "ab");
    assert_refused("buffer 0 is cut short");
    remove(scratch_path("m data.bin"));
    assert_refused("m data.bin");
    put_json("m.gltf", "glTF\2");
    assert_refused("it is cut short");
    put_json("m.gltf", "{'asset': {'version': '1.0'}}");
    assert_refused("glTF 1");
    put_json("m.gltf", "version https://git-lfs.github.com/spec/v1");
    assert_refused("it isn't a .glb or .gltf file");
}

TEST(an_oversized_model_is_refused_and_shows_the_placeholder)
{
    add_json(accessors, "{'componentType': 5126, 'type': 'VEC3', 'count': 9000000}");
    put_gltf("m", ONE_NODE "," TRIANGLE_MESH);
    assert_contains(load(), "m.gltf: mesh \"\": it has over 2097152 triangles");
    assert_int_equal(mesh.indices_count, 36);
    assert_non_null(mesh.parts[0].image.pixels);

    add_json(accessors, "{'componentType': 5126, 'type': 'VEC3', 'count': 4000000000}");
    put_gltf("m", ONE_NODE "," TRIANGLE_MESH);
    assert_refused("over 67108864 numbers");
}

TEST(shape_keys_give_a_warning)
{
    add_triangle();
    put_gltf("m", ONE_NODE "," MESH("'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 0}]"));
    assert_contains(load(), "m.gltf: its shape keys (morph targets) aren't applied");
    assert_int_equal(mesh.indices_count, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        READ(indices_of_each_size_strips_and_fans_all_face_the_front),
        READ(accessors_may_be_interleaved_sparse_and_normalised),
        READ(nodes_share_a_mesh_and_a_mirror_keeps_its_front),
        READ(colours_are_linear_and_materials_that_differ_only_in_them_share_a_part),
        READ(an_image_may_be_a_file_a_data_uri_or_in_the_buffer),
        READ(numbers_and_text_are_read_in_any_locale_and_encoding),
        READ(a_bad_file_names_its_cause),
        READ(an_oversized_model_is_refused_and_shows_the_placeholder),
        READ(shape_keys_give_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
