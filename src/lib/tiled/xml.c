// Converts Tiled's XML to the tree that its JSON gives.
#include "tiled/loader.h"

#include "base/memory.h"
#include "base/text.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ATTRIBUTES = 64 }; // Tiled writes under 20, and each lookup walks them all.
_Static_assert(MAX_JSON_DEPTH == 100 && MAX_JSON_VALUES == 4000000, "on_start() quotes these");

typedef enum {
    AS_ITEM,   // An object in its parent's list `key`.
    AS_MEMBER, // Its parent's object `key`.
    AS_PARENT, // Its attributes and children go to its parent.
    AS_GID,    // A number in its parent's list `key`.
} Conversion;

typedef struct {
    const char *name;
    const char *parents; // Each between spaces.
    Conversion conversion;
    const char *key;
    const char *type;     // Added as "type".
    const char *text_key; // The key for the text inside it.
} Rule;

#define LAYER_PARENTS " map group "

// Elements that no rule fits are skipped, with all that is in them.
static const Rule rules[] = {
    {"tileset", " map ", AS_ITEM, "tilesets"},
    {"tileset", " template ", AS_MEMBER, "tileset"},
    {"tileoffset", " tileset ", AS_MEMBER, "tileoffset"},
    {"grid", " tileset ", AS_MEMBER, "grid"},
    {"transformations", " tileset ", AS_MEMBER, "transformations"},
    {"wangsets", " tileset ", AS_PARENT},
    {"wangset", " wangsets ", AS_ITEM, "wangsets"},
    {"wangcolor", " wangset ", AS_ITEM, "colors"},
    {"wangtile", " wangset ", AS_ITEM, "wangtiles"},
    {"image", " tileset tile imagelayer ", AS_PARENT},
    {"tile", " tileset ", AS_ITEM, "tiles"},
    {"animation", " tile ", AS_PARENT},
    {"frame", " animation ", AS_ITEM, "animation"},
    {"objectgroup", " tile ", AS_MEMBER, "objectgroup"},
    {"layer", LAYER_PARENTS, AS_ITEM, "layers", "tilelayer"},
    {"objectgroup", LAYER_PARENTS, AS_ITEM, "layers", "objectgroup"},
    {"imagelayer", LAYER_PARENTS, AS_ITEM, "layers", "imagelayer"},
    {"group", LAYER_PARENTS, AS_ITEM, "layers", "group"},
    {"data", " layer ", AS_PARENT, .text_key = "data"},
    {"data", " image ", AS_MEMBER, "imagedata"},
    {"chunk", " data ", AS_ITEM, "chunks", .text_key = "data"},
    {"tile", " data chunk ", AS_GID, "data"},
    {"object", " objectgroup ", AS_ITEM, "objects"},
    {"object", " template ", AS_MEMBER, "object"},
    {"ellipse", " object ", AS_MEMBER, "ellipse"},
    {"capsule", " object ", AS_MEMBER, "capsule"},
    {"point", " object ", AS_MEMBER, "point"},
    {"polygon", " object ", AS_MEMBER, "polygon"},
    {"polyline", " object ", AS_MEMBER, "polyline"},
    {"text", " object ", AS_MEMBER, "text", .text_key = "text"},
    {"properties", LAYER_PARENTS "tileset tile layer objectgroup imagelayer object property ",
     AS_PARENT},
    {"property", " properties ", AS_ITEM, "properties", .text_key = "value"},
};

typedef struct {
    char name[16]; // With a space on each side.
    cJSON *json;   // NULL if it is skipped.
    const char *text_key;
} Element;

typedef struct {
    XML_Parser parser;
    const char *fault;
    Element open[MAX_JSON_DEPTH + 1]; // From index 1.
    int depth;
    int values;
    char *text; // Since the last tag.
    int text_count, text_capacity;
} Converter;

static void stop(Converter *converter, const char *fault)
{
    converter->fault = fault;
    XML_StopParser(converter->parser, XML_FALSE);
}

static const Rule *find_rule(const char *name, const Element *parent)
{
    for (int i = 0; parent->json && i < COUNT(rules); i++) {
        if (strcmp(rules[i].name, name) == 0 && strstr(rules[i].parents, parent->name)) {
            return &rules[i];
        }
    }
    return NULL;
}

static void add_item(cJSON *parent, const char *key, cJSON *item)
{
    cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, key);
    if (!cJSON_IsArray(list)) {
        cJSON_DeleteItemFromObjectCaseSensitive(parent, key);
        list = cJSON_AddArrayToObject(parent, key);
    }
    cJSON_AddItemToArray(list, item);
}

// Returns the object that takes the element's attributes and children, if any does.
static cJSON *apply_rule(const Rule *rule, cJSON *parent, const char **attributes)
{
    if (rule->conversion == AS_PARENT) {
        return parent;
    }
    if (rule->conversion == AS_GID) {
        double gid = 0;
        for (; *attributes; attributes += 2) {
            gid = strcmp(attributes[0], "gid") == 0 ? json_number_in_text(attributes[1]) : gid;
        }
        add_item(parent, rule->key, cJSON_CreateNumber(isnan(gid) ? -1 : gid));
        return NULL;
    }
    cJSON *json = cJSON_CreateObject();
    if (rule->type) {
        cJSON_AddStringToObject(json, "type", rule->type);
    }
    if (rule->conversion == AS_ITEM) {
        add_item(parent, rule->key, json);
    } else {
        cJSON_AddItemToObject(parent, rule->key, json);
    }
    return json;
}

static const char *json_key(const char *element, const char *attribute)
{
    static const char *const image_keys[][2] = {{"source", "image"},
                                                {"width", "imagewidth"},
                                                {"height", "imageheight"},
                                                {"trans", "transparentcolor"}};
    for (int i = 0; strcmp(element, "image") == 0 && i < COUNT(image_keys); i++) {
        if (strcmp(attribute, image_keys[i][0]) == 0) {
            return image_keys[i][1];
        }
    }
    return attribute;
}

static void XMLCALL on_start(void *user, const char *name, const char **attributes)
{
    Converter *converter = user;
    converter->values += 1 + XML_GetSpecifiedAttributeCount(converter->parser) / 2;
    if (converter->depth == MAX_JSON_DEPTH || converter->values > MAX_JSON_VALUES) {
        stop(converter, converter->depth == MAX_JSON_DEPTH
                            ? "nested deeper than the limit of 100"
                            : "more elements and attributes than the limit of 4000000");
        return;
    }
    const Element *parent = &converter->open[converter->depth];
    const Rule *rule = find_rule(name, parent);
    Element *element = &converter->open[++converter->depth];
    *element = (Element){.text_key = rule ? rule->text_key : NULL};
    snprintf(element->name, sizeof element->name, " %s ", name);
    converter->text_count = 0;
    if (converter->depth == 1) {
        element->json = cJSON_CreateObject();
        cJSON_AddStringToObject(element->json, "type", name);
    } else if (rule) {
        element->json = apply_rule(rule, parent->json, attributes);
    }
    for (; element->json && *attributes; attributes += 2) {
        cJSON_AddStringToObject(element->json, json_key(name, attributes[0]), attributes[1]);
    }
    if (cJSON_GetArraySize(element->json) > MAX_ATTRIBUTES ||
        cJSON_GetArraySize(parent->json) > MAX_ATTRIBUTES) {
        stop(converter, "an element has more parts than the limit of 64");
    }
}

static void XMLCALL on_text(void *user, const char *text, int size)
{
    Converter *converter = user;
    converter->text = memory_reserve(converter->text, &converter->text_capacity,
                                     converter->text_count + size + 1, 1);
    memcpy(converter->text + converter->text_count, text, (size_t)size);
    converter->text_count += size;
    converter->text[converter->text_count] = '\0';
}

static void XMLCALL on_end(void *user, const char *name)
{
    (void)name;
    Converter *converter = user;
    if (converter->fault) {
        return;
    }
    const Element *element = &converter->open[converter->depth--];
    if (element->text_key && converter->text_count > 0 &&
        !json_member(element->json, element->text_key)) {
        cJSON_AddStringToObject(element->json, element->text_key, converter->text);
    }
    converter->text_count = 0;
}

// Old maps name a DTD, which is never fetched. Only an inline one can declare entities.
static void XMLCALL on_doctype(void *user, const char *name, const char *system_id,
                               const char *public_id, int has_inline_part)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_inline_part) {
        stop(user, "a DOCTYPE with entities or other declarations isn't supported");
    }
}

cJSON *tiled_xml_parse(const char *text, size_t size, Error *error)
{
    if (size > MAX_JSON_BYTES) {
        fail(error, "larger than the limit of %d MB for XML", MAX_JSON_BYTES >> 20);
        return NULL;
    }
    // A file that was UTF-16 has been converted, whatever its first line still says.
    const char *encoding = text_valid_bytes(text, size) == size ? "UTF-8" : NULL;
    Converter converter = {.parser = XML_ParserCreate(encoding)};
    XML_SetUserData(converter.parser, &converter);
    XML_SetElementHandler(converter.parser, on_start, on_end);
    XML_SetCharacterDataHandler(converter.parser, on_text);
    XML_SetStartDoctypeDeclHandler(converter.parser, on_doctype);
    const bool ok = XML_Parse(converter.parser, text, (int)size, XML_TRUE) == XML_STATUS_OK;
    if (!ok) {
        fail(error, "line %lu, column %lu: %s%s",
             (unsigned long)XML_GetCurrentLineNumber(converter.parser),
             (unsigned long)XML_GetCurrentColumnNumber(converter.parser) + 1,
             converter.fault ? "" : "not valid XML: ",
             converter.fault ? converter.fault
                             : XML_ErrorString(XML_GetErrorCode(converter.parser)));
        cJSON_Delete(converter.open[1].json);
    }
    XML_ParserFree(converter.parser);
    free(converter.text);
    return ok ? converter.open[1].json : NULL;
}
