// Custom properties: reading them, and asking for them.
#include "tiled/loader.h"

#include "base/memory.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    TiledProperty *list;
    int list_count, list_capacity;
} Gathered;

// `properties` is a list of {name, type, value}. Before Tiled 1.2, and for the members of a class
// in JSON, it is an object of values.
static void gather(Loader *loader, const cJSON *properties, const char *prefix, Gathered *gathered)
{
    const bool is_list = cJSON_IsArray(properties);
    if (properties && !is_list && !cJSON_IsObject(properties)) {
        loader_expected(loader, properties, "properties", "a list");
    }
    const cJSON *item;
    cJSON_ArrayForEach (item, properties) {
        const char *own_name = is_list ? loader_text(loader, item, "name") : item->string;
        const char *type = is_list ? loader_text(loader, item, "type") : "";
        const cJSON *value = is_list ? json_member(item, "value") : item;
        char name[256];
        if (snprintf(name, sizeof name, "%s%s%s", prefix, *prefix ? "." : "", own_name) >=
            COUNT(name)) {
            loader_refuse(loader, "a property's name is longer than the limit of %d bytes",
                          COUNT(name) - 1);
        }
        if (loader->failed) {
            return;
        }
        if (cJSON_IsObject(value) || strcmp(type, "class") == 0) {
            gather(loader, cJSON_IsObject(value) ? value : json_member(item, "properties"), name,
                   gathered);
            continue;
        }
        char *printed = value && !cJSON_IsString(value) ? cJSON_PrintUnformatted(value) : NULL;
        const char *text = !value ? "" : printed ? printed : value->valuestring;
        const bool is_file = *text && strcmp(type, "file") == 0;
        const Path path = path_beside(loader->source.path, is_file ? text : "");
        text = loader_copy_text(loader, is_file ? path.text : text);
        const bool is_bool = strcmp(text, "true") == 0 || strcmp(text, "false") == 0;
        const double number = is_bool ? *text == 't' : json_number_in_text(text);
        APPEND(gathered->list,
               (TiledProperty){loader_copy_text(loader, name), text, number, is_file});
        cJSON_free(printed);
    }
}

static TiledProperties join(Loader *loader, TiledProperties first, TiledProperties second)
{
    const int count = first.count + second.count;
    TiledProperty *list = count ? loader_new(loader, count, sizeof *list) : NULL;
    for (int i = 0; list && i < count; i++) {
        list[i] = i < first.count ? first.list[i] : second.list[i - first.count];
    }
    return (TiledProperties){list, list ? count : 0};
}

TiledProperties loader_properties(Loader *loader, const cJSON *properties)
{
    Gathered gathered = {0};
    gather(loader, properties, "", &gathered);
    const TiledProperties kept =
        join(loader, (TiledProperties){gathered.list, gathered.list_count}, (TiledProperties){0});
    free(gathered.list);
    return kept;
}

TiledProperties loader_inherit(Loader *loader, TiledProperties own, TiledProperties inherited)
{
    if (own.count == 0 || inherited.count == 0) {
        return own.count ? own : inherited;
    }
    return join(loader, own, inherited);
}

const TiledProperty *tiled_property(TiledProperties properties, const char *name)
{
    for (int i = 0; i < properties.count; i++) {
        if (names_match(properties.list[i].name, name)) {
            return &properties.list[i];
        }
    }
    return NULL;
}

float tiled_number(TiledProperties properties, const char *name, float otherwise)
{
    const TiledProperty *property = tiled_property(properties, name);
    if (property && !(fabs(property->number) <= FLT_MAX)) {
        log_warning_once("the map's property \"%s\" is \"%s\", not a number", name, property->text);
        return otherwise;
    }
    return property ? (float)property->number : otherwise;
}

const char *tiled_text(TiledProperties properties, const char *name, const char *otherwise)
{
    const TiledProperty *property = tiled_property(properties, name);
    return property ? property->text : otherwise;
}

Color tiled_color(TiledProperties properties, const char *name, Color otherwise)
{
    const char *text = tiled_text(properties, name, ""); // Tiled's unset colour is empty too.
    if (*text && !loader_parse_color(text, &otherwise)) {
        log_warning_once("the map's property \"%s\" is \"%s\", not a colour", name, text);
    }
    return otherwise;
}
