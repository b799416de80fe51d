// A struct kept in a versioned JSON file. Members go by name, so a file still opens after they
// are added, removed or reordered. These functions report their own problems. If a file has data
// that the game can't use or has never read, a copy is kept as NAME.json.kept-1 (or the next free
// number).
#pragma once

#include "base/log.h"
#include "data/fields.h"

struct cJSON;
struct JsonNode;

typedef struct {
    const char *name; // "options" is the file options.json, with "format": "options".
    int version;      // From 1. Raise it when older builds must not read the file.
    size_t size;      // Of the struct.
    Fields fields;

    const char *slot; // If set, the file is SLOT.NAME.json, so that there can be several.

    // For data that one table can't describe, set both of these in place of `fields`. json_node.h
    // has the calls to read with.
    void (*write)(struct cJSON *object, const void *data);
    void (*read)(const struct JsonNode *object, void *data);
} SaveFormat;

// Call it as the program starts. It notes the saves that exist, to detect later changes by another
// window or tab.
void save_folder_open(const char *folder);

// For play that starts partway through the game, as with --scene. From now on, save_file_write()
// leaves the saves of earlier play as they are, and uses NAME.json.trial in the place of each.
void save_folder_protect(void);

// Ends the protection of one file, since play has resumed from it.
void save_file_resume(const char *folder, const SaveFormat *format);

// Reads every value that fits. Members that the file lacks keep the values that `data` has. Returns
// false, and leaves `data` alone, if there is no usable file. One that is damaged or newer is moved
// away.
bool save_file_read(const char *folder, const SaveFormat *format, void *data);

// Makes the folder if need be. If this fails or is cut off, the old file is still whole. It
// also returns false in a browser that keeps no saves; see file_storage().
bool save_file_write(const char *folder, const SaveFormat *format, const void *data);

// Reads the file, if there is one, into `data`, calls `change` and writes the result. No other copy
// of the game can save in between, so each adds to what the others have saved.
typedef void SaveChange(void *data, const void *context);
bool save_file_change(const char *folder, const SaveFormat *format, void *data, SaveChange *change,
                      const void *context);

bool save_file_exists(const char *folder, const SaveFormat *format);
