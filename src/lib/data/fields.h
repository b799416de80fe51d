// Field tables. Each struct of game data lists its members once, and that list serves defaults,
// the state hash, JSON and saves:
//
//     typedef struct { float radius; Sound sound; } Bell;
//     #define BELL_FIELDS FIELD_OR(Bell, radius, 8), FIELD_ENUM(Bell, sound, SOUNDS)
//
// Define tables outside functions, so that they are static. The build fails if one leaves out a
// member.
#pragma once

#include "base/names.h"
#include "math/vec.h"

#include <string.h>

// clang-format off

// A bool, an integer of up to 32 bits, a float, vec2s, vec3s, vec4s or versors.
#define FIELD(Type, member) {FIELD_AT(Type, member), FIELD_LIKE(MEMBER(Type, member))}

// The same with a default, which the member gets if an ADD or a file leaves it out.
#define FIELD_OR(Type, member, ...)                            \
    {FIELD_AT(Type, member), FIELD_LIKE(MEMBER(Type, member)), \
     .defaults = &(const Type){.member = __VA_ARGS__}}

// An integer that a file can set only from `least` to `most`, or from 0 to `most`.
#define FIELD_RANGE(Type, member, least, most) \
    {FIELD_AT(Type, member), FIELD_LIKE(MEMBER(Type, member)), .start = (least), .end = (most) + 1}
#define FIELD_UP_TO(Type, member, most) FIELD_RANGE(Type, member, 0, most)

// An array of any of those.
#define FIELD_ARRAY(Type, member) \
    {FIELD_AT(Type, member), FIELD_LIKE(MEMBER(Type, member)[0]), .is_list = true}

// These four take one value or an array. LIST is a list of names (see names.h).
#define FIELD_COLOR(Type, member)      {FIELD_WORDS(Type, member, KIND_COLOR)}
#define FIELD_ENUM(Type, member, LIST) {FIELD_WORDS(Type, member, KIND_ENUM), .names = NAMES(LIST)}
#define FIELD_MASK(Type, member, LIST) {FIELD_WORDS(Type, member, KIND_MASK), .names = NAMES(LIST)}
#define FIELD_REF(Type, member) \
    {FIELD_AT(Type, member), .kind = KIND_REF, .step = 4, .is_list = SIZE_OF(Type, member) > 8}

// A colour with a default.
#define FIELD_COLOR_OR(Type, member, color) \
    {FIELD_WORDS(Type, member, KIND_COLOR), .defaults = &(const Type){.member = (color)}}

// A colour that may be absent, which is stored as 0. In an ADD a plain 0 is none too. Any other
// black, there or in an entity's file, is stored as COLOR_BLACK. In an array, only the first is
// optional.
#define FIELD_OPTIONAL_COLOR(Type, member) \
    {FIELD_WORDS(Type, member, KIND_COLOR), .is_optional = true}

// An array of char that holds UTF-8 and a closing zero.
#define FIELD_TEXT(Type, member) \
    {FIELD_AT(Type, member), .kind = KIND_TEXT, .step = SIZE_OF(Type, member)}

// Text that names a file or an id. A person may add ".json" to it, or give a whole number.
#define FIELD_NAME(Type, member) \
    {FIELD_AT(Type, member), .kind = KIND_TEXT, .step = SIZE_OF(Type, member), .is_name = true}

// A struct, or an array of them, followed by that struct's own fields.
#define FIELD_STRUCT(Type, member, ...)                                          \
    {FIELD_AT(Type, member), .kind = KIND_STRUCT, .step = SIZE_OF(Type, member), \
     .inner = FIELDS(__VA_ARGS__)}
#define FIELD_STRUCTS(Type, member, ...)                                            \
    {FIELD_AT(Type, member), .kind = KIND_STRUCT, .step = SIZE_OF(Type, member[0]), \
     .inner = FIELDS(__VA_ARGS__), .is_list = true}

// Makes a table: `static const Fields bell_fields = FIELDS(BELL_FIELDS);`
#define FIELDS(...) {(const Field[]){CLOSED_ROWS(__VA_ARGS__)}}

// clang-format on

typedef enum {
    KIND_BOOL,
    KIND_INT,
    KIND_UINT,
    KIND_FLOAT,
    KIND_COLOR,
    KIND_ENUM,
    KIND_MASK,
    KIND_REF,
    KIND_TEXT,
    KIND_STRUCT,
} FieldKind;

typedef struct Field Field;

typedef struct {
    const Field *rows; // The last has no name.
} Fields;

struct Field {
    const char *name;
    size_t offset;
    size_t size;
    size_t step; // The size of one value. A vector is several floats.
    FieldKind kind;
    bool is_list;         // A file may give fewer values than there is room for.
    bool is_rotation;     // A file may give degrees in place of the quaternion.
    bool is_name;         // See FIELD_NAME.
    bool is_optional;     // See FIELD_OPTIONAL_COLOR.
    bool is_unhashed;     // It is saved, but fields_hash() leaves it out.
    int start, end;       // If `end` isn't 0, an integer is from `start` to just below it.
    const void *defaults; // A whole struct, with this member set.
    Names names;
    Fields inner;
};

// A component or a pool.
typedef struct {
    const char *name;
    size_t offset; // In the World.
    size_t size;   // Of one.
    Fields fields;
} Table;

// The field that `name` matches, whatever its case or underscores, or NULL.
const Field *fields_find(Fields fields, const char *name);
Name fields_nearest(Fields fields, const char *name);

// The field of one element of a list or a vector. Its offset is 0.
Field field_element(const Field *field);

// Gives each number that is zero its default, if it has one. It is meant for a zeroed struct.
void fields_fill_defaults(Fields fields, void *data);

// Hashes members and enums by name and skips zeros, so the result survives padding, reordering
// and new members.
uint64_t fields_hash(Fields fields, const void *data);

// Inlined, so that for one component it becomes a load or two.
ALWAYS_INLINE bool bytes_are_zero(const void *data, size_t size)
{
    const uint8_t *bytes = (const uint8_t *)data;
    uint32_t bits = 0;
    size_t i = 0;
    for (uint32_t word = 0; i + sizeof word <= size; i += sizeof word) {
        memcpy(&word, bytes + i, sizeof word);
        bits |= word;
    }
    for (; i < size; i++) {
        bits |= bytes[i];
    }
    return !bits;
}

// The parts of the macros above.
// clang-format off
// A table may have no rows. Only then is NO_ROWS followed directly by (), so that it expands.
#define CLOSED_ROWS(...) __VA_ARGS__ END_OF_ROWS(FIRST_ARGUMENT(__VA_ARGS__, 0))
#define END_OF_ROWS(first) THIRD_OF(NO_ROWS first(), NO_COMMA, COMMA, 0)() {0}
#define NO_ROWS() 0, 0
#define THIRD_OF(...) THIRD_ARGUMENT(__VA_ARGS__)
#define THIRD_ARGUMENT(first, second, third, ...) third
#define COMMA() ,
#define NO_COMMA()
#define MEMBER(Type, member) (((Type *)0)->member)
#define SIZE_OF(Type, member) sizeof MEMBER(Type, member)
#define FIELD_AT(Type, member) \
    .name = #member, .offset = offsetof(Type, member), .size = SIZE_OF(Type, member)
#define FIELD_WORDS(Type, member, KIND)                                                  \
    FIELD_AT(Type, member), .kind = (KIND), .is_list = SIZE_OF(Type, member) > 4,        \
    .step = sizeof(struct {                                                              \
        _Static_assert(SIZE_OF(Type, member) % 4 == 0,                                   \
                       #Type "." #member ": a colour, an enum or a mask needs 32 bits"); \
        uint32_t word;                                                                   \
    })
#define FIELD_LIKE(value)                                                                \
    .kind = _Generic(value, bool: KIND_BOOL,                                             \
        int8_t: KIND_INT, int16_t: KIND_INT, int32_t: KIND_INT,                          \
        uint8_t: KIND_UINT, uint16_t: KIND_UINT, uint32_t: KIND_UINT, float: KIND_FLOAT, \
        vec2s: KIND_FLOAT, vec3s: KIND_FLOAT, vec4s: KIND_FLOAT, versors: KIND_FLOAT),   \
    .step = MIN(sizeof(value), sizeof(float)),                                           \
    .is_rotation = _Generic(value, versors: true, default: false)
// clang-format on
