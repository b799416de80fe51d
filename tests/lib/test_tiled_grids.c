// Isometric, staggered and hexagonal maps. The places are those at which Tiled 1.8 draws.
#include "tiled_maps.h"

#include "math/random.h"

#define assert_at(v, expected_x, expected_y) \
    assert_near(glms_vec2_distance(v, VEC2(expected_x, expected_y)), 0, 1e-3)

#define ISOMETRIC "orientation='isometric'"
#define STAGGERED(axis, index) \
    "orientation='staggered' staggeraxis='" axis "' staggerindex='" index "'"
#define HEXAGONAL(axis, index) \
    "orientation='hexagonal' hexsidelength='4' staggeraxis='" axis "' staggerindex='" index "'"

// Each is 3 by 2 cells of 16 by 8.
static const struct {
    const char *attributes;
    vec2s size;
    vec2s corners[3];  // Of the cells (0, 0), (1, 0) and (2, 1).
    const char *order; // Of drawing, as indexes along the rows.
} grids[] = {
    {"orientation='orthogonal' renderorder='left-up'", {48, 16}, {{0}, {16}, {32, 8}}, "543210"},
    {ISOMETRIC " renderorder='left-up'", {40, 20}, {{8, 0}, {16, 4}, {16, 12}}, "031425"},
    {STAGGERED("y", "odd"), {56, 12}, {{0, 0}, {16, 0}, {40, 4}}, "012345"},
    {STAGGERED("y", "even"), {56, 12}, {{8, 0}, {24, 0}, {32, 4}}, "012345"},
    {STAGGERED("x", "odd"), {32, 20}, {{0, 0}, {8, 4}, {16, 8}}, "021354"},
    {STAGGERED("x", "even"), {32, 20}, {{0, 4}, {8, 0}, {16, 12}}, "102435"},
    {HEXAGONAL("y", "odd"), {56, 14}, {{0, 0}, {16, 0}, {40, 6}}, "012345"},
    {HEXAGONAL("y", "even"), {56, 14}, {{8, 0}, {24, 0}, {32, 6}}, "012345"},
    {HEXAGONAL("x", "odd"), {36, 20}, {{0, 0}, {10, 4}, {20, 8}}, "021354"},
    {HEXAGONAL("x", "even"), {36, 20}, {{0, 4}, {10, 0}, {20, 12}}, "102435"},
};

static void load_grid(const char *attributes, const char *inside)
{
    char text[2048];
    snprintf(text, sizeof text,
             "<map %s width='3' height='2' tilewidth='16' tileheight='8'>" XML_TILES "%s</map>",
             attributes, inside);
    load(text);
}

static void note_index(void *order, MapCell cell)
{
    char *text = order;
    text[strlen(text)] = (char)('0' + cell.y * 3 + cell.x);
}

TEST(cells_are_where_tiled_draws_them_and_in_its_order)
{
    for (int i = 0; i < COUNT(grids); i++) {
        load_grid(grids[i].attributes, "<objectgroup/>");
        const MapCell cells[] = {{0, 0}, {1, 0}, {2, 1}};
        for (int k = 0; k < COUNT(cells); k++) {
            assert_at(tiled_cell_box(&map, cells[k]).corner, grids[i].corners[k].x,
                      grids[i].corners[k].y);
        }
        const TiledBox whole = tiled_area_box(&map, tiled_map_area(&map));
        assert_at(whole.corner, 0, 0);
        assert_at(whole.size, grids[i].size.x, grids[i].size.y);
        char order[16] = "";
        tiled_visit(&map, tiled_map_area(&map), VEC2(-1e30f, -1e30f), VEC2(1e30f, 1e30f),
                    note_index, order);
        assert_string_equal(order, grids[i].order);
    }
}

TEST(a_point_is_inside_the_outline_of_its_cell)
{
    Random random = random_stream(1, "points");
    for (int i = 0; i < COUNT(grids); i++) {
        load_grid(grids[i].attributes, "<objectgroup/>");
        vec2s corners[6];
        const int count = tiled_cell_outline(&map, corners);
        assert_int_equal(count, map.orientation == TILED_HEXAGONAL ? 6 : 4);
        for (int n = 0; n < 2000; n++) {
            const vec2s point = glms_vec2(random_vec3(&random, 100));
            const MapCell cell = tiled_cell_at(&map, point);
            const vec2s inside = glms_vec2_sub(point, tiled_cell_box(&map, cell).corner);
            for (int k = 0; k < count; k++) {
                const vec2s side = glms_vec2_sub(corners[(k + 1) % count], corners[k]);
                assert_true(glms_vec2_cross(side, glms_vec2_sub(inside, corners[k])) > -1e-3f);
            }
            const MapCell again = tiled_cell_at(&map, tiled_cell_center(&map, cell));
            assert_memory_equal(&again, &cell, sizeof cell);
        }
        assert_false(tiled_area_has(tiled_map_area(&map), tiled_cell_at(&map, VEC2(NAN, 1e30f))));
    }
}

static const TiledArea wide = {-7, -4, 12, 9};

static void mark(void *marks, MapCell cell)
{
    assert_true(tiled_area_has(wide, cell));
    ((int *)marks)[(cell.y - wide.y) * wide.width + cell.x - wide.x]++;
}

TEST(a_visit_finds_what_brute_force_does)
{
    Random random = random_stream(1, "areas");
    for (int i = 0; i < COUNT(grids); i++) {
        load_grid(grids[i].attributes, "<objectgroup/>");
        for (int n = 0; n < 100; n++) {
            const vec2s low = glms_vec2_subs(glms_vec2(random_vec3(&random, 80)), 20);
            const vec2s high = glms_vec2_adds(low, random_float(&random, 0, 60));
            int marks[12 * 9] = {0};
            tiled_visit(&map, wide, low, high, mark, marks);
            for (int k = 0; k < COUNT(marks); k++) {
                const TiledBox box =
                    tiled_cell_box(&map, (MapCell){wide.x + k % 12, wide.y + k / 12});
                assert_int_equal(marks[k], box.corner.x <= high.x && box.corner.y <= high.y &&
                                               box.corner.x + box.size.x > low.x &&
                                               box.corner.y + box.size.y > low.y);
            }
        }
    }
}

TEST(isometric_objects_are_in_slanted_axes_and_their_tiles_stand_on_their_middle)
{
    load_grid(ISOMETRIC, "<objectgroup offsetx='100'><object id='1' gid='1' x='24' y='0'/>"
                         "<object id='2' x='8' y='8' width='8' height='8'/></objectgroup>");
    assert_int_equal(map.objects[0].id, 2); // It is higher in the picture.
    assert_at(map.objects[0].center, 116, 12);
    assert_at(map.objects[1].position, 140, 12);
    assert_at(map.objects[1].center, 140, 8);
    assert_at(tiled_object_quad(&map.objects[1]).corner, -8, -8);
}

TEST(hexagonal_tiles_turn_about_their_middle)
{
    // Bit 29 alone, bit 28 alone, and both with a flip along X.
    static const char layer[] = "<layer width='3' height='2'><data encoding='csv'>"
                                "536870913,268435457,2952790017,0,0,0</data></layer>";
    static const vec2s across[] = {{8, 13.8564f}, {-8, 13.8564f}, {16, 0}};
    load_grid(HEXAGONAL("y", "odd"), layer);
    for (int x = 0; x < 3; x++) {
        const TiledQuad quad =
            tiled_cell_quad(&map, (MapCell){x, 0}, tiled_cell(&map.layers[0], x, 0));
        assert_at(quad.across, across[x].x, across[x].y);
        assert_at(tiled_quad_point(quad, VEC2(0.5f, 0.5f)), 8 + 16 * (float)x, 4);
    }
    load_grid(STAGGERED("y", "odd"), layer); // Here the first is a flip, and the second nothing.
    assert_at(tiled_cell_quad(&map, (MapCell){0}, tiled_cell(&map.layers[0], 0, 0)).across, 0, 16);
    assert_false(tiled_cell(&map.layers[0], 1, 0).turn_120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(cells_are_where_tiled_draws_them_and_in_its_order, tear_down),
        cmocka_unit_test_teardown(a_point_is_inside_the_outline_of_its_cell, tear_down),
        cmocka_unit_test_teardown(a_visit_finds_what_brute_force_does, tear_down),
        cmocka_unit_test_teardown(
            isometric_objects_are_in_slanted_axes_and_their_tiles_stand_on_their_middle, tear_down),
        cmocka_unit_test_teardown(hexagonal_tiles_turn_about_their_middle, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
