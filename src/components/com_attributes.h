// Attributes are named numbers, such as hit points or gold, for rules that shouldn't care which
// component holds them. Each is a row of ATTRIBUTES in ids.h, which points at an int member:
//
//     X(ATTRIBUTE_HP, "# health", HOME(HEALTH, health, hp), .cap = ATTRIBUTE_MAX_HP)
//     X(ATTRIBUTE_TONIC, "# tonic", HOME(POCKETS, pockets, tonic), .most = 3)
//
// The text shows an amount in place of its #. A value stays between 0 and its limit.
#pragma once

#include "types.h"

enum { MAX_AMOUNTS = 4 };

typedef struct {
    Attribute attribute;
    int amount;
} AttributeAmount;
#define AMOUNT_FIELDS \
    FIELD_ENUM(AttributeAmount, attribute, ATTRIBUTES), FIELD(AttributeAmount, amount)

typedef struct {
    const struct Item *item;
    int count;
} ItemCount;

// A cost or a grant: money, experience and items together. It holds pointers, so keep it out of the
// world and the State.
typedef struct {
    AttributeAmount amounts[MAX_AMOUNTS];
    ItemCount items[MAX_AMOUNTS]; // These need com_inventory.
} Bundle;

typedef struct {
    char text[96];
} Description;

// What holds the items of bundles. com_inventory is one, as the row X(inventory_holder) of
// ITEM_HOLDERS in world.h. The first row is used. With none, a bundle's items are ignored.
typedef struct {
    bool (*can_change)(const World *world, Entity e, const ItemCount *items, int sign);
    int (*add)(World *world, Entity e, const struct Item *item, int count);
    Description (*describe)(const struct Item *item, int count);
} ItemHolder;

// Whether the entity has the attribute's component. Without it, changes do nothing.
bool attribute_exists(const World *world, Entity e, Attribute attribute);
int attribute_get(const World *world, Entity e, Attribute attribute);

// The lower of its cap and its `most`, or INT_MAX.
int attribute_limit(const World *world, Entity e, Attribute attribute);

// Lowering a cap also lowers the attributes that it limits.
void attribute_set(World *world, Entity e, Attribute attribute, int value);

// A negative amount subtracts. Returns how much the value really changed.
int attribute_add(World *world, Entity e, Attribute attribute, int amount);

bool bundle_can_pay(const World *world, Entity e, Bundle cost);

// Takes all of the cost, or else nothing.
bool bundle_pay(World *world, Entity e, Bundle cost);

// What doesn't fit is lost, so call bundle_has_room() before bundle_grant().
bool bundle_has_room(const World *world, Entity e, Bundle grant);
void bundle_grant(World *world, Entity e, Bundle grant);

// "$20", and "$20, 2 dynamite".
Description attribute_describe(Attribute attribute, int amount);
Description bundle_describe(Bundle bundle);

enum { MAX_COSTS = 32 }; // Different attributes and items in a Bill.

// All that a chain pays, with one line for each attribute or item.
typedef struct {
    Attribute attribute; // Unused if it is an item.
    const struct Item *item;
    int amount;
} BillLine;
typedef struct {
    BillLine costs[MAX_COSTS];
    int count;
} Bill;

// Returns false if the bill is full.
bool bill_add(Bill *bill, Bundle bundle);
bool bill_can_pay(const World *world, Entity e, const Bill *bill);

// "$20, 2 dynamite". It has room for any bill.
typedef struct {
    char text[MAX_COSTS * (sizeof(Description) + 2)];
} BillText;
BillText bill_describe(const Bill *bill);
