// Reads a JSON file whose objects mix plain fields with lists of any length, such as a level. Each
// message starts with `where`: the file, and the path to the value in it.
#pragma once

#include "base/file.h"
#include "data/json.h"

// One step further in: from "bat.json" to "bat.json: name", or to "bat.json: children[0]" and then
// to "bat.json: children[0].name".
Where where_member(const char *where, const char *key);
Where where_item(const char *where, const char *list, int index);

enum { MAX_MEMBER_FIELDS = 16 };

// The members that one kind of object may have.
typedef struct {
    Fields fields;
    int required;          // How many of the first fields must be there.
    const char *others[8]; // Those that the caller reads itself.
} DocumentMembers;

// Reads the fields into `data`, and sets `others` to those members, in order, or to NULL. An
// unknown name warns.
bool document_members(const cJSON *object, const DocumentMembers *members, void *data,
                      const cJSON **others, const char *where, Error *error);

// Fails unless `list` is an array of at most `limit` items. One that is left out counts as empty.
bool document_list(const cJSON *list, int limit, const char *where, Error *error);

// Visits the items of a list, or of NULL, with their indices.
#define EACH_ITEM(item, i, list)                          \
    for (int i = 0, i##_once = 1; i##_once; i##_once = 0) \
        for (const cJSON *item = (list) ? (list)->child : NULL; item; item = item->next, i++)

// Copies a string that isn't empty, and fits.
bool document_text(const cJSON *json, char *text, size_t size, const char *where, Error *error);

// Fails unless `value`, which was read from the member `name`, is within the range.
bool document_range(int value, int low, int high, const char *where, const char *name,
                    Error *error);

// Checks the root's "format" and "version", either of which may be left out. Only version 1 exists.
bool document_check_version(const cJSON *root, const char *format, const char *path, Error *error);

// Parses a whole file, checks its version and releases `bytes`. Release the result with
// cJSON_Delete().
cJSON *document_parse(Bytes bytes, const char *path, const char *format, Error *error);

// The same, but reads the file too.
cJSON *document_load(const char *path, FileReader *read, const char *format, Error *error);
