#include "core.h"

#include <SDL_stdinc.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *text;
    uint32_t component;
    size_t offset; // Of entity 0's value, in the World.
    size_t stride;
    Attribute cap;
    int most; // 0 for no limit.
} AttributeRow;

// The _Generic refuses a member that isn't an int.
#define HOME(NAME, name, member)                             \
    .component = _Generic(MEMBER(World, name[0].member), int \
                          : HAS_##NAME),                     \
    .offset = offsetof(World, name[0].member), .stride = sizeof MEMBER(World, name[0])
#define AS_ATTRIBUTE_ROW(id, ...) [id] = {__VA_ARGS__},
static const AttributeRow attribute_rows[] = {ATTRIBUTES(AS_ATTRIBUTE_ROW)};

#ifndef ITEM_HOLDERS
#define ITEM_HOLDERS(X)
#endif
static const ItemHolder *const item_holders[] = {ITEM_HOLDERS(AS_ADDRESS) NULL};

static size_t home_of(Entity e, Attribute attribute)
{
    return attribute_rows[attribute].offset + e * attribute_rows[attribute].stride;
}

bool attribute_exists(const World *world, Entity e, Attribute attribute)
{
    return world->signature[e] & attribute_rows[attribute].component;
}

int attribute_get(const World *world, Entity e, Attribute attribute)
{
    return attribute_exists(world, e, attribute)
               ? *(const int *)((const char *)world + home_of(e, attribute))
               : 0;
}

int attribute_limit(const World *world, Entity e, Attribute attribute)
{
    const AttributeRow *row = &attribute_rows[attribute];
    const int most = row->most ? row->most : INT_MAX;
    return attribute_exists(world, e, row->cap) ? MIN(most, attribute_get(world, e, row->cap))
                                                : most;
}

void attribute_set(World *world, Entity e, Attribute attribute, int value)
{
    if (!attribute_exists(world, e, attribute)) {
        return;
    }
    // A value that is over its limit already isn't cut down: its cap may not have been set yet.
    const int before = attribute_get(world, e, attribute);
    const int limit = attribute_limit(world, e, attribute);
    value = clamp_int(value, 0, MAX(limit, before));
    *(int *)((char *)world + home_of(e, attribute)) = value;
    for (int i = 0; i < COUNT(attribute_rows); i++) {
        if (attribute_rows[i].cap == attribute && attribute_get(world, e, (Attribute)i) > value) {
            attribute_set(world, e, (Attribute)i, value);
        }
    }
}

static int clamp_to_int(int64_t number)
{
    return (int)MAX(INT_MIN, MIN(number, INT_MAX));
}

int attribute_add(World *world, Entity e, Attribute attribute, int amount)
{
    const int64_t before = attribute_get(world, e, attribute);
    attribute_set(world, e, attribute, clamp_to_int(before + amount));
    return clamp_to_int(attribute_get(world, e, attribute) - before);
}

// An attribute may be listed twice.
static int64_t total_of(Bundle bundle, Attribute attribute)
{
    int64_t total = 0;
    for (int i = 0; i < MAX_AMOUNTS; i++) {
        total += bundle.amounts[i].attribute == attribute ? MAX(bundle.amounts[i].amount, 0) : 0;
    }
    return total;
}

bool bundle_can_pay(const World *world, Entity e, Bundle cost)
{
    bool can = true;
    for (int i = 0; i < MAX_AMOUNTS; i++) {
        const Attribute attribute = cost.amounts[i].attribute;
        can &= total_of(cost, attribute) <= attribute_get(world, e, attribute);
    }
    return can && (!item_holders[0] || item_holders[0]->can_change(world, e, cost.items, -1));
}

bool bundle_pay(World *world, Entity e, Bundle cost)
{
    if (!bundle_can_pay(world, e, cost)) {
        return false;
    }
    for (int i = 0; i < MAX_AMOUNTS; i++) {
        cost.amounts[i].amount = -MAX(cost.amounts[i].amount, 0);
        cost.items[i].count = -MAX(cost.items[i].count, 0);
    }
    bundle_grant(world, e, cost);
    return true;
}

bool bundle_has_room(const World *world, Entity e, Bundle grant)
{
    bool fits = true;
    for (int i = 0; i < MAX_AMOUNTS; i++) {
        const Attribute attribute = grant.amounts[i].attribute;
        const int64_t room =
            (int64_t)attribute_limit(world, e, attribute) - attribute_get(world, e, attribute);
        fits &= grant.amounts[i].amount <= 0 ||
                (attribute_exists(world, e, attribute) && total_of(grant, attribute) <= room);
    }
    return fits && (!item_holders[0] || item_holders[0]->can_change(world, e, grant.items, 1));
}

void bundle_grant(World *world, Entity e, Bundle grant)
{
    for (int i = 0; i < MAX_AMOUNTS; i++) {
        attribute_add(world, e, grant.amounts[i].attribute, grant.amounts[i].amount);
        if (item_holders[0]) {
            item_holders[0]->add(world, e, grant.items[i].item, grant.items[i].count);
        }
    }
}

Description attribute_describe(Attribute attribute, int amount)
{
    const char *text = attribute_rows[attribute].text;
    const int before = (int)strcspn(text, "#");
    Description description;
    snprintf(description.text, sizeof description.text, "%.*s%d%s", before, text, amount,
             text[before] ? text + before + 1 : "");
    return description;
}

static void append_description(Description *all, Description one)
{
    const size_t length = strlen(all->text);
    const size_t start = length ? SDL_strlcat(all->text, ", ", sizeof all->text) : 0;
    if (start < sizeof all->text) {
        SDL_utf8strlcpy(all->text + start, one.text, sizeof all->text - start);
    }
}

Description bundle_describe(Bundle bundle)
{
    Description all = {""};
    for (int i = 0; i < MAX_AMOUNTS; i++) {
        if (bundle.amounts[i].amount) {
            append_description(
                &all, attribute_describe(bundle.amounts[i].attribute, bundle.amounts[i].amount));
        }
    }
    for (int i = 0; item_holders[0] && i < MAX_AMOUNTS; i++) {
        if (bundle.items[i].count) {
            append_description(
                &all, item_holders[0]->describe(bundle.items[i].item, bundle.items[i].count));
        }
    }
    return all;
}

static Bundle cost_as_bundle(BillLine cost)
{
    return cost.item ? (Bundle){.items = {{cost.item, cost.amount}}}
                     : (Bundle){{{cost.attribute, cost.amount}}};
}

// Returns false if the bill is full.
static bool add_cost(Bill *bill, BillLine cost)
{
    if (cost.amount <= 0) {
        return true;
    }
    for (int i = 0; i < bill->count; i++) {
        BillLine *same = &bill->costs[i];
        if (same->attribute == cost.attribute && same->item == cost.item) {
            same->amount += MIN(cost.amount, INT_MAX - same->amount);
            return true;
        }
    }
    if (bill->count == MAX_COSTS) {
        return false;
    }
    bill->costs[bill->count++] = cost;
    return true;
}

bool bill_add(Bill *bill, Bundle bundle)
{
    bool fits = true;
    for (int i = 0; i < MAX_AMOUNTS; i++) {
        fits &= add_cost(
            bill, (BillLine){bundle.amounts[i].attribute, .amount = bundle.amounts[i].amount});
    }
    for (int i = 0; i < MAX_AMOUNTS; i++) {
        fits &= add_cost(bill, (BillLine){.item = bundle.items[i].item, bundle.items[i].count});
    }
    return fits;
}

bool bill_can_pay(const World *world, Entity e, const Bill *bill)
{
    bool can = true;
    for (int i = 0; i < bill->count; i++) {
        can &= bundle_can_pay(world, e, cost_as_bundle(bill->costs[i]));
    }
    return can;
}

BillText bill_describe(const Bill *bill)
{
    BillText all = {""};
    for (int i = 0; i < bill->count; i++) {
        SDL_strlcat(all.text, i ? ", " : "", sizeof all.text);
        SDL_strlcat(all.text, bundle_describe(cost_as_bundle(bill->costs[i])).text,
                    sizeof all.text);
    }
    return all;
}
