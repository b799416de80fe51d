// Reads the JSON file of a class into a prefab.
#include "data/prefab.h"

#include "base/asset_hint.h"
#include "base/assets.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "data/prefab_parts.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

// One class that is being read.
typedef struct Reader {
    PrefabLibrary *library;
    const struct Reader *outer; // The class that named this one, or NULL.
    int base;                   // The depth at which this one starts in the outer classes.
    PrefabClass result;
    Error *error;
} Reader;

// Checks a member's type. One that is left out passes.
static const JsonNode *optional(const JsonNode *member, cJSON_bool is_right(const cJSON *),
                                const char *what)
{
    if (member->json && !is_right(member->json)) {
        json_fail_expected(member, what);
    }
    return member;
}

// `seen` has a bit for each component that the list has had so far.
static void read_component(Reader *reader, int node, const JsonNode *json, uint32_t *seen)
{
    json_members(json, (JsonMembers){JSON_KEYS("type", "properties", "enabled")}, NULL);
    const cJSON *enabled = optional(JSON_AT(json, "enabled"), cJSON_IsBool, "true or false")->json;
    const JsonNode *type = JSON_AT(json, "type");
    if (!cJSON_IsString(type->json)) {
        json_fail_expected(type, "a component's name");
    }
    const PrefabLibrary *library = reader->library;
    const Where where = json_where(json);
    const int component =
        json_ok(json) ? json_find_name(library->types, type->json->valuestring, where.text) : -1;
    if (component < 0) {
        return;
    }
    const Fields fields = library->tables[component].fields;
    for (const cJSON *item = json->json->child; item; item = item->next) {
        if (item != type->json && item != enabled && fields_find(fields, item->string)) {
            log_warning_once("%s: a field such as \"%s\" goes inside \"properties\"", where.text,
                             item->string);
        }
    }
    const uint32_t bit = 1U << component;
    if (*seen & bit) {
        json_fail(json, "\"%s\" is given twice", type->json->valuestring);
    }
    *seen |= bit;
    Prefab *prefab = &reader->result.prefab;
    if (enabled) {
        prefab->nodes[node].off &= ~bit;
        prefab->nodes[node].off |= cJSON_IsFalse(enabled) ? bit : 0;
    }
    void *value = prefab_value(library, prefab, node, component);
    const JsonNode *properties = JSON_AT(json, "properties");
    if (properties->json) {
        json_fields(properties, fields, value);
    }
}

static const PrefabClass *load_class(Reader *reader, const char *name, const char *path,
                                     const char *where);

static bool check_room(Reader *reader, int depth, int entities, const JsonNode *json)
{
    reader->result.depth = MAX(reader->result.depth, depth);
    if (reader->base + depth > MAX_CLASS_DEPTH) {
        json_fail(json, "children and classes nest deeper than the limit of %d", MAX_CLASS_DEPTH);
    } else if (reader->result.prefab.nodes_count + entities > MAX_CLASS_ENTITIES) {
        json_fail(json, "more entities in one class than the limit of %d", MAX_CLASS_ENTITIES);
    }
    return json_ok(json);
}

// Adds the node that an entity starts from: a copy of the class that it names, or a bare one.
static bool start_entity(Reader *reader, int parent, const JsonNode *json, int depth)
{
    const JsonNode *copied = optional(JSON_AT(json, "class"), cJSON_IsString, "a class's name");
    const JsonNode *extended = optional(JSON_AT(json, "extends"), cJSON_IsString, "a class's name");
    const JsonNode *base = copied->json ? copied : extended;
    if (copied->json && extended->json) {
        json_fail(json, "it has both \"class\" and \"extends\"; keep one");
    }
    if (!check_room(reader, depth, 1, json)) {
        return false;
    }
    if (!base->json) {
        prefab_add_node(&reader->result.prefab, parent);
        return true;
    }
    Reader inner = {reader->library, reader, reader->base + depth, .error = reader->error};
    const PrefabClass *found =
        load_class(&inner, base->json->valuestring, NULL, json_where(base).text);
    json->reader->failed = !found;
    if (found && check_room(reader, depth + found->depth, found->prefab.nodes_count, json)) {
        prefab_add_copy(reader->library, &reader->result.prefab, parent, &found->prefab);
    }
    return json_ok(json);
}

static void read_entity(Reader *reader, int parent, const JsonNode *json, int depth)
{
    const JsonMembers members = {
        JSON_KEYS("name", "components", "children", "class", "extends", "format", "version")};
    json_members(json, members, NULL);
    const cJSON *name = optional(JSON_AT(json, "name"), cJSON_IsString, "text")->json;
    const int node = reader->result.prefab.nodes_count;
    if (!start_entity(reader, parent, json, depth)) {
        return;
    }
    if (name || parent < 0) { // A root doesn't go by the name of the class that it extends.
        reader->result.prefab.nodes[node].name =
            prefab_name(reader->library, cJSON_GetStringValue(name));
    }
    uint32_t seen = 0;
    EACH_ITEM (item, optional(JSON_AT(json, "components"), cJSON_IsArray, "a list")) {
        read_component(reader, node, &item, &seen);
    }
    EACH_ITEM (item, optional(JSON_AT(json, "children"), cJSON_IsArray, "a list")) {
        read_entity(reader, node, &item, depth + 1);
    }
}

// Releases `bytes`.
static bool read_file(Reader *reader, const char *path, Bytes bytes)
{
    if (bytes.size > MAX_CLASS_BYTES) {
        free(bytes.data);
        return fail(reader->error, "%s: larger than the limit of %d MB for a class", path,
                    MAX_CLASS_BYTES >> 20);
    }
    Document document;
    document_parse(&document, bytes, JSON_CONTENT, path, "entity", reader->error);
    document.reader.note_ref = prefab_note_ref;
    document.reader.context = reader->library;
    read_entity(reader, -1, &document.root, 1);
    return document_close(&document);
}

static bool find_file(const PrefabLibrary *library, const char *name, Path *path, Bytes *bytes,
                      Error *error)
{
    char file[MAX_CLASS_NAME + 8];
    SDL_snprintf(file, sizeof file, "%s.json", name);
    if (library->beside) {
        *path = path_beside(library->beside, file);
        if (file_exists(path->text)) {
            return file_read(path->text, bytes, error);
        }
    }
    SDL_snprintf(path->text, sizeof path->text, "entities/%s", file);
    return asset_read_or_hint(path->text, bytes, error);
}

static bool read_class(Reader *reader, const char *given_path, const char *where)
{
    Bytes bytes;
    if (given_path) {
        return file_read(given_path, &bytes, reader->error) && read_file(reader, given_path, bytes);
    }
    Path path;
    if (!find_file(reader->library, reader->result.name, &path, &bytes, reader->error)) {
        log_warning_once("%s: %s. A placeholder stands in", where, reader->error->text);
        if (!find_file(reader->library, "placeholder", &path, &bytes, reader->error)) {
            bytes = bytes_copy("{}", 2); // A bare entity.
        }
    }
    return read_file(reader, path.text, bytes) || asset_report(path.text, reader->error);
}

// Gives a class's name one spelling: a backslash becomes a slash, and ".json" is dropped.
static bool normalise_name(char normalised[MAX_CLASS_NAME], const char *given)
{
    const Name stem = without_json(given);
    const char *name = stem.text;
    memset(normalised, 0, MAX_CLASS_NAME);
    for (int i = 0; name[i]; i++) {
        if (i == MAX_CLASS_NAME - 1) {
            return false;
        }
        normalised[i] = (char)(name[i] == '\\' ? '/' : name[i]);
    }
    return name[0] != '\0';
}

static const PrefabClass *find_class(const PrefabLibrary *library, const char *normalised)
{
    for (int i = 0; i < library->classes_count; i++) {
        if (memcmp(library->classes[i].name, normalised, MAX_CLASS_NAME) == 0) {
            return &library->classes[i];
        }
    }
    return NULL;
}

static bool check_cycle(const Reader *reader, const char *where)
{
    Error chain;
    fail(&chain, "%s", reader->result.name);
    for (const Reader *outer = reader->outer; outer; outer = outer->outer) {
        fail(&chain, "%s > %s", outer->result.name, chain.text);
        if (strcmp(outer->result.name, reader->result.name) == 0) {
            return fail(reader->error, "%s: the classes make a cycle: %s", where, chain.text);
        }
    }
    return true;
}

// `reader` is a new one, for this class. `where` is the place that names it.
static const PrefabClass *load_class(Reader *reader, const char *name, const char *path,
                                     const char *where)
{
    PrefabLibrary *library = reader->library;
    PrefabClass *result = &reader->result;
    if (!normalise_name(result->name, name)) {
        fail(reader->error, "%s: expected a class's name of 1 to %d bytes, found \"%.*s\"", where,
             MAX_CLASS_NAME - 1, (int)text_valid_bytes(name, MIN(strlen(name), 60)), name);
        return NULL;
    }
    const PrefabClass *known = path ? NULL : find_class(library, result->name);
    if (known) {
        return known;
    }
    if (!check_cycle(reader, where) || !read_class(reader, path, where)) {
        prefab_free(&result->prefab);
        return NULL;
    }
    PrefabNode *root = &result->prefab.nodes[0];
    memcpy(root->class_name, result->name, MAX_CLASS_NAME);
    root->name = root->name ? root->name : prefab_name(library, result->name);
    prefab_link(library, &result->prefab);
    APPEND(library->classes, *result);
    return &library->classes[library->classes_count - 1];
}

const Prefab *prefab_find(const PrefabLibrary *library, const char *name)
{
    char normalised[MAX_CLASS_NAME];
    const PrefabClass *found =
        normalise_name(normalised, name) ? find_class(library, normalised) : NULL;
    return found ? &found->prefab : NULL;
}

const Prefab *prefab_load(PrefabLibrary *library, const char *name, const char *path,
                          const char *where, Error *error)
{
    const PrefabClass *found = load_class(&(Reader){library, .error = error}, name, path, where);
    return found ? &found->prefab : NULL;
}
