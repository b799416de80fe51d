// Chains, items and flags by name, so that a designer can add them with no rebuild: the chain
// "buy_key" is the file assets/chains/buy_key.json, the item "key" is assets/items/key.json, and a
// flag is any name at all (docs/effects.md). It has no row in COMPONENTS, only the resource
// X(Rulebook, rulebook).
//
//     effects_run(game, chain_named(game, "open_chest"), chest, hero);
#pragma once

#include "base/file.h"
#include "com_effects.h"
#include "com_inventory.h"

#ifndef MAX_NAMED_FLAGS
#define MAX_NAMED_FLAGS 256 // How many can be set at one time.
#endif

enum { MAX_FILE_EFFECTS = 1000 }; // In one file, with its "else" lists.

typedef struct {
    char name[32];
} FlagName;

// The flags that are set. They are in alphabetical order, so that equal sets have equal hashes.
typedef struct {
    FlagName set[MAX_NAMED_FLAGS];
} NamedFlags;
#define NAMED_FLAGS_FIELDS FIELD_STRUCTS(NamedFlags, set, FIELD_TEXT(FlagName, name))

// A resource: each file is read once.
typedef struct {
    EffectList *chains;
    int chains_count, chains_capacity;
    Item **items; // Pointers, since bundles point at the items, which must not move.
    int items_count, items_capacity;
    void **blocks; // The memory that chains and items point into.
    int blocks_count, blocks_capacity;
} Rulebook;
void rulebook_free(Rulebook *rulebook);

// A row of CHAINS, or else a file. "" is a chain that does nothing. A missing or faulty file warns
// once, and gives a chain that fails.
EffectList chain_named(Game *game, const char *name);

// A missing or faulty file warns once, and gives a plain item with the name for its title.
const Item *item_named(Game *game, const char *name);

// The same two, with the file and the field that gave the name, to start the warning.
EffectList chain_named_at(Game *game, const char *name, const char *where);
const Item *item_named_at(Game *game, const char *name, const char *where);

// A row of FLAGS, or else any name of up to 31 bytes. With no room, setting one warns and fails.
bool flag_is_set(Game *game, const char *name);
bool flag_set(Game *game, const char *name, bool on);

extern const EffectNames rulebook_names; // The row of EFFECT_NAMES in world.h.

// These read one file by its path, with the items in a chain's bundles, and no other file.
bool chain_read(Game *game, const char *path, EffectList *list, Error *error);
bool item_read(const char *path, Item *item, Error *error);

// For --check: they print the file's line, and show its words.
bool chain_file_check(Game *game, const char *path, Error *error);
bool item_file_check(Game *game, const char *path, Error *error);

// An optional hook, for the effect "level". It returns false if it can't, as the default does.
bool game_go_to_level(Game *game, const char *level, const char *entrance);

// An optional hook, to keep the named flags in your State. Otherwise they are in game->named_flags,
// which is a row of PART_STATES.
NamedFlags *game_named_flags(Game *game);
