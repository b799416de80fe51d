#include "test.h"

#include "level_json.h"

#include "data/json.h"

#include <stdlib.h>
#include <string.h>

static const char *const original =
    "{\"author\": {\"is\": [1, 2.5, null]}, \"tilesets\": ["
    "  {\"type\": \"palette\", \"tiles\": [{\"id\": 3, \"color\": \"#ff0000\"},"
    "                                      {\"id\": 5, \"color\": \"#00ff00\"}]},"
    "  {\"type\": \"palette\", \"tiles\": [{\"id\": 9, \"color\": \"#0000ff\"}]}],"
    " \"Layers\": [{\"parts\": [{\"size\": 2, \"cells\": ["
    "  {\"x\": 0, \"y\": 0, \"z\": 0, \"size\": 2, \"note\": \"\\\"é\", \"Faces\": "
    "[3,3,3,3,3,3]}]}]}],"
    " \"objects\": [{\"type\": \"object\", \"mood\": 7, \"location\": {\"x\": 1, \"y\": 2, \"z\": "
    "1},"
    "  \"properties\": [{\"key\": \"class\", \"value\": \"bat\", \"why\": true}]}]}";

static cJSON *root;
static char *text;
static LevelData level;

// Prints the JSON, and reads that as the game would.
static void reload(void)
{
    Error error;
    free(text);
    text = level_print(root);
    level_free(&level);
    assert_true(file_write(scratch_path("level.json"), text, strlen(text), &error));
    if (!level_read(scratch_path("level.json"), file_read, &level, &error)) {
        FAIL("%s in %s", error.text, text);
    }
}

static int start(void **unused)
{
    (void)unused;
    Error error;
    root = json_parse(original, strlen(original), 1, JSON_CONTENT, &error);
    reload();
    return 0;
}

static int stop(void **unused)
{
    (void)unused;
    cJSON_Delete(root);
    return 0;
}

TEST(printing_adds_the_version_and_changes_nothing_else)
{
    Error error;
    reload();
    cJSON *before = json_parse(original, strlen(original), 1, JSON_CONTENT, &error);
    cJSON *after = json_parse(text, strlen(text), 1, JSON_CONTENT, &error);
    assert_contains(text, "{\n  \"format\": \"level\",\n  \"version\": 1,\n  \"author\": {");
    cJSON_DeleteItemFromObject(after, "format");
    cJSON_DeleteItemFromObject(after, "version");
    assert_true(cJSON_Compare(before, after, true));
    cJSON_Delete(before);
    cJSON_Delete(after);
}

TEST(cells_are_split_painted_added_and_removed)
{
    cell_split(root, &level, 0);
    reload();
    assert_int_equal(level.cells_count, 8);
    assert_int_equal(level.faces, 24);
    assert_int_equal(count_occurrences(text, "\"note\": \"\\\"é\""), 8);

    cell_paint(root, &level, 7, FACE_TOP, 1);
    cell_add(root, &level, (OctreeCube){{8, 0, 4}, 4}, 1, true, 0);
    reload();
    assert_int_equal(level.cells[7].tiles[FACE_TOP], 2);
    assert_int_equal(level.cells[7].tiles[FACE_FRONT], 1);
    assert_int_equal(level_floor(&level, 9, 5), 4);

    cell_paint(root, &level, 0, FACE_LEFT, 2); // It moves to a part with that tileset.
    reload();
    const int moved = octree_at(&level.solid, (OctreeCube){.size = 1});
    assert_int_equal(level.cells[moved].tiles[FACE_BACK], 3);
    cell_remove(root, moved);
    reload();
    assert_int_equal(level.cells_count, 8);
    assert_int_equal(octree_at(&level.solid, (OctreeCube){.size = 1}), -1);
}

TEST(objects_keep_the_keys_that_the_editor_does_not_know)
{
    object_move(root, 0, VEC3(27.4f, 2, 0));
    object_rename(root, 0, "boss");
    object_set_property(root, 0, "Class", "slime");
    object_set_property(root, 0, "health.hp", "9");
    object_set_property(root, 0, "gone", "true");
    object_set_property(root, 0, "gone", NULL);
    object_add(root, "", VEC3(1, 2, 1));
    object_add(root, "12", VEC3(0));
    reload();
    assert_contains(text, "\"mood\": 7, \"location\": [27.4, 2, 0]");
    assert_contains(text, "{\"key\": \"class\", \"value\": \"slime\", \"why\": true");
    assert_contains(text, "{\"key\": \"health.hp\", \"type\": \"int\", \"value\": 9}\n");
    assert_string_equal(level.objects[0].name, "boss");
    assert_string_equal(level.objects[2].class_name, "12");
    object_remove(root, 0);
    reload();
    assert_string_equal(level.objects[0].entrance, "1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(printing_adds_the_version_and_changes_nothing_else, start,
                                        stop),
        cmocka_unit_test_setup_teardown(cells_are_split_painted_added_and_removed, start, stop),
        cmocka_unit_test_setup_teardown(objects_keep_the_keys_that_the_editor_does_not_know, start,
                                        stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
