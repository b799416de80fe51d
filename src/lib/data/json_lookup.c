#include "data/json_lookup.h"

const cJSON *json_member(const cJSON *object, const char *key)
{
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

double json_number_in_text(const char *text)
{
    // Unlike strtod(), cJSON takes '.' as the decimal point in every locale.
    cJSON *json = strchr(" -0123456789", *text) ? cJSON_ParseWithOpts(text, NULL, true) : NULL;
    const double number = cJSON_GetNumberValue(json);
    cJSON_Delete(json);
    return number;
}

double json_number(const cJSON *json)
{
    return cJSON_IsString(json) ? json_number_in_text(json->valuestring)
                                : cJSON_GetNumberValue(json);
}
