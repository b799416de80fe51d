// The loader's errors, memory and files, and its readers of single values.
#include "tiled/loader.h"

#include "base/format.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_DEPTH = 8 }; // A map that names a template that names a tileset is 3 deep.

void loader_refuse(Loader *loader, const char *format, ...)
{
    if (loader->failed) {
        return;
    }
    Error cause;
    FORMAT_INTO(cause.text, format);
    fail(loader->error, "%s: %s%s", loader->source.path, loader->source.place, cause.text);
    loader->failed = true;
}

void loader_expected(Loader *loader, const cJSON *found, const char *key, const char *what)
{
    if (!loader->failed) {
        loader_refuse(loader, "%s: %s", key, json_expectation(found, what).text);
    }
}

void loader_set_place(Loader *loader, const char *kind, const char *name)
{
    snprintf(loader->source.place, sizeof loader->source.place, "%s \"%.*s\": ", kind,
             (int)text_valid_bytes(name, MIN(strlen(name), 60)), name);
}

bool loader_count_bytes(Loader *loader, size_t bytes)
{
    loader->bytes += (int64_t)bytes;
    if (loader->bytes > (int64_t)TILED_MAX_MEGABYTES << 20) {
        loader_refuse(loader, "the map needs more memory than the limit of %d MB",
                      TILED_MAX_MEGABYTES);
    }
    return !loader->failed;
}

void *loader_new(Loader *loader, int count, size_t size)
{
    enum { OVERHEAD = 32 }; // Roughly what malloc and `blocks` spend on each.
    if (!loader_count_bytes(loader, (size_t)count * size + OVERHEAD)) {
        return NULL;
    }
    return APPEND(loader->map->blocks, memory_new((size_t)count * size));
}

const char *loader_copy_text(Loader *loader, const char *text)
{
    const size_t length = strlen(text);
    char *kept = length ? loader_new(loader, 1, length + 1) : NULL;
    return kept ? memcpy(kept, text, length + 1) : "";
}

const KnownFile *loader_find_file(const Loader *loader, const char *path, bool is_template)
{
    for (int i = 0; i < loader->files_count; i++) {
        const KnownFile *file = &loader->files[i];
        if ((file->object != NULL) == is_template && strcmp(file->path, path) == 0) {
            return file;
        }
    }
    return NULL;
}

static cJSON *parse(Bytes *bytes, Error *error)
{
    if (!text_to_utf8(bytes, error)) {
        return NULL;
    }
    const char *text = (const char *)bytes->data;
    return text[strspn(text, " \t\r\n")] == '<'
               ? tiled_xml_parse(text, bytes->size, error)
               : json_parse(text, bytes->size, 1, JSON_CONTENT, error);
}

cJSON *loader_open(Loader *loader, const char *path, const char *type)
{
    const int depth = loader->source.depth + 1;
    if (depth > MAX_FILE_DEPTH) {
        loader_refuse(loader, "tilesets and templates name each other in a cycle, or over %d deep",
                      MAX_FILE_DEPTH);
    } else if (loader->files_count >= TILED_MAX_FILES) {
        loader_refuse(loader, "more tilesets and templates than the limit of %d", TILED_MAX_FILES);
    }
    if (loader->failed) {
        return NULL;
    }
    loader->source = (Source){.path = path, .depth = depth};
    Bytes bytes;
    Error cause;
    if (!loader->read(path, &bytes, &cause)) {
        if (depth == 1) {
            *loader->error = cause;
            loader->failed = true;
        } else {
            log_warning_once("%s", cause.text);
        }
        return NULL;
    }
    cJSON *json = parse(&bytes, &cause);
    free(bytes.data);
    const char *found = loader_text(loader, json, "type"); // Tiled wrote none before 1.0.
    if (!json) {
        loader_refuse(loader, "%s", cause.text);
    } else if (!cJSON_IsObject(json)) {
        loader_refuse(loader, "it isn't a Tiled %s", type);
    } else if (*found && strcmp(found, type) != 0) {
        loader_refuse(loader, "it is a %s, not a Tiled %s", found, type);
    }
    return json;
}

bool loader_parse_color(const char *text, Color *color)
{
    text += *text == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8)) {
        return false;
    }
    // Tiled's top byte is opacity, and ours is transparency.
    *color = (Color)strtoul(text, NULL, 16) ^ (digits == 8 ? 0xff000000 : 0);
    return true;
}

const cJSON *loader_list(Loader *loader, const cJSON *json, const char *key)
{
    const cJSON *list = json_member(json, key);
    if (list && !cJSON_IsArray(list)) {
        loader_expected(loader, list, key, "a list");
    }
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        if (!cJSON_IsObject(item)) {
            loader_expected(loader, item, key, "a list of objects");
        }
    }
    return loader->failed ? NULL : list;
}

const char *loader_text(Loader *loader, const cJSON *json, const char *key)
{
    const cJSON *member = json_member(json, key);
    if (member && !cJSON_IsString(member)) {
        loader_expected(loader, member, key, "text");
    }
    return member && !loader->failed ? member->valuestring : "";
}

const char *loader_class(Loader *loader, const cJSON *json, const char *otherwise)
{
    const char *type = loader_text(loader, json, "type");
    type = *type ? type : loader_text(loader, json, "class"); // Tiled 1.9's spelling.
    return *type ? loader_copy_text(loader, type) : otherwise;
}

float loader_number(Loader *loader, const cJSON *json, const char *key, float otherwise)
{
    const cJSON *member = json_member(json, key);
    const double number = json_number(member);
    if (member && !(fabs(number) <= TILED_MAX_PIXELS)) {
        loader_expected(loader, member, key,
                        where_is("a number within %d of zero", TILED_MAX_PIXELS).text);
    }
    return member && !loader->failed ? (float)number : otherwise;
}

vec2s loader_pair(Loader *loader, const cJSON *json, const char *x, const char *y, float otherwise)
{
    const float first = loader_number(loader, json, x, otherwise);
    return VEC2(first, loader_number(loader, json, y, otherwise));
}

int loader_required_int(Loader *loader, const cJSON *json, const char *key, int least)
{
    const cJSON *member = json_member(json, key);
    const double number = json_number(member);
    if (!json_is_whole(number, least, TILED_MAX_PIXELS)) {
        loader_expected(loader, member, key, json_range_text(least, TILED_MAX_PIXELS).text);
    }
    return loader->failed ? least : (int)number;
}

int loader_int(Loader *loader, const cJSON *json, const char *key, int least, int otherwise)
{
    return json_member(json, key) ? loader_required_int(loader, json, key, least) : otherwise;
}

bool loader_bool(Loader *loader, const cJSON *json, const char *key, bool otherwise)
{
    const cJSON *member = json_member(json, key);
    if (!member || cJSON_IsBool(member)) {
        return member ? cJSON_IsTrue(member) : otherwise;
    }
    const double number = json_number(member);
    if (number != 0 && number != 1) {
        loader_expected(loader, member, key, "true or false, or in XML 1 or 0");
    }
    return number == 1;
}

Color loader_color(Loader *loader, const cJSON *json, const char *key, Color otherwise)
{
    const char *text = loader_text(loader, json, key);
    if (*text && !loader_parse_color(text, &otherwise)) {
        loader_expected(loader, json_member(json, key), key, "#RRGGBB or #AARRGGBB");
    }
    return otherwise;
}
