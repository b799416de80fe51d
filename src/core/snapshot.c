#include "snapshot.h"

#include "base/memory.h"
#include "data/json.h"
#include "tables.h"

#include <stdlib.h>
#include <string.h>

static const Names types = {component_names, COMPONENT_COUNT};

// What the file has of an entity, besides its components and its children.
typedef struct {
    Entity index;
    uint32_t generation;
    uint32_t on;
    bool teleported;
    // Stored only if it can't be recomputed, because the Transform is switched off or dirty.
    float matrix[16];
    char blueprint[sizeof(Name)]; // Only a label, so an unknown name is no error.
} Slot;
static const Fields slot_fields = FIELDS(
    FIELD_UP_TO(Slot, index, MAX_ENTITIES), FIELD(Slot, generation), FIELD_SIGNATURE(Slot, on),
    FIELD(Slot, teleported), FIELD_ARRAY(Slot, matrix), FIELD_TEXT(Slot, blueprint));

static const Field index_field = FIELD_UP_TO(Slot, index, MAX_ENTITIES);

static cJSON *write_entity(const World *world, Entity e)
{
    Slot slot = {e, world->generation[e], world->signature[e] & ~HAS_DIRTY,
                 world->snap_tick[e] == UINT32_MAX};
    if (world->blueprint[e]) {
        memcpy(slot.blueprint, names_get(blueprint_names, world->blueprint[e]).text, sizeof(Name));
    }
    if (has(world, e, HAS_DIRTY) || !has(world, e, HAS_TRANSFORM)) {
        memcpy(slot.matrix, &world->matrix[e], sizeof slot.matrix);
    }
    cJSON *json = cJSON_CreateObject();
    json_add_fields(cJSON_AddObjectToObject(json, "slot"), slot_fields, &slot);
    cJSON *children = cJSON_AddArrayToObject(json, "children");
    for (Entity child = world->node[e].first_child; child; child = world->node[child].next) {
        cJSON_AddItemToArray(children, cJSON_CreateNumber(child));
    }
    cJSON *components = cJSON_AddObjectToObject(json, "components");
    for (int i = 0; i < COMPONENT_COUNT; i++) {
        const Table *table = &component_tables[i];
        const void *data = table_at(world, table, e);
        if (has(world, e, 1U << i) || !bytes_are_zero(data, table->size)) {
            json_add_fields(cJSON_AddObjectToObject(components, names_get(types, i).text),
                            table->fields, data);
        }
    }
    return json;
}

cJSON *snapshot_write(cJSON *json, const Game *game)
{
    const World *world = &game->world;
    json_add_fields(cJSON_AddObjectToObject(json, "game"), game_fields, game);
    json_add_fields(cJSON_AddObjectToObject(json, "world"), world_fields, world);
    cJSON *pools = cJSON_AddObjectToObject(json, "pools");
    for (const Table *pool = pool_tables; pool->name; pool++) {
        json_add_fields(cJSON_AddObjectToObject(pools, pool->name), pool->fields,
                        table_at(world, pool, 0));
    }
    cJSON *entities = cJSON_AddArrayToObject(json, "entities");
    for (Entity e = 1; e <= world->last; e++) {
        if (entity_alive(world, e)) {
            cJSON_AddItemToArray(entities, write_entity(world, e));
        }
    }
    cJSON *free_slots = cJSON_AddArrayToObject(json, "free");
    for (Entity e = world->first_free; e; e = world->node[e].next) {
        cJSON_AddItemToArray(free_slots, cJSON_CreateNumber(e));
    }
    return json;
}

// Builds the world from the file, and checks every link between entities.
typedef struct {
    World *world;
    const char *file;
    bool numbered;    // Whether messages say which entity.
    Misfits *misfits; // Or NULL.
    Error *error;
} Loader;

static bool pick(Loader *loader, const cJSON *json, const char *const *keys, const cJSON **members,
                 const char *where)
{
    return json_pick(json, keys, members, where, loader->misfits, loader->error);
}

static bool read_fields(Loader *loader, const cJSON *json, Fields fields, void *data,
                        const char *where)
{
    return json_salvage_fields(json, fields, data, where, loader->misfits, loader->error);
}

static Where at_key(const Loader *loader, const char *key)
{
    return where_is("%s.%s", loader->file, key);
}

static Where at_item(const Loader *loader, const char *list, int index, const char *key)
{
    return loader->numbered ? where_is("%s.%s[%d]%s", loader->file, list, index, key)
                            : where_is("%s.%s[]%s", loader->file, list, key);
}

// Reads an object of pools, or of one entity's components. `keys` has a name for each table.
static bool read_tables(Loader *loader, const cJSON *json, const Table *tables,
                        const char *const *keys, Entity e, const char *where)
{
    const cJSON *members[COMPONENT_COUNT + POOL_COUNT] = {0};
    bool ok = pick(loader, json, keys, members, where);
    for (int i = 0; ok && tables[i].name; i++) {
        if (members[i]) {
            void *data = table_at(loader->world, &tables[i], e);
            fields_fill_defaults(tables[i].fields, data); // For fields newer than the file.
            ok = read_fields(loader, members[i], tables[i].fields, data,
                             where_is("%s.%s", where, members[i]->string).text);
        }
    }
    return ok;
}

// Every slot up to the last must be listed once, as an entity or as free. Until the end of the
// load, a snap_tick that isn't 0 marks those that have been.
static bool mark_listed(Loader *loader, Entity e, const char *where)
{
    World *world = loader->world;
    if (e < 1 || e > world->last) {
        return fail(loader->error, "%s: expected an index from 1 to %u, found %u", where,
                    world->last, e);
    }
    if (world->snap_tick[e]) {
        return fail(loader->error, "%s: index %u is listed twice", where, e);
    }
    world->snap_tick[e] = 1;
    return true;
}

// A child may come later in the file. entity_set_parent() looks for a cycle at each link, which
// takes quadratic time in a deep tree. So this only links them, and restore_trees() looks once.
static bool read_children(Loader *loader, const cJSON *list, Entity parent, const char *where)
{
    World *world = loader->world;
    if (!cJSON_IsArray(list)) {
        return json_expected(list, where, "a list", loader->error);
    }
    for (const cJSON *item = list->child; item; item = item->next) {
        Entity child = 0;
        if (!json_read_member(item, &index_field, &child, NULL, where, loader->error)) {
            return false;
        }
        if (!child || world->node[child].parent) {
            return fail(loader->error, "%s: %u is no entity, or has a parent already", where,
                        child);
        }
        entity_link_child(world, parent, child);
    }
    return true;
}

static bool read_entity(Loader *loader, const cJSON *json, int at)
{
    enum { SLOT, CHILDREN, COMPONENT_VALUES, KEYS };
    static const char *const keys[KEYS + 1] = {"slot", "children", "components"};
    static const char *const component_keys[] = {COMPONENTS(AS_TEXT) NULL};
    World *world = loader->world;
    const cJSON *member[KEYS] = {0};
    const Where where = at_item(loader, "entities", at, ".slot");
    Slot slot = {0};
    if (!pick(loader, json, keys, member, at_item(loader, "entities", at, "").text) ||
        !read_fields(loader, member[SLOT], slot_fields, &slot, where.text) ||
        !mark_listed(loader, slot.index, where.text)) {
        return false;
    }
    if (!slot.generation) {
        return fail(loader->error, "%s: expected a generation from 1 up", where.text);
    }
    const Entity e = slot.index;
    const bool has_matrix = !bytes_are_zero(slot.matrix, sizeof slot.matrix);
    world->generation[e] = slot.generation;
    const int blueprint = slot.blueprint[0] ? names_find(blueprint_names, slot.blueprint) : 0;
    world->blueprint[e] = (uint16_t)MAX(blueprint, 0);
    world->signature[e] = (slot.on & ~HAS_DIRTY) | (has_matrix ? HAS_DIRTY : 0);
    world->snap_tick[e] = slot.teleported ? UINT32_MAX : 1;
    memcpy(&world->matrix[e], slot.matrix, sizeof slot.matrix);
    world->count++;
    return read_tables(loader, member[COMPONENT_VALUES], component_tables, component_keys, e,
                       at_item(loader, "entities", at, ".components").text) &&
           read_children(loader, member[CHILDREN], e,
                         at_item(loader, "entities", at, ".children").text);
}

// Call it once every entity has been read.
static bool check_children_exist(Loader *loader)
{
    for (Entity e = 1; e <= MAX_ENTITIES; e++) {
        const Entity parent = loader->world->node[e].parent;
        if (parent && !entity_alive(loader->world, e)) {
            return fail(loader->error,
                        "%s.entities: %u is no entity, but entity %u has it as a child",
                        loader->file, e, parent);
        }
    }
    return true;
}

static bool read_slots(Loader *loader, const cJSON *entities, const cJSON *free_slots)
{
    World *world = loader->world;
    if (!cJSON_IsArray(entities)) {
        return json_expected(entities, at_key(loader, "entities").text, "a list", loader->error);
    }
    if (!cJSON_IsArray(free_slots)) {
        return json_expected(free_slots, at_key(loader, "free").text, "a list", loader->error);
    }
    const int slots = cJSON_GetArraySize(entities) + cJSON_GetArraySize(free_slots);
    if (slots > MAX_ENTITIES) {
        return fail(loader->error, "%s: it needs room for %d entities, and MAX_ENTITIES is %d",
                    loader->file, slots, MAX_ENTITIES);
    }
    world->last = (Entity)slots;
    world->first_free = 0;
    bool ok = true;
    int at = 0;
    for (const cJSON *item = entities->child; ok && item; item = item->next) {
        ok = read_entity(loader, item, at++);
    }
    at = 0;
    Entity *link = &world->first_free;
    for (const cJSON *item = free_slots->child; ok && item; item = item->next) {
        const Where where = at_item(loader, "free", at++, "");
        ok = json_read_member(item, &index_field, link, NULL, where.text, loader->error) &&
             mark_listed(loader, *link, where.text);
        link = &world->node[*link].next;
    }
    return ok && check_children_exist(loader);
}

// Computes each matrix that the file leaves out. A stored one is kept, and marked dirty. It fails
// if no root leads to some entity, which is then in a cycle or under one.
static bool restore_trees(Loader *loader)
{
    World *world = loader->world;
    bool *is_reached = memory_new(world->last + 1);
    for (Entity root = 1; root <= world->last; root++) {
        if (!entity_alive(world, root) || world->node[root].parent) {
            continue;
        }
        EACH_IN_TREE (world, e, root) {
            is_reached[e] = true;
            if (!has(world, e, HAS_DIRTY)) {
                world->matrix[e] = transform_matrix(world, e);
            }
            world->placed[e] = world->transform[e];
            world->last_matrix[e] = world->matrix[e];
            world->snap_tick[e] = world->snap_tick[e] == UINT32_MAX ? UINT32_MAX : world->ticks;
        }
    }
    Entity unreached = 0;
    for (Entity e = world->last; e > 0; e--) {
        unreached = entity_alive(world, e) && !is_reached[e] ? e : unreached;
    }
    for (; unreached && !is_reached[unreached]; unreached = world->node[unreached].parent) {
        is_reached[unreached] = true; // The first ancestor that is visited twice is in the cycle.
    }
    free(is_reached);
    return !unreached ||
           fail(loader->error, "%s.entities: entity %u is under itself", loader->file, unreached);
}

static bool rebuild(Loader *loader, const cJSON *json, Game *game)
{
    enum { GAME, WORLD, POOL_VALUES, ENTITIES, FREE, KEYS };
    static const char *const keys[KEYS + 1] = {"game", "world", "pools", "entities", "free"};
#define AS_POOL_KEY(Type, name, NAME) #name,
    static const char *const pool_keys[] = {POOLS(AS_POOL_KEY) NULL};

    const Input input = game->input; // The keys that are down now, not then.
    Resources *resources = game->resources;
    memset(game, 0, sizeof *game);
    game->input = input;
    game->resources = resources;
    fields_fill_defaults(state_fields, &game->state);

    const cJSON *member[KEYS] = {0};
    return pick(loader, json, keys, member, loader->file) &&
           read_fields(loader, member[GAME], game_fields, game, at_key(loader, "game").text) &&
           read_fields(loader, member[WORLD], world_fields, &game->world,
                       at_key(loader, "world").text) &&
           read_slots(loader, member[ENTITIES], member[FREE]) && restore_trees(loader) &&
           (!member[POOL_VALUES] || read_tables(loader, member[POOL_VALUES], pool_tables, pool_keys,
                                                0, at_key(loader, "pools").text));
}

// Without the entities' numbers, a field that the game has dropped warns once, and not once for
// each entity. An error needs the number, so a file that fails is read again.
bool snapshot_salvage(const cJSON *json, Game *game, const char *where, Misfits *misfits,
                      Error *error)
{
    return rebuild(&(Loader){&game->world, where, .numbered = false, misfits, error}, json, game) ||
           rebuild(&(Loader){&game->world, where, .numbered = true, misfits, error}, json, game);
}

bool snapshot_read(const cJSON *json, Game *game, const char *where, Error *error)
{
    return snapshot_salvage(json, game, where, NULL, error);
}
