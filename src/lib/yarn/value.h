// The values that Yarn's variables and expressions have: numbers, true or false, and text.
#pragma once

#include "data/fields.h"

// Both count the final zero.
enum {
    MAX_YARN_NAME = 48, // Bytes in the name of a node, a variable, a command or a portrait.
    MAX_YARN_WORD = 64, // Bytes in a value's text, or in the name of a speaker.
};

// An unset value counts as 0, false or "", whichever is needed.
#define YARN_TYPES(X) \
    X(YARN_UNSET)     \
    X(YARN_NUMBER)    \
    X(YARN_BOOL)      \
    X(YARN_TEXT)
typedef enum { YARN_TYPES(AS_ENUM) } YarnType;

typedef struct {
    YarnType type;
    float number; // For a bool, 1 or 0.
    char text[MAX_YARN_WORD];
} YarnValue;
#define YARN_VALUE_FIELDS \
    FIELD_ENUM(YarnValue, type, YARN_TYPES), FIELD(YarnValue, number), FIELD_TEXT(YarnValue, text)

typedef struct {
    char name[MAX_YARN_NAME]; // With its "$".
    YarnValue value;
} YarnVariable;
#define YARN_VARIABLE_FIELDS \
    FIELD_TEXT(YarnVariable, name), FIELD_STRUCT(YarnVariable, value, YARN_VALUE_FIELDS)

YarnValue yarn_number(float number);
YarnValue yarn_bool(bool is_true);
YarnValue yarn_text(const char *text); // What doesn't fit is cut off.

// The value as a line shows it, in `text`.
YarnValue yarn_as_text(YarnValue value);

// For messages: "a number".
const char *yarn_type_name(YarnType type);
