// Reading a level's file. test_octree.c has its geometry.
#include "memory_files.h"

#include "data/json.h"
#include "level/level_art.h"

#define PATH "levels/cave.json"
#define PAINT_SET "'tilesets': [{'type': 'palette', 'tiles': [{'id': 1, 'color': '#ff8000'}]}]"
#define BEFORE_CELLS "{" PAINT_SET ", 'layers': [{'parts': [{'size': 8, 'cells': ["
#define WITH_CELLS(cells) BEFORE_CELLS cells "]}]}]}"
#define SIX "'faces': [1, 1, 1, 1, 1, 1]"
#define CELL "{'x': 0, 'y': 0, 'z': 0, " SIX "}"
#define WITH_OBJECT(members) "{'objects': [{'location': [0, 0, 0], " members "}]}"
#define WITH_TILES(tiles) "{'tilesets': [{'path': 'a.png', 'tiles': [" tiles "]}]}"

static LevelData level;
static Error error;
static const char *warnings;

static bool reload(FileReader *read)
{
    level_free(&level);
    stderr_begin();
    const bool ok = level_read(PATH, read, &level, &error);
    warnings = stderr_end();
    return ok;
}

static void load(const char *text)
{
    put_file(PATH, "%s", text);
    if (!reload(read_from_memory)) {
        FAIL("%s", error.text);
    }
}

static void assert_fails(FileReader *read, const char *cause)
{
    assert_false(reload(read));
    assert_contains(error.text, cause);
    assert_true(strncmp(error.text, PATH ": ", strlen(PATH ": ")) == 0);
    assert_true(!level.cells && !level.tiles && !level.objects && !level.path[0]);
}

TEST(sparse_ids_belong_to_their_own_tileset)
{
    load("{'tilesets': [{'type': 'palette', 'tiles': [{'id': 2000000000, 'color': '#102030'},"
         "                                            {'id': 7, 'color': '#40506080'}]},"
         "              {'type': 'normal', 'path': 'absent.png',"
         "               'tiles': [{'id': 7, 'x': 4, 'y': 2, 'w': 3, 'h': 5}]}],"
         " 'layers': [{'parts': [{'size': 1, 'cells': []}, {'size': 1},"
         "  {'tileset': 1, 'size': 4, 'cells': [{'x':2, 'y':0, 'z':0, 'faces': [7,0,0,0,0,0]}]},"
         "  {'size': 1, 'cells': [{'x':0, 'y':0, 'z':0, 'faces': [7,2000000000,0,0,0,0]}]}]}]}");
    const LevelTile *pictured = &level.tiles[level.cells[0].tiles[FACE_FRONT] - 1];
    const LevelTile *painted = &level.tiles[level.cells[1].tiles[FACE_FRONT] - 1];
    assert_true(pictured->x == 4 && pictured->y == 2 && pictured->w == 3 && pictured->h == 5);
    assert_int_equal(level.tiles[level.cells[1].tiles[FACE_BACK] - 1].color, 0x102030);
    assert_int_equal(level.faces, 3);

    stderr_begin();
    const Image sheet = level_sheet(&level);
    assert_contains(stderr_end(), PATH ": absent.png: not found");
    assert_true(sheet.width == 7 && sheet.height == 8);
    assert_memory_equal(&sheet.pixels[(size_t)painted->x * 4], "\x40\x50\x60\x80", 4);
    free(sheet.pixels);
}

TEST(a_floor_is_the_highest_with_room_above)
{
    load(WITH_CELLS("{'x': 0, 'y': 0, 'z': 0, 'size': 4, 'floor': true, " SIX "},"
                    "{'x': 1, 'y': 5, 'z': 0, " SIX "}, {'x': 2, 'y': 6, 'z': 0, " SIX "},"
                    "{'x': 3, 'y': 7, 'z': 0, 'floor': true, " SIX "},"
                    "{'x': 4, 'y': 0, 'z': 0, " SIX "}"));
    const int heights[] = {4, -1, 4, 8, -1, -1};
    for (int x = 0; x < COUNT(heights); x++) {
        assert_int_equal(level_floor(&level, x, 0), heights[x]);
    }
}

TEST(cells_that_overlap_warn_and_are_drawn_once)
{
    load(WITH_CELLS(CELL ", {'x': 0, 'y': 0, 'z': 0, 'size': 2, " SIX "}, " CELL));
    assert_contains(warnings, PATH ": cells overlap, first at [0, 0, 0]");
    assert_int_equal(level.faces, 6);
    assert_int_equal(octree_at(&level.visible, (OctreeCube){.size = 1}), 1);
}

TEST(it_reads_files_as_people_write_them)
{
    static const char *const spellings[] = {
        WITH_CELLS("{'x':2,'y':4,'z':6,'size':2,'floor':true,'faces':[1,0,1,1,1,1]}"),
        "\xef\xbb\xbf" WITH_CELLS("\r\n{'x':2.0,'y':4.00,'z':0.6e1,\r\n'size':2,'floor':true,"
                                  "'faces':[1.0,0,1,1,1,1,],},\r\n"),
        WITH_CELLS("/* ], */ {'Floor': true, // '}\n 'faces': [1,0,1,1,1,1], 'SIZE': 2,"
                   "'z': 6, 'y': 4, 'x': /* \xc3\xa9 */ 2} // ]\n"),
        "// {\n{'Layers': [{'name': 'K\xc3\xb6k \\\" ]', 'parts': [{'cells' /**/ : [{'x':2,'y':4,"
        "'z':6,'size':2,'floor':true,'faces':[1,0,1,1,1,1]}], 'size': 8.0,},],},], " PAINT_SET ",}",
    };
    for (int i = 0; i <= COUNT(spellings); i++) {
        load(spellings[i % COUNT(spellings)]);
        if (i == COUNT(spellings)) {
            make_utf16(PATH);
            assert_true(reload(read_from_memory));
        }
        assert_string_equal(warnings, "");
        assert_int_equal(level.cells_count, 1);
        const LevelCell cell = level.cells[0];
        assert_true(cell.corner[0] == 2 && cell.corner[1] == 4 && cell.corner[2] == 6);
        assert_true(cell.size == 2 && cell.floor && level.faces == 5 && !cell.tiles[FACE_BACK]);
    }
    load("{'objects': [{'name': 'Вход в подземелье дракона', 'type': 'Enter',"
         " 'location': {'z': 3, 'y': 2, 'x': 1.5}}]}");
    assert_string_equal(level.objects[0].name, "Вход в подземелье дракона");
    assert_string_equal(level.objects[0].entrance, "0");
    assert_true(glms_vec3_eqv(level.objects[0].location, VEC3(1.5f, 2, 3)));
}

TEST(an_unknown_name_warns_once_with_the_nearest)
{
    load(WITH_CELLS("{'x': 0, 'y': 0, 'z': 0, 'flor': true, " SIX "},"
                    "{'x': 1, 'y': 0, 'z': 0, 'flor': true, " SIX "}"));
    assert_string_equal(warnings, "warning: " PATH ": layers[0].parts[0].cells[]: \"flor\" is "
                                  "unknown, and ignored; the nearest is \"floor\"\n");
    assert_int_equal(level.cells_count, 2);
    load("{'objcts': [], 'objects': [{'type': 'entr', 'location': [0, 0, 0]}]}");
    assert_contains(warnings, "\"objcts\" is unknown, and ignored; the nearest is \"objects\"");
    assert_contains(warnings, "objects[0].type: \"entr\" is unknown, and ignored; the nearest is "
                              "\"enter\"");
}

TEST(a_fault_says_where_it_is_and_what_was_expected)
{
    static const char *const faults[][2] = {
        {WITH_CELLS(CELL ",\n{'x': 0 'y': 0}"), "line 2, column 9: not valid JSON"},
        {WITH_CELLS(CELL "\n  " CELL), "line 2, column 3: not valid JSON"},
        {BEFORE_CELLS CELL ",\n{'x': 1", "line 2, column 8: the JSON is cut short"},
        {"{'tilewidth': 8, 'version': '1.10', 'layers': []}", "it is a 2D map"},
        {"[]", "expected an object, found []"},
        {"{'version': 2, 'layers': [{'parts': [{'cells': [[0]]}]}]}", "version 2, from a newer"},
        {"{'format': 'entity'}", "format: expected \"level\", found \"entity\""},
        {"{'layers': {}}", "layers: expected a list, found {}"},
        {"{'layers': [], 'layers': []}", "layers: it is given twice"},
        {"{'layers': [{'visible': 1}]}", "layers[0].visible: expected true or false, found 1"},
        {"{'layers': [{'parts': [{'size': 8}]}]}", "parts[0].tileset: expected the index of one"},
        {"{'layers': [{'parts': [{'size': 8192}]}]}",
         "size: expected a whole number from 1 to 4096"},
        {WITH_CELLS(CELL ", 5"), "layers[0].parts[0].cells[1]: expected an object, found 5"},
        {WITH_CELLS("{'x': 0, 'y': 0, " SIX "}"), "cells[0].z: expected a whole number"},
        {WITH_CELLS("{'x': 0.5, 'y': 0, 'z': 0, " SIX "}"), "found 0.5"},
        {WITH_CELLS("{'x': 0, 'x': 1, 'y': 0, 'z': 0, " SIX "}"), "cells[0].x: it is given twice"},
        {WITH_CELLS("{'x': -1, 'y': 0, 'z': 0, " SIX "}"), "from 0 to 4095, found -1"},
        {WITH_CELLS("{'x': 0, 'y': 8, 'z': 0, " SIX "}"), "y: expected a cell within its part's"},
        {WITH_CELLS("{'x': 0, 'y': 0, 'z': 1, 'size': 2, " SIX "}"), "z: expected a multiple of"},
        {WITH_CELLS("{'x': 0, 'y': 0, 'z': 0, 'size': 3, " SIX "}"), "size: expected a power of"},
        {WITH_CELLS("{'x': 0, 'y': 0, 'z': 0, 'faces': [1]}"), "faces: expected a list of 6"},
        {WITH_CELLS("{'x': 0, 'y': 0, 'z': 0, 'faces': [1, 1, 9, 1, 1, 1]}"),
         "cells[0].faces[2]: expected 0 or an id of tilesets[0], found 9"},
        {"{'tilesets': [{'type': 'pallete'}]}", "found \"pallete\"; the nearest is \"palette\""},
        {"{'layers': [{'parts': [{}]}]}",
         "size: expected a whole number from 1 to 4096, found nothing"},
        {"{'tilesets': [{'type': 'normal'}]}", "tilesets[0].path: expected text"},
        {WITH_TILES("{'id':1,'x':0,'y':0,'w':0,'h':1}"),
         "tiles[0].w: expected a whole number from 1"},
        {WITH_TILES("{'id':1,'x':0,'y':0,'w':1,'h':1}, {'id':1,'x':1,'y':0,'w':1,'h':1}"),
         "tilesets[0].tiles: the id 1 is given twice"},
        {"{'properties': [{'key': 'a', 'type': 'int', 'value': 1.5}]}",
         "properties[0].value: expected a whole number, found 1.5"},
        {"{'properties': [{'key': 'a', 'value': 1}, {'key': 'A', 'value': 1}]}", "given twice"},
        {WITH_OBJECT("'type': 'object'"), "objects[0].properties: \"class\": expected text"},
        {WITH_OBJECT("'type': 'enter', 'size': [1, 1]"), "objects[0].size: expected three numbers"},
    };
    for (int i = 0; i < COUNT(faults); i++) {
        put_file(PATH, "%s", faults[i][0]);
        assert_fails(read_from_memory, faults[i][1]);
    }
}

TEST(a_file_that_is_cut_anywhere_is_refused)
{
    static const char text[] = WITH_CELLS(CELL ", /* \\ */ {'x': 1.0, 'y': 0, 'z': 0, // \n" SIX
                                               ", 'floor': true, 'na\\\"me': [{}]}");
    load(text);
    for (int size = 0; size < COUNT(text) - 1; size++) {
        put_file(PATH, "%.*s", size, text);
        assert_fails(read_from_memory, "line ");
    }
}

// A file that is `before`, `item` many times, and `after`.
static struct {
    const char *before, *item;
    int count;
    const char *after;
} repeated;

static bool read_repeated(const char *path, Bytes *bytes, Error *failure)
{
    (void)path, (void)failure;
    const size_t length = strlen(repeated.item);
    char *text = memory_new(length * (size_t)repeated.count + 512);
    char *end = text + sprintf(text, "%s", repeated.before);
    for (int i = 0; i < repeated.count; i++, end += length) {
        memcpy(end, repeated.item, length + 1);
    }
    end += sprintf(end, "%s", repeated.after);
    for (char *at = text; at < end; at++) {
        *at = (char)(*at == '\'' ? '"' : *at);
    }
    *bytes = (Bytes){(uint8_t *)text, (size_t)(end - text)};
    return true;
}

static void assert_limit(const char *before, const char *item, int limit, const char *after)
{
    char number[16];
    snprintf(number, sizeof number, " %d", limit);
    repeated.before = before;
    repeated.item = item;
    repeated.count = limit + 1;
    repeated.after = after;
    assert_fails(read_repeated, "the limit");
    assert_contains(error.text, number);
}

TEST(counts_and_nesting_past_the_limits_are_refused)
{
    assert_limit("{'tilesets': [", "{},", LEVEL_MAX_TILESETS, "]}");
    assert_limit("{'tilesets': [{'path': 'a', 'tiles': [", "{},", LEVEL_MAX_TILES, "]}]}");
    assert_limit("{'layers': [", "{},", LEVEL_MAX_LAYERS, "]}");
    assert_limit("{'layers': [{'parts': [", "{},", LEVEL_MAX_PARTS, "]}]}");
    assert_limit("{'objects': [", "{},", LEVEL_MAX_OBJECTS, "]}");
    assert_limit("{'properties': [", "{},", LEVEL_MAX_PROPERTIES, "]}");
    assert_limit(BEFORE_CELLS, "[", MAX_JSON_DEPTH, "");
    assert_limit(BEFORE_CELLS, "{},", LEVEL_MAX_CELLS, "]}]}]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sparse_ids_belong_to_their_own_tileset),
        cmocka_unit_test(a_floor_is_the_highest_with_room_above),
        cmocka_unit_test(cells_that_overlap_warn_and_are_drawn_once),
        cmocka_unit_test(it_reads_files_as_people_write_them),
        cmocka_unit_test(an_unknown_name_warns_once_with_the_nearest),
        cmocka_unit_test(a_fault_says_where_it_is_and_what_was_expected),
        cmocka_unit_test(a_file_that_is_cut_anywhere_is_refused),
        cmocka_unit_test(counts_and_nesting_past_the_limits_are_refused),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    level_free(&level);
    return failures;
}
