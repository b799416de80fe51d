// The entries of a folder, and the hint that a misspelt asset gets from them.
#include "test.h"

#include "base/asset_hint.h"
#include "base/assets.h"
#include "base/folder.h"

enum { MAX_LISTING = 4096 };

static Error error;

static void put(const char *folder, const char *name)
{
    char path[MAX_PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    assert_true(file_make_folder(scratch_path(folder), &error));
    assert_true(file_write(scratch_path(path), "", 0, &error));
}

static void add_line(const char *path, void *listing)
{
    const size_t length = strlen(listing);
    snprintf((char *)listing + length, MAX_LISTING - length, "%s\n", path);
}

TEST(each_entry_is_visited_once_whatever_its_script)
{
    put("Игры #1", "овраг.json");
    put("Игры #1", "游戏 🙂");
    put("Игры #1", ".hidden");
    put("Игры #1/карты", "deeper");
    char listing[MAX_LISTING] = "";
    assert_true(folder_visit(scratch_path("Игры #1"), add_line, listing));
    assert_contains(listing, scratch_path("Игры #1/овраг.json\n"));
    assert_contains(listing, scratch_path("Игры #1/游戏 🙂\n"));
    assert_contains(listing, scratch_path("Игры #1/.hidden\n"));
    assert_contains(listing, scratch_path("Игры #1/карты\n"));
    assert_int_equal(count_occurrences(listing, "\n"), 4);
}

TEST(an_empty_folder_is_told_from_what_is_no_folder)
{
    put("plain", "file");
    assert_true(file_make_folder(scratch_path("empty"), &error));
    char listing[MAX_LISTING] = "";
    assert_true(folder_visit(scratch_path("empty"), add_line, listing));
    assert_false(folder_visit(scratch_path("absent"), add_line, listing));
    assert_false(folder_visit(scratch_path("plain/file"), add_line, listing));
    assert_false(folder_visit("", add_line, listing));
    assert_string_equal(listing, "");
}

TEST(a_folder_is_removed_only_once_it_is_empty)
{
    put("сборка", "файл.o");
    assert_false(folder_entry_remove(scratch_path("сборка")));
    assert_true(folder_entry_remove(scratch_path("сборка/файл.o")));
    assert_true(folder_entry_remove(scratch_path("сборка")));
    assert_false(file_exists(scratch_path("сборка")));
}

TEST(a_misspelt_asset_is_told_the_nearest_name)
{
    put("ресурсы/враги", "разбойник.json");
    put("ресурсы/враги", "змея.json");
    assets_add_folder(scratch_path("ресурсы"));
    Bytes bytes;
    assert_false(asset_read_or_hint("враги/разбоиник.json", &bytes, &error));
    assert_string_equal(error.text,
                        "враги/разбоиник.json: not found; the nearest is \"разбойник\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_entry_is_visited_once_whatever_its_script),
        cmocka_unit_test(an_empty_folder_is_told_from_what_is_no_folder),
        cmocka_unit_test(a_folder_is_removed_only_once_it_is_empty),
        cmocka_unit_test(a_misspelt_asset_is_told_the_nearest_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
