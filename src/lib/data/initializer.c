// Every zero first gets its default, and then the members that the text sets are copied back. The
// compiler has accepted the text, so this only has to find where each value goes.
#include "data/initializer.h"

#include "base/color.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *text;
    char *data;
    const char *written;
    size_t next; // The offset that a value with no designator goes to.
} Reader;

static bool is_in_name(char c)
{
    return isalnum((uint8_t)c) || c == '_';
}

static const char *after_spaces(const char *text)
{
    while (*text == ' ') {
        text++;
    }
    return text;
}

static bool is_designator(const char *text)
{
    return text[0] == '.' && !isdigit((uint8_t)text[1]);
}

// Finds the comma or the closing bracket that ends a value.
static const char *end_of_value(const char *text)
{
    for (int depth = 0; *text; text++) {
        const char c = *text;
        if (c == '"' || c == '\'') {
            while (text[1] && *++text != c) {
                text += *text == '\\' && text[1];
            }
        } else if (c == '(' || c == '[' || c == '{') {
            depth++;
        } else if (c == ')' || c == ']' || c == '}' ? depth-- == 0 : c == ',' && depth == 0) {
            break;
        }
    }
    return text;
}

// The opening brace of `{...}` or of `(Type){...}`, or NULL.
static const char *opening_brace(const char *text)
{
    if (*text == '(') {
        text = end_of_value(text + 1);
        text = after_spaces(text + (*text != 0));
    }
    return *text == '{' ? text : NULL;
}

// The member that holds the byte at `offset`, or else the first after it, or NULL.
static const Field *member_from(Fields fields, size_t offset)
{
    const Field *first = NULL;
    for (const Field *field = fields.rows; field->name; field++) {
        if (field->offset + field->size > offset && (!first || field->offset < first->offset)) {
            first = field;
        }
    }
    return first;
}

// Reads `.name`.
static const Field *read_designator(Reader *reader, Fields fields)
{
    const char *name = after_spaces(reader->text + 1);
    size_t length = 0;
    while (is_in_name(name[length])) {
        length++;
    }
    reader->text = after_spaces(name + length);
    for (const Field *field = fields.rows; field->name; field++) {
        if (*field->name == *name && !strncmp(field->name, name, length) && !field->name[length]) {
            return field;
        }
    }
    return NULL;
}

static bool has_braces(const char *value)
{
    return memchr(value, '{', (size_t)(end_of_value(value) - value)) != NULL;
}

// Whether a value with no braces is only the first part of its member, as in `x, 0, z` for a vec3s.
// The text doesn't give a variable's type. So a variable counts as a part if enough values without
// braces follow to fill the member, and the next member in `written` is still zero.
static bool is_first_part(const char *text, Fields fields, const Field *field, const char *written)
{
    if ((field->size == field->step && field->kind != KIND_STRUCT) || has_braces(text)) {
        return false;
    }
    if (field->is_list || isdigit((uint8_t)*text) || *text == '-' || *text == '+' || *text == '.') {
        return true;
    }
    for (size_t parts = field->size / field->step; parts > 1; parts--) {
        text = end_of_value(text);
        if (*text != ',') {
            return false;
        }
        text = after_spaces(text + 1);
        if (is_designator(text) || has_braces(text)) {
            return false;
        }
    }
    const Field *after = member_from(fields, field->offset + field->size);
    return field->size > field->step &&
           (!after || bytes_are_zero(written + after->offset, after->size));
}

// The offset of `.x` to `.w` in a vector, or SIZE_MAX for any other text.
static size_t offset_of_axis(const char *text)
{
    for (size_t axis = 0; axis < 4; axis++) {
        if (text[0] == '.' && text[1] == "xyzw"[axis]) {
            return axis * sizeof(float);
        }
    }
    return SIZE_MAX;
}

// For a colour that may be absent, 0 is none, and 0x000000 is black.
static bool is_plain_zero(const char *value)
{
    value = after_spaces(value + (*value == '{'));
    return value[0] == '0' && !is_in_name(value[1]);
}

static void keep(Reader *reader, size_t offset, size_t size)
{
    memcpy(reader->data + offset, reader->written + offset, size);
    reader->next = offset + size;
}

static void read_braces(Reader *reader, Fields fields, size_t base, const char *brace);

// Reads one value of the struct at `base`.
static void read_member(Reader *reader, Fields fields, size_t base)
{
    const bool is_named = is_designator(reader->text);
    const Field *field =
        is_named ? read_designator(reader, fields) : member_from(fields, reader->next - base);
    if (!field) {
        return;
    }
    const size_t start = base + field->offset;
    const bool goes_inside = is_named ? *reader->text != '=' : reader->next > start;
    const char *value = after_spaces(reader->text + (*reader->text == '='));
    const bool is_part = goes_inside || is_first_part(value, fields, field, reader->written + base);

    if (field->kind == KIND_STRUCT && !field->is_list && (is_part || opening_brace(value))) {
        reader->text = value;
        reader->next = goes_inside ? reader->next : start;
        if (is_part) {
            read_member(reader, field->inner, start);
        } else {
            read_braces(reader, field->inner, start, opening_brace(value));
            reader->next = start + field->size;
        }
    } else if (goes_inside && !is_named) {
        keep(reader, reader->next, field->step);
    } else if (goes_inside && field->kind == KIND_FLOAT && offset_of_axis(value) < field->size) {
        keep(reader, start + offset_of_axis(value), sizeof(float));
    } else {
        keep(reader, start, field->size);
        reader->next = is_part ? start + field->step : reader->next;
        if (field->is_optional && !goes_inside && !is_plain_zero(value) &&
            bytes_are_zero(reader->data + start, sizeof(Color))) {
            memcpy(reader->data + start, &(Color){COLOR_BLACK}, sizeof(Color));
        }
    }
}

// Leaves the reader at the closing brace.
static void read_braces(Reader *reader, Fields fields, size_t base, const char *brace)
{
    reader->text = brace;
    reader->next = base;
    do {
        reader->text = after_spaces(reader->text + 1);
        if (*reader->text != '}') {
            const char *end = end_of_value(reader->text);
            read_member(reader, fields, base);
            reader->text = end;
        }
    } while (*reader->text == ',');
}

static bool has_defaults(Fields fields)
{
    for (const Field *field = fields.rows; field->name; field++) {
        if (field->defaults || field->is_optional ||
            (field->kind == KIND_STRUCT && !field->is_list && has_defaults(field->inner))) {
            return true;
        }
    }
    return false;
}

const char *initializer_argument(const char *arguments, int index)
{
    for (int i = 0; i < index; i++) {
        arguments = end_of_value(arguments);
        arguments = after_spaces(arguments + (*arguments == ','));
    }
    return arguments;
}

bool initializer_fill_defaults(Fields fields, void *data, const void *written, const char *text)
{
    const char *brace = opening_brace(text);
    if (brace && has_defaults(fields)) {
        fields_fill_defaults(fields, data);
        read_braces(&(Reader){.data = data, .written = written}, fields, 0, brace);
    }
    return brace != NULL;
}
