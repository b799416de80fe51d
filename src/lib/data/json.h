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

// `text` holds one value in `size` bytes of UTF-8 (see text_to_utf8), and starts at line
// `first_line` of its file. It may have C's comments and trailing commas. The error gives the line
// and the column. Release the result with cJSON_Delete().
cJSON *json_parse(const char *text, size_t size, int first_line, Error *error);

// The same for a whole file in any encoding. It turns `text` into UTF-8, and doesn't release it.
cJSON *json_parse_file(Bytes *text, Error *error);

// For a level, which may fill MAX_FILE_BYTES. Each value takes about 100 bytes of memory.
enum { MAX_LARGE_JSON_VALUES = 64000000 };
cJSON *json_parse_large(Bytes text, Error *error);

// For what the game itself writes: saves, worlds and replays. A large world has more values than
// any content file, so these have only a limit on their bytes, which their writers keep to as well.
enum { MAX_STATE_BYTES = 1 << 30 };
cJSON *json_parse_state(const char *text, size_t size, int first_line, Error *error);

// Whether a text that parses has comments, which writing it again would drop.
bool json_has_comments(Bytes text);

// Prints one line on standard output, and deletes `json`.
void json_print_line(cJSON *json);

// Makes an object with "format" and "version", which every file that the game writes starts with.
cJSON *json_new_document(const char *format, int version);

// Fails if the document is of another format, or of a version after `newest`.
bool json_check_document(const cJSON *json, const char *format, int newest, Error *error);

// Fails with "WHERE: expected WHAT, found ...". `found` may be NULL.
bool json_expected(const cJSON *found, const char *where, const char *what, Error *error);

// The member with exactly this key. NULL if it is missing or null, or if `object` is NULL.
const cJSON *json_member(const cJSON *object, const char *key);

// A number, which XML and some editors write as text. NaN for anything else.
double json_number(const cJSON *json);
double json_number_in_text(const char *text);

// Whether it is a whole number from `low` to `high`. NaN is not.
bool json_is_whole(double number, double low, double high);

// The same, but if not, it fails as json_expected() does. `number` is the value of `found`.
bool json_check_whole(const cJSON *found, double number, double low, double high, const char *where,
                      Error *error);

// The index of a name. For an unknown one it warns, and returns -1.
int json_find_name(Names names, const char *name, const char *where);

// The first makes the message that a name in a file is ignored. The second logs it once.
Error json_unknown(const char *where, const char *name, const char *nearest);
void json_warn_unknown(const char *where, const char *name, const char *nearest);

// How a mask spells a bit that its list has no name for: "bit 7".
Name json_bit_name(int bit);

// Adds a member to `object` for each field, and returns `object`.
cJSON *json_add_fields(cJSON *object, Fields fields, const void *data);

// Sets the members that `object` names, whatever their case or underscores, and warns about
// unknown names. A name given twice is an error. `where` starts each message, as in
// "save.json: data". A failure can leave `data` half changed, so read into a copy.
bool json_read_fields(const cJSON *object, Fields fields, void *data, const char *where,
                      Error *error);

// Messages about the values that a reader has skipped or changed. It keeps the first few distinct
// ones.
typedef struct Misfits {
    Error messages[8];
    int count;
    bool has_more;
} Misfits;
void misfits_add(Misfits *misfits, const char *message);

// Logs each message as a warning, once.
void misfits_warn(const Misfits *misfits);

// Like json_read_fields(), but takes all that fits and adds the rest to `misfits`. A number becomes
// the nearest that the integer can hold, text and lists are cut short, and any other member stays
// as it was. It fails only if `object` is no object. With no `misfits`, it is json_read_fields().
bool json_salvage_fields(const cJSON *object, Fields fields, void *data, const char *where,
                         Misfits *misfits, Error *error);

// For a file that gives each Ref as a name: note() fills in the Ref's two numbers.
typedef struct {
    void (*note)(void *context, const char *name, uint32_t ref[2]);
    void *context;
} RefNames;

// Reads one member. With no `refs`, a Ref is its two numbers.
bool json_read_member(const cJSON *json, const Field *field, void *member, const RefNames *refs,
                      const char *where, Error *error);

// Sets members[i] to the object's member called keys[i]. `keys` ends with NULL, and `members`
// starts zeroed. It treats names as json_salvage_fields() does, and `misfits` may be NULL.
bool json_pick(const cJSON *object, const char *const *keys, const cJSON **members,
               const char *where, Misfits *misfits, Error *error);
