#include "data/fields.h"

#include "base/hash.h"

#include <string.h>

const Field *fields_find(Fields fields, const char *name)
{
    const Field *field = fields.rows;
    while (field && field->name && !names_match(field->name, name)) {
        field++;
    }
    return field && field->name ? field : NULL;
}

Name fields_nearest(Fields fields, const char *name)
{
    Name nearest = {0};
    for (const Field *field = fields.rows; field && field->name; field++) {
        names_keep_nearer(&nearest, name, field->name);
    }
    return nearest;
}

Field field_element(const Field *field)
{
    Field element = *field;
    element.offset = 0;
    element.size = field->kind == KIND_REF ? 2 * field->step : field->step;
    element.is_list = element.is_rotation = false;
    return element;
}

void fields_fill_defaults(Fields fields, void *data)
{
    for (const Field *field = fields.rows; field->name; field++) {
        char *member = (char *)data + field->offset;
        for (size_t at = 0; field->defaults && at < field->size; at += field->step) {
            if (bytes_are_zero(member + at, field->step)) {
                memcpy(member + at, (const char *)field->defaults + field->offset + at,
                       field->step);
            }
        }
        if (field->kind == KIND_STRUCT && !field->is_list) {
            fields_fill_defaults(field->inner, member);
        }
    }
}

// Returns 0 for a value of zero.
static uint64_t hash_value(const Field *field, const char *value)
{
    if (field->kind == KIND_STRUCT) {
        return bytes_are_zero(value, field->step) ? 0 : fields_hash(field->inner, value);
    }
    if (field->kind == KIND_TEXT) {
        return value[0] ? hash_text(0, value) : 0;
    }
    uint32_t bits = 0;
    memcpy(&bits, value, field->step);
    if (field->kind == KIND_ENUM && bits && bits < (uint32_t)field->names.count) {
        return hash_text(0, field->names.rows[bits]);
    }
    if (field->kind == KIND_FLOAT && (bits & 0x7fffffff) > 0x7f800000) {
        return 0x7fc00000; // All NaNs hash alike, since their bits vary.
    }
    uint64_t hash = 0;
    for (int i = 0; field->kind == KIND_MASK && i < field->names.count; i++) {
        if (bits >> i & 1) {
            hash += hash_text(0, field->names.rows[i]);
            bits ^= 1U << i;
        }
    }
    return hash + bits;
}

uint64_t fields_hash(Fields fields, const void *data)
{
    uint64_t sum = 0; // A sum, so that the order of the members doesn't count.
    for (const Field *field = fields.rows; field->name; field++) {
        uint64_t name = 0; // Its hash, once one is needed.
        for (size_t i = 0; i * field->step < field->size && !field->is_unhashed; i++) {
            const uint64_t value =
                hash_value(field, (const char *)data + field->offset + i * field->step);
            if (value) {
                name = name ? name : hash_bytes((const uint8_t *)field->name, strlen(field->name));
                sum += hash_number(hash_number(i, name), value);
            }
        }
    }
    return sum;
}
