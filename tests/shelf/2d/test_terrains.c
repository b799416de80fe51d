// Edge tiles from Tiled's terrains.
#include "files.h"

#include "tiled/wang.h"

enum { SIDE = 12, ROCK = 1, TILES = 64 };

static char text[1 << 14];
#define WRITE(...) snprintf(text + strlen(text), sizeof text - strlen(text), __VA_ARGS__)

typedef enum { CORNER, EDGE, MIXED } SetKind;
static const char *const kind_names[] = {"corner", "edge", "mixed"};

// Bit n of `bits` is the colour at n, clockwise from the top edge.
static bool is_in_set(SetKind kind, int bits)
{
    if (kind != MIXED) {
        return (bits & (kind == CORNER ? 0x55 : 0xaa)) == 0;
    }
    const int edges = bits & 0x55;
    return (bits & 0xaa & ~(edges << 1 & (edges >> 1 | edges << 7))) == 0; // The 47 of a blob.
}

// Each tile is one pixel of quarters.png. Tile id 0 joins nothing, and the last two are more of the
// one that joins everything: one with a probability of 3, and one of 0.
static Entity spawn_set(SetKind kind, bool as_json, const char *orientation)
{
    text[0] = '\0';
    if (as_json) {
        WRITE("{\"orientation\":\"%s\",\"width\":0,\"height\":0,\"tilewidth\":4,\"tileheight\":4,"
              "\"layers\":[{\"type\":\"tilelayer\",\"width\":0,\"height\":0}],\"tilesets\":[{"
              "\"firstgid\":1,\"tilewidth\":1,\"tileheight\":1,\"image\":\"quarters.png\","
              "\"tiles\":[{\"id\":62,\"probability\":3},{\"id\":63,\"probability\":0}],"
              "\"wangsets\":[{\"type\":\"%s\",\"colors\":[{\"name\":\"Rock\",\"tile\":0}],"
              "\"wangtiles\":[",
              orientation, kind_names[kind]);
    } else {
        WRITE("<map orientation='%s' width='0' height='0' tilewidth='4' tileheight='4'>"
              "<layer width='0' height='0'/><tileset firstgid='1' tilewidth='1' tileheight='1'>"
              "<image source='quarters.png'/><tile id='62' probability='3'/>"
              "<tile id='63' probability='0'/><wangsets><wangset type='%s'>"
              "<wangcolor name='Rock' tile='0'/>",
              orientation, kind_names[kind]);
    }
    const int full = (int[]){0xaa, 0x55, 0xff}[kind];
    for (int n = 1, id = 1; n < 258; n++) {
        const int bits = n < 256 ? n : full;
        if (is_in_set(kind, bits)) {
            WRITE(as_json ? "{\"tileid\":%d,\"wangid\":[" : "<wangtile tileid='%d' wangid='",
                  n < 256 ? id++ : n - 256 + 62);
            for (int i = 0; i < 8; i++) {
                WRITE("%d%s", bits >> i & 1, i < 7 ? "," : as_json ? "]}," : "'/>");
            }
        }
    }
    WRITE(as_json ? "]}]}]}" : "</wangset></wangsets></tileset></map>");
    write_file("map.tmx", text, strlen(text));
    begin(1, SCENE_EMPTY);
    return tilemap_make(game, MAP_TEST, VEC3(0), SIDE, SIDE);
}

// The colours that a cell shows, as bits.
static int bits_at(Entity map, MapCell cell)
{
    const TilemapCells cells = tilemap_cells(game, map);
    const TiledCell placed = tilemap_read(&cells, 0, cell);
    const WangColors colors =
        placed.tile ? wang_flipped(cells.map->wang_sets->by_id[placed.tile - 1].colors, placed)
                    : (WangColors){0};
    int bits = 0;
    for (int i = 0; i < 8; i++) {
        bits |= (colors.at[i] != 0) << i;
    }
    return bits;
}

static const MapCell around[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                 {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

// What is outside the map joins anything.
static bool joins(bool rock[SIDE][SIDE], int x, int y)
{
    return x < 0 || y < 0 || x >= SIDE || y >= SIDE || rock[y][x];
}

TEST(edge_and_mixed_sets_join_each_cell_to_its_neighbours)
{
    for (int round = 0; round < 4; round++) {
        const SetKind kind = round % 2 ? EDGE : MIXED;
        const Entity map = spawn_set(kind, round / 2, "orthogonal");
        assert_int_equal(tilemap_find_terrain(game, map, "rock"), ROCK);
        bool rock[SIDE][SIDE] = {0};
        for (int n = 0; n < 600; n++) {
            const int at = random_int(&world->play, 0, SIDE * SIDE - 1);
            const bool builds = rock[at / SIDE][at % SIDE] = random_chance(&world->play, 0.65f);
            assert_true(tilemap_paint(game, map, 0, (MapCell){at % SIDE, at / SIDE}, builds));
        }
        for (int at = 0; at < SIDE * SIDE; at++) {
            const MapCell cell = {at % SIDE, at / SIDE};
            int bits = 0;
            for (int i = 0; i < 8; i += kind == EDGE ? 2 : 1) {
                const MapCell other = {cell.x + around[i].x, cell.y + around[i].y};
                bits |= (rock[cell.y][cell.x] && joins(rock, other.x, other.y) &&
                         joins(rock, other.x, cell.y) && joins(rock, cell.x, other.y))
                        << i;
            }
            assert_int_equal(bits_at(map, cell), bits);
            assert_int_equal(tilemap_get_terrain(game, map, 0, cell), rock[cell.y][cell.x]);
        }
    }
}

TEST(a_corner_set_gives_the_four_corners_of_a_cell_to_its_neighbours)
{
    for (int as_json = 0; as_json < 2; as_json++) {
        const Entity map = spawn_set(CORNER, as_json, "orthogonal");
        bool rock[SIDE + 1][SIDE + 1] = {0};
        for (int n = 0; n < 300; n++) {
            const int at = random_int(&world->play, 0, SIDE * SIDE - 1);
            const bool builds = random_chance(&world->play, 0.5f);
            assert_true(tilemap_paint(game, map, 0, (MapCell){at % SIDE, at / SIDE}, builds));
            for (int i = 0; i < 4; i++) {
                rock[at / SIDE + i / 2][at % SIDE + i % 2] = builds;
            }
        }
        for (int at = 0; at < SIDE * SIDE; at++) {
            const int x = at % SIDE;
            const int y = at / SIDE;
            assert_int_equal(bits_at(map, (MapCell){x, y}),
                             rock[y][x + 1] << 1 | rock[y + 1][x + 1] << 3 | rock[y + 1][x] << 5 |
                                 rock[y][x] << 7);
        }
    }
}

TEST(probabilities_choose_by_the_cell_whatever_the_order)
{
    spawn_set(MIXED, false, "orthogonal");
    const Entity forward = tilemap_make(game, MAP_TEST, VEC3(0), 40, 40);
    const Entity backward = tilemap_make(game, MAP_TEST, VEC3(0), 40, 40);
    for (int i = 0; i < 1600; i++) {
        tilemap_paint(game, forward, 0, (MapCell){i % 40, i / 40}, ROCK);
        tilemap_paint(game, backward, 0, (MapCell){39 - i % 40, 39 - i / 40}, ROCK);
    }
    int counts[TILES + 1] = {0};
    for (int i = 0; i < 1600; i++) {
        const int tile = tilemap_get(game, forward, 0, (MapCell){i % 40, i / 40});
        assert_int_equal(tilemap_get(game, backward, 0, (MapCell){i % 40, i / 40}), tile);
        counts[tile]++;
    }
    assert_in_range(counts[63], 1140, 1260);
    assert_int_equal(counts[47], 1600 - counts[63]);
    assert_int_equal(world->play.drawn + world->looks.drawn + world->layout.drawn, 0);
}

TEST(a_staggered_map_joins_along_its_diagonals_and_a_hexagonal_one_refuses)
{
    Entity map = spawn_set(EDGE, false, "staggered");
    tilemap_paint(game, map, 0, (MapCell){4, 4}, ROCK);
    tilemap_paint(game, map, 0, (MapCell){4, 3}, ROCK); // Up and to the right: its "top".
    tilemap_paint(game, map, 0, (MapCell){5, 4}, ROCK); // They share only a corner.
    assert_int_equal(bits_at(map, (MapCell){4, 4}), 1);
    map = spawn_set(EDGE, false, "hexagonal");
    stderr_begin();
    assert_false(tilemap_paint(game, map, 0, (MapCell){4, 4}, ROCK));
    assert_contains(stderr_end(), "hexagonal");
}

static Entity spawn_written(const char *tileset)
{
    text[0] = '\0';
    WRITE("<map orientation='orthogonal' width='0' height='0' tilewidth='4' tileheight='4'>"
          "<layer width='0' height='0'/><tileset firstgid='1' tilewidth='1' tileheight='1'>"
          "<image source='quarters.png'/>%s</tileset></map>",
          tileset);
    write_file("map.tmx", text, strlen(text));
    return tilemap_make(game, MAP_TEST, VEC3(0), SIDE, SIDE);
}

TEST(a_tileset_may_let_its_tiles_turn_and_other_tiles_are_left_alone)
{
    const Entity map = spawn_written(
        "<transformations rotate='1'/><wangsets><wangset type='corner'><wangcolor name='a'/>"
        "<wangtile tileid='0' wangid='0,1,0,0,0,0,0,0'/><wangtile tileid='1' "
        "wangid='0,1,0,1,0,0,0,0'/><wangtile tileid='2' wangid='0,1,0,1,0,1,0,1'/>"
        "</wangset></wangsets>");
    tilemap_set(game, map, 0, (MapCell){4, 4}, 9);
    tilemap_paint(game, map, 0, (MapCell){5, 5}, 1);
    static const int expected[] = {0x28, 0x20, 0xa0, 0x80, 0x82, 0x02, 0x0a};
    for (int i = 0; i < COUNT(expected); i++) {
        assert_int_equal(bits_at(map, (MapCell){5 + around[i].x, 5 + around[i].y}), expected[i]);
    }
    assert_int_equal(tilemap_get(game, map, 0, (MapCell){4, 4}), 9);
    assert_int_equal(tilemap_get_flips(game, map, 0, (MapCell){5, 4}),
                     TILEMAP_FLIP_DIAGONAL | TILEMAP_FLIP_X); // A quarter turn clockwise.
}

TEST(a_road_runs_over_the_terrain_before_it_and_takes_the_nearest_tile)
{
    stderr_begin();
    const Entity map = spawn_written(
        "<wangsets><wangset type='edge'><wangcolor name='grass'/><wangcolor name='road'/>"
        "<wangtile tileid='0' wangid='1,0,1,0,1,0,1,0'/><wangtile tileid='1' "
        "wangid='1,0,2,0,1,0,2,0'/><wangtile tileid='2' wangid='2,0,1,0,2,0,1,0'/>"
        "<wangtile tileid='3' wangid='0x1010'/><wangtile tileid='4' wangid='3,0,0,0,0,0,0,0'/>"
        "</wangset></wangsets>");
    assert_contains(stderr_end(), "wangid");
    for (int i = 0; i < SIDE * SIDE; i++) {
        tilemap_paint(game, map, 0, (MapCell){i % SIDE, i / SIDE}, 1);
    }
    for (int y = 3; y < 6; y++) {
        tilemap_paint(game, map, 0, (MapCell){4, y}, 2);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        const MapCell cell = {i % SIDE, i / SIDE};
        assert_int_equal(tilemap_get(game, map, 0, cell),
                         cell.x == 4 && cell.y >= 3 && cell.y < 6 ? 3 : 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(edge_and_mixed_sets_join_each_cell_to_its_neighbours),
        FILED(a_corner_set_gives_the_four_corners_of_a_cell_to_its_neighbours),
        FILED(probabilities_choose_by_the_cell_whatever_the_order),
        FILED(a_staggered_map_joins_along_its_diagonals_and_a_hexagonal_one_refuses),
        FILED(a_tileset_may_let_its_tiles_turn_and_other_tiles_are_left_alone),
        FILED(a_road_runs_over_the_terrain_before_it_and_takes_the_nearest_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
