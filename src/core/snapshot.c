#include "snapshot.h"

#include "base/memory.h"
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

// The rest builds the world from the file, and checks every link between entities.

// Reads an object of pools, or of one entity's components. `keys` has a name for each table.
static void read_tables(const JsonNode *json, const Table *tables, const char *const *keys,
                        World *world, Entity e)
{
    json_members(json, (JsonMembers){keys}, NULL);
    for (int i = 0; tables[i].name; i++) {
        const JsonNode *member = JSON_AT(json, keys[i]);
        if (member->json) {
            void *data = table_at(world, &tables[i], e);
            fields_fill_defaults(tables[i].fields, data); // For fields newer than the file.
            json_fields(member, tables[i].fields, data);
        }
    }
}

static const JsonNode *required_list(const JsonNode *list)
{
    if (!cJSON_IsArray(list->json)) {
        json_fail_expected(list, "a list");
    }
    return list;
}

// Every slot up to the last must be listed once, as an entity or as free. Until the end of the
// load, a snap_tick that isn't 0 marks those that have been.
static bool mark_listed(const JsonNode *json, World *world, Entity e)
{
    if (e < 1 || e > world->last) {
        json_fail(json, "expected an index from 1 to %u, found %u", world->last, e);
    } else if (world->snap_tick[e]) {
        json_fail(json, "index %u is listed twice", e);
    } else {
        world->snap_tick[e] = 1;
    }
    return json_ok(json);
}

// A child may come later in the file. entity_set_parent() looks for a cycle at each link, which
// takes quadratic time in a deep tree. So this only links them, and restore_trees() looks once.
static void read_children(const JsonNode *list, World *world, Entity parent)
{
    EACH_ITEM (item, required_list(list)) {
        const Entity child = (Entity)json_whole(&item, 0, MAX_ENTITIES);
        if (child && !world->node[child].parent) {
            entity_link_child(world, parent, child);
        } else {
            json_fail(list, "%u is no entity, or has a parent already", child);
        }
    }
}

static void read_entity(const JsonNode *json, World *world)
{
    static const char *const component_keys[] = {COMPONENTS(AS_TEXT) NULL};
    json_members(json, (JsonMembers){JSON_KEYS("slot", "children", "components")}, NULL);
    const JsonNode *slot_json = JSON_AT(json, "slot");
    Slot slot = {0};
    json_fields(slot_json, slot_fields, &slot);
    if (mark_listed(slot_json, world, slot.index) && !slot.generation) {
        json_fail(slot_json, "expected a generation from 1 up");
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
    read_tables(JSON_AT(json, "components"), component_tables, component_keys, world, e);
    read_children(JSON_AT(json, "children"), world, e);
}

static void read_slots(const JsonNode *root, World *world)
{
    const JsonNode *entities = required_list(JSON_AT(root, "entities"));
    const JsonNode *free_slots = required_list(JSON_AT(root, "free"));
    const int slots = cJSON_GetArraySize(entities->json) + cJSON_GetArraySize(free_slots->json);
    if (slots > MAX_ENTITIES) {
        json_fail(root, "it needs room for %d entities, and MAX_ENTITIES is %d", slots,
                  MAX_ENTITIES);
    }
    world->last = (Entity)MIN(slots, MAX_ENTITIES);
    EACH_ITEM (item, entities) {
        item.is_one_of_many = true; // A field that the game has dropped warns only once.
        read_entity(&item, world);
    }
    Entity *link = &world->first_free;
    *link = 0;
    EACH_ITEM (item, free_slots) {
        *link = (Entity)json_whole(&item, 0, MAX_ENTITIES);
        mark_listed(&item, world, *link);
        link = &world->node[*link].next;
    }
    for (Entity e = 1; e <= MAX_ENTITIES; e++) {
        if (world->node[e].parent && !entity_alive(world, e)) {
            json_fail(entities, "%u is no entity, but entity %u has it as a child", e,
                      world->node[e].parent);
        }
    }
}

// Computes each matrix that the file leaves out. A stored one is kept, and marked dirty. Returns an
// entity that is under itself, or 0.
static Entity restore_trees(World *world)
{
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
    Entity unreached = 0; // One that no root leads to is in a cycle, or under one.
    for (Entity e = world->last; e > 0; e--) {
        unreached = entity_alive(world, e) && !is_reached[e] ? e : unreached;
    }
    for (; unreached && !is_reached[unreached]; unreached = world->node[unreached].parent) {
        is_reached[unreached] = true; // The first ancestor that is visited twice is in the cycle.
    }
    free(is_reached);
    return unreached;
}

void snapshot_read(const JsonNode *json, Game *game)
{
#define AS_POOL_KEY(Type, name, NAME) #name,
    static const char *const pool_keys[] = {POOLS(AS_POOL_KEY) NULL};
#ifdef UPGRADE_SNAPSHOT
    UPGRADE_SNAPSHOT(json->json);
#endif
    const Input input = game->input; // The keys that are down now, not then.
    Resources *resources = game->resources;
    memset(game, 0, sizeof *game);
    game->input = input;
    game->resources = resources;
    fields_fill_defaults(state_fields, &game->state);

    json_members(json, (JsonMembers){JSON_KEYS("game", "world", "pools", "entities", "free")},
                 NULL);
    json_fields(JSON_AT(json, "game"), game_fields, game);
    json_fields(JSON_AT(json, "world"), world_fields, &game->world);
    read_slots(json, &game->world);
    const Entity in_cycle = json_ok(json) ? restore_trees(&game->world) : 0;
    if (in_cycle) {
        json_fail(JSON_AT(json, "entities"), "entity %u is under itself", in_cycle);
    }
    if (JSON_AT(json, "pools")->json) {
        read_tables(JSON_AT(json, "pools"), pool_tables, pool_keys, &game->world, 0);
    }
}

bool json_salvage_fields(const cJSON *object, Fields fields, void *data, const char *where,
                         Error *error)
{
    Misfits misfits = {0};
    const JsonNode *root = JSON_ROOT(object, where, error, .misfits = &misfits);
    json_fields(root, fields, data);
    misfits_warn(&misfits);
    return json_ok(root);
}
