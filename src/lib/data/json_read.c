// Reads JSON into structs. json_write.c goes the other way.
#include "data/json_node.h"

#include "base/text.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

// For a value that doesn't fit its field.
static void misfit(const JsonNode *node, const char *cause)
{
    if (node->reader->misfits) {
        misfits_add(node->reader->misfits, json_where(node).text, cause);
    } else {
        json_fail(node, "%s", cause);
    }
}

static void expected(const JsonNode *node, const char *what)
{
    misfit(node, json_expectation(node->json, what).text);
}

static void ignore_name(const JsonNode *node, const char *name, Name nearest)
{
    if (node->reader->misfits) {
        misfit(node, json_unknown(name, nearest.text).text);
    } else {
        json_warn_unknown(json_where(node).text, name, nearest.text);
    }
}

static void read_integer(const JsonNode *node, const Field *field, void *at)
{
    const double span = field->end ? field->end - field->start : ldexp(1, 8 * (int)field->step);
    const double low = field->kind == KIND_INT && !field->end ? -span / 2 : field->start;
    const double high = low + span - 1;
    const double number = cJSON_GetNumberValue(node->json); // NaN for anything else.
    if (!json_is_whole(number, low, high)) {
        expected(node, json_range_text(low, high).text);
    }
    if (!isnan(number)) {
        const int64_t whole = (int64_t)fmax(low, fmin(round(number), high));
        memcpy(at, &whole, field->step); // Every supported processor keeps the low bytes first.
    }
}

static void read_float(const JsonNode *node, float *value)
{
    const double largest = FLT_MAX * (1 + 1e-8); // FLT_MAX's shortest decimal is just above it.
    const double number = cJSON_GetNumberValue(node->json);
    const char *text = cJSON_IsString(node->json) ? cJSON_GetStringValue(node->json) : "";
    if (cJSON_IsRaw(node->json)) {
        *value = -0.0f; // The only raw value that json_write.c makes.
    } else if (fabs(number) <= largest) {
        *value = (float)fmax(-FLT_MAX, fmin(number, FLT_MAX));
    } else if (strcmp(text, "inf") == 0 || strcmp(text, "-inf") == 0 || strcmp(text, "nan") == 0) {
        *value = strtof(text, NULL);
    } else {
        expected(node, cJSON_IsNumber(node->json) ? "a smaller number" : "a number");
    }
}

static void read_color(const JsonNode *node, uint32_t *color)
{
    const char *text = cJSON_GetStringValue(node->json);
    const size_t digits = text && text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits == 6 || digits == 8) && !text[digits + 1]) {
        const uint32_t number = (uint32_t)strtoul(text + 1, NULL, 16);
        *color = digits == 6 ? number : number >> 8 | (255 - (number & 255)) << 24;
    } else {
        expected(node, "a colour such as \"#ff8800\"");
    }
}

static void read_enum(const JsonNode *node, Names names, int *value)
{
    const char *text = cJSON_GetStringValue(node->json);
    const int index = text ? names_find(names, text) : -1;
    if (index >= 0) {
        *value = index;
        return;
    }
    char what[512] = "one of ";
    names_join(names, what + strlen(what), sizeof what - strlen(what));
    Error cause = json_expectation(node->json, what);
    if (text) {
        fail(&cause, "%s%s", cause.text, names_hint(text, names_nearest(names, text).text).text);
    }
    misfit(node, cause.text);
}

static void add_bit(const JsonNode *mask_node, const cJSON *item, Names names, uint32_t *mask)
{
    const char *name = cJSON_GetStringValue(item);
    int bit = name ? names_find(names, name) : -1;
    for (int i = 0; name && bit < 0 && i < 32; i++) {
        bit = strcmp(name, json_bit_name(i).text) == 0 ? i : -1;
    }
    if (bit >= 0) {
        *mask |= 1U << bit;
    } else if (name) {
        ignore_name(mask_node, name, names_nearest(names, name));
    } else {
        expected(mask_node, "a list of names");
    }
}

static void read_mask(const JsonNode *node, Names names, uint32_t *mask)
{
    const bool is_list = cJSON_IsArray(node->json);
    *mask = is_list || cJSON_IsString(node->json) ? 0 : *mask;
    if (!is_list) {
        add_bit(node, node->json, names, mask);
        return;
    }
    EACH_ITEM (item, node) {
        add_bit(node, item.json, names, mask);
    }
}

static void read_text(const JsonNode *node, char *text, size_t size)
{
    const char *value = cJSON_GetStringValue(node->json);
    if (value) {
        memset(text, 0, size);
        memcpy(text, value, text_valid_bytes(value, size - 1));
    }
    if (!value || strlen(value) >= size) {
        expected(node, where_is("text of at most %d bytes", (int)size - 1).text);
    }
}

static void read_value(const JsonNode *node, const Field *field, void *at)
{
    switch (field->kind) {
    case KIND_BOOL:
        if (cJSON_IsBool(node->json)) {
            *(bool *)at = cJSON_IsTrue(node->json);
        } else {
            expected(node, "true or false");
        }
        break;
    case KIND_INT:
    case KIND_UINT:
    case KIND_REF:
        read_integer(node, field, at);
        break;
    case KIND_FLOAT:
        read_float(node, at);
        break;
    case KIND_COLOR:
        read_color(node, at);
        break;
    case KIND_ENUM:
        read_enum(node, field->names, at);
        break;
    case KIND_MASK:
        read_mask(node, field->names, at);
        break;
    case KIND_TEXT:
        read_text(node, at, field->step);
        break;
    case KIND_STRUCT:
        if (cJSON_IsObject(node->json)) {
            json_fields(node, field->inner, at);
        } else {
            expected(node, "an object");
        }
        break;
    }
}

static void read_ref_name(const JsonNode *node, uint32_t ref[2])
{
    ref[0] = ref[1] = 0;
    if (cJSON_IsString(node->json)) {
        node->reader->note_ref(node->reader->context, cJSON_GetStringValue(node->json), ref);
    } else if (!cJSON_IsNull(node->json)) {
        expected(node, "an entity's name, or null");
    }
}

static void read_degrees(const JsonNode *node, versors *rotation)
{
    double degrees[3] = {0};
    for (int i = 0; i < 3; i++) {
        degrees[i] = fmod(cJSON_GetNumberValue(cJSON_GetArrayItem(node->json, i)), 360);
    }
    if (cJSON_GetArraySize(node->json) != 3 || !cJSON_IsArray(node->json) ||
        isnan(degrees[0] + degrees[1] + degrees[2])) {
        expected(node, "3 numbers (degrees about X, Y and Z), or a quaternion's 4");
    } else {
        *rotation = rotation_degrees((float)degrees[0], (float)degrees[1], (float)degrees[2]);
    }
}

// A list, a vector, or the two numbers of a Ref.
static void read_elements(const JsonNode *node, const Field *field, char *member)
{
    Field element = field_element(field);
    const bool has_names = field->kind == KIND_REF && node->reader->note_ref;
    element.size = has_names ? element.size : field->step;
    const int room = (int)(field->size / element.size);
    const int count = cJSON_IsArray(node->json) ? cJSON_GetArraySize(node->json) : -1;
    if (count > room || count < (field->is_list ? 0 : room)) {
        expected(node, where_is("a list of %s%d %s", field->is_list ? "up to " : "", room,
                                has_names ? "names" : "values")
                           .text);
    }
    if (field->is_list && count >= 0) { // A vector keeps the numbers that the file lacks.
        memset(member, 0, field->size);
    }
    EACH_ITEM (item, node) {
        if (item.index >= MIN(count, room)) {
            break;
        }
        char *at = member + (size_t)item.index * element.size;
        if (field->kind == KIND_STRUCT) {
            fields_fill_defaults(field->inner, at); // For members that the file lacks.
        }
        json_field(&item, &element, at);
        element.is_optional = false;
    }
}

void json_field(const JsonNode *node, const Field *field, void *member)
{
    const JsonReader *reader = node->reader;
    if (reader->failed) {
        return;
    }
    cJSON *respelt = reader->respell ? reader->respell(node->json, field) : NULL;
    JsonNode plain = *node;
    plain.json = respelt ? respelt : node->json;
    if (field->is_rotation && !field->is_list && cJSON_GetArraySize(plain.json) != 4) {
        read_degrees(&plain, member);
    } else if (field->kind == KIND_REF && !field->is_list && reader->note_ref) {
        read_ref_name(&plain, member);
    } else if (field->is_list || field->size > field->step) {
        read_elements(&plain, field, member);
    } else {
        read_value(&plain, field, member);
    }
    cJSON_Delete(respelt);
}

static bool is_repeated(const cJSON *item)
{
    const cJSON *later = item->next;
    while (later && !names_match(later->string, item->string)) {
        later = later->next;
    }
    return later != NULL;
}

static bool is_among(const char *key, const char *const *keys)
{
    while (keys && *keys && !names_match(*keys, key)) {
        keys++;
    }
    return keys && *keys;
}

static Name nearest_member(JsonMembers members, const char *key)
{
    Name nearest = fields_nearest(members.fields, key);
    for (int i = 0; members.others && members.others[i]; i++) {
        names_keep_nearer(&nearest, key, members.others[i]);
    }
    return nearest;
}

void json_members(const JsonNode *object, JsonMembers members, void *data)
{
    if (!cJSON_IsObject(object->json)) {
        json_fail_expected(object, "an object");
    }
    EACH_ITEM (item, object) {
        item.key = item.json->string;
        const Field *field = fields_find(members.fields, item.key);
        if (!field && !is_among(item.key, members.others)) {
            ignore_name(object, item.key, nearest_member(members, item.key));
        } else if (is_repeated(item.json)) {
            misfit(&item, "it is given twice");
        } else if (field) {
            json_field(&item, field, (char *)data + field->offset);
        }
    }
    for (int i = 0; i < members.required; i++) {
        const Field *field = &members.fields.rows[i];
        const JsonNode *member = JSON_AT(object, field->name);
        if (!member->json) {
            json_field(member, field, (char *)data + field->offset); // It says what was expected.
        }
    }
}
