#include "data/json.h"

#include "base/format.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

Where where_is(const char *format, ...)
{
    Where where;
    FORMAT_INTO(where.text, format);
    return where;
}

void json_print_line(cJSON *json)
{
    char *line = cJSON_PrintUnformatted(json);
    puts(line);
    cJSON_free(line);
    cJSON_Delete(json);
}

void json_add_hash(cJSON *object, const char *key, uint64_t hash)
{
    cJSON_AddStringToObject(object, key, where_is("%016" PRIx64, hash).text);
}

cJSON *json_new_document(const char *format, int version)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "format", format);
    cJSON_AddNumberToObject(json, "version", version);
    return json;
}

bool json_check_document(const cJSON *json, const char *format, int newest, Error *error)
{
    const cJSON *name = cJSON_GetObjectItem(json, "format");
    if (!cJSON_IsString(name) || !names_match(name->valuestring, format)) {
        return fail(error, "format: %s",
                    json_expectation(name, where_is("\"%s\"", format).text).text);
    }
    const cJSON *number = cJSON_GetObjectItem(json, "version");
    const double version = cJSON_GetNumberValue(number);
    if (!json_is_whole(version, 1, INFINITY)) {
        return fail(error, "version: %s",
                    json_expectation(number, "a whole number from 1 up").text);
    }
    if (version > newest) {
        return fail(error,
                    "it has version %.0f, from a newer game; this one reads up to version %d",
                    version, newest);
    }
    return true;
}

Error json_expectation(const cJSON *found, const char *what)
{
    char *printed = found ? cJSON_PrintUnformatted(found) : NULL;
    const char *text = printed ? printed : "nothing";
    Error message;
    fail(&message, "expected %s, found %.*s", what, (int)text_valid_bytes(text, 60), text);
    cJSON_free(printed);
    return message;
}

bool json_is_whole(double number, double low, double high)
{
    return number >= low && number <= high && number == floor(number);
}

Where json_range_text(double low, double high)
{
    return where_is("a whole number from %.0f to %.0f", low, high);
}

int json_find_name(Names names, const char *name, const char *where)
{
    const int index = names_find(names, name);
    if (index < 0) {
        json_warn_unknown(where, name, names_nearest(names, name).text);
    }
    return index;
}

Error json_unknown(const char *name, const char *nearest)
{
    Error message;
    fail(&message, "\"%s\" is unknown, and ignored%s", name, names_hint(name, nearest).text);
    return message;
}

void json_warn_unknown(const char *where, const char *name, const char *nearest)
{
    log_warning_once("%s: %s", where, json_unknown(name, nearest).text);
}

void misfits_add(Misfits *misfits, const char *where, const char *cause)
{
    Error message;
    fail(&message, "%s: %s", where, cause);
    for (int i = 0; i < misfits->count; i++) {
        if (strcmp(misfits->messages[i].text, message.text) == 0) {
            return;
        }
    }
    if (misfits->count == COUNT(misfits->messages)) {
        misfits->has_more = true;
    } else {
        misfits->messages[misfits->count++] = message;
    }
}

void misfits_warn(const Misfits *misfits)
{
    for (int i = 0; i < misfits->count; i++) {
        const bool hides_more = misfits->has_more && i == misfits->count - 1;
        log_warning_once("%s%s", misfits->messages[i].text,
                         hides_more ? ". More values don't fit, and aren't listed" : "");
    }
}
