// Trees of entities, read from JSON through the components' field tables and checked, so that
// spawning one is only copying. It knows nothing of the World. docs/entities.md has the format.
#pragma once

#include "base/file.h"
#include "data/fields.h"

enum {
    MAX_CLASS_NAME = 32,       // Bytes, with the closing zero.
    MAX_CLASS_ENTITIES = 1024, // In one class, with all that it takes from others.
    MAX_CLASS_DEPTH = 32,      // Of children and of classes that name classes, together.
    MAX_CLASS_BYTES = 1 << 20, // In one file.
};

typedef struct {
    int name;                        // What references call it: a library's name, or 0 for none.
    char class_name[MAX_CLASS_NAME]; // Empty for a child that is written inline.
    int parent;                      // -1 for a root.
    int end;                         // The index just past its subtree.
    uint32_t has;                    // A bit for each component that has a value,
    uint32_t off;                    // and for those of them that start switched off.
    int values[32];                  // Where each of those is in the prefab's `bytes`.
    uint32_t entity;                 // The code that spawns it writes this.
} PrefabNode;

// A Ref, in a component, that names an entity.
typedef struct {
    int node, component;
    int offset; // In the component.
    int target; // A node, or -1 if none has the name.
    int name;
} PrefabLink;

typedef struct {
    PrefabNode *nodes;
    int nodes_count, nodes_capacity;
    PrefabLink *links;
    int links_count, links_capacity;
    uint8_t *bytes;
    int bytes_count, bytes_capacity;
} Prefab;

typedef struct {
    char name[MAX_CLASS_NAME];
    Prefab prefab;
    int depth; // Counts toward MAX_CLASS_DEPTH.
} PrefabClass;

// The classes that have been read. Set `tables` and `types`, and leave the rest at zero.
typedef struct {
    const Table *tables; // Of the components,
    Names types;         // and what files call them.
    const char *beside;  // If set, classes are looked for beside this file before the assets.
    PrefabClass *classes;
    int classes_count, classes_capacity;
    char **names; // Of entities. A name's number is its place here, plus 1.
    int names_count, names_capacity;
} PrefabLibrary;

// One object of a level.
typedef struct {
    const char *name;              // What other objects call it. It may be NULL.
    const char *class_name;        // NULL for a bare entity, such as a marker that others refer to.
    vec3s position;                // Added to the position that the class gives its root.
    const struct cJSON *overrides; // NULL, or {"health.hp": 3}. Keys with no dot are skipped.
    const char *where;             // Starts each message: "levels/town.json: objects[3]".
} PrefabPlacement;

// The class, if it has been read. The pointer lasts until another is.
const Prefab *prefab_find(const PrefabLibrary *library, const char *name);

// The same, but reads it if need be: from `path`, or with none from entities/NAME.json in the
// assets. A missing asset warns, and gives a placeholder. `where` is the place that names it.
const Prefab *prefab_load(PrefabLibrary *library, const char *name, const char *path,
                          const char *where, Error *error);

// Adds a root to `prefab`, with the object's class and overrides. The caller applies the position.
bool prefab_place(PrefabLibrary *library, Prefab *prefab, const PrefabPlacement *object,
                  Error *error);

// Resolves what references it can, and lists all in `links`. Call it after the last object.
void prefab_link(const PrefabLibrary *library, Prefab *prefab);

// Says that a link with no target is ignored, and which name it may have meant.
void prefab_warn_unlinked(const PrefabLibrary *library, const Prefab *prefab, PrefabLink link,
                          const char *where);

// A node's component, which starts as its defaults. The pointer lasts until another is added.
void *prefab_value(const PrefabLibrary *library, Prefab *prefab, int node, int component);

void prefab_free(Prefab *prefab);
void prefab_library_free(PrefabLibrary *library);
