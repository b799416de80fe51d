#include "check_kinds.h"
#include "core.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "data/json.h"
#include "tables.h"

#include <stdlib.h>
#include <string.h>

static PrefabLibrary *library_of(const Game *game)
{
    PrefabLibrary *library = &game->resources->classes.library;
    library->tables = component_tables;
    library->types = (Names){component_names, COMPONENT_COUNT};
    return library;
}

void classes_free(Classes *classes)
{
    prefab_library_free(&classes->library);
    free(classes->faulty);
}

static void fill_entity(World *world, const Prefab *prefab, const PrefabNode *node)
{
    const Entity e = node->entity;
    for (uint32_t left = node->has; left; left &= left - 1) {
        const int component = (int)lowest_bit(left);
        memcpy(table_at(world, &component_tables[component], e),
               prefab->bytes + node->values[component], component_tables[component].size);
    }
    if (node->class_name[0]) {
        memcpy(world->class_of[e].name, node->class_name, MAX_CLASS_NAME);
        world->signature[e] |= HAS_CLASS;
    }
    world->signature[e] = (world->signature[e] | node->has) & ~node->off;
}

bool prefab_spawn(World *world, const Prefab *prefab, vec3s offset)
{
    if (!world_has_room(world, prefab->nodes_count)) {
        return false;
    }
    PrefabNode *nodes = prefab->nodes;
    for (int i = 0; i < prefab->nodes_count; i++) {
        nodes[i].entity = entity_create(world);
        if (nodes[i].parent >= 0) {
            entity_set_parent(world, nodes[i].entity, nodes[nodes[i].parent].entity);
        }
        fill_entity(world, prefab, &nodes[i]);
    }
    for (int i = 0; i < prefab->links_count; i++) {
        const PrefabLink link = prefab->links[i];
        const Ref ref = link.target < 0 ? (Ref){0} : ref_to(world, nodes[link.target].entity);
        char *value = table_at(world, &component_tables[link.component], nodes[link.node].entity);
        memcpy(value + link.offset, &ref, sizeof ref);
    }
    for (int root = 0; root < prefab->nodes_count; root = nodes[root].end) {
        Transform *transform = &world->transform[nodes[root].entity];
        transform->position = glms_vec3_add(transform->position, offset);
        transform_update_tree(world, nodes[root].entity); // So that it can be found at once.
    }
    return true;
}

// `where` is for the warnings about references that only a level could resolve.
static Entity spawn_alone(Game *game, const Prefab *prefab, vec3s position, const char *where)
{
    for (int i = 0; i < prefab->links_count; i++) {
        if (prefab->links[i].target < 0) {
            prefab_warn_unlinked(library_of(game), prefab, prefab->links[i], where);
        }
    }
    return prefab_spawn(&game->world, prefab, position) ? prefab->nodes[0].entity : 0;
}

// A spawner may ask in every tick, so this reads a faulty file only once.
static const Prefab *load_unless_faulty(Game *game, const char *name)
{
    Classes *classes = &game->resources->classes;
    const uint64_t hash = hash_text(0, name);
    for (int i = 0; i < classes->faulty_count; i++) {
        if (classes->faulty[i] == hash) {
            return NULL;
        }
    }
    Error error;
    const Prefab *prefab = prefab_load(library_of(game), name, NULL, "class", &error);
    if (!prefab) {
        log_warning("%s", error.text);
        APPEND(classes->faulty, hash);
    }
    return prefab;
}

Entity class_spawn(Game *game, const char *name, vec3s position)
{
    const Prefab *prefab = prefab_find(library_of(game), name);
    prefab = prefab ? prefab : load_unless_faulty(game, name);
    return prefab ? spawn_alone(game, prefab, position, name) : 0;
}

bool class_load(Game *game, const char *name, Error *error)
{
    return prefab_load(library_of(game), name, NULL, "class", error) != NULL;
}

bool class_is(const World *world, Entity e, const char *name)
{
    return has(world, e, HAS_CLASS) && strncmp(world->class_of[e].name, name, MAX_CLASS_NAME) == 0;
}

static bool place_object(PrefabLibrary *library, Prefab *prefab, const PrefabPlacement *object,
                         Error *error)
{
    const int root = prefab->nodes_count;
    if (!prefab_place(library, prefab, object, error)) {
        return false;
    }
    Transform *transform = prefab_value(library, prefab, root, COMPONENT_TRANSFORM);
    transform->position = glms_vec3_add(transform->position, object->position);
    return prefab->nodes_count <= MAX_ENTITIES ||
           fail(error, "%s: the objects need more entities than MAX_ENTITIES (%d) in world.h",
                object->where, MAX_ENTITIES);
}

static void warn_of_repeated_name(const PrefabPlacement *objects, int count, const char *name,
                                  const char *where)
{
    for (int i = 0, seen = 0; i < count; i++) {
        if (objects[i].name && strcmp(objects[i].name, name) == 0 && seen++) {
            log_warning_once(
                "%s: it refers to \"%s\", and gets the first object of that name, not %s", where,
                name, objects[i].where);
        }
    }
}

bool class_prepare(Game *game, const PrefabPlacement *objects, int count, Prefab *prefab,
                   Error *error)
{
    PrefabLibrary *library = library_of(game);
    *prefab = (Prefab){0};
    for (int i = 0; i < count; i++) {
        if (!place_object(library, prefab, &objects[i], error)) {
            prefab_free(prefab);
            return false;
        }
    }
    prefab_link(library, prefab);
    for (int i = 0, object = 0, root = 0; i < prefab->links_count; i++) {
        for (; prefab->links[i].node >= prefab->nodes[root].end; object++) {
            root = prefab->nodes[root].end;
        }
        const PrefabLink link = prefab->links[i];
        if (link.target < 0) {
            prefab_warn_unlinked(library, prefab, link, objects[object].where);
        } else if (link.target < root || link.target >= prefab->nodes[root].end) {
            warn_of_repeated_name(objects, count, library->names[link.name - 1],
                                  objects[object].where);
        }
    }
    return true;
}

static void print_summary(Game *game, const Prefab *prefab)
{
    const PrefabLibrary *library = library_of(game);
    const PrefabNode *root = &prefab->nodes[0];
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "format", "entity");
    cJSON_AddStringToObject(json, "name", library->names[root->name - 1]);
    cJSON_AddNumberToObject(json, "entities", prefab->nodes_count);
    cJSON *components = cJSON_AddObjectToObject(json, "components");
    for (uint32_t left = root->has | HAS_TRANSFORM; left; left &= left - 1) {
        const int component = (int)lowest_bit(left);
        const Table *table = &component_tables[component];
        const Name type = names_get(library->types, component);
        json_add_fields(cJSON_AddObjectToObject(components, type.text), table->fields,
                        table_at(&game->world, table, root->entity));
    }
    json_print_line(json);
}

Entity class_check(Game *game, const char *path, Error *error)
{
    const char *file = path_base_name(path);
    const char *dot = strrchr(file, '.');
    const size_t length = dot && dot > file ? (size_t)(dot - file) : strlen(file);
    char name[MAX_CLASS_NAME] = {0};
    memcpy(name, file, text_valid_bytes(file, MIN(length, sizeof name - 1)));

    PrefabLibrary *library = library_of(game);
    library->beside = path;
    const Prefab *prefab = prefab_load(library, name[0] ? name : "entity", path, "class", error);
    library->beside = NULL;
    const Entity root = prefab ? spawn_alone(game, prefab, VEC3(0), path) : 0;
    if (root) {
        print_summary(game, prefab);
    } else if (prefab) {
        fail(error, "%s: it needs more entities than MAX_ENTITIES leaves room for", path);
    }
    return root;
}

const CheckKind entity_file_kind = {"an entity", .keys = {"components", "extends", "children"},
                                    "entity", "entities"};

bool entity_file_check(Game *game, const char *path, Error *error)
{
    return class_check(game, path, error) != 0;
}
