// A struct kept in a versioned JSON file. Members go by name, so a file still opens after they
// are added, removed or reordered. Both functions report their own problems, and neither ever
// destroys a file that it couldn't read.
#pragma once

#include "base/log.h"
#include "data/fields.h"

struct cJSON;

typedef struct {
    const char *name; // "options" is the file options.json, with "format": "options".
    int version;      // From 1. Raise it when older builds must not read the file.
    size_t size;      // Of the struct.
    Fields fields;

    const char *slot; // If set, the file is SLOT.NAME.json, so that there can be several.

    // For data that one table can't describe: both, in place of `fields`.
    void (*write)(struct cJSON *object, const void *data);
    bool (*read)(const struct cJSON *object, void *data, const char *where, Error *error);
} SaveFormat;

// Members that the file lacks keep the values that `data` has. Returns false, and leaves `data`
// alone, if there is no usable file. One that is damaged or newer is renamed to NAME.json.kept-1
// (or the next free number).
bool save_file_read(const char *folder, const SaveFormat *format, void *data);

// Makes the folder if need be. If this fails or is cut off, the old file is still whole. It
// also returns false in a browser that keeps no saves; see file_storage(). If another window or tab
// has saved the file since this one read it, that save is first copied to NAME.json.kept-1.
bool save_file_write(const char *folder, const SaveFormat *format, const void *data);

bool save_file_exists(const char *folder, const SaveFormat *format);
