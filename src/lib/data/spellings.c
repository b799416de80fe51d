// Rewrites a value in its plain spelling. One that can't be is left as it is, and the reader
// refuses it. Files that the game writes need none of this.
#include "data/document.h"

#include <SDL_stdinc.h>
#include <string.h>

Name without_json(const char *name)
{
    Name stem = {0};
    SDL_utf8strlcpy(stem.text, name, sizeof stem.text);
    char *dot = strrchr(stem.text, '.');
    if (dot && dot > stem.text && SDL_strcasecmp(dot, ".json") == 0) {
        *dot = '\0';
    }
    return stem;
}

// The next four give NULL for a value that isn't in their spelling.

static cJSON *plain_name(const cJSON *json)
{
    const double number = cJSON_GetNumberValue(json);
    if (json_is_whole(number, -1e9 + 1, 1e9 - 1)) {
        char digits[16];
        SDL_snprintf(digits, sizeof digits, "%d", (int)number);
        return cJSON_CreateString(digits);
    }
    const bool fits = cJSON_IsString(json) && strlen(json->valuestring) < sizeof(Name);
    return fits ? cJSON_CreateString(without_json(json->valuestring).text) : NULL;
}

// Three digits need their #, since "bad" is a word. So do eight: in C they start with transparency,
// and in a file they end with opacity.
static cJSON *color_from_digits(const char *text)
{
    const char *digits = text + (text[0] == '#' ? 1 : SDL_strncasecmp(text, "0x", 2) == 0 ? 2 : 0);
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 6 && (count != 3 || text[0] != '#'))) {
        return NULL;
    }
    char plain[8] = "#";
    for (size_t i = 0; i < 6; i++) {
        plain[1 + i] = digits[i * count / 6];
    }
    return cJSON_CreateString(plain);
}

// If any number is above 1, all must be whole and up to 255. Otherwise they are from 0 to 1.
static cJSON *color_from_list(const cJSON *list)
{
    const int count = cJSON_GetArraySize(list);
    bool is_bytes = false;
    for (const cJSON *item = list->child; item; item = item->next) {
        is_bytes |= cJSON_GetNumberValue(item) > 1;
    }
    char plain[10] = "#";
    for (int i = 0; i < MAX(count, 3); i++) {
        const double byte =
            cJSON_GetNumberValue(cJSON_GetArrayItem(list, i)) * (is_bytes ? 1 : 255);
        if (count > 4 || !(byte >= 0 && byte <= 255) || (is_bytes && byte != floor(byte))) {
            return NULL;
        }
        SDL_snprintf(plain + strlen(plain), 3, "%02x", (unsigned)lround(byte));
    }
    return cJSON_CreateString(plain);
}

static cJSON *vector_from_axes(const cJSON *object)
{
    static const char *const axes[] = {"x", "y", "z", "w"};
    const int count = cJSON_GetArraySize(object);
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < MIN(count, COUNT(axes)); i++) { // One that is missing adds nothing.
        cJSON_AddItemToArray(list, cJSON_Duplicate(cJSON_GetObjectItem(object, axes[i]), true));
    }
    if (cJSON_GetArraySize(list) != count) {
        cJSON_Delete(list);
        return NULL;
    }
    return list;
}

cJSON *spelling_plain(const cJSON *json, const Field *field)
{
    if (field->is_list) {
        return NULL;
    }
    if (field->is_name) {
        return plain_name(json);
    }
    if (field->kind == KIND_FLOAT && field->size > field->step && cJSON_IsObject(json)) {
        return vector_from_axes(json);
    }
    cJSON *plain = NULL;
    if (field->kind == KIND_COLOR && cJSON_IsString(json)) {
        plain = color_from_digits(json->valuestring);
    } else if (field->kind == KIND_COLOR && cJSON_IsArray(json)) {
        plain = color_from_list(json);
    }
    const char *text = cJSON_GetStringValue(plain ? plain : json);
    if (field->is_optional && text &&
        (!strcmp(text, "#000000") || !SDL_strcasecmp(text, "#000000ff"))) {
        cJSON_Delete(plain);
        return cJSON_CreateString("#000001"); // COLOR_BLACK.
    }
    return plain;
}
