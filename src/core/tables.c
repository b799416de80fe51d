#include "tables.h"

const char *const component_names[] = {COMPONENTS(AS_TEXT)};
const Names blueprint_names = NAMES(BLUEPRINTS);

// clang-format off
#define AS_TABLE(Type, name, NAME) \
    {#name, offsetof(World, name), sizeof(Type), FIELDS(NAME##_FIELDS)},
const Table component_tables[] = {COMPONENTS(AS_TABLE) {0}};
const Table pool_tables[] = {POOLS(AS_TABLE) {0}};
// clang-format on

const Fields world_fields =
    FIELDS(FIELD(World, spawned), FIELD(World, ticks), FIELD(World, first_free),
           FIELD_STRUCT(World, looks, RANDOM_FIELDS), FIELD_STRUCT(World, layout, RANDOM_FIELDS),
           FIELD_STRUCT(World, play, RANDOM_FIELDS));

void *table_at(const World *world, const Table *table, Entity e)
{
    return (char *)world + table->offset + e * table->size;
}

// Returns 0 for data that is all zeros, so that an unused component doesn't change the hash.
static uint64_t hash_table(const World *world, const Table *table, Entity e)
{
    const char *data = table_at(world, table, e);
    const uint64_t hash = bytes_are_zero(data, table->size) ? 0 : fields_hash(table->fields, data);
    return hash ? hash_text(hash, table->name) : 0;
}

static uint64_t hash_entity(const World *world, Entity e)
{
    uint64_t sum = hash_number(world->generation[e], world->node[e].parent);
    for (int i = 0; i < COMPONENT_COUNT; i++) {
        sum += hash_table(world, &component_tables[i], e);
        sum += world->signature[e] >> i & 1 ? hash_text(0, component_names[i]) : 0;
    }
    return hash_number(sum, e);
}

uint64_t world_hash(const World *world)
{
    uint64_t sum = fields_hash(world_fields, world);
    for (Entity e = 1; e <= world->last; e++) {
        sum += entity_alive(world, e) ? hash_entity(world, e) : 0;
        sum += hash_number(e, world->node[e].next); // The order of siblings, and of free slots.
    }
    for (const Table *pool = pool_tables; pool->name; pool++) {
        sum += hash_table(world, pool, 0);
    }
    return sum;
}
