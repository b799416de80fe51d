#define _XOPEN_SOURCE 700 // For fileno, fsync and S_IFMT.

#include "base/file.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// Each of the macros returns zero or a file on success, and otherwise sets errno.
#ifdef _WIN32
#include "base/wide.h"

#include <direct.h>
#include <io.h>
#include <process.h>

typedef struct _stat64 Status;
#define WIDE(utf8) wide_from_utf8(utf8).text
#define OPEN(path, mode) _wfopen(WIDE(path), WIDE(mode))
#define STAT(path, status) _wstat64(WIDE(path), status)
#define SYNC(file) _commit(_fileno(file))
#define PROCESS_ID() _getpid()
#define MAKE_FOLDER(path) _wmkdir(WIDE(path))
#define REMOVE(path) _wremove(WIDE(path))
#define RENAME(from, to) \
    (MoveFileExW(WIDE(from), WIDE(to), MOVEFILE_REPLACE_EXISTING) ? 0 : (errno = EACCES))
#else
#include <unistd.h>

typedef struct stat Status;
#define OPEN(path, mode) fopen(path, mode)
#define STAT(path, status) stat(path, status)
#define SYNC(file) fsync(fileno(file))
#define PROCESS_ID() getpid()
#define MAKE_FOLDER(path) mkdir(path, 0777)
#define REMOVE(path) remove(path)
#define RENAME(from, to) rename(from, to)
#endif

// A page's files are in memory, and ship/web/saves.js keeps those of the save folder.
#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// clang-format off
EM_JS(void, store_renamed, (const char *from, const char *to),
      { Module.saves.rename(UTF8ToString(from), UTF8ToString(to)); })
EM_JS(Storage, file_storage, (void), { return Module.saves.state; })
// clang-format on
#else
static void store_renamed(const char *from, const char *to)
{
    (void)from, (void)to;
}

Storage file_storage(void)
{
    return STORAGE_DONE;
}
#endif

static char allowed_folder[MAX_PATH_BYTES];

void file_restrict_reads(const char *folder)
{
    snprintf(allowed_folder, sizeof allowed_folder, "%s/", folder);
}

Bytes bytes_copy(const void *data, size_t size)
{
    return (Bytes){memcpy(memory_new(size + 1), data, size), size};
}

bool file_exists(const char *path)
{
    Status status;
    return STAT(path, &status) == 0;
}

#ifdef _WIN32 // Its stat() gives every file the inode 0.
static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE file = CreateFileW(WIDE(path), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const bool ok = GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return ok;
}

bool file_is_same(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    return identify(a, &first) && identify(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}
#else
bool file_is_same(const char *a, const char *b)
{
    Status first;
    Status second;
    return STAT(a, &first) == 0 && STAT(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
#endif

uint64_t file_stamp(const char *path)
{
    Status status;
    if (STAT(path, &status) != 0) {
        return 0;
    }
    uint64_t stamp = hash_number((uint64_t)status.st_mtime, (uint64_t)status.st_size);
#if defined(_WIN32) // A file that keeps its size can change twice in a second.
    BY_HANDLE_FILE_INFORMATION facts;
    stamp = hash_number(stamp, identify(path, &facts) ? facts.ftLastWriteTime.dwLowDateTime : 0);
#elif defined(__linux__) || defined(__EMSCRIPTEN__)
    stamp = hash_number(stamp, (uint64_t)status.st_mtim.tv_nsec);
#endif
    return stamp;
}

bool file_read_up_to(const char *path, int limit, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    if (allowed_folder[0] &&
        strncmp(path_beside("", path).text, allowed_folder, strlen(allowed_folder)) != 0) {
        return fail(error, "%s: not found among the packed assets", path);
    }
    Status status;
    const bool exists = STAT(path, &status) == 0;
    if (exists && (status.st_mode & S_IFMT) == S_IFDIR) { // Windows would report no permission.
        return fail(error, "%s: %s", path, strerror(EISDIR));
    }
    FILE *file = OPEN(path, "rb");
    if (!file) {
        return fail(error, "%s: %s", path, strerror(errno));
    }
    enum { STEP = 1 << 16 }; // In steps, since a pipe has no size to ask for.
    int capacity = 0;
    bool fits = !exists || status.st_size <= limit;
    while (fits && !feof(file) && !ferror(file)) {
        bytes->data = memory_reserve(bytes->data, &capacity, (int)bytes->size + STEP + 1, 1);
        bytes->size += fread(bytes->data + bytes->size, 1, STEP, file);
        bytes->data[bytes->size] = 0;
        fits = bytes->size <= (size_t)limit;
    }
    const bool ok = (!ferror(file) || fail(error, "%s: %s", path, strerror(errno))) &&
                    (fits || fail(error, "%s: larger than the limit of %d MB", path, limit >> 20));
    fclose(file);
    if (!ok) {
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    return ok;
}

bool file_read(const char *path, Bytes *bytes, Error *error)
{
    return file_read_up_to(path, MAX_FILE_BYTES, bytes, error);
}

// Opens a temporary file beside `path`, and puts its path in `temporary`. The name has the process
// id, so that two programs never share one.
static FILE *open_temporary(const char *path, char temporary[MAX_PATH_BYTES], Error *error)
{
    if (snprintf(temporary, MAX_PATH_BYTES, "%s.%d.tmp", path, (int)PROCESS_ID()) >=
        MAX_PATH_BYTES) {
        fail(error, "the path is too long: %s", path);
        return NULL;
    }
    Status status; // The rename would replace even a device, such as /dev/null.
    if (STAT(path, &status) == 0 && (status.st_mode & S_IFMT) != S_IFREG) {
        fail(error, "%s: can't write: it isn't an ordinary file", path);
        return NULL;
    }
    FILE *file = OPEN(temporary, "wb");
    if (!file) {
        fail(error, "%s: can't write: %s", path, strerror(errno));
    }
    return file;
}

bool file_can_write(const char *path, Error *error)
{
    char temporary[MAX_PATH_BYTES];
    FILE *file = open_temporary(path, temporary, error);
    if (file) {
        fclose(file);
        REMOVE(temporary);
    }
    return file != NULL;
}

bool file_write(const char *path, const void *data, size_t size, Error *error)
{
    char temporary[MAX_PATH_BYTES];
    FILE *file = open_temporary(path, temporary, error);
    if (!file) {
        return false;
    }
    const bool written = fwrite(data, 1, size, file) == size && !fflush(file) && !SYNC(file);
    const int cause = errno;
    if (fclose(file) == 0 && written && RENAME(temporary, path) == 0) {
        store_renamed(temporary, path);
        return true;
    }
    fail(error, "%s: can't write: %s", path, strerror(written ? errno : cause));
    REMOVE(temporary);
    return false;
}

static bool has_content(const char *path, Bytes bytes)
{
    Bytes found;
    Error ignored;
    file_read_up_to(path, (int)bytes.size, &found, &ignored);
    const bool same = found.data && bytes.data && found.size == bytes.size &&
                      memcmp(found.data, bytes.data, bytes.size) == 0;
    free(found.data);
    return same;
}

bool file_name_copy(const char *path, Bytes bytes, char copy[MAX_PATH_BYTES], Error *error)
{
    for (int number = 1;; number++) {
        if (snprintf(copy, MAX_PATH_BYTES, "%s.kept-%d", path, number) >= MAX_PATH_BYTES) {
            return fail(error, "the path is too long: %s", path);
        }
        if (!file_exists(copy) || has_content(copy, bytes)) {
            return true;
        }
    }
}

bool file_rename(const char *from, const char *to, Error *error)
{
    if (RENAME(from, to) != 0) {
        return fail(error, "%s: can't rename: %s", from, strerror(errno));
    }
    store_renamed(from, to);
    return true;
}

bool file_make_folder(const char *path, Error *error)
{
    char parent[MAX_PATH_BYTES] = "";
    for (int i = 0; path[i] && i < MAX_PATH_BYTES - 1; i++) {
        if (path[i] == '/' || path[i] == '\\') {
            MAKE_FOLDER(parent); // Most exist already. A real failure shows below.
        }
        parent[i] = path[i];
    }
    return MAKE_FOLDER(path) == 0 || errno == EEXIST ||
           fail(error, "%s: can't make the folder: %s", path, strerror(errno));
}
