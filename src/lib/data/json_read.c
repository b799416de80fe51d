// Reads JSON into structs. json_write.c goes the other way.
#include "data/json.h"

#include "base/text.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

// A JSON value, and what a message about it needs.
typedef struct {
    const cJSON *json;
    const char *where;
    Error *error;
    const RefNames *refs; // Or NULL.
    Misfits *misfits;     // If NULL, the first value that doesn't fit ends the reading.
} Source;

static bool read_object(Source source, Fields fields, void *data);

static Source inside(Source source, const cJSON *json, const char *where)
{
    source.json = json;
    source.where = where;
    return source;
}

// Notes the error in `source.error` as a misfit, if that is allowed. Returns whether the reading
// may go on.
static bool tolerate_error(Source source)
{
    if (source.misfits) {
        misfits_add(source.misfits, source.error->text);
    }
    return source.misfits != NULL;
}

// Returns whether the reading may go on.
static bool expected(Source source, const char *what)
{
    json_expected(source.json, source.where, what, source.error);
    return tolerate_error(source);
}

static void ignore_name(Source source, const char *name, const char *nearest)
{
    if (source.misfits) {
        misfits_add(source.misfits, json_unknown(source.where, name, nearest).text);
    } else {
        json_warn_unknown(source.where, name, nearest);
    }
}

static bool read_integer(Source source, const Field *field, void *at)
{
    const double span = field->end ? field->end - field->start : ldexp(1, 8 * (int)field->step);
    const double low = field->kind == KIND_INT && !field->end ? -span / 2 : field->start;
    const double number = cJSON_GetNumberValue(source.json); // NaN for anything else.
    if (!json_check_whole(source.json, number, low, low + span - 1, source.where, source.error) &&
        !tolerate_error(source)) {
        return false;
    }
    if (!isnan(number)) {
        const int64_t whole = (int64_t)fmax(low, fmin(round(number), low + span - 1));
        memcpy(at, &whole, field->step); // Every supported processor keeps the low bytes first.
    }
    return true;
}

static bool read_float(Source source, float *value)
{
    const double largest = FLT_MAX * (1 + 1e-8); // FLT_MAX's shortest decimal is just above it.
    const double number = cJSON_GetNumberValue(source.json);
    const char *text = cJSON_IsString(source.json) ? source.json->valuestring : "";
    if (cJSON_IsRaw(source.json)) {
        *value = -0.0f; // The only raw value that json_write.c makes.
    } else if (fabs(number) <= largest) {
        *value = (float)fmax(-FLT_MAX, fmin(number, FLT_MAX));
    } else if (strcmp(text, "inf") == 0 || strcmp(text, "-inf") == 0 || strcmp(text, "nan") == 0) {
        *value = strtof(text, NULL);
    } else {
        return expected(source, cJSON_IsNumber(source.json) ? "a smaller number" : "a number");
    }
    return true;
}

static bool read_color(Source source, uint32_t *color)
{
    const char *text = cJSON_GetStringValue(source.json);
    const size_t digits = text && text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[digits + 1]) {
        return expected(source, "a colour such as \"#ff8800\"");
    }
    const uint32_t number = (uint32_t)strtoul(text + 1, NULL, 16);
    *color = digits == 6 ? number : number >> 8 | (255 - (number & 255)) << 24;
    return true;
}

static bool read_enum(Source source, Names names, int *value)
{
    const char *text = cJSON_GetStringValue(source.json);
    const int index = text ? names_find(names, text) : -1;
    if (index >= 0) {
        *value = index;
        return true;
    }
    char what[512] = "one of ";
    names_join(names, what + strlen(what), sizeof what - strlen(what));
    json_expected(source.json, source.where, what, source.error);
    if (text) {
        fail(source.error, "%s%s", source.error->text,
             names_hint(text, names_nearest(names, text).text).text);
    }
    return tolerate_error(source);
}

// Returns -1 for none.
static int find_bit(Names names, const char *name)
{
    int bit = names_find(names, name);
    for (int i = 0; bit < 0 && i < 32; i++) {
        bit = strcmp(name, json_bit_name(i).text) == 0 ? i : -1;
    }
    return bit;
}

static bool read_mask(Source source, Names names, uint32_t *mask)
{
    const bool is_list = cJSON_IsArray(source.json);
    if (!is_list && !cJSON_IsString(source.json)) {
        return expected(source, "a list of names");
    }
    *mask = 0;
    for (const cJSON *item = is_list ? source.json->child : source.json; item;
         item = is_list ? item->next : NULL) {
        if (!cJSON_IsString(item)) {
            if (!expected(source, "a list of names")) {
                return false;
            }
            continue;
        }
        const int bit = find_bit(names, item->valuestring);
        if (bit < 0) {
            ignore_name(source, item->valuestring, names_nearest(names, item->valuestring).text);
        } else {
            *mask |= 1U << bit;
        }
    }
    return true;
}

static bool read_text(Source source, char *text, size_t size)
{
    const char *value = cJSON_GetStringValue(source.json);
    if (value) {
        memset(text, 0, size);
        memcpy(text, value, text_valid_bytes(value, size - 1));
    }
    return (value && strlen(value) < size) ||
           expected(source, where_is("text of at most %d bytes", (int)size - 1).text);
}

static bool read_value(Source source, const Field *field, void *at)
{
    switch (field->kind) {
    case KIND_BOOL:
        if (!cJSON_IsBool(source.json)) {
            return expected(source, "true or false");
        }
        *(bool *)at = cJSON_IsTrue(source.json);
        return true;
    case KIND_INT:
    case KIND_UINT:
    case KIND_REF:
        return read_integer(source, field, at);
    case KIND_FLOAT:
        return read_float(source, at);
    case KIND_COLOR:
        return read_color(source, at);
    case KIND_ENUM:
        return read_enum(source, field->names, at);
    case KIND_MASK:
        return read_mask(source, field->names, at);
    case KIND_TEXT:
        return read_text(source, at, field->step);
    case KIND_STRUCT:
        return read_object(source, field->inner, at);
    }
    return false;
}

static bool read_ref_names(Source source, const Field *field, uint32_t *refs)
{
    const int room = (int)(field->size / (2 * sizeof *refs));
    const int count = field->is_list ? cJSON_GetArraySize(source.json) : 1;
    if (field->is_list && (!cJSON_IsArray(source.json) || count > room)) {
        return expected(source, where_is("a list of up to %d names", room).text);
    }
    memset(refs, 0, field->size);
    const cJSON *item = field->is_list ? source.json->child : source.json;
    for (int i = 0; i < count; i++, item = item->next, refs += 2) {
        if (cJSON_IsString(item)) {
            source.refs->note(source.refs->context, item->valuestring, refs);
        } else if (!cJSON_IsNull(item)) {
            return json_expected(item, source.where, "an entity's name, or null", source.error);
        }
    }
    return true;
}

static bool read_degrees(Source source, versors *rotation)
{
    double degrees[3] = {0};
    for (int i = 0; i < 3; i++) {
        degrees[i] = fmod(cJSON_GetNumberValue(cJSON_GetArrayItem(source.json, i)), 360);
    }
    if (cJSON_GetArraySize(source.json) != 3 || !cJSON_IsArray(source.json) ||
        isnan(degrees[0] + degrees[1] + degrees[2])) {
        return expected(source, "3 numbers (degrees about X, Y and Z), or a quaternion's 4");
    }
    *rotation = rotation_degrees((float)degrees[0], (float)degrees[1], (float)degrees[2]);
    return true;
}

static bool read_member(Source source, const Field *field, char *member)
{
    if (field->is_rotation && !field->is_list && cJSON_GetArraySize(source.json) != 4) {
        return read_degrees(source, (void *)member);
    }
    if (field->kind == KIND_REF && source.refs) {
        return read_ref_names(source, field, (void *)member);
    }
    const int room = (int)(field->size / field->step);
    if (room == 1 && !field->is_list) {
        return read_value(source, field, member);
    }
    const int count = cJSON_IsArray(source.json) ? cJSON_GetArraySize(source.json) : -1;
    if (count > room || count < (field->is_list ? 0 : room)) {
        const Where what = where_is("a list of %s%d values", field->is_list ? "up to " : "", room);
        if (!expected(source, what.text)) {
            return false;
        }
    }
    if (field->is_list && count >= 0) { // A vector keeps the numbers that the file lacks.
        memset(member, 0, field->size);
    }
    const cJSON *item = count > 0 ? source.json->child : NULL;
    for (int i = 0; item && i < room; i++, item = item->next) {
        char *element = member + i * field->step;
        if (field->kind == KIND_STRUCT) {
            fields_fill_defaults(field->inner, element); // For members that the file lacks.
        }
        const Where where = where_is("%s[%d]", source.where, i);
        if (!read_value(inside(source, item, where.text), field, element)) {
            return false;
        }
    }
    return true;
}

static bool is_repeated(const cJSON *item)
{
    const cJSON *later = item->next;
    while (later && !names_match(later->string, item->string)) {
        later = later->next;
    }
    return later != NULL;
}

static bool read_object(Source source, Fields fields, void *data)
{
    if (!cJSON_IsObject(source.json)) {
        return expected(source, "an object");
    }
    for (const cJSON *item = source.json->child; item; item = item->next) {
        const Field *field = fields_nearest(fields, item->string);
        if (!names_match(field->name, item->string)) {
            ignore_name(source, item->string, field->name);
            continue;
        }
        const Where path = where_is("%s.%s", source.where, item->string);
        const bool ok =
            is_repeated(item)
                ? fail(source.error, "%s: it is given twice", path.text) || tolerate_error(source)
                : read_member(inside(source, item, path.text), field, (char *)data + field->offset);
        if (!ok) {
            return false;
        }
    }
    return true;
}

bool json_read_fields(const cJSON *object, Fields fields, void *data, const char *where,
                      Error *error)
{
    return read_object((Source){object, where, error}, fields, data);
}

bool json_salvage_fields(const cJSON *object, Fields fields, void *data, const char *where,
                         Misfits *misfits, Error *error)
{
    return cJSON_IsObject(object)
               ? read_object((Source){object, where, error, .misfits = misfits}, fields, data)
               : json_expected(object, where, "an object", error);
}

bool json_read_member(const cJSON *json, const Field *field, void *member, const RefNames *refs,
                      const char *where, Error *error)
{
    return read_member((Source){json, where, error, refs}, field, member);
}

static const char *nearest_key(const char *const *keys, const char *name)
{
    const char *nearest = keys[0] ? keys[0] : "";
    for (int i = 0; keys[i]; i++) {
        if (names_distance(name, keys[i]) < names_distance(name, nearest)) {
            nearest = keys[i];
        }
    }
    return nearest;
}

bool json_pick(const cJSON *object, const char *const *keys, const cJSON **members,
               const char *where, Misfits *misfits, Error *error)
{
    if (!cJSON_IsObject(object)) {
        return json_expected(object, where, "an object", error);
    }
    const Source source = {object, where, error, .misfits = misfits};
    for (const cJSON *item = object->child; item; item = item->next) {
        int i = 0;
        while (keys[i] && !names_match(keys[i], item->string)) {
            i++;
        }
        if (!keys[i]) {
            ignore_name(source, item->string, nearest_key(keys, item->string));
            continue;
        }
        if (members[i]) {
            fail(error, "%s: \"%s\" is given twice", where, item->string);
            if (!tolerate_error(source)) {
                return false;
            }
        }
        members[i] = item;
    }
    return true;
}
