// Walks a parsed JSON file. A node knows its path, so that a message can say where the fault is:
//
//     const JsonNode *root = JSON_ROOT(json, "shop.json", error);
//     EACH_ITEM (ware, json_list(JSON_AT(root, "wares"), MAX_WARES)) {
//         json_fields(&ware, ware_fields, &shop->wares[ware.index]);
//     }
//     return json_ok(root);
//
// The first error is kept, and no read after it does anything, so few calls need a check.
#pragma once

#include "data/json.h"

// What all the nodes of one file share. Only `error` must be set.
typedef struct {
    Error *error;
    bool failed;
    bool is_file; // The root's key is a file's name, so a colon follows it, and not a dot.

    // If set, a value that doesn't fit its field is noted here, and is no error. A number becomes
    // the nearest that fits, text and lists are cut short, and any other member stays as it was.
    Misfits *misfits;

    // For a file that people type: a new value in the plain spelling, or NULL if it is plain.
    cJSON *(*respell)(const cJSON *json, const Field *field);

    // For a file that gives each Ref as a name: it fills in the Ref's two numbers.
    void (*note_ref)(void *context, const char *name, uint32_t ref[2]);
    void *context;
} JsonReader;

typedef struct JsonNode {
    const cJSON *json; // NULL for a member that is left out.
    const char *key;   // For a root, what its messages start with. NULL for an item.
    JsonReader *reader;
    const struct JsonNode *parent;
    int index;           // Of an item.
    bool is_one_of_many; // Its warnings leave out the index, so that each is given only once.
} JsonNode;

// Both nodes last until the end of the block. JSON_ROOT takes the members of a JsonReader. JSON_AT
// ignores the case and the underscores of the key.
#define JSON_ROOT(json, where, ...) (&(const JsonNode){json, where, &(JsonReader){__VA_ARGS__}})
#define JSON_AT(object, key) json_at(&(JsonNode){0}, object, key)
const JsonNode *json_at(JsonNode *result, const JsonNode *object, const char *key);

// Visits the items of a list, or the members of an object, until there is an error.
#define EACH_ITEM(item, list)                                           \
    for (JsonNode item = json_first(list); item.json && json_ok(&item); \
         item.json = item.json->next, item.index++)
JsonNode json_first(const JsonNode *list);

static inline bool json_ok(const JsonNode *node)
{
    return !node->reader->failed;
}

// The path to start a warning with, such as "bat.json: children[0].name".
Where json_where(const JsonNode *node);

// Both set the error, after the node's path. The second says "expected WHAT, found ...".
void json_fail(const JsonNode *node, const char *format, ...) PRINTF_LIKE(2);
void json_fail_expected(const JsonNode *node, const char *what);

// Fails unless it is a list of at most `limit` items, or is left out. Returns `list`.
const JsonNode *json_list(const JsonNode *list, int limit);

// Reads a whole number within the range. After an error it returns `low`.
int64_t json_whole(const JsonNode *node, int64_t low, int64_t high);

// The rest are in json_read.c. A failure can leave `data` half changed, so read into a copy.

// The members that one kind of object may have. An unknown name warns, and a name that is given
// twice is an error.
typedef struct {
    const char *const *others; // Those that the caller reads itself, from JSON_KEYS(); or NULL.
    Fields fields;
    int required; // How many of the first fields must be there.
} JsonMembers;
#define JSON_KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
void json_members(const JsonNode *object, JsonMembers members, void *data);

// The same for an object that has only fields.
static inline void json_fields(const JsonNode *object, Fields fields, void *data)
{
    json_members(object, (JsonMembers){.fields = fields}, data);
}

// Reads the value of one field.
void json_field(const JsonNode *node, const Field *field, void *member);
