// What the prefab*.c files share.
#pragma once

#include "data/json.h"
#include "data/prefab.h"

// The number of a name, which is added if it is new. NULL and "" are 0.
int prefab_name(PrefabLibrary *library, const char *name);

// Adds a bare node under `parent`, which must be -1, the last node or one of its ancestors.
int prefab_add_node(Prefab *prefab, int parent);

// The same, but a copy of all of `source`.
int prefab_add_copy(const PrefabLibrary *library, Prefab *prefab, int parent, const Prefab *source);

// spellings_read(), with references by name.
bool prefab_read_member(PrefabLibrary *library, const cJSON *json, const Field *field, void *member,
                        const char *where, Error *error);

// A field that stands for a whole component.
static inline Field prefab_whole_field(const Table *table)
{
    return (Field){table->name, .size = table->size, .kind = KIND_STRUCT, .step = table->size,
                   .inner = table->fields};
}
