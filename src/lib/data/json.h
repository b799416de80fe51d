// JSON, on cJSON: parsing with errors that say where, and structs to and from JSON through their
// field tables. Numbers don't depend on the locale, and every float comes back exactly.
#pragma once

#include "base/file.h"
#include "data/fields.h"

#include <cJSON.h>

enum { MAX_JSON_BYTES = 64 << 20, MAX_JSON_DEPTH = 100, MAX_JSON_VALUES = 4000000 };

// The place that a message is about, such as "save.json: data.coins".
typedef struct {
    char text[512];
} Where;
Where where_is(const char *format, ...) PRINTF_LIKE(1);

// How large a text may be. Each value takes about 100 bytes of memory.
typedef enum {
    JSON_CONTENT, // MAX_JSON_BYTES and MAX_JSON_VALUES.
    JSON_LEVEL,   // MAX_LEVEL_VALUES, since a level may fill MAX_FILE_BYTES.
    JSON_STATE,   // Saves, worlds and replays: only MAX_STATE_BYTES, which their writers keep to.
} JsonLimit;
enum { MAX_LEVEL_VALUES = 64000000, MAX_STATE_BYTES = 1 << 30 };

// `text` holds one value in `size` bytes of UTF-8 (see text_to_utf8), and starts at line
// `first_line` of its file. It may have C's comments and trailing commas. The error gives the line
// and the column. Release the result with cJSON_Delete().
cJSON *json_parse(const char *text, size_t size, int first_line, JsonLimit limit, Error *error);

// The same for a whole file in any encoding. It turns `text` into UTF-8, and doesn't release it.
cJSON *json_parse_file(Bytes *text, JsonLimit limit, Error *error);

// Whether a text that parses has comments, which writing it again would drop.
bool json_has_comments(Bytes text);

// Prints one line on standard output, and deletes `json`.
void json_print_line(cJSON *json);

// Adds a member with 16 hexadecimal digits, since a JSON number can't hold 64 bits.
void json_add_hash(cJSON *object, const char *key, uint64_t hash);

// Makes an object with "format" and "version", which every file that the game writes starts with.
cJSON *json_new_document(const char *format, int version);

// Fails if the document is of another format, or of a version after `newest`.
bool json_check_document(const cJSON *json, const char *format, int newest, Error *error);

// Makes the message "expected WHAT, found ...". `found` may be NULL.
Error json_expectation(const cJSON *found, const char *what);

// Whether it is a whole number from `low` to `high`. NaN is not.
bool json_is_whole(double number, double low, double high);

// The words for that, as the WHAT of a message: "a whole number from 0 to 255".
Where json_range_text(double low, double high);

// The index of a name. For an unknown one it warns, and returns -1.
int json_find_name(Names names, const char *name, const char *where);

// The first makes the message that a name in a file is ignored. The second logs it once.
Error json_unknown(const char *name, const char *nearest);
void json_warn_unknown(const char *where, const char *name, const char *nearest);

// How a mask spells a bit that its list has no name for: "bit 7".
Name json_bit_name(int bit);

// Adds a member to `object` for each field, and returns `object`.
cJSON *json_add_fields(cJSON *object, Fields fields, const void *data);

// Messages about the values that a reader has skipped or changed. It keeps the first few distinct
// ones.
typedef struct {
    Error messages[8];
    int count;
    bool has_more;
} Misfits;
void misfits_add(Misfits *misfits, const char *where, const char *cause);

// Logs each message as a warning, once.
void misfits_warn(const Misfits *misfits);
