// Writes structs as JSON. json_read.c goes the other way.
#include "data/json.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cJSON *write_float(float value)
{
    if (!isfinite(value)) {
        return cJSON_CreateString(isnan(value) ? "nan" : value > 0 ? "inf" : "-inf");
    }
    if (value == 0 && signbit(value)) {
        return cJSON_CreateRaw("-0.0"); // cJSON would drop the sign.
    }
    // The shortest decimal that gives the same float: 0.1, not 0.100000001490116.
    char text[32];
    for (int digits = 6; digits <= 9; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((float)strtod(text, NULL) == value) {
            break;
        }
    }
    return cJSON_CreateNumber(strtod(text, NULL));
}

static cJSON *write_color(uint32_t color)
{
    char text[16];
    if (color >> 24) { // As in CSS, opacity comes last.
        snprintf(text, sizeof text, "#%06x%02x", color & 0xffffff, 255 - (color >> 24));
    } else {
        snprintf(text, sizeof text, "#%06x", color);
    }
    return cJSON_CreateString(text);
}

Name json_bit_name(int bit)
{
    Name name;
    snprintf(name.text, sizeof name.text, "bit %d", bit);
    return name;
}

static cJSON *write_mask(Names names, uint32_t mask)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < 32; i++) {
        if (mask >> i & 1) {
            const Name name = i < names.count ? names_get(names, i) : json_bit_name(i);
            cJSON_AddItemToArray(list, cJSON_CreateString(name.text));
        }
    }
    return list;
}

// snprintf() may have cut the last character in two, and no reader would take that half.
static cJSON *write_text(const char *text, size_t size)
{
    char *whole = memcpy(memory_new(size), text, text_valid_bytes(text, size - 1));
    cJSON *json = cJSON_CreateString(whole);
    free(whole);
    return json;
}

static cJSON *write_value(const Field *field, const char *at)
{
    union {
        uint32_t bits;
        int8_t int8;
        int16_t int16;
        int32_t int32;
        float real;
    } value = {0};
    memcpy(&value, at, MIN(field->step, sizeof value));

    switch (field->kind) {
    case KIND_BOOL:
        return cJSON_CreateBool(value.bits != 0);
    case KIND_INT:
        return cJSON_CreateNumber(field->step == 1   ? value.int8
                                  : field->step == 2 ? value.int16
                                                     : value.int32);
    case KIND_UINT:
    case KIND_REF:
        return cJSON_CreateNumber(value.bits);
    case KIND_FLOAT:
        return write_float(value.real);
    case KIND_COLOR:
        return write_color(value.bits);
    case KIND_ENUM:
        return cJSON_CreateString(names_get(field->names, value.int32).text);
    case KIND_MASK:
        return write_mask(field->names, value.bits);
    case KIND_TEXT:
        return write_text(at, field->step);
    case KIND_STRUCT:
        return json_add_fields(cJSON_CreateObject(), field->inner, at);
    }
    return NULL;
}

static cJSON *write_member(const Field *field, const char *member)
{
    if (field->size == field->step && !field->is_list) {
        return write_value(field, member);
    }
    size_t size = field->size;
    while (field->is_list && size > 0 && bytes_are_zero(member + size - field->step, field->step)) {
        size -= field->step; // The unused end of a list is left out.
    }
    cJSON *array = cJSON_CreateArray();
    for (size_t at = 0; at < size; at += field->step) {
        cJSON_AddItemToArray(array, write_value(field, member + at));
    }
    return array;
}

cJSON *json_add_fields(cJSON *object, Fields fields, const void *data)
{
    for (const Field *field = fields.rows; field->name; field++) {
        const char *member = (const char *)data + field->offset;
        cJSON_AddItemToObject(object, field->name, write_member(field, member));
    }
    return object;
}
