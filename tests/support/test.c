#define _XOPEN_SOURCE 700

#include "test.h"

#include "base/assets.h"
#include "base/folder.h"
#include "base/path.h"

#include <unistd.h>

// A standard stream that is redirected to a file.
typedef struct {
    FILE *file;
    int real;
    char text[1 << 16];
} Capture;

static char scratch[512];
static pid_t scratch_owner;
static Capture captured_errors, captured_output;

#ifdef _WIN32
#include "base/wide.h"

FILE *fopen_utf8(const char *path, const char *mode)
{
    return _wfopen(wide_from_utf8(path).text, wide_from_utf8(mode).text);
}

int remove_utf8(const char *path)
{
    return folder_entry_remove(path) ? 0 : -1;
}

static Path temporary_folder(void)
{
    Wide wide;
    Path path;
    assert_true(GetTempPathW(COUNT(wide.text), wide.text));
    assert_true(WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, path.text, sizeof path, NULL, NULL));
    return path_beside(path.text, ""); // With slashes, as messages spell it.
}

// A test that crashed may have left a folder, and a later process may get the same id.
static void make_scratch(void)
{
    int tries = 0;
    do {
        assert_in_range(snprintf(scratch, sizeof scratch, "%sgame-test-%d-%d",
                                 temporary_folder().text, (int)getpid(), tries++),
                        0, sizeof scratch - 1);
    } while (file_exists(scratch));
    assert_true(CreateDirectoryW(wide_from_utf8(scratch).text, NULL));
}

// tmpfile() would use the root of the drive, where only an administrator may write.
static FILE *open_temporary(void)
{
    wchar_t path[MAX_PATH];
    assert_true(GetTempFileNameW(wide_from_utf8(temporary_folder().text).text, L"out", 0, path));
    return _wfopen(path, L"w+bD"); // D removes it when it is closed.
}
#else
static void make_scratch(void)
{
    const char *temporary = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/game-test-XXXXXX", temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(scratch));
}

static FILE *open_temporary(void)
{
    return tmpfile();
}
#endif

__attribute__((constructor)) static void find_assets(void)
{
    assets_add_folder(SOURCE_ASSETS);
}

void check_range(intmax_t value, intmax_t low, intmax_t high, const char *text, const char *file,
                 int line)
{
    if (value < low || value > high) {
        fprintf(stderr, "%s is %jd, not from %jd to %jd\n", text, value, low, high);
        _fail(file, line);
    }
}

static void capture_begin(Capture *capture, FILE *stream)
{
    capture->file = open_temporary();
    assert_non_null(capture->file);
    fflush(stream);
    capture->real = dup(fileno(stream));
    dup2(fileno(capture->file), fileno(stream));
}

static const char *capture_end(Capture *capture, FILE *stream)
{
    fflush(stream);
    dup2(capture->real, fileno(stream));
    close(capture->real);
    rewind(capture->file);
    capture->text[fread(capture->text, 1, sizeof capture->text - 1, capture->file)] = '\0';
    fclose(capture->file);
    return capture->text;
}

void stderr_begin(void)
{
    capture_begin(&captured_errors, stderr);
}

const char *stderr_end(void)
{
    return capture_end(&captured_errors, stderr);
}

void stdout_begin(void)
{
    capture_begin(&captured_output, stdout);
}

const char *stdout_end(void)
{
    return capture_end(&captured_output, stdout);
}

int count_occurrences(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

// The first try removes a link itself, so a link is never followed.
static void remove_tree(const char *path, void *unused)
{
    if (!folder_entry_remove(path)) {
        folder_visit(path, remove_tree, unused);
        folder_entry_remove(path);
    }
}

static void remove_scratch(void)
{
    if (getpid() == scratch_owner) {
        remove_tree(scratch, NULL);
    }
}

const char *scratch_path(const char *name)
{
    static char paths[8][1024];
    static int next;
    if (!scratch[0]) {
        make_scratch();
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    char *path = paths[next++ % 8];
    snprintf(path, sizeof paths[0], "%s/%s", scratch, name);
    return path;
}
