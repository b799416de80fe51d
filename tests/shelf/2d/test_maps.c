// Maps as colliders, tiles that change in play, and maps that are made in code.
#include "files.h"

#include "base/memory.h"
#include "snapshot.h"

enum { WALL = 1, GRASS, SPIKES, PLAIN }; // The tiles of write_map(), and of MAP_MADE.

static Hit ray_down(float x, float y)
{
    colliders_refresh(game);
    return collide_ray(game, VEC3(x, y), VEC3(0, -1), 100, ~0U);
}

// By the entities that a query names, as a game would tell them.
static uint32_t layers_at(float x, float y)
{
    Entity found[8];
    uint32_t layers = 0;
    colliders_refresh(game);
    const Convex dot = convex_flat(convex_sphere(VEC3(x, y), 0.05f));
    for (int i = collide_overlap(game, dot, ~0U, found, COUNT(found)) - 1; i >= 0; i--) {
        layers |= world->collide[found[i]].layer;
    }
    return layers;
}

static uint32_t layers_in(Entity map, MapCell cell)
{
    const vec3s center = tilemap_cell_center(game, map, cell);
    return layers_at(center.x, center.y);
}

static Entity spawn_text(const char *text)
{
    write_file("map.tmx", text, strlen(text));
    game_drop_caches(game);
    world_clear(world);
    return tilemap_spawn(game, MAP_TEST, VEC3(0), NULL);
}

// A map of one cell of 8 by 8. Tile 1 is a wall with these shapes.
static void spawn_shapes(const char *shapes, unsigned gid, const char *objects)
{
    char text[2048];
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
             "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='quarters.png'/>"
             "<tile id='0' type='wall'><objectgroup>%s</objectgroup></tile></tileset>"
             "<layer width='1' height='1'><data encoding='csv'>%u</data></layer>"
             "<objectgroup>%s</objectgroup></map>",
             shapes, gid, objects);
    assert_true(spawn_text(text));
}

TEST(a_map_is_one_collider_with_a_child_for_each_layer)
{
    write_map(
        LAYER("", "1,1,0,1073741827,1,1,3,4") // The first spikes hang upside down.
        "<objectgroup><object id='1' type='wall' x='40' width='2' height='6'/></objectgroup>");
    const Entity map = tilemap_spawn(game, MAP_TEST, VEC3(100, 0), NULL);
    assert_int_equal(world->count, 1 + 2);
    assert_int_equal(layers_at(107.5f, -7.5f), LAYER_WALL);
    assert_int_equal(layers_at(110, -7.5f), LAYER_SPIKES);
    assert_int_equal(layers_at(110, -6.5f), 0);
    assert_int_equal(layers_at(114, -0.5f), LAYER_SPIKES);
    assert_int_equal(layers_at(114, -7.5f), 0);
    assert_int_equal(layers_at(141, -5), LAYER_WALL);
    assert_string_equal(tilemap_tile_at(game, map, VEC3(110, -5))->type, "spikes");
    assert_null(tilemap_tile_at(game, map, VEC3(99, -5)));
    assert_null(tilemap_tile_at(game, map, VEC3(NAN, 1e30f)));
    assert_near(tilemap_bounds(game, map).center.x, 108, 0);

    ColliderList found = {0};
    Box bounds;
    assert_near(tilemap_terrain.measure(game, &bounds), 4, 0);
    tilemap_terrain.find(game, bounds, ~0U, &found);
    int runs = 0;
    for (int i = 0; i < found.list_count; i++) {
        runs += i == 0 || found.list[i].entity != found.list[i - 1].entity;
        assert_int_equal(world->node[found.list[i].entity].parent, map);
    }
    assert_int_equal(found.list_count, 7);
    assert_int_equal(runs, 2);
    free(found.list);

    transform_set_position(world, map, VEC3(0));
    assert_int_equal(layers_at(7.5f, -7.5f), LAYER_WALL);
    entity_destroy(world, map);
    assert_int_equal(world->count, 0);
    assert_int_equal(layers_at(7.5f, -7.5f), 0);
}

TEST(a_slope_follows_each_flip)
{
    static const char slope[] = "<object><polygon points='0,8 8,4 8,8'/></object>";
    spawn_shapes(slope, 1, "");
    const Hit hit = ray_down(2, 1);
    assert_near(hit.point.y, -7, 1e-2);
    assert_near(hit.normal.x / hit.normal.y, -0.5, 1e-2);
    for (unsigned flips = 0; flips < 8; flips++) {
        spawn_shapes(slope, 1 | flips << 29, "");
        for (int i = 0; i < 64; i++) {
            const int row = i / 8;
            const vec2s point = {(float)(i % 8) + 0.5f, (float)row + 0.5f};
            const vec2s back = {flips & 4 ? 8 - point.x : point.x,
                                flips & 2 ? 8 - point.y : point.y};
            const vec2s own = flips & 1 ? VEC2(back.y, back.x) : back;
            assert_int_equal(layers_at(point.x, -point.y), own.y > 8 - own.x / 2 ? LAYER_WALL : 0);
        }
    }
}

TEST(each_shape_of_the_collision_editor_is_solid_on_a_tile_and_as_an_object)
{
    static const struct {
        const char *attributes, *inside;
        float x, top; // Where a ray from above lands.
    } shapes[] = {
        {"x='1' y='2' width='4' height='1'", "", 3, 2},
        {"x='4' y='1' width='4' height='4' rotation='45'", "", 5, 2},
        {"x='6' y='2' width='3' height='4' rotation='90'", "", 3, 2},
        {"y='2' width='6' height='6'", "<ellipse/>", 4.8f, 2.6f},
        {"y='4' width='8' height='4'", "<ellipse/>", 6.8284f, 4.5858f},
        {"y='4' width='8' height='4'", "<capsule/>", 7.2f, 4.4f},
        {"", "<polygon points='0,0 2,0 2,6 6,6 6,0 8,0 8,8 0,8'/>", 4, 6},
        {"", "<polygon points='0,8 8,8 8,0 6,0 6,6 2,6 2,0 0,0'/>", 4, 6},
        {"y='1'", "<polyline points='0,0 4,4 8,0'/>", 5, 4},
    };
    for (int i = 0; i < 2 * COUNT(shapes); i++) {
        char shape[256];
        snprintf(shape, sizeof shape, "<object type='spikes' %s>%s</object>",
                 shapes[i / 2].attributes, shapes[i / 2].inside);
        spawn_shapes(i % 2 ? "" : shape, i % 2 ? 0 : 1, i % 2 ? shape : "");
        const Hit hit = ray_down(shapes[i / 2].x, 1);
        assert_near(hit.point.y, -shapes[i / 2].top, 2e-2);
        assert_int_equal(world->collide[hit.entity].layer, LAYER_SPIKES); // Not its tile's class.
    }
}

TEST(a_tile_object_has_its_tiles_shapes_stretched_flipped_and_turned)
{
    static const char floor[] = "<object y='6' width='8' height='2'/>";
    spawn_shapes(floor, 0, "<object gid='1' x='20' y='16' width='16' height='16'/>");
    assert_near(ray_down(35, 1).point.y, -12, 1e-2);
    spawn_shapes(floor, 0, "<object gid='1073741825' x='20' y='16' width='16' height='16'/>");
    assert_near(ray_down(35, 1).point.y, 0, 1e-2);
    assert_int_equal(layers_at(35, -5), 0);
    spawn_shapes(floor, 0, "<object gid='1' x='20' y='16' rotation='90'/>");
    assert_int_equal(layers_at(21, -23), LAYER_WALL);
    assert_int_equal(layers_at(23, -23), 0);
}

TEST(a_tile_larger_than_its_cell_is_solid_all_over)
{
    write_map(LAYER("class='wall' offsetx='50'", "5,0,0,0,0,0,0,0"));
    tilemap_spawn(game, MAP_TEST, VEC3(0), NULL);
    assert_int_equal(layers_at(57.5f, 3.5f), LAYER_WALL);
    assert_int_equal(layers_at(58.5f, 3.5f), 0);
}

TEST(a_tile_with_no_shapes_fills_its_diamond_or_its_hexagon)
{
    static const char *const grids[] = {"'isometric'", "'staggered' staggeraxis='x'",
                                        "'hexagonal' hexsidelength='3' staggerindex='even'"};
    Random random = random_stream(1, "points");
    for (int i = 0; i < COUNT(grids); i++) {
        char text[512];
        snprintf(text, sizeof text,
                 "<map orientation=%s width='4' height='2' tilewidth='12' tileheight='8'>"
                 "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='quarters.png'/>"
                 "</tileset>" LAYER("class='wall'", "1,0,1,0,0,1,1,0") "</map>",
                 grids[i]);
        const Entity map = spawn_text(text);
        int solid = 0;
        for (int n = 0; n < 500; n++) {
            const vec3s at = random_vec3(&random, 1);
            const vec3s point = {20 + 24 * at.x, 14 * at.y - 12, 0};
            const bool is_wall = tilemap_get(game, map, 0, tilemap_cell_at(game, map, point));
            solid += is_wall;
            if (is_wall != (layers_at(point.x, point.y) != 0)) { // Only the dot's own size errs.
                assert_false(is_wall);
                assert_true(collide_is_clear(game, convex_flat(convex_sphere(point, 1e-4f)), ~0U));
            }
        }
        assert_in_range(solid, 40, 160);
    }
}

TEST(an_isometric_tilesets_shapes_are_slanted)
{
    spawn_text("<map orientation='isometric' width='1' height='1' tilewidth='8' tileheight='4'>"
               "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='quarters.png'/>"
               "<grid orientation='isometric' width='8' height='4'/><tile id='0' type='wall'>"
               "<objectgroup><object width='2' height='4'/></objectgroup></tile></tileset>"
               "<layer width='1' height='1'><data encoding='csv'>1</data></layer></map>");
    assert_near(ray_down(2, 9).point.y, -1, 1e-2);
    assert_int_equal(layers_at(3, -1.5f), LAYER_WALL);
    assert_int_equal(layers_at(5, -2.5f), 0);
}

TEST(tiles_change_in_one_entity_and_collisions_follow)
{
    write_map("<objectgroup/>" LAYER("name='Ground'", "1,1,1,1,0,0,0,0"));
    const Entity map = tilemap_spawn(game, MAP_TEST, VEC3(0), NULL);
    const Entity twin = tilemap_spawn(game, MAP_TEST, VEC3(100, 0), NULL);
    const int ground = tilemap_find_layer(game, map, "ground");
    const MapCell cell = tilemap_cell_at(game, map, VEC3(9, -1));
    assert_true(ground == 1 && cell.x == 2 && cell.y == 0);
    assert_int_equal(tilemap_find_tile(game, map, "spikes"), SPIKES);

    const uint64_t before = tilemap_terrain.version(game);
    assert_true(tilemap_set(game, map, ground, (MapCell){0, 1}, GRASS));
    assert_true(tilemap_terrain.version(game) == before); // Nothing solid has changed.
    assert_true(tilemap_set(game, map, ground, cell, 0));
    assert_true(tilemap_terrain.version(game) != before);
    assert_int_equal(layers_in(map, cell), 0);
    assert_int_equal(layers_in(twin, cell), LAYER_WALL);

    // No cell of the file is on this layer.
    assert_true(tilemap_set(game, map, ground, cell, SPIKES | TILEMAP_FLIP_Y));
    assert_int_equal(tilemap_get(game, map, ground, cell), SPIKES);
    assert_int_equal(tilemap_get_flips(game, map, ground, cell), TILEMAP_FLIP_Y);
    assert_string_equal(tilemap_tile_at(game, map, VEC3(9, -1))->type, "spikes");
    assert_int_equal(layers_at(9, -0.5f), LAYER_SPIKES);
    assert_int_equal(tilemap_get(game, twin, ground, cell), WALL);

    // As when the file is saved while the game runs.
    const uint64_t edited = tilemap_terrain.version(game);
    game_drop_caches(game);
    assert_true(tilemap_terrain.version(game) == edited);
    write_map("<objectgroup/>" LAYER("name='Ground'", "0,1,1,1,0,0,0,0"));
    game_drop_caches(game);
    assert_true(tilemap_terrain.version(game) != edited);
    assert_int_equal(layers_in(map, (MapCell){0}), 0);
    assert_int_equal(tilemap_get(game, map, ground, cell), SPIKES);
}

TEST(a_wrong_call_changes_nothing_and_says_why)
{
    write_map("<objectgroup/>" LAYER("", "1,1,1,1,0,0,0,0"));
    const Entity map = tilemap_spawn(game, MAP_TEST, VEC3(0), NULL);
    const uint64_t hash = game_hash(game);
    stderr_begin();
    assert_false(tilemap_set(game, map, 1, (MapCell){4, 0}, WALL));
    assert_false(tilemap_set(game, map, 1, (MapCell){INT32_MIN, INT32_MAX}, WALL));
    assert_false(tilemap_set(game, 0, 1, (MapCell){0}, 0));
    assert_int_equal(tilemap_get(game, map, 1, (MapCell){INT32_MAX, -1}), 0);
    assert_true(tilemap_set(game, map, 1, (MapCell){0}, WALL));
    assert_string_equal(stderr_end(), "");

    stderr_begin();
    assert_false(tilemap_set(game, map, 0, (MapCell){0}, 0));
    assert_false(tilemap_set(game, map, tilemap_find_layer(game, map, "sky"), (MapCell){0}, 0));
    assert_false(tilemap_set(game, map, 1, (MapCell){0}, tilemap_find_tile(game, map, "gold")));
    assert_false(tilemap_set(game, map, 1, (MapCell){0}, 99));
    assert_false(tilemap_paint(game, map, 1, (MapCell){0}, tilemap_find_terrain(game, map, "ice")));
    assert_int_equal(tilemap_make(game, MAP_MADE, VEC3(0), 5000, 5000), 0);
    const char *said = stderr_end();
    const char *const causes[] = {"layer 0 isn't a tile layer",
                                  "\"sky\"",
                                  "\"gold\"",
                                  "no tile 99",
                                  "\"ice\"",
                                  "5000 by 5000"};
    for (int i = 0; i < COUNT(causes); i++) {
        assert_contains(said, causes[i]);
    }
    assert_true(game_hash(game) == hash);
}

TEST(an_infinite_map_grows_to_hold_a_tile)
{
    const Entity map =
        spawn_text("<map orientation='orthogonal' infinite='1' tilewidth='8' tileheight='8'><layer "
                   "class='wall'/><tileset firstgid='1' tilewidth='8' tileheight='8'>"
                   "<image source='quarters.png'/></tileset></map>");
    assert_true(tilemap_set(game, map, 0, (MapCell){-9, -1}, 1));
    assert_true(tilemap_set(game, map, 0, (MapCell){20, 3}, 1));
    assert_int_equal(layers_at(-70, 4), LAYER_WALL);
    assert_near(tilemap_bounds(game, map).half.x, 30 * 8 / 2.0, 0);
    stderr_begin();
    assert_false(tilemap_set(game, map, 0, (MapCell){INT32_MAX, 0}, 1));
    assert_false(tilemap_set(game, map, 0, (MapCell){9000, 9000}, 1));
    assert_contains(stderr_end(), "can't grow");
}

enum { SIDE = 40 };

static void scribble(Entity map, int tiles[2][SIDE][SIDE], int count)
{
    for (int n = 0; n < count; n++) {
        const int at = random_int(&world->play, 0, 2 * SIDE * SIDE - 1);
        const MapCell cell = {at % SIDE, at / SIDE % SIDE};
        const int tile = random_int(&world->play, 0, PLAIN);
        assert_true(tilemap_set(game, map, at / SIDE / SIDE, cell, tile));
        tiles[at / SIDE / SIDE][cell.y][cell.x] = tile;
    }
}

static void assert_tiles(Entity map, int tiles[2][SIDE][SIDE])
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        const MapCell cell = {i % SIDE, i / SIDE};
        uint32_t layers = 0;
        for (int layer = 0; layer < 2; layer++) {
            const int tile = tiles[layer][cell.y][cell.x];
            assert_int_equal(tilemap_get(game, map, layer, cell), tile);
            layers |= tile == SPIKES                  ? LAYER_SPIKES
                      : tile == WALL || tile == GRASS ? LAYER_WALL
                                                      : 0;
        }
        if (i % 7 == 0) {
            assert_int_equal(layers_in(map, cell), layers);
        }
    }
}

TEST(changes_survive_a_rewind_and_a_save)
{
    static int early[2][SIDE][SIDE];
    static int late[2][SIDE][SIDE];
    const Entity map = tilemap_make(game, MAP_MADE, VEC3(3, 5), SIDE, SIDE);
    scribble(map, early, 30);
    Game *kept = memcpy(memory_new(sizeof *game), game, sizeof *game);
    memcpy(late, early, sizeof late);
    scribble(map, late, 3000);
    assert_tiles(map, late);
    const uint64_t hash = game_hash(game);
    const uint64_t version = tilemap_terrain.version(game);
    cJSON *json = snapshot_write(cJSON_CreateObject(), game);

    *game = *kept;
    assert_tiles(map, early);
    scribble(map, early, 3000);
    assert_true(game_hash(game) == hash);
    tilemap_set(game, map, 0, (MapCell){0}, early[0][0][0] == PLAIN ? 0 : PLAIN);
    assert_true(game_hash(game) != hash);

    Error error;
    begin(2, SCENE_EMPTY);
    const JsonNode *root = JSON_ROOT(json, "save", &error);
    snapshot_read(root, game);
    assert_true(json_ok(root) && game_hash(game) == hash);
    assert_true(tilemap_terrain.version(game) == version);
    assert_tiles(map, late);
    cJSON_Delete(json);
    free(kept);
}

TEST(running_out_of_room_warns_and_a_map_that_is_gone_gives_its_room_back)
{
    const Entity big = tilemap_make(game, MAP_MADE, VEC3(0), 4000, 4000);
    const Entity small = tilemap_make(game, MAP_MADE, VEC3(0), 99, 99);
    assert_true(tilemap_set(game, small, 0, (MapCell){0}, SPIKES));
    for (int i = 1; i < MAX_TILE_CHUNKS; i++) {
        assert_true(tilemap_set(game, big, 0, (MapCell){i % 500 * 8, i / 500 * 8}, WALL));
    }
    stderr_begin();
    assert_false(tilemap_set(game, small, 0, (MapCell){50, 50}, WALL));
    assert_contains(stderr_end(), "MAX_EDITED_CELLS");
    assert_true(tilemap_set(game, small, 0, (MapCell){1, 0}, WALL));
    entity_destroy(world, big);
    assert_true(tilemap_set(game, small, 0, (MapCell){50, 50}, WALL));
    assert_int_equal(world->tilemaps.chunks_count, 2);
    assert_int_equal(tilemap_get(game, small, 0, (MapCell){0}), SPIKES);
}

// Walls in a pattern that no boxes could join.
static void assert_cave_collides(Entity map, int side)
{
    assert_int_equal(world->count, 3);
    for (int i = 0; i < side; i += 37) {
        assert_int_equal(layers_in(map, (MapCell){side - 1 - i, side - 1 - i}), LAYER_WALL);
        assert_int_equal(layers_in(map, (MapCell){side - 2 - i, side - 1 - i}), 0);
    }
    const MapCell last = {side - 1, side - 1};
    const int chunks = world->tilemaps.chunks_count;
    assert_true(tilemap_set(game, map, 0, last, 0));
    assert_int_equal(layers_in(map, last), 0);
    assert_in_range(world->tilemaps.chunks_count - chunks, 0, 1);
}

TEST(a_cave_of_a_million_cells_collides_to_its_last_from_a_file_or_from_code)
{
    enum { CAVE = 1000 };
    char *text = memory_new(2 * CAVE * CAVE + 1000);
    char *end = text + sprintf(text,
                               "<map orientation='orthogonal' width='%d' height='%d' tilewidth='4' "
                               "tileheight='4'><tileset firstgid='1' tilewidth='4' tileheight='4'>"
                               "<image source='quarters.png'/><tile id='0' type='wall'/>"
                               "<tile id='1' type='spikes'/></tileset>"
                               "<layer width='%d' height='%d'><data encoding='csv'>",
                               CAVE, CAVE, CAVE, CAVE);
    const Entity made = tilemap_make(game, MAP_MADE, VEC3(0), CAVE, CAVE);
    for (int i = 0; i < CAVE * CAVE; i++) {
        const bool is_wall = (i % CAVE + i / CAVE) % 2 == 0;
        *end++ = is_wall ? '1' : '0';
        *end++ = ',';
        if (is_wall && i % 5 != 0 && i / CAVE % 2) { // Enough to take up every chunk.
            assert_true(tilemap_set(game, made, 0, (MapCell){i % CAVE, i / CAVE}, WALL));
        }
    }
    for (int i = 0; i < CAVE; i++) {
        assert_true(tilemap_set(game, made, 0, (MapCell){i, i}, WALL));
    }
    assert_cave_collides(made, CAVE);
    sprintf(end, "</data></layer></map>");
    assert_cave_collides(spawn_text(text), CAVE);
    free(text);
}

TEST(a_map_needs_no_file_at_all_or_only_a_tileset)
{
    static const char tileset[] = "<tileset tilewidth='4' tileheight='4'><image "
                                  "source='quarters.png'/><tile id='3' type='spikes'/></tileset>";
    write_file("tiles.tsx", tileset, strlen(tileset));
    stderr_begin();
    const Entity blocks = tilemap_make(game, MAP_BLOCKS, VEC3(0), 2, 2);
    const Entity tiled = tilemap_make(game, MAP_TILESET, VEC3(50, 0), 2, 2);
    assert_true(tilemap_set(game, blocks, 0, (MapCell){1, 1}, 1));
    assert_true(
        tilemap_set(game, tiled, 0, (MapCell){0}, tilemap_find_tile(game, tiled, "spikes")));
    assert_string_equal(stderr_end(), "");
    assert_near(ray_down(11, 0).point.y, -6, 1e-2);
    assert_int_equal(layers_at(53, -3), LAYER_SPIKES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(a_map_is_one_collider_with_a_child_for_each_layer),
        FILED(a_slope_follows_each_flip),
        FILED(each_shape_of_the_collision_editor_is_solid_on_a_tile_and_as_an_object),
        FILED(a_tile_object_has_its_tiles_shapes_stretched_flipped_and_turned),
        FILED(a_tile_larger_than_its_cell_is_solid_all_over),
        FILED(a_tile_with_no_shapes_fills_its_diamond_or_its_hexagon),
        FILED(an_isometric_tilesets_shapes_are_slanted),
        FILED(tiles_change_in_one_entity_and_collisions_follow),
        FILED(a_wrong_call_changes_nothing_and_says_why),
        FILED(an_infinite_map_grows_to_hold_a_tile),
        FILED(changes_survive_a_rewind_and_a_save),
        FILED(running_out_of_room_warns_and_a_map_that_is_gone_gives_its_room_back),
        FILED(a_cave_of_a_million_cells_collides_to_its_last_from_a_file_or_from_code),
        FILED(a_map_needs_no_file_at_all_or_only_a_tileset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
