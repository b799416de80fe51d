// libFuzzer's entry points, and the files that the loaders see. CMakeLists.txt has the linker send
// base/file.h's functions here, so no input can write a file or read one outside the project.
#define _XOPEN_SOURCE 700 // For fdopen.

#include "fuzz.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/path.h"
#include "mutate.h"
#include "null_gl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char name[64];
    const uint8_t *data;
    size_t size;
} Part;

static const Format *format;
static Part parts[8];
static int parts_count;
static long loaded;  // Inputs that no loader refused.
static FILE *report; // Standard error, as it was before libFuzzer closed it.

static void split(const uint8_t *data, size_t size)
{
    static const char mark[] = "\n--- ";
    Part *part = parts;
    *part = (Part){.data = data, .size = size};
    snprintf(part->name, sizeof part->name, "%s", format->file);
    const uint8_t *end = data + size;
    for (const uint8_t *at = data; end - at > COUNT(mark) && part < parts + COUNT(parts) - 1;
         at++) {
        if (*at != '\n' || memcmp(at, mark, strlen(mark)) != 0) {
            continue;
        }
        const uint8_t *name = at + strlen(mark);
        const uint8_t *newline = memchr(name, '\n', (size_t)(end - name));
        if (newline && newline > name && newline - name < COUNT(part->name)) {
            part->size = (size_t)(at - part->data);
            *++part = (Part){.data = newline + 1, .size = (size_t)(end - newline - 1)};
            memcpy(part->name, name, (size_t)(newline - name));
            at = newline;
        }
    }
    parts_count = (int)(part - parts) + 1;
}

static const Part *find_part(const char *path)
{
    for (int i = 0; i < parts_count; i++) {
        const size_t length = strlen(parts[i].name);
        if (strlen(path) >= length && strcmp(path + strlen(path) - length, parts[i].name) == 0) {
            return &parts[i];
        }
    }
    return NULL;
}

static bool is_in_project(const char *path)
{
    return strncmp(path_beside("", path).text, PROJECT "/", strlen(PROJECT "/")) == 0;
}

// NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses these names.
bool __real_file_exists(const char *path);
bool __real_file_read_up_to(const char *path, int limit, Bytes *bytes, Error *error);

bool __wrap_file_exists(const char *path)
{
    return find_part(path) || (is_in_project(path) && __real_file_exists(path));
}

bool __wrap_file_read_up_to(const char *path, int limit, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    const Part *part = find_part(path);
    if (!part) {
        return is_in_project(path) ? __real_file_read_up_to(path, limit, bytes, error)
                                   : fail(error, "%s: not found", path);
    }
    // With no room to spare, so that ASan sees a read of one byte too many.
    *bytes = (Bytes){memcpy(memory_new(part->size + 1), part->data, part->size), part->size};
    return true;
}

bool __wrap_file_read(const char *path, Bytes *bytes, Error *error)
{
    return __wrap_file_read_up_to(path, MAX_FILE_BYTES, bytes, error);
}

bool __wrap_file_rename(const char *from, const char *to, Error *error)
{
    (void)from, (void)to, (void)error;
    return true;
}

bool __wrap_file_make_folder(const char *path, Error *error)
{
    (void)path, (void)error;
    return true;
}

bool __wrap_file_write(const char *path, const void *data, size_t size, Error *error)
{
    (void)path, (void)data, (void)size, (void)error;
    return true;
}
// NOLINTEND(clang-diagnostic-reserved-identifier)

static void print_loaded(void)
{
    fprintf(report, "stat::inputs_that_loaded:       %ld\n", loaded);
    fclose(report);
}

// libFuzzer leaves alone the flags that start with two dashes.
int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    static const char flag[] = "--format=";
    const bool has_flag = *argc > 1 && strncmp((*argv)[1], flag, strlen(flag)) == 0;
    const char *name = has_flag ? (*argv)[1] + strlen(flag) : "";
    for (format = formats; format->name && strcmp(format->name, name) != 0;) {
        format++;
    }
    if (!format->name) {
        log_error("the first flag must be %sNAME, as tests/fuzz/fuzz.sh gives it", flag);
        exit(2);
    }
    assets_add_folder(PROJECT "/assets");
    null_gl_open();
    report = fdopen(dup(STDERR_FILENO), "w");
    atexit(print_loaded);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    split(data, size);
    if (format->run()) {
        loaded++;
        mutate_remember(data, size);
    }
    return 0;
}
