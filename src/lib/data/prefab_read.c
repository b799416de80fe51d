// Reads the JSON file of a class into a prefab.
#include "data/prefab.h"

#include "base/asset_hint.h"
#include "base/assets.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "data/document.h"
#include "data/prefab_parts.h"
#include "data/spellings.h"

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
static bool check_optional(const cJSON *member, cJSON_bool is_right(const cJSON *),
                           const char *what, const char *where, Error *error)
{
    return !member || is_right(member) ||
           json_expected(member, where_member(where, member->string).text, what, error);
}

// `seen` has a bit for each component that the list has had so far.
static bool read_component(Reader *reader, int node, const cJSON *json, uint32_t *seen,
                           const char *where)
{
    enum { TYPE, PROPERTIES, ENABLED, KEYS };
    static const char *const keys[KEYS + 1] = {"type", "properties", "enabled"};
    const cJSON *member[KEYS] = {0};
    PrefabLibrary *library = reader->library;
    if (!json_pick(json, keys, member, where, NULL, reader->error) ||
        !check_optional(member[ENABLED], cJSON_IsBool, "true or false", where, reader->error)) {
        return false;
    }
    const char *type = cJSON_GetStringValue(member[TYPE]);
    if (!type) {
        return json_expected(member[TYPE], where_member(where, "type").text, "a component's name",
                             reader->error);
    }
    const int component = json_find_name(library->types, type, where);
    if (component < 0) {
        return true;
    }
    for (const cJSON *item = json->child; item; item = item->next) {
        const Field *field = fields_nearest(library->tables[component].fields, item->string);
        if (item != member[TYPE] && item != member[ENABLED] &&
            names_match(field->name, item->string)) {
            log_warning_once("%s: a field such as \"%s\" goes inside \"properties\"", where,
                             item->string);
        }
    }
    const uint32_t bit = 1U << component;
    if (*seen & bit) {
        return fail(reader->error, "%s: \"%s\" is given twice", where, type);
    }
    *seen |= bit;
    Prefab *prefab = &reader->result.prefab;
    if (member[ENABLED]) {
        prefab->nodes[node].off &= ~bit;
        prefab->nodes[node].off |= cJSON_IsFalse(member[ENABLED]) ? bit : 0;
    }
    const Field all = prefab_whole_field(&library->tables[component]);
    void *value = prefab_value(library, prefab, node, component);
    return !member[PROPERTIES] ||
           prefab_read_member(library, member[PROPERTIES], &all, value,
                              where_member(where, "properties").text, reader->error);
}

static const PrefabClass *load_class(Reader *reader, const char *name, const char *path,
                                     const char *where);

static bool check_room(Reader *reader, int depth, int entities, const char *where)
{
    reader->result.depth = MAX(reader->result.depth, depth);
    if (reader->base + depth > MAX_CLASS_DEPTH) {
        return fail(reader->error, "%s: children and classes nest deeper than the limit of %d",
                    where, MAX_CLASS_DEPTH);
    }
    return reader->result.prefab.nodes_count + entities <= MAX_CLASS_ENTITIES ||
           fail(reader->error, "%s: more entities in one class than the limit of %d", where,
                MAX_CLASS_ENTITIES);
}

// Adds the node that an entity starts from: a copy of the class that `base` names, or a bare one.
static bool start_entity(Reader *reader, int parent, const cJSON *base, int depth,
                         const char *where)
{
    if (!check_room(reader, depth, 1, where)) {
        return false;
    }
    if (!base) {
        prefab_add_node(&reader->result.prefab, parent);
        return true;
    }
    Reader inner = {reader->library, reader, reader->base + depth, .error = reader->error};
    const PrefabClass *found =
        load_class(&inner, base->valuestring, NULL, where_member(where, base->string).text);
    if (!found || !check_room(reader, depth + found->depth, found->prefab.nodes_count, where)) {
        return false;
    }
    prefab_add_copy(reader->library, &reader->result.prefab, parent, &found->prefab);
    return true;
}

static bool read_entity(Reader *reader, int parent, const cJSON *json, int depth, const char *where)
{
    enum { NAME, COMPONENTS, CHILDREN, CLASS, EXTENDS, KEYS = 7 };
    static const char *const keys[KEYS + 1] = {"name",    "components", "children", "class",
                                               "extends", "format",     "version"};
    const cJSON *member[KEYS] = {0};
    Error *error = reader->error;
    if (!json_pick(json, keys, member, where, NULL, error) ||
        !check_optional(member[NAME], cJSON_IsString, "text", where, error) ||
        !check_optional(member[COMPONENTS], cJSON_IsArray, "a list", where, error) ||
        !check_optional(member[CHILDREN], cJSON_IsArray, "a list", where, error) ||
        !check_optional(member[CLASS], cJSON_IsString, "a class's name", where, error) ||
        !check_optional(member[EXTENDS], cJSON_IsString, "a class's name", where, error)) {
        return false;
    }
    if (member[CLASS] && member[EXTENDS]) {
        return fail(error, "%s: it has both \"class\" and \"extends\"; keep one", where);
    }
    const int node = reader->result.prefab.nodes_count;
    if (!start_entity(reader, parent, member[CLASS] ? member[CLASS] : member[EXTENDS], depth,
                      where)) {
        return false;
    }
    if (member[NAME] || parent < 0) { // A root doesn't go by the name of the class that it extends.
        reader->result.prefab.nodes[node].name =
            prefab_name(reader->library, cJSON_GetStringValue(member[NAME]));
    }
    uint32_t seen = 0;
    EACH_ITEM (item, i, member[COMPONENTS]) {
        if (!read_component(reader, node, item, &seen, where_item(where, "components", i).text)) {
            return false;
        }
    }
    EACH_ITEM (item, i, member[CHILDREN]) {
        if (!read_entity(reader, node, item, depth + 1, where_item(where, "children", i).text)) {
            return false;
        }
    }
    return true;
}

// Releases `bytes`.
static bool read_file(Reader *reader, const char *path, Bytes bytes)
{
    if (bytes.size > MAX_CLASS_BYTES) {
        free(bytes.data);
        return fail(reader->error, "%s: larger than the limit of %d MB for a class", path,
                    MAX_CLASS_BYTES >> 20);
    }
    cJSON *json = document_parse(bytes, path, "entity", reader->error);
    const bool ok = json && read_entity(reader, -1, json, 1, path);
    cJSON_Delete(json);
    return ok;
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
            return start_entity(reader, -1, NULL, 1, where);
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
