// Whole files, by UTF-8 paths on every platform. Decoders get memory, never a path.
#pragma once

#include "base/log.h"

enum { MAX_PATH_BYTES = 1024, MAX_FILE_BYTES = 256 << 20 };

typedef struct {
    uint8_t *data; // Followed by a zero, so that text is a C string. Release it with free().
    size_t size;
} Bytes;

// A copy on the heap, with the zero after it.
Bytes bytes_copy(const void *data, size_t size);

bool file_exists(const char *path);
bool file_read(const char *path, Bytes *bytes, Error *error);

// The same with another limit than MAX_FILE_BYTES, of at most 1 GB.
bool file_read_up_to(const char *path, int limit, Bytes *bytes, Error *error);

// Whether both paths lead to one file that exists, however they are spelt or linked.
bool file_is_same(const char *a, const char *b);

// A number that changes when the file does, or 0 if there is no such file.
uint64_t file_stamp(const char *path);

// file_read or asset_read, for a loader whose file names others.
typedef bool FileReader(const char *path, Bytes *bytes, Error *error);

// Writes beside `path`, flushes to the disk and renames. Whenever the program is killed, and
// whatever fails, `path` holds all of the old content or all of the new. Of several programs
// that write it at once, the last to finish wins.
bool file_write(const char *path, const void *data, size_t size, Error *error);

// Finds where to keep a copy of `bytes`: the first of PATH.kept-1, PATH.kept-2 and so on that is
// free or already holds the same bytes. So no copy replaces another, and none is made twice.
bool file_name_copy(const char *path, Bytes bytes, char copy[MAX_PATH_BYTES], Error *error);

// The state of the last file that was written to the save folder. A browser takes a moment to store
// it, and may refuse, in which case it lasts only until the page closes. Show this to the player,
// but let no game logic depend on it: it isn't in a replay.
typedef enum { STORAGE_DONE, STORAGE_BUSY, STORAGE_REFUSED } Storage;
Storage file_storage(void);

// From now on, file_read() refuses whatever lies outside this folder, whose path is absolute.
void file_restrict_reads(const char *folder);

// Whether file_write() could start on `path` now. It leaves `path` as it is.
bool file_can_write(const char *path, Error *error);

// Replaces `to` if it exists.
bool file_rename(const char *from, const char *to, Error *error);

// Makes the missing parents too.
bool file_make_folder(const char *path, Error *error);
