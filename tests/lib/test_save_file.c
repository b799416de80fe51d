// Save files: what they survive, and that no failure costs the player one.
#define _XOPEN_SOURCE 700

#include "specimen.h"

#include "base/file.h"
#include "base/folder.h"
#include "data/save_file.h"

static const Specimen old = {.seed = 1};

static SaveFormat format = {"specimen", 1, sizeof(Specimen)};
static char folder[512];
static Error error;

// Gives each test a folder that doesn't exist yet, nor does its parent.
static int pick_folder(void **unused)
{
    (void)unused;
    static int count;
    snprintf(folder, sizeof folder, "%s/%d", scratch_path("Игры/my saves"), count++);
    format.fields = specimen_fields;
    save_folder_open(folder);
    return 0;
}

static const char *path(const char *suffix)
{
    static char text[MAX_PATH_BYTES];
    snprintf(text, sizeof text, "%s/specimen.json%s", folder, suffix);
    return text;
}

static void put(const char *text)
{
    assert_true(file_make_folder(folder, &error));
    assert_true(file_write(path(""), text, strlen(text), &error));
}

static void assert_file_holds(const char *suffix, const char *text)
{
    Bytes bytes;
    assert_true(file_read(path(suffix), &bytes, &error));
    assert_string_equal((const char *)bytes.data, text);
    free(bytes.data);
}

static void count_entry(const char *entry, void *count)
{
    (void)entry;
    ++*(int *)count;
}

static int count_files(void)
{
    int count = 0;
    folder_visit(folder, count_entry, &count);
    return count;
}

#define SAVE_OF(members) "{\"format\": \"specimen\", \"version\": 1, \"data\": {" members "}}"

static bool save_is(const Specimen *expected)
{
    Specimen found = {0};
    return save_file_read(folder, &format, &found) &&
           fields_hash(specimen_fields, &found) == fields_hash(specimen_fields, expected);
}

static const char *failed_write(const Specimen *specimen)
{
    stderr_begin();
    const bool written = save_file_write(folder, &format, specimen);
    const char *said = stderr_end();
    assert_false(written);
    return said;
}

TEST(a_save_comes_back_and_a_missing_one_is_no_fault)
{
    stderr_begin();
    const bool found = save_is(&full);
    const bool written = save_file_write(folder, &format, &full);
    assert_string_equal(stderr_end(), "");
    assert_false(found);
    assert_true(written);
    assert_true(save_is(&full));
    assert_int_equal(count_files(), 1);
}

TEST(a_file_of_version_1_still_opens)
{
    snprintf(folder, sizeof folder, "%s/saves", FIXTURES);
    Bytes bytes; // A copy is read, since a failure would rename the file.
    assert_true(file_read(path(""), &bytes, &error));
    pick_folder(NULL);
    put((const char *)bytes.data);
    free(bytes.data);
    assert_true(save_is(&full));
}

#define LATER_FRUITS(X)   \
    X(FRUIT_BLOOD_ORANGE) \
    X(FRUIT_FIG)
typedef struct {
    int fruit;
    int added;
    float speed;
} Later;
static const SaveFormat later_format = {
    "specimen", 2, sizeof(Later),
    FIELDS(FIELD_ENUM(Later, fruit, LATER_FRUITS), FIELD(Later, added), FIELD(Later, speed))};

TEST(members_may_be_added_removed_and_reordered)
{
    assert_true(save_file_write(folder, &format, &full));
    Later later = {.fruit = 1, .added = 7};
    stderr_begin();
    const bool found = save_file_read(folder, &later_format, &later);
    assert_contains(stderr_end(), "specimen.json: data: \"ripe\" is unknown, and ignored");
    assert_true(found);
    assert_int_equal(later.fruit, 0);
    assert_int_equal(later.added, 7);
    assert_near(later.speed, 0.1f, 0);
}

TEST(all_that_fits_is_loaded_and_the_file_is_kept_once)
{
    static const struct {
        const char *member, *said;
        Specimen loaded;
    } cases[] = {
        {"\"fruit\": \"fig\"", "data.fruit: expected one of"},
        {"\"sead\": 3", "\"sead\" is unknown"},
        {"\"crate\": {\"size\": 1, \"count\": 2}", "\"size\" is unknown", {.crate = {2}}},
        {"\"taste\": [\"umami\", 3, \"sour\"]", "\"umami\" is unknown", {.taste = TASTE_SOUR}},
        {"\"ripe\": 1", "data.ripe: expected true or false"},
        {"\"speed\": \"fast\"", "data.speed: expected a number"},
        {"\"color\": 5", "data.color: expected a colour"},
        {"\"crate\": 5", "data.crate: expected an object"},
        {"\"byte\": 300", "data.byte: expected a whole number", {.byte = 255}},
        {"\"small\": 2.75", "data.small: expected a whole number", {.small = 3}},
        {"\"name\": \"0123456789\u00e9\"", "text of at most 11 bytes", {.name = "0123456789"}},
        {"\"scores\": [1, 2, 3, 4]", "a list of up to 3 values", {.scores = {1, 2, 3}}},
        {"\"position\": [1, 2]", "a list of 3 values", {.position = {1, 2}}},
        {"\"basket\": [\"fig\", \"apple\"]", "data.basket[0]", {.basket = {0, FRUIT_APPLE}}},
        {"\"word\": 1, \"word\": 2", "data.word: it is given twice", {.word = 2}},
        {"\"word\": 2}, \"notes\": {\"a\": 1", "\"notes\" is unknown", {.word = 2}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char text[256];
        char kept[32];
        snprintf(text, sizeof text, SAVE_OF("\"tiny\": 4, \"seed\": 5, %s"), cases[i].member);
        snprintf(kept, sizeof kept, ".kept-%d", i + 1);
        Specimen expected = cases[i].loaded;
        expected.tiny = 4;
        expected.seed = 5;
        put(text);
        stderr_begin();
        for (int start = 0; start < 3; start++) {
            save_folder_open(folder);
            assert_true(save_is(&expected));
        }
        assert_true(save_file_write(folder, &format, &expected));
        const char *said = stderr_end();
        assert_contains(said, cases[i].said);
        assert_contains(said, path(kept));
        assert_file_holds(kept, text);
        assert_int_equal(count_files(), i + 2);
    }
}

TEST(a_member_that_does_not_fit_keeps_its_value)
{
    put(SAVE_OF("\"ripe\": 0, \"fruit\": \"fig\", \"scores\": 1, \"name\": 1, \"byte\": \"\""));
    Specimen specimen = full;
    stderr_begin();
    assert_true(save_file_read(folder, &format, &specimen));
    assert_int_equal(count_occurrences(stderr_end(), ": expected "), 5);
    assert_int_equal(fields_hash(specimen_fields, &specimen), fields_hash(specimen_fields, &full));
}

TEST(bits_with_no_name_come_back)
{
    const Specimen every_taste = {.taste = UINT32_MAX};
    assert_true(save_file_write(folder, &format, &every_taste));
    assert_true(save_is(&every_taste));
}

TEST(a_save_that_was_never_read_is_copied_only_if_something_would_be_lost)
{
    const char *const texts[] = {SAVE_OF("\"sead\": 7"), SAVE_OF("/* Mine */"), SAVE_OF("")};
    stderr_begin();
    for (int i = 0; i < COUNT(texts); i++) {
        put(texts[i]);
        save_folder_open(folder);
        assert_true(save_file_write(folder, &format, &full));
    }
    assert_int_equal(count_files(), 3);
    assert_file_holds(".kept-1", texts[0]);
    assert_file_holds(".kept-2", texts[1]);

    save_folder_open(folder);
    put(texts[2]); // As another window would, after this one has started.
    assert_true(save_file_write(folder, &format, &full));
    assert_int_equal(count_occurrences(stderr_end(), "It is kept as"), 3);
    assert_file_holds(".kept-3", texts[2]);
}

TEST(a_protected_save_stays_and_the_trial_has_its_own)
{
    const char *earlier = SAVE_OF("\"seed\": 1");
    put(earlier);
    save_folder_open(folder);
    save_folder_protect();
    assert_true(save_is(&old));
    stderr_begin();
    assert_true(save_file_write(folder, &format, &full));
    assert_contains(stderr_end(), path(".trial"));
    assert_true(save_is(&full));
    assert_file_holds("", earlier);

    save_folder_open(folder);
    assert_true(save_is(&old));
}

TEST(a_save_that_was_edited_in_notepad_opens)
{
    const char *text = "{\"data\": {\"seed\": 1,}, // Mine\r\n\"version\": 1.0, "
                       "\"format\": \"specimen\"}";
    uint8_t utf16[256] = {0xff, 0xfe};
    for (size_t i = 0; text[i]; i++) {
        utf16[2 + 2 * i] = (uint8_t)text[i];
    }
    put("");
    assert_true(file_write(path(""), utf16, 2 + 2 * strlen(text), &error));
    assert_true(save_is(&old));
}

TEST(each_damaged_or_newer_save_is_kept_and_changes_nothing)
{
    const char *const cases[][2] = {
        {"", "cut short"},
        {"{\"format\": \"specimen\", \"version\": 1, \"data\": {\"seed\": 5", "line 1, column 56"},
        {"[]", "format: expected \"specimen\", found nothing"},
        {"{\"format\": \"options\", \"version\": 1, \"data\": {}}", "found \"options\""},
        {"{\"format\": \"specimen\", \"data\": {}}", "version: expected a whole number"},
        {"{\"format\": \"specimen\", \"version\": 2, \"data\": {}}", "from a newer game"},
        {"{\"format\": \"specimen\", \"version\": 1}", "data: expected an object, found nothing"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        put(cases[i][0]);
        Specimen specimen = old;
        stderr_begin();
        const bool found = save_file_read(folder, &format, &specimen);
        const char *said = stderr_end();
        char kept[32];
        snprintf(kept, sizeof kept, ".kept-%d", i + 1);
        assert_false(found);
        assert_int_equal(specimen.seed, old.seed);
        assert_int_equal(count_occurrences(said, "\n"), 1);
        assert_contains(said, "specimen.json: ");
        assert_contains(said, cases[i][1]);
        assert_contains(said, path(kept));
        assert_file_holds(kept, cases[i][0]);
    }
}

TEST(writing_keeps_a_newer_save_that_was_never_read)
{
    const char *newer = "{\"format\": \"specimen\", \"version\": 2}";
    put(newer);
    stderr_begin();
    const bool written = save_file_write(folder, &format, &full);
    assert_contains(stderr_end(), "It is kept as");
    assert_true(written);
    assert_true(save_is(&full));
    assert_file_holds(".kept-1", newer);
}

TEST(what_another_window_saved_is_kept_unless_it_has_been_read)
{
    assert_false(save_file_exists(folder, &format));
    for (int round = 1; round <= 2; round++) {
        const char *theirs = round == 1 ? SAVE_OF("\"seed\": 5") : SAVE_OF("\"seed\": 6");
        put(theirs);
        stderr_begin();
        assert_true(save_file_write(folder, &format, &old));
        assert_true(save_file_write(folder, &format, &full));
        assert_int_equal(count_occurrences(stderr_end(), "something else has saved it"), 1);
        assert_file_holds(round == 1 ? ".kept-1" : ".kept-2", theirs);
    }
    put(SAVE_OF("\"seed\": 7"));
    assert_true(save_is(&(Specimen){.seed = 7}));
    assert_true(save_file_write(folder, &format, &full));
    assert_false(file_exists(path(".kept-3")));
}

TEST(what_could_not_be_read_back_is_not_written)
{
    assert_true(save_file_write(folder, &format, &old));
    assert_contains(failed_write(&(Specimen){.fruit = FRUIT_COUNT}), "not saved: data.fruit");
    assert_true(save_is(&old));
}

#ifndef _WIN32 // These need limits on a file's size, modes, and fork().
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/ptrace.h>
#endif

// Returns the limit that there was. A write beyond it raises SIGXFSZ, and then fails.
static rlim_t limit_file_size(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, limit.rlim_max});
    return limit.rlim_cur;
}

TEST(a_full_disk_is_reported_and_loses_nothing)
{
    assert_true(save_file_write(folder, &format, &old));
    signal(SIGXFSZ, SIG_IGN);
    stderr_begin();
    const rlim_t limit = limit_file_size(512); // Room for the warning, but not for the save.
    const bool written = save_file_write(folder, &format, &full);
    limit_file_size(limit);
    assert_contains(stderr_end(), "specimen.json: can't write: File too large");
    assert_false(written);
    assert_true(save_is(&old));
    assert_int_equal(count_files(), 1);
}

TEST(a_read_only_folder_is_reported_and_loses_nothing)
{
    assert_true(save_file_write(folder, &format, &old));
    chmod(folder, 0555);
    const uid_t user = geteuid();
    if (user == 0 && seteuid(65534) != 0) { // No folder is read-only to root.
        skip();
    }
    stderr_begin();
    const bool written = save_file_write(folder, &format, &full);
    assert_int_equal(seteuid(user), 0);
    chmod(folder, 0755);
    assert_contains(stderr_end(), "Permission denied");
    assert_false(written);
    assert_true(save_is(&old));
}

static void count_up(void *specimen, const void *unused)
{
    (void)unused;
    ((Specimen *)specimen)->seed++;
}

// Runs `job` in several processes at once. Each of its calls must succeed.
enum { PROCESSES = 4, ROUNDS = 25 };
static void run_together(bool (*job)(void))
{
    pid_t children[PROCESSES];
    for (int i = 0; i < PROCESSES; i++) {
        children[i] = fork();
        if (children[i] == 0) {
            bool ok = true;
            for (int round = 0; round < ROUNDS; round++) {
                ok &= job();
            }
            _exit(!ok);
        }
    }
    for (int i = 0; i < PROCESSES; i++) {
        int status = -1;
        assert_int_equal(waitpid(children[i], &status, 0), children[i]);
        assert_int_equal(status, 0);
    }
}

static bool add_one(void)
{
    return save_file_change(folder, &format, &(Specimen){0}, count_up, NULL);
}

TEST(processes_that_change_one_save_at_once_lose_no_change)
{
    run_together(add_one);
    assert_true(save_is(&(Specimen){.seed = PROCESSES * ROUNDS}));
    assert_int_equal(count_files(), 1);
}

static bool write_file(void)
{
    return file_write(path(""), "whole", 5, &error);
}

TEST(processes_that_write_one_file_at_once_all_succeed)
{
    put("");
    run_together(write_file);
    assert_file_holds("", "whole");
    assert_int_equal(count_files(), 1);
}

static void kill_self(int number)
{
    (void)number;
    raise(SIGKILL);
}

TEST(being_killed_inside_the_write_leaves_the_old_save)
{
    assert_true(save_file_write(folder, &format, &old));
    for (rlim_t bytes = 0; bytes <= 512; bytes += 64) {
        const pid_t child = fork();
        if (child == 0) {
            signal(SIGXFSZ, kill_self);
            limit_file_size(bytes);
            _exit(save_file_write(folder, &format, &full));
        }
        int status = 0;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        assert_true(save_is(&old));
    }
    assert_true(save_file_write(folder, &format, &full)); // The lock ended with the process.
    assert_true(save_is(&full));
}

// Saves in a child, and kills it when it has entered or left a system call `stops` times.
// Returns whether it was done by then.
static bool save_until_killed(int stops)
{
    int status = 0;
#ifdef __linux__
    const pid_t child = fork();
    if (child == 0) {
        const bool traced = ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0 && raise(SIGSTOP) == 0;
        _exit(traced && save_file_write(folder, &format, &full));
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    for (int i = 0; WIFSTOPPED(status); i++) {
        if (i < stops) {
            ptrace(PTRACE_SYSCALL, child, NULL, NULL);
        } else {
            kill(child, SIGKILL);
        }
        assert_int_equal(waitpid(child, &status, 0), child);
    }
#endif
    if (stops == 0 && WIFEXITED(status)) {
        skip(); // This system doesn't let a program trace its child.
    }
    return WIFEXITED(status);
}

TEST(being_killed_at_any_system_call_leaves_the_old_save_or_the_new)
{
    int olds = 0;
    int news = 0;
    for (bool done = false; !done;) {
        assert_true(save_file_write(folder, &format, &old));
        done = save_until_killed(olds + news);
        if (save_is(&full)) {
            news++;
        } else {
            assert_true(save_is(&old));
            olds++;
        }
    }
    assert_true(olds > 10 && news > 1);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_save_comes_back_and_a_missing_one_is_no_fault, pick_folder),
        cmocka_unit_test_setup(a_file_of_version_1_still_opens, pick_folder),
        cmocka_unit_test_setup(members_may_be_added_removed_and_reordered, pick_folder),
        cmocka_unit_test_setup(all_that_fits_is_loaded_and_the_file_is_kept_once, pick_folder),
        cmocka_unit_test_setup(a_member_that_does_not_fit_keeps_its_value, pick_folder),
        cmocka_unit_test_setup(bits_with_no_name_come_back, pick_folder),
        cmocka_unit_test_setup(a_save_that_was_never_read_is_copied_only_if_something_would_be_lost,
                               pick_folder),
        cmocka_unit_test_setup(a_protected_save_stays_and_the_trial_has_its_own, pick_folder),
        cmocka_unit_test_setup(a_save_that_was_edited_in_notepad_opens, pick_folder),
        cmocka_unit_test_setup(each_damaged_or_newer_save_is_kept_and_changes_nothing, pick_folder),
        cmocka_unit_test_setup(writing_keeps_a_newer_save_that_was_never_read, pick_folder),
        cmocka_unit_test_setup(what_another_window_saved_is_kept_unless_it_has_been_read,
                               pick_folder),
        cmocka_unit_test_setup(what_could_not_be_read_back_is_not_written, pick_folder),
#ifndef _WIN32
        cmocka_unit_test_setup(a_full_disk_is_reported_and_loses_nothing, pick_folder),
        cmocka_unit_test_setup(a_read_only_folder_is_reported_and_loses_nothing, pick_folder),
        cmocka_unit_test_setup(processes_that_change_one_save_at_once_lose_no_change, pick_folder),
        cmocka_unit_test_setup(processes_that_write_one_file_at_once_all_succeed, pick_folder),
        cmocka_unit_test_setup(being_killed_inside_the_write_leaves_the_old_save, pick_folder),
        cmocka_unit_test_setup(being_killed_at_any_system_call_leaves_the_old_save_or_the_new,
                               pick_folder),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
