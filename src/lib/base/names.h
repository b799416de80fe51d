// Enums that know their names, so that files can say "crate" where the code says
// MODEL_CRATE, and survive when the list is reordered. A list is a macro with one row a value:
//
//     #define FRUITS(X) X(FRUIT_APPLE) X(FRUIT_BLOOD_ORANGE)
//     typedef enum { FRUITS(AS_ENUM) FRUIT_COUNT } Fruit;
//
// A row may have more columns. Its name is what follows the first underscore: "blood_orange".
#pragma once

#include "base/common.h"

#define FIRST_ARGUMENT(first, ...) first
#define FIRST_AS_TEXT(first, ...) #first
#define FIRST_AS_INDEX(first, ...) first##_INDEX
#define FIRST_AS_BIT(first, ...) first = 1 << first##_INDEX

#define AS_ENUM(...) FIRST_ARGUMENT(__VA_ARGS__, 0),
#define AS_TEXT(...) FIRST_AS_TEXT(__VA_ARGS__, 0),
#define AS_INDEX(...) FIRST_AS_INDEX(__VA_ARGS__, 0),
#define AS_BIT(...) FIRST_AS_BIT(__VA_ARGS__, 0),
#define AS_ADDRESS(name) &(name),

// Makes each row of a list a bit of its own, for masks: 1, 2, 4 and so on. Up to 31 rows.
#define BITS(Type, LIST)     \
    enum { LIST(AS_INDEX) }; \
    typedef enum { LIST(AS_BIT) } Type

typedef struct {
    const char *const *rows; // As spelled in C.
    int count;
} Names;

// clang-format off
#define AS_ONE(...) +1
#define NAMES(LIST) {(const char *const[]){LIST(AS_TEXT)}, 0 LIST(AS_ONE)}
// clang-format on

typedef struct {
    char text[64];
} Name;

// The name as files and flags spell it. It is empty if `index` is out of range.
Name names_get(Names names, int index);

// Ignores case and underscores: "bloodOrange" finds FRUIT_BLOOD_ORANGE. Returns -1 for none.
int names_find(Names names, const char *name);
bool names_match(const char *a, const char *b);

// For suggestions. The first replaces `nearest`, which starts empty, if `candidate` is nearer to
// `name`: if fewer letters must be added, dropped or changed.
void names_keep_nearer(Name *nearest, const char *name, const char *candidate);
Name names_nearest(Names names, const char *name);

// Ends a message with `; the nearest is "gold"`. It is empty if the name isn't near enough.
typedef struct {
    char text[128];
} Hint;
Hint names_hint(const char *name, const char *nearest);

// Writes "apple, blood_orange", cut short if it doesn't fit. It leaves out a first row named
// "none", unless that is all.
void names_join(Names names, char *text, size_t size);
