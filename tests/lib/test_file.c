// Whole files, the search for assets, and warnings.
#define _XOPEN_SOURCE 700

#include "test.h"

#include "base/assets.h"
#include "base/folder.h"

#include <SDL.h>
#include <sys/stat.h>
#include <unistd.h>

static Error error;
static Bytes bytes;

static void put(const char *name, const char *text)
{
    assert_true(file_write(scratch_path(name), text, strlen(text), &error));
}

static void assert_asset(const char *name, const char *text)
{
    assert_true(asset_read(name, &bytes, &error));
    assert_string_equal((const char *)bytes.data, text);
    free(bytes.data);
}

TEST(files_of_any_size_come_back_from_a_path_in_any_script)
{
    static uint8_t data[200000];
    for (size_t i = 0; i < sizeof data; i++) {
        data[i] = (uint8_t)(i % 251);
    }
    assert_true(file_make_folder(scratch_path("Игры/游戏 é/"), &error));
    const char *path = scratch_path("Игры/游戏 é/100% 🙂.bin");
    const size_t sizes[] = {sizeof data, 1 << 16, 1, 0};
    for (int i = 0; i < COUNT(sizes); i++) {
        assert_true(file_write(path, data, sizes[i], &error));
        assert_true(file_read(path, &bytes, &error));
        assert_int_equal(bytes.size, sizes[i]);
        assert_memory_equal(bytes.data, data, sizes[i]);
        assert_int_equal(bytes.data[bytes.size], 0);
        free(bytes.data);
    }
}

TEST(a_failed_read_names_the_file_and_the_cause)
{
    FILE *huge = fopen(scratch_path("huge"), "wb");
    assert_true(huge && fseek(huge, MAX_FILE_BYTES, SEEK_SET) == 0);
    fputc(0, huge);
    fclose(huge);
    assert_true(file_make_folder(scratch_path("folder"), &error));
    const char *const cases[][2] = {{"absent", "absent: No such file"},
                                    {"folder", "folder: Is a directory"},
                                    {"huge", "huge: larger than the limit of 256 MB"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(file_read(scratch_path(cases[i][0]), &bytes, &error));
        assert_contains(error.text, cases[i][1]);
        assert_null(bytes.data);
    }
}

TEST(a_failed_write_names_the_file_and_the_cause)
{
    assert_false(file_write(scratch_path("absent/file"), "", 0, &error));
    assert_contains(error.text, "absent/file: can't write: No such file");

#ifdef _WIN32 // Its pipes aren't in folders.
    assert_true(file_make_folder(scratch_path("odd"), &error));
#else
    assert_int_equal(mkfifo(scratch_path("odd"), 0600), 0);
#endif
    assert_false(file_write(scratch_path("odd"), "", 0, &error));
    assert_contains(error.text, "odd: can't write: it isn't an ordinary file");

    put("plain", "");
    assert_false(file_make_folder(scratch_path("plain/inner"), &error));
    assert_contains(error.text, "plain/inner: can't make the folder");

    char name[MAX_PATH_BYTES] = "";
    memset(name, 'x', sizeof name - 1);
    assert_false(file_write(name, "", 0, &error));
    assert_contains(error.text, "the path is too long");
}

TEST(asking_whether_a_file_can_be_written_leaves_no_trace)
{
    assert_true(file_make_folder(scratch_path("empty"), &error));
    assert_true(file_can_write(scratch_path("empty/asked"), &error));
    assert_true(folder_entry_remove(scratch_path("empty"))); // Only an empty folder can go.
    assert_false(file_can_write(scratch_path("absent/asked"), &error));
}

TEST(assets_are_sought_in_order_from_any_working_directory)
{
    assert_true(file_make_folder(scratch_path("first"), &error));
    assert_true(file_make_folder(scratch_path("второй/art"), &error));
    put("first/both.txt", "first");
    put("второй/both.txt", "second");
    put("второй/art/żółw.txt", "turtle");
    assets_add_folder(scratch_path("first"));
    assets_add_folder(scratch_path("второй"));
    assert_int_equal(chdir("/"), 0);

    assert_asset("both.txt", "first");
    assert_asset("art/żółw.txt", "turtle");
    assert_asset("art\\żółw.txt", "turtle");

    assert_false(asset_read("absent.txt", &bytes, &error));
    char start[MAX_PATH_BYTES];
    char *program_folder = SDL_GetBasePath();
    snprintf(start, sizeof start, "absent.txt: not found. Tried %sassets/absent.txt and ",
             program_folder);
    SDL_free(program_folder);
    assert_contains(error.text, start);
    assert_int_equal(count_occurrences(error.text, "/absent.txt"), 4);
}

TEST(each_distinct_warning_is_printed_once)
{
    stderr_begin();
    for (int i = 0; i < 10; i++) {
        log_warning_once("number %d", i % 2);
    }
    assert_string_equal(stderr_end(), "warning: number 0\nwarning: number 1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_of_any_size_come_back_from_a_path_in_any_script),
        cmocka_unit_test(a_failed_read_names_the_file_and_the_cause),
        cmocka_unit_test(a_failed_write_names_the_file_and_the_cause),
        cmocka_unit_test(asking_whether_a_file_can_be_written_leaves_no_trace),
        cmocka_unit_test(assets_are_sought_in_order_from_any_working_directory),
        cmocka_unit_test(each_distinct_warning_is_printed_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
