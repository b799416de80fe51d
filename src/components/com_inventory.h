// What an entity carries: stacks of items, by name, in the order that they were picked up. With it,
// a bundle may hold items. com_rulebook reads items from files; C can define them:
//
//     const Item key = {"key", "Brass key", .most = 1};
//     bundle_grant(world, hero, (Bundle){{{ATTRIBUTE_GOLD, 5}}, .items = {{&key, 1}}});
#pragma once

#include "com_attributes.h"

#ifndef MAX_STACKS
#define MAX_STACKS 32
#endif

typedef struct Item {
    char name[32];
    char title[64];        // What the player reads.
    int most;              // How many one can carry. 0 is no limit.
    char description[128]; // Shown beside it.
    char use[32];          // The chain that using it runs, if it has a use.
} Item;

typedef struct {
    char item[32];
    int count;
} ItemStack;
#define STACK_FIELDS FIELD_NAME(ItemStack, item), FIELD(ItemStack, count)

typedef struct {
    ItemStack stacks[MAX_STACKS]; // One with a count of 0 is free.
} Inventory;
#define INVENTORY_FIELDS FIELD_STRUCTS(Inventory, stacks, STACK_FIELDS)

// 0 for an entity with no Inventory.
int inventory_count(const World *world, Entity e, const char *item);
int inventory_count_in(const Inventory *inventory, const char *item);

// A negative count takes away. Returns the real change, which stops at 0 and at the item's `most`.
// With no free stack it adds nothing, and warns once.
int inventory_add(World *world, Entity e, const Item *item, int count);

// Whether all of a bundle's items could be added (`sign` is 1) or taken away (-1) together.
bool inventory_can_change(const World *world, Entity e, const ItemCount *items, int sign);

// "Brass key", and "3 Brass key" for more than one.
Description item_describe(const Item *item, int count);

extern const ItemHolder inventory_holder; // The row of ITEM_HOLDERS in world.h.
