// The field tables of the game's components and pools, for code that treats them all alike.
#pragma once

#include "entity.h"

enum { POOL_COUNT = 0 POOLS(AS_ONE) };

// Each ends with a row that has no name. Components are in the order of their bits.
extern const Table component_tables[];
extern const Table pool_tables[];

extern const Names blueprint_names;

// Where an entity's component is. For a pool, `e` is 0. Write to it only if the world isn't const.
void *table_at(const World *world, const Table *table, Entity e);

// The World's members besides entities and pools.
extern const Fields world_fields;

// Hashes every living entity, with its switched-off components, and every pool.
uint64_t world_hash(const World *world);
