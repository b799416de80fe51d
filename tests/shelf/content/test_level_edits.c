// Cells that play changes, beside a plain grid.
// Label: render
#include "files.h"
#include "screen.h"

enum { SIDE = 40, WIDTH = 128, HEIGHT = 72 };

#define TILESETS                                                                  \
    "'tilesets': [{'type': 'palette', 'tiles': [{'id': 9, 'color': '#ff0000'}]}," \
    "{'path': 'tiles.png', 'tiles': [{'id': 4, 'x': 0, 'y': 0, 'w': 4, 'h': 4},"  \
    "{'id': 2, 'x': 0, 'y': 0, 'w': 1, 'h': 1}]}]"

typedef struct {
    bool solid;
    LevelBlock block;
} GridCell;

static GridCell grid[SIDE][SIDE][SIDE];
static Random dice;

static void enter_cells(const char *cells)
{
    put_image("tiles.png", "rgby mcwr gbym cwrg");
    put_json("levels/quarry.json",
             "{" TILESETS ", 'layers': [{'parts': [{'tileset': 1, 'size': 4096, 'cells': [%s]}]}]}",
             cells);
    enter_level("quarry");
}

// Fills a cube with cells of all sizes, and returns the end of their text.
static char *add_cells(char *end, int x, int y, int z, int size)
{
    if (size > 16 || (size > 1 && random_int(&dice, 0, 99) < 28)) {
        const int half = size / 2;
        for (int i = 0; i < 8; i++) {
            end = add_cells(end, x + i % 2 * half, y + i / 2 % 2 * half, z + i / 4 * half, half);
        }
        return end;
    }
    if (random_int(&dice, 0, 2) == 0) {
        return end;
    }
    const int top = random_int(&dice, 0, 2) * 2;
    const LevelBlock block = {{4, 4, 0, 2, top}, 1, top != 0};
    for (int i = 0; i < size * size * size; i++) {
        grid[x + i % size][y + i / size % size][z + i / size / size] = (GridCell){true, block};
    }
    return end + sprintf(end, "{'x':%d,'y':%d,'z':%d,'size':%d,'floor':%s,'faces':[4,4,0,2,%d,0]},",
                         x, y, z, size, top ? "true" : "false", top);
}

static void enter_random_level(uint32_t seed)
{
    static char cells[1 << 16];
    begin_with_saves(1, SCENE_EMPTY, scratch_path("."));
    dice = (Random){seed};
    memset(grid, 0, sizeof grid);
    *add_cells(cells, 0, 0, 0, 32) = '\0';
    enter_cells(cells);
    ADD(spawn_at(world, VEC3(16, 16, 16)), Camera, .height = 60);
}

// A few that are near each other. Some are outside the file's cells.
static void edit_at_random(void)
{
    static const LevelBlock blocks[] = {{{9, 9, 9, 9, 9, 9}}, {{2, 4, 0, 4, 2, 4}, 1, true}, {{0}}};
    int at[3];
    for (int i = 0; i < 3 * 8; i++) {
        at[i % 3] = i < 3 ? random_int(&dice, 0, SIDE - 1)
                          : clamp_int(at[i % 3] + random_int(&dice, -1, 1), 0, SIDE - 1);
        if (i % 3 == 2) {
            const int kind = random_int(&dice, -3, COUNT(blocks) - 1);
            const vec3s point = {(float)at[0], (float)at[1] + 0.5f, (float)at[2] + 0.99f};
            assert_true(kind < 0 ? level_clear(game, point) : level_set(game, point, blocks[kind]));
            grid[at[0]][at[1]][at[2]] = kind < 0 ? (GridCell){0} : (GridCell){true, blocks[kind]};
        }
    }
}

static void assert_column_is_the_grids(int x, int z)
{
    int top = -1;
    int floor = -1;
    for (int y = 0; y < SIDE; y++) {
        const GridCell *cell = &grid[x][y][z];
        const vec3s middle = {(float)x + 0.5f, (float)y + 0.5f, (float)z + 0.5f};
        LevelBlock block;
        assert_int_equal(level_get(game, middle, &block), cell->solid);
        assert_memory_equal(block.faces, cell->block.faces, sizeof block.faces);
        assert_true(block.tileset == cell->block.tileset && block.floor == cell->block.floor);
        assert_int_equal(collide_is_clear(game, convex_sphere(middle, 0.4f), LAYER_LEVEL),
                         !cell->solid);
        top = cell->solid ? y + 1 : top;
        const bool has_room = (y + 1 >= SIDE || !grid[x][y + 1][z].solid) &&
                              (y + 2 >= SIDE || !grid[x][y + 2][z].solid);
        floor = cell->block.floor && has_room ? y + 1 : floor;
    }
    const vec3s above = {(float)x + 0.5f, 100, (float)z + 0.5f};
    const Hit hit = collide_ray(game, above, VEC3(0, -1, 0), INFINITY, LAYER_LEVEL);
    assert_near(hit.entity ? hit.point.y : -1, top, 1e-3);
    assert_int_equal(level_is_walkable(game, above, above, 0.2f), floor >= 0);
}

static void assert_edited_columns_are_the_grids(void)
{
    for (int i = 0; i < world->level.edits_count; i++) {
        assert_column_is_the_grids(world->level.edits[i].x, world->level.edits[i].z);
        assert_column_is_the_grids(world->level.edits[i].z, world->level.edits[i].y);
    }
}

TEST(reading_and_collision_follow_edits_rewinds_and_saves)
{
    static GridCell earlier_grid[SIDE][SIDE][SIDE];
    static World earlier;
    for (uint32_t seed = 1; seed <= 3; seed++) {
        enter_random_level(seed);
        for (int i = 0; i < 5; i++) {
            edit_at_random();
        }
        assert_edited_columns_are_the_grids();
        earlier = *world;
        memcpy(earlier_grid, grid, sizeof grid);
        const uint64_t version = colliders_version(game);
        assert_true(world_save(game, "slot"));
        const uint64_t hash = game_hash(game);

        for (int i = 0; i < 5; i++) {
            edit_at_random();
        }
        assert_edited_columns_are_the_grids();
        assert_int_not_equal(colliders_version(game), version);

        *world = earlier;
        memcpy(grid, earlier_grid, sizeof grid);
        assert_int_equal(colliders_version(game), version);
        assert_edited_columns_are_the_grids();

        begin_with_saves(2, SCENE_EMPTY, scratch_path("."));
        assert_true(world_load(game, "slot"));
        assert_int_equal(game_hash(game), hash);
        assert_int_equal(colliders_version(game), version);
        assert_edited_columns_are_the_grids();
    }
}

static uint64_t sum_of_faces(const Vertex *vertices, const uint32_t *indices, int count)
{
    uint64_t sum = 0;
    for (int i = 0; i < count; i += 3) {
        uint64_t hash = 0;
        for (int k = 0; k < 3 && indices[i] != indices[i + 1]; k++) {
            const uint8_t *vertex = (const uint8_t *)&vertices[indices[i + k]];
            hash = hash_number(hash, hash_bytes(vertex, sizeof(Vertex)) + indices[i + k] % 4);
        }
        sum += hash;
    }
    return sum;
}

static void assert_the_gpu_has_a_fresh_meshs_faces(void)
{
    draw(16, 9, QUALITY_LOW);
    const LevelArt *art = &game->resources->levels.art;
    const Mesh *mesh = &game->resources->meshes.renderer.meshes[art->mesh];
    const int count = mesh->ranges[0].index_count;
    glBindVertexArray(mesh->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->buffers[0]);
    const GLsizeiptr room = art->room;
    const uint64_t sum = sum_of_faces(
        glMapBufferRange(GL_ARRAY_BUFFER, 0, room * 4 * (int)sizeof(Vertex), GL_MAP_READ_BIT),
        glMapBufferRange(GL_ELEMENT_ARRAY_BUFFER, 0, room * 6 * 4, GL_MAP_READ_BIT), count);
    glUnmapBuffer(GL_ARRAY_BUFFER);
    glUnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);

    LevelArt other = {0};
    MeshData fresh = level_mesh(&other, level_data(game));
    assert_int_equal(sum, sum_of_faces(fresh.vertices, fresh.indices, fresh.indices_count));
    const Box all = mesh_data_bounds(&fresh);
    assert_true(glms_vec3_eqv(box_around(all, mesh->bounds).half, mesh->bounds.half));
    mesh_data_free(&fresh);
    level_art_free(&other);
}

TEST(the_mesh_follows_edits_and_rewinds)
{
    static World earlier;
    enter_random_level(4);
    assert_the_gpu_has_a_fresh_meshs_faces();
    const int first_room = game->resources->levels.art.room;
    for (int i = 0; i < 30; i++) {
        if (i % 5 == 0) {
            earlier = *world;
        }
        if (i % 5 == 2) {
            *world = earlier;
        } else {
            edit_at_random();
        }
        assert_the_gpu_has_a_fresh_meshs_faces();
    }
    for (int i = 0; i < 2000; i++) {
        level_set(game, VEC3((float)i * 2, 50, 0), (LevelBlock){{9, 9, 9, 9, 9, 9}});
    }
    assert_the_gpu_has_a_fresh_meshs_faces();
    assert_true(game->resources->levels.art.room > first_room); // The spare room ran out.
    level_restore(game);
    assert_the_gpu_has_a_fresh_meshs_faces();
}

static void look_at_cube(float pitch, float yaw, uint32_t pixels[HEIGHT][WIDTH])
{
    entity_destroy(world, entity_with(world, HAS_CAMERA));
    const Builder camera = spawn(world);
    ADD(camera, Transform, {4, 4, 4}, rotation_degrees(pitch, yaw, 0));
    ADD(camera, Camera, .height = 9);
    world->sky = (Sky){.sky = 0xffffff, .bounce = 0xffffff, .background = 0x101010};
    transform_update(world);
    draw(WIDTH, HEIGHT, QUALITY_LOW);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

TEST(a_cell_that_is_dug_inside_looks_the_same_from_every_side)
{
    static uint32_t before[HEIGHT][WIDTH], after[HEIGHT][WIDTH];
    enter_cells("{'x': 0, 'y': 0, 'z': 0, 'size': 8, 'faces': [4, 4, 4, 4, 4, 4]}");
    static const vec2s angles[] = {{0, 0}, {0, 90}, {0, 180}, {0, 270}, {-90, 0}, {90, 0}};
    for (int i = 0; i < COUNT(angles); i++) {
        level_restore(game);
        look_at_cube(angles[i].x, angles[i].y, before);
        assert_true(level_clear(game, VEC3(1, 6, 1)) && level_clear(game, VEC3(6, 1, 6)));
        look_at_cube(angles[i].x, angles[i].y, after);
        assert_int_not_equal(before[10][40], before[10][60]);
        for (int k = 0; k < 64; k++) { // The middle of each unit.
            assert_int_equal(after[8 + k / 8 * 8][36 + k % 8 * 8],
                             before[8 + k / 8 * 8][36 + k % 8 * 8]);
        }
    }
}

TEST(a_buried_face_with_no_tile_is_no_hole_once_it_is_dug_free)
{
    enter_cells("{'x': 0, 'y': 0, 'z': 0, 'size': 4, 'faces': [0, 0, 0, 0, 4, 0]}");
    assert_true(level_clear(game, VEC3(1, 1, 1)));
    LevelArt art = {0};
    MeshData mesh = level_mesh(&art, level_data(game));
    assert_int_equal(mesh.indices_count / 6, 4 + 6); // The top, in quarters, and the hollow.
    mesh_data_free(&mesh);
    level_art_free(&art);
}

static PFNGLBUFFERSUBDATAPROC real_upload;
static GLsizeiptr uploaded;

static void GLAD_API_PTR count_upload(GLenum target, GLintptr at, GLsizeiptr size, const void *data)
{
    uploaded += size;
    real_upload(target, at, size, data);
}

TEST(an_edit_costs_little_of_a_large_level)
{
    enter_cells("{'x': 0, 'y': 0, 'z': 0, 'size': 2048, 'faces': [4, 4, 4, 4, 4, 4]}");
    for (int i = 0; i < 100 * 100; i++) {
        const int row = i / 100;
        level_set(game, VEC3((float)(i % 100 * 2), 2048, (float)(row * 2)),
                  (LevelBlock){{9, 9, 9, 9, 9, 9}});
    }
    draw(16, 9, QUALITY_LOW);
    const int room = game->resources->levels.art.room;
    const int nodes = level_data(game)->solid.nodes_count;
    assert_true(level_clear(game, VEC3(101, 2047, 101)));
    assert_in_range(level_data(game)->solid.nodes_count - nodes, 1, OCTREE_DEPTH);
    real_upload = glad_glBufferSubData;
    glad_glBufferSubData = count_upload;
    draw(16, 9, QUALITY_LOW);
    glad_glBufferSubData = real_upload;
    assert_int_equal(game->resources->levels.art.room, room);
    assert_in_range(uploaded / 4 / (int)sizeof(Vertex), 1, room / 10);
}

TEST(what_cannot_be_done_is_refused_and_changes_nothing)
{
    assert_false(level_set(game, VEC3(0), (LevelBlock){0}));
    enter_cells("");
    const uint64_t hash = game_hash(game);
    const vec3s nowhere[] = {{-0.5f, 0, 0}, {0, MAX_OCTREE_SIZE, 0}, {NAN}, {0, 0, INFINITY}};
    for (int i = 0; i < COUNT(nowhere); i++) {
        assert_false(level_set(game, nowhere[i], (LevelBlock){0}));
        assert_false(level_get(game, nowhere[i], NULL));
    }
    stderr_begin();
    const bool set = level_set(game, VEC3(0), (LevelBlock){{4}}) ||
                     level_set(game, VEC3(0), (LevelBlock){{4}, 2});
    assert_contains(stderr_end(), "levels/quarry.json has no tile 4 in tilesets[0]");
    assert_false(set);
    assert_true(level_clear(game, VEC3(0))); // It is clear already, which takes no room.
    assert_int_equal(game_hash(game), hash);

    for (int i = 0; i < MAX_LEVEL_EDITS; i++) {
        const int row = i / 128;
        assert_true(level_set(game, VEC3((float)(i % 128), 0, (float)row), (LevelBlock){0}));
    }
    stderr_begin();
    const bool fitted = level_set(game, VEC3(0, 1, 0), (LevelBlock){0});
    assert_contains(stderr_end(), "raise MAX_LEVEL_EDITS");
    assert_false(fitted || level_get(game, VEC3(0, 1, 0), NULL));
    assert_true(level_clear(game, VEC3(0)) && !level_get(game, VEC3(0), NULL));

    enter_level(world->level.name);
    assert_string_equal(world->level.name, "quarry");
    assert_false(level_get(game, VEC3(1, 0, 0), NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(reading_and_collision_follow_edits_rewinds_and_saves),
        FILED(the_mesh_follows_edits_and_rewinds),
        FILED(a_cell_that_is_dug_inside_looks_the_same_from_every_side),
        FILED(a_buried_face_with_no_tile_is_no_hole_once_it_is_dug_free),
        FILED(an_edit_costs_little_of_a_large_level),
        FILED(what_cannot_be_done_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
