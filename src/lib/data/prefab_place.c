// A level's object: a class, and overrides such as "health.hp" or "glow.transform.position.y".
#include "data/prefab.h"

#include "data/prefab_parts.h"

#include <SDL_stdinc.h>
#include <string.h>

// A key, read one step at a time.
typedef struct {
    const char *rest; // NULL after the last step.
    Name step;
} KeyPath;

static bool next_step(KeyPath *key)
{
    if (!key->rest) {
        return false;
    }
    const size_t length = strcspn(key->rest, ".");
    SDL_strlcpy(key->step.text, key->rest, MIN(length + 1, sizeof key->step.text));
    key->rest = key->rest[length] ? key->rest + length + 1 : NULL;
    return true;
}

// The node under `root` with the name, or -1.
static int find_part(const PrefabLibrary *library, const Prefab *prefab, int root, const char *name)
{
    for (int i = root + 1; i < prefab->nodes[root].end; i++) {
        const int own = prefab->nodes[i].name;
        if (own && strcmp(library->names[own - 1], name) == 0) {
            return i;
        }
    }
    return -1;
}

// Which value of a vector or a list a step names, or -1.
static int element_index(const char *step)
{
    static const char axes[] = "xyzw";
    const char *axis = step[0] && !step[1] ? strchr(axes, SDL_tolower((uint8_t)step[0])) : NULL;
    const size_t digits = strspn(step, "0123456789");
    return axis                                        ? (int)(axis - axes)
           : digits > 0 && digits < 7 && !step[digits] ? SDL_atoi(step)
                                                       : -1;
}

// Narrows `field`, whose offset is from the start of the component, to the part that a step names.
// Otherwise it warns.
static bool narrow_field(Field *field, const char *step, const JsonNode *json)
{
    const size_t start = field->offset;
    if (field->kind == KIND_STRUCT && !field->is_list) {
        const Field *inner = fields_find(field->inner, step);
        if (!inner) {
            json_warn_unknown(json_where(json).text, step, fields_nearest(field->inner, step).text);
            return false;
        }
        *field = *inner;
        field->offset += start;
        return true;
    }
    const Field element = field_element(field);
    const int index = element_index(step);
    if (index < 0 || (size_t)index >= field->size / element.size) {
        log_warning_once("%s: %s has no part \"%s\", so this is ignored", json_where(json).text,
                         field->name, step);
        return false;
    }
    *field = element;
    field->offset = start + (size_t)index * element.size;
    return true;
}

// One number of a quaternion means nothing to a person, so "rotation.y" turns by degrees instead.
static void rotate_by_degrees(versors *rotation, int axis, const JsonNode *json)
{
    vec3s degrees = {0};
    degrees.raw[axis] = (float)fmod(cJSON_GetNumberValue(json->json), 360);
    if (isnan(degrees.raw[axis])) {
        json_fail_expected(json, "a number of degrees");
    }
    *rotation = glms_quat_mul(rotation_degrees(degrees.x, degrees.y, degrees.z), *rotation);
}

static void apply_override(PrefabLibrary *library, Prefab *prefab, int node, const JsonNode *json)
{
    KeyPath key = {json->json->string};
    int component = -1;
    while (component < 0 && next_step(&key)) {
        component = names_find(library->types, key.step.text);
        node = component < 0 ? find_part(library, prefab, node, key.step.text) : node;
        if (node < 0) {
            json_find_name(library->types, key.step.text, json_where(json).text); // It warns.
            return;
        }
    }
    if (component < 0) {
        json_fail(json, "it names an entity, but no component of it");
        return;
    }
    const Table *table = &library->tables[component];
    Field field = {table->name, 0, table->size, table->size, KIND_STRUCT, .inner = table->fields};
    while (next_step(&key)) {
        const int axis = element_index(key.step.text);
        if (field.is_rotation && !field.is_list && axis >= 0 && axis < 3) {
            char *value = prefab_value(library, prefab, node, component);
            rotate_by_degrees((void *)(value + field.offset), axis, json);
            return;
        }
        if (!narrow_field(&field, key.step.text, json)) {
            return;
        }
    }
    json_field(json, &field, (char *)prefab_value(library, prefab, node, component) + field.offset);
}

// A key with no dot is for the game to read. If a field has that name, it is probably a mistake.
static void warn_of_field(const PrefabLibrary *library, const PrefabNode *node, const char *key,
                          const char *where)
{
    for (uint32_t left = node->has; left; left &= left - 1) {
        const int component = (int)lowest_bit(left);
        const Field *field = fields_find(library->tables[component].fields, key);
        if (field) {
            log_warning_once("%s.properties: \"%s\" sets no field; for that, write \"%s.%s\"",
                             where, key, names_get(library->types, component).text, field->name);
        }
    }
}

bool prefab_place(PrefabLibrary *library, Prefab *prefab, const PrefabPlacement *object,
                  Error *error)
{
    const char *where = object->where ? object->where : "object";
    const int root = prefab->nodes_count;
    if (!object->class_name) {
        prefab_add_node(prefab, -1);
    } else {
        const Prefab *source = prefab_load(library, object->class_name, NULL, where, error);
        if (!source) {
            return false;
        }
        prefab_add_copy(library, prefab, -1, source);
    }
    prefab->nodes[root].name = prefab_name(library, object->name);
    const JsonNode *overrides =
        JSON_ROOT(object->overrides, where, error, .respell = spelling_plain,
                  .note_ref = prefab_note_ref, .context = library);
    EACH_ITEM (item, overrides) {
        item.key = item.json->string;
        if (strchr(item.key, '.')) {
            apply_override(library, prefab, root, &item);
        } else {
            warn_of_field(library, &prefab->nodes[root], item.key, where);
        }
    }
    return json_ok(overrides);
}
