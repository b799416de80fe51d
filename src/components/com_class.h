// Entities from JSON. The class "bat" is the file assets/entities/bat.json, which may set any field
// of any component (docs/entities.md). A file is read once, into the resource X(Classes, classes).
// The root of what is spawned remembers its class: X(Class, class_of, CLASS).
#pragma once

#include "data/prefab.h"
#include "types.h"

typedef struct {
    char name[MAX_CLASS_NAME];
} Class;
#define CLASS_FIELDS FIELD_TEXT(Class, name)

typedef struct {
    PrefabLibrary library;
    uint64_t *faulty; // Hashes of the classes that failed to load. None is tried again.
    int faulty_count, faulty_capacity;
} Classes;
void classes_free(Classes *classes);

// Returns the root, or 0 if the world is full or the file is faulty, which warns once. A missing
// class warns, and gives entities/placeholder.json or else a bare entity. Once a class is loaded,
// this allocates nothing.
Entity class_spawn(Game *game, const char *name, vec3s position);

// Loads a class ahead of time, with those that it names. A missing one only warns.
bool class_load(Game *game, const char *name, Error *error);

bool class_is(const World *world, Entity e, const char *name);

// Spawning a level's objects takes two steps. This first one checks them all, and resolves the
// references between them. It leaves the world alone, and the prefab keeps no pointer into
// `objects`. Release the prefab with prefab_free(), unless this fails.
bool class_prepare(Game *game, const PrefabPlacement *objects, int count, Prefab *prefab,
                   Error *error);

// Spawns all of the prefab, or nothing if the world lacks the room. Each root moves by `offset`.
// Afterwards, each of the prefab's nodes has its `entity`.
bool prefab_spawn(World *world, const Prefab *prefab, vec3s offset);

// For --check: loads an entity's file, prints its line, and spawns it at the origin.
// Returns its root, or 0.
Entity class_check(Game *game, const char *path, Error *error);
