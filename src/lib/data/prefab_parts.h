// What the prefab*.c files share.
#pragma once

#include "data/document.h"
#include "data/prefab.h"

// The number of a name, which is added if it is new. NULL and "" are 0.
int prefab_name(PrefabLibrary *library, const char *name);

// Adds a bare node under `parent`, which must be -1, the last node or one of its ancestors.
int prefab_add_node(Prefab *prefab, int parent);

// The same, but a copy of all of `source`.
int prefab_add_copy(const PrefabLibrary *library, Prefab *prefab, int parent, const Prefab *source);

// A JsonReader's `note_ref`, with the library for its context.
void prefab_note_ref(void *library, const char *name, uint32_t ref[2]);
