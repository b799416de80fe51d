// MagicaVoxel's files: what is read from them, and what is refused.
#include "test.h"

#include "math/random.h"
#include "voxel/vox_file.h"

enum { HEADER_BYTES = 20, NO_LAYER = -1 };

// The fixture being written, and what it last parsed as.
static uint8_t data[1 << 14];
static int size, chunk_start;
static VoxFile file;
static Error error;

static void set_int(int at, int value)
{
    for (int i = 0; i < 4; i++) {
        data[at + i] = (uint8_t)((uint32_t)value >> 8 * i);
    }
}

// Keeps the sizes of MAIN and of the open chunk right, so that a fixture is whole at any point.
static void put(const void *bytes, size_t count)
{
    assert_true(size + count <= sizeof data);
    memcpy(data + size, bytes, count);
    size += (int)count;
    set_int(HEADER_BYTES - 4, size - HEADER_BYTES);
    set_int(chunk_start + 4, size - chunk_start - 12);
}

#define PUT(...) put_ints((int[]){__VA_ARGS__}, COUNT(((int[]){__VA_ARGS__})))
static void put_ints(const int *values, int count)
{
    for (int i = 0; i < count; i++) {
        put("....", 4);
        set_int(size - 4, values[i]);
    }
}

// From "key=value,key=value".
static void put_dictionary(const char *text)
{
    PUT(count_occurrences(text, "="));
    while (*text) {
        const size_t length = strcspn(text, "=,");
        PUT((int)length);
        put(text, length);
        text += length + (text[length] != '\0');
    }
}

static void begin_file(void)
{
    memcpy(data, (uint8_t[HEADER_BYTES]){"VOX \xC8\0\0\0MAIN"}, HEADER_BYTES);
    size = HEADER_BYTES;
}

static void chunk(const char *id)
{
    chunk_start = size;
    put(id, 4);
    PUT(0, 0);
}

static void put_size(int x, int y, int z)
{
    chunk("SIZE");
    PUT(x, y, z);
}

// Each voxel is four bytes: x, y, z and colour.
static void put_voxels(int count, const void *voxels)
{
    chunk("XYZI");
    PUT(count);
    put(voxels, (size_t)count * 4);
}

// A model of one voxel, at the origin.
static void put_dot(uint8_t color)
{
    put_size(1, 1, 1);
    put_voxels(1, (uint8_t[]){0, 0, 0, color});
}

static void node(const char *kind, int id, const char *attributes)
{
    chunk(kind);
    PUT(id);
    put_dictionary(attributes);
}

static void transform(int id, int child, int layer, const char *attributes, const char *keyframe)
{
    node("nTRN", id, attributes);
    PUT(child, -1, layer, 1);
    put_dictionary(keyframe);
}

static void group(int id, const char *attributes, int count, const int *children)
{
    node("nGRP", id, attributes);
    PUT(count);
    put_ints(children, count);
}

static void shape(int id, int model)
{
    node("nSHP", id, "");
    PUT(1, model);
    put_dictionary("");
}

// From a copy of the exact size, so that a sanitizer sees any read past the end.
static bool parse(void)
{
    const Bytes bytes = {malloc((size_t)MAX(size, 1)), (size_t)size};
    memcpy(bytes.data, data, bytes.size);
    free(file.cells);
    error.text[0] = '\0';
    const bool parsed = vox_parse(bytes, &file, &error);
    free(bytes.data);
    assert_true(parsed || (error.text[0] && !file.cells && !file.cells_count && !file.models));
    return parsed;
}

static void assert_cells(int count)
{
    parse();
    assert_string_equal(error.text, "");
    assert_int_equal(file.cells_count, count);
}

static void assert_refused(const char *cause)
{
    assert_false(parse());
    assert_contains(error.text, cause);
}

static void assert_at(int index, int x, int y, int z)
{
    assert_int_equal(file.cells[index].x, x);
    assert_int_equal(file.cells[index].y, y);
    assert_int_equal(file.cells[index].z, z);
}

static void assert_summary(const char *expected)
{
    stdout_begin();
    vox_print_summary(&file);
    assert_contains(stdout_end(), expected);
}

TEST(a_model_may_be_256_wide_and_centres_on_its_pivot)
{
    begin_file();
    put_size(256, 256, 201);
    put_voxels(3, (uint8_t[]){0, 0, 0, 2, 255, 128, 200, 216, 9, 9, 9, 0});
    put_dot(1); // With no scene graph, this is a later frame.
    assert_cells(2);
    assert_at(0, -128, -128, -100), assert_at(1, 127, 0, 100);
    assert_summary("{\"format\": \"vox\", \"models\": 2, \"voxels\": 2, \"size\": [256, 129, 201], "
                   "\"position_sum\": [-1, -128, 0], \"rgb_sum\": [493, 255, 204]}\n");
}

TEST(models_may_be_absent_or_empty)
{
    begin_file();
    assert_cells(0);
    put_size(0, 0, 0), put_voxels(0, ""), assert_cells(0);
    assert_summary("\"models\": 1, \"voxels\": 0, \"size\": [0, 0, 0]");
}

TEST(the_default_palette_is_a_cube_and_four_ramps)
{
    static const Color EXPECTED[][2] = {
        {1, 0xffffff},   {2, 0xffffcc},   {7, 0xffccff},   {37, 0xccffff},  {215, 0x000033},
        {216, 0xee0000}, {218, 0xbb0000}, {226, 0x00ee00}, {245, 0x000011}, {255, 0x111111},
    };
    for (int i = 0; i < COUNT(EXPECTED); i++) {
        begin_file();
        put_dot((uint8_t)EXPECTED[i][0]);
        assert_cells(1);
        assert_int_equal(file.cells[0].color, EXPECTED[i][1]);
    }
}

// Has every kind of chunk, and an unknown one whose child must not be read.
static void put_scene(void)
{
    begin_file();
    put_size(2, 1, 1);
    chunk("what");
    put("XYZI\0\0\0\0\0\0\0\0", 12);
    set_int(chunk_start + 4, 0), set_int(chunk_start + 8, 12);
    put_voxels(2, (uint8_t[]){0, 0, 0, 1, 1, 0, 0, 255});
    shape(4, 0);
    transform(0, 1, NO_LAYER, "", "_r=17,_t=1000 0 0"); // A quarter turn: (x, y) to (-y, x).
    group(1, "", 2, (int[]){2, 3});
    transform(2, 4, 0, "_name=left,_hidden=0", "_t=10 20 30");
    transform(3, 4, 0, "", "_r=20,_t=10 20 30"); // Mirrored in x.
    node("LAYR", 0, "_hidden=0");
    node("MATL", 1, "_type=_metal,_emit=1");
    node("MATL", 255, "_type=_emit");
    node("MATL", 256, "_type=_emit");
    chunk("IMAP");
    put((uint8_t[256]){9, 8, 7}, 256);
    chunk("RGBA");
    for (int i = 0; i < 256; i++) {
        put((uint8_t[]){(uint8_t)i, 0x22, 0x33, 0x44}, 4);
    }
}

TEST(instances_are_moved_turned_mirrored_and_coloured)
{
    put_scene();
    assert_cells(4);
    assert_at(0, 979, 9, 30), assert_at(1, 979, 10, 30);
    assert_at(2, 979, 10, 30), assert_at(3, 979, 9, 30);
    assert_true(file.low[0] == 979 && file.low[1] == 9 && file.high[1] == 10);
    assert_int_equal(file.cells[0].color, 0x002233);
    assert_int_equal(file.cells[1].color, 0xfe2233);
    assert_true(!file.cells[0].glows && file.cells[1].glows);
}

// The format's own definition, on a point. False if `bits` isn't a rotation.
static bool turn_and_move(double *point, int bits, const int *offset)
{
    const int columns[] = {bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
    const double old[] = {point[0], point[1], point[2]};
    if (columns[0] == 3 || columns[1] == 3 || columns[0] == columns[1]) {
        return false;
    }
    for (int row = 0; row < 3; row++) {
        point[row] = (bits & 16 << row ? -1 : 1) * old[columns[row]] + offset[row];
    }
    return true;
}

TEST(all_48_rotations_work_inside_each_other)
{
    int valid = 0;
    for (int pair = 0; pair < 128 * 128; pair++) {
        char keyframe[32];
        begin_file();
        put_size(3, 6, 9);
        put_voxels(1, (uint8_t[]){2, 0, 8, 1});
        snprintf(keyframe, sizeof keyframe, "_t=100 -200 300,_r=%d", pair / 128);
        transform(0, 2, NO_LAYER, "", keyframe);
        snprintf(keyframe, sizeof keyframe, "_r=%d,_t=-10 20 40", pair % 128);
        transform(2, 3, NO_LAYER, "", keyframe);
        shape(3, 0);
        double centre[] = {2.5 - 1, 0.5 - 3, 8.5 - 4};
        if (turn_and_move(centre, pair % 128, (int[]){-10, 20, 40}) &&
            turn_and_move(centre, pair / 128, (int[]){100, -200, 300})) {
            assert_cells(1);
            assert_at(0, (int)floor(centre[0]), (int)floor(centre[1]), (int)floor(centre[2]));
            valid++;
        } else {
            assert_refused("rotation");
        }
    }
    assert_int_equal(valid, 48 * 48);
}

TEST(frame_0_shows_the_earliest_keyframes)
{
    begin_file();
    put_dot(1), put_dot(2), put_dot(7);
    node("nTRN", 0, "");
    PUT(1, -1, NO_LAYER, 2);
    put_dictionary("_f=7,_t=1 2 3"), put_dictionary("_f=16,_t=4 5 6");
    node("nSHP", 1, "");
    PUT(3, 0), put_dictionary("_f=5");
    PUT(1), put_dictionary("_f=2");
    PUT(2), put_dictionary("_f=9");
    assert_cells(1);
    assert_at(0, 1, 2, 3);
    assert_int_equal(file.cells[0].color, 0xffffcc);
}

// Nodes 0 and 2 lead to `child`, and node 3 is a shape.
static void put_chain(int child, int model, const char *keyframe)
{
    begin_file();
    put_dot(1);
    transform(0, 2, NO_LAYER, "", "_t=1 0 0");
    transform(2, child, NO_LAYER, "", keyframe);
    shape(3, model);
}

TEST(hidden_nodes_and_layers_hide_what_is_under_them)
{
    for (int hidden = 0; hidden < 4; hidden++) {
        put_chain(4, 0, "");
        group(4, "", 2, (int[]){5, 3});
        transform(5, 6, 6, hidden == 1 ? "_hidden=1" : "", "");
        group(6, hidden == 2 ? "_hidden=1" : "", 2, (int[]){3, 3});
        node("LAYR", hidden == 3 ? 6 : 7, "_hidden=1");
        assert_cells(hidden ? 1 : 3);
    }
}

TEST(a_broken_scene_is_refused_with_its_cause)
{
    put_chain(0, 0, ""), assert_refused("contains itself");
    put_chain(1, 0, ""), assert_refused("missing node");
    put_chain(-1, 0, ""), assert_refused("missing node");
    put_chain(3, 1, ""), assert_refused("missing model");
    put_chain(3, 0, "_t=1 2"), assert_refused("lacks a number");
    put_chain(3, 0, "_t=65536 0 0"), assert_refused("position is 65537");
    put_scene(), shape(4, 0), assert_refused("same id");
    put_scene(), shape(VOX_MAX_NODES, 0), assert_refused("node id");
    put_scene(), node("LAYR", VOX_MAX_LAYERS, ""), assert_refused("layer id");
    put_scene(), set_int(4, 300), assert_refused("version is 300");
    begin_file(), put_voxels(0, ""), assert_refused("no SIZE");
    begin_file(), put_size(1, 1, 1), assert_refused("no XYZI");
    put_voxels(1, (uint8_t[]){0, 1, 0, 1}), assert_refused("outside its model");
    begin_file(), put_size(1, 257, 1), assert_refused("size is 257");
}

// Each group holds the next one twice, so a small file shows 2^levels instances.
static void put_doublings(int levels, int voxels)
{
    begin_file();
    put_size(1, 1, 1);
    put_voxels(voxels, (uint8_t[4096]){0});
    for (int id = 0; id < levels; id++) {
        group(id, "", 2, (int[]){id + 1, id + 1});
    }
    shape(levels, 0);
}

TEST(absurd_scenes_are_refused)
{
    put_doublings(100, 0), assert_refused("number of nodes");
    put_doublings(15, 1024), assert_refused("number of voxels");
    put_doublings(VOX_MAX_DEPTH, 0), assert_refused("too deep");
}

TEST(a_file_cut_at_any_length_is_refused)
{
    put_scene();
    size++, assert_cells(4); // Padding after MAIN is no fault, nor is a MAIN with no size.
    put_scene(), set_int(HEADER_BYTES - 4, 0), assert_cells(4);
    put_scene();
    while (size-- > 0) {
        assert_refused(size < 4 ? "not a MagicaVoxel file" : "cut short");
    }
}

TEST(corrupt_bytes_never_crash)
{
    Random random = random_stream(1, "corruption");
    int refused = 0;
    for (int round = 0; round < 5000; round++) {
        put_scene();
        for (int flips = random_int(&random, 1, 3); flips > 0; flips--) {
            const int at = random_int(&random, 0, chunk_start + 12); // Any colour would be valid.
            data[at] = (uint8_t)random_bits(&random);
        }
        refused += !parse();
    }
    assert_in_range(refused, 1000, 4500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_may_be_256_wide_and_centres_on_its_pivot),
        cmocka_unit_test(models_may_be_absent_or_empty),
        cmocka_unit_test(the_default_palette_is_a_cube_and_four_ramps),
        cmocka_unit_test(instances_are_moved_turned_mirrored_and_coloured),
        cmocka_unit_test(all_48_rotations_work_inside_each_other),
        cmocka_unit_test(frame_0_shows_the_earliest_keyframes),
        cmocka_unit_test(hidden_nodes_and_layers_hide_what_is_under_them),
        cmocka_unit_test(a_broken_scene_is_refused_with_its_cause),
        cmocka_unit_test(absurd_scenes_are_refused),
        cmocka_unit_test(a_file_cut_at_any_length_is_refused),
        cmocka_unit_test(corrupt_bytes_never_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
