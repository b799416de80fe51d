// The octree and the level's mesher, against plain lists and grids of the same random cubes.
#include "memory_files.h"

#include "level/level_art.h"
#include "math/random.h"

enum { SIDE = 16, CUBES = 60, ROUNDS = 60 };

static Random dice;
static Octree tree;
static OctreeCube cubes[CUBES];
static bool stays[CUBES];

static OctreeCube random_cube(int id)
{
    static const int sizes[] = {1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 8};
    OctreeCube cube = {.size = RANDOM_PICK(&dice, sizes), .id = id};
    for (int axis = 0; axis < 3; axis++) {
        cube.corner[axis] = cube.size * random_int(&dice, 0, SIDE / cube.size - 1);
    }
    return cube;
}

// Where two overlap, the larger stays, or else the later.
static void scatter_cubes(void)
{
    octree_free(&tree);
    for (int i = 0; i < CUBES; i++) {
        cubes[i] = random_cube(i);
        stays[i] = true;
        bool alone = true;
        for (int j = 0; j < i; j++) {
            if (box_overlaps(cube_box(cubes[i]), cube_box(cubes[j]))) {
                stays[cubes[j].size > cubes[i].size ? i : j] = false;
                alone = false;
            }
        }
        assert_int_equal(octree_add(&tree, cubes[i]), alone);
    }
}

// In quarters of a unit, so that many only touch a cube.
static Box random_box(void)
{
    Box box;
    for (int axis = 0; axis < 3; axis++) {
        box.center.raw[axis] = (float)random_int(&dice, -8, 4 * SIDE + 8) / 4;
        box.half.raw[axis] = (float)random_int(&dice, 1, 12) / 4;
    }
    return box;
}

TEST(a_search_finds_what_a_plain_scan_does)
{
    int total = 0;
    for (int round = 0; round < 50 * ROUNDS; round++) {
        if (round % 50 == 0) {
            scatter_cubes();
        }
        const Box area = random_box();
        int visits[CUBES] = {0};
        OctreeSearch search;
        octree_search(&search, &tree, area);
        for (OctreeCube cube; octree_next(&search, &cube); total++) {
            assert_memory_equal(&cube, &cubes[cube.id], sizeof cube);
            visits[cube.id]++;
        }
        for (int i = 0; i < CUBES; i++) {
            assert_int_equal(visits[i], stays[i] && box_overlaps(area, cube_box(cubes[i])));
        }
    }
    assert_true(total > 1000);
}

TEST(a_ray_or_a_box_stops_where_a_plain_scan_does)
{
    int hits = 0;
    for (int round = 0; round < 100 * ROUNDS; round++) {
        if (round % 100 == 0) {
            scatter_cubes();
        }
        Box box = {glms_vec3_adds(random_vec3(&dice, SIDE), SIDE / 2.0f)};
        box.half = round % 2 ? VEC3(0) : glms_vec3_abs(random_vec3(&dice, 1));
        vec3s motion = glms_vec3_sub(random_box().center, box.center);
        motion.raw[round % 3] *= round % 5 ? 1 : 0;
        float first = INFINITY;
        for (int i = 0; i < CUBES; i++) {
            first = fminf(first, stays[i] ? box_cast(box, motion, cube_box(cubes[i])) : INFINITY);
        }
        const OctreeHit hit = octree_cast(&tree, box, motion);
        assert_int_equal(hit.share == INFINITY, first == INFINITY);
        if (first == INFINITY) {
            continue;
        }
        hits++;
        const Box target = cube_box(cubes[hit.cube.id]);
        assert_near(hit.share, first, 1e-5);
        assert_near(box_cast(box, motion, target), first, 1e-5);
        // It ends against the side that the normal names.
        const vec3s offset = glms_vec3_sub(vec3_along(box.center, motion, first), target.center);
        assert_near(glms_vec3_norm(hit.normal), first > 0, 0);
        assert_near(glms_vec3_dot(offset, hit.normal),
                    fabsf(glms_vec3_dot(glms_vec3_add(box.half, target.half), hit.normal)), 1e-3);
    }
    assert_true(hits > 1000);
}

TEST(a_ray_along_a_seam_still_hits)
{
    octree_free(&tree);
    assert_true(octree_cast(&tree, (Box){{1, 5, 1}}, VEC3(0, -9, 0)).share == INFINITY);
    const int far = MAX_OCTREE_SIZE - 2;
    for (int i = 0; i < 8; i++) {
        octree_add(&tree, (OctreeCube){{i / 4 * far + i % 2, 0, i / 2 % 2}, 1, i});
    }
    assert_near(octree_cast(&tree, (Box){{1, 5, 1}}, VEC3(0, -8, 0)).share, 0.5, 0);
    assert_near(octree_cast(&tree, (Box){{(float)far + 1, 5, 1}}, VEC3(0, -8, 0)).share, 0.5, 0);
    assert_true(octree_cast(&tree, (Box){{1, NAN, 1}}, VEC3(0, -8, 0)).share == INFINITY);
}

// The mesher's model: a small level as a list of cells, and as a grid of what can be seen.
enum { ROOM = 8, TILE_IDS = 3 };
static const int directions[FACE_COUNT][3] = {{0, 0, 1},  {0, 0, -1}, {1, 0, 0},
                                              {-1, 0, 0}, {0, 1, 0},  {0, -1, 0}};
typedef struct {
    OctreeCube cube;
    int ids[FACE_COUNT];
    bool visible;
} ModelCell;
typedef struct {
    ModelCell cells[ROOM * ROOM * ROOM];
    int count;
    bool seen[ROOM + 2][ROOM + 2][ROOM + 2]; // From -1.
    char layers[2][1 << 15];                 // The cells of a hidden one, and of a visible one.
} Model;

static void fill(Model *model, OctreeCube cube)
{
    if (cube.size == ROOM || (cube.size > 1 && random_chance(&dice, 0.6f))) {
        for (int i = 0; i < 8; i++) {
            const int half = cube.size / 2;
            fill(model,
                 (OctreeCube){{cube.corner[0] + i % 2 * half, cube.corner[1] + i / 2 % 2 * half,
                               cube.corner[2] + i / 4 * half},
                              half});
        }
        return;
    }
    if (random_chance(&dice, 0.15f)) {
        return;
    }
    ModelCell cell = {cube};
    const bool shown = random_chance(&dice, 0.95f);
    const bool faceless = random_chance(&dice, 0.05f);
    for (int face = 0; face < FACE_COUNT && !faceless; face++) {
        cell.ids[face] = 10 * random_int(&dice, 0, TILE_IDS);
        cell.visible |= shown && cell.ids[face];
    }
    model->cells[model->count++] = cell;
    const int *at = cube.corner;
    const int size = cube.size;
    for (int i = 0; i < size * size * size; i++) {
        model
            ->seen[1 + at[0] + i % size][1 + at[1] + i / size % size][1 + at[2] + i / size / size] =
            cell.visible;
    }
    sprintf(strchr(model->layers[shown], '\0'),
            "{'x':%d,'y':%d,'z':%d,'size':%d,'faces':[%d,%d,%d,%d,%d,%d]},", at[0], at[1], at[2],
            size, cell.ids[0], cell.ids[1], cell.ids[2], cell.ids[3], cell.ids[4], cell.ids[5]);
}

static bool is_exposed(const Model *model, OctreeCube cube, CellFace face)
{
    bool exposed = false;
    for (int i = 0; i < cube.size * cube.size * cube.size; i++) {
        const int *step = directions[face];
        exposed |= !model->seen[1 + cube.corner[0] + i % cube.size + step[0]]
                               [1 + cube.corner[1] + i / cube.size % cube.size + step[1]]
                               [1 + cube.corner[2] + i / cube.size / cube.size + step[2]];
    }
    return exposed;
}

// The area that a face's triangles cover, counting only those that turn outward and have its tile.
static float area_drawn(const MeshData *mesh, const ModelCell *cell, CellFace face)
{
    const vec3s normal = {(float)directions[face][0], (float)directions[face][1],
                          (float)directions[face][2]};
    const Box box = cube_box(cell->cube);
    const Box side = {vec3_along(box.center, normal, box.half.x),
                      vec3_along(box.half, glms_vec3_abs(normal), -box.half.x)};
    float area = 0;
    for (int i = 0; i < mesh->indices_count; i += 3) {
        const Vertex *corners[3];
        bool inside = true;
        for (int j = 0; j < 3 && inside; j++) {
            corners[j] = &mesh->vertices[mesh->indices[i + j]];
            inside = corners[j]->normal[face_axis(face)] == (face % 2 ? -127 : 127) &&
                     corners[j]->uv.x == (float)cell->ids[face] &&
                     box_overlaps(box_grown(side, 0.1f), (Box){corners[j]->position});
        }
        if (inside) {
            const vec3s a = glms_vec3_sub(corners[1]->position, corners[0]->position);
            const vec3s b = glms_vec3_sub(corners[2]->position, corners[0]->position);
            area += glms_vec3_dot(glms_vec3_cross(a, b), normal) / 2;
        }
    }
    return area;
}

TEST(the_mesh_has_just_the_faces_that_a_plain_grid_shows)
{
    int hidden = 0;
    for (int round = 0; round < ROUNDS / 3; round++) {
        Model *model = memory_new(sizeof(Model));
        fill(model, (OctreeCube){.size = ROOM});
        put_file("level",
                 "{'tilesets': [{'path': 'a.png', 'tiles': [{'id':30,'x':30,'y':0,'w':4,'h':4},"
                 "{'id':10,'x':10,'y':0,'w':4,'h':4}, {'id':20,'x':20,'y':0,'w':4,'h':4}]}],"
                 "'layers': [{'visible': false, 'parts': [{'size': 8, 'cells': [%s]}]},"
                 "{'parts': [{'size': 8, 'cells': [%s]}]}]}",
                 model->layers[0], model->layers[1]);
        LevelData level;
        Error error;
        assert_true(level_read("level", read_from_memory, &level, &error));
        LevelArt art = {0};
        MeshData mesh = level_mesh(&art, &level);
        int faces = 0;
        for (int i = 0; i < model->count * FACE_COUNT; i++) {
            const ModelCell *cell = &model->cells[i / FACE_COUNT];
            const CellFace face = (CellFace)(i % FACE_COUNT);
            const bool wanted = cell->visible && cell->ids[face];
            const bool shows = wanted && is_exposed(model, cell->cube, face);
            assert_near(area_drawn(&mesh, cell, face), shows * cell->cube.size * cell->cube.size,
                        0);
            faces += shows;
            hidden += wanted && !shows && cell->cube.size > 1;
        }
        assert_int_equal(mesh.indices_count, 6 * faces);
        assert_int_equal(level.faces, faces);
        mesh_data_free(&mesh);
        level_art_free(&art);
        level_free(&level);
        free(model);
    }
    assert_true(hidden > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_finds_what_a_plain_scan_does),
        cmocka_unit_test(a_ray_or_a_box_stops_where_a_plain_scan_does),
        cmocka_unit_test(a_ray_along_a_seam_still_hits),
        cmocka_unit_test(the_mesh_has_just_the_faces_that_a_plain_grid_shows),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    octree_free(&tree);
    return failures;
}
