#include "core.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#ifndef ITEM_HOLDERS
#error "An inventory needs this line in world.h: #define ITEM_HOLDERS(X) X(inventory_holder)"
#endif

// The item's stack, or else the first free one, or else -1.
static int find_stack(const Inventory *inventory, const char *item)
{
    int first_free = -1;
    for (int i = MAX_STACKS - 1; i >= 0; i--) {
        if (inventory->stacks[i].count <= 0) {
            first_free = i;
        } else if (strcmp(inventory->stacks[i].item, item) == 0) {
            return i;
        }
    }
    return first_free;
}

static int change_stack(Inventory *inventory, const Item *item, int count)
{
    const int at = find_stack(inventory, item->name);
    if (at < 0) {
        return 0;
    }
    ItemStack *stack = &inventory->stacks[at];
    const int before = MAX(stack->count, 0);
    const int room = MAX((item->most > 0 ? item->most : INT_MAX) - before, 0);
    const int change = clamp_int(count, -before, room);
    if (before + change > 0) {
        *stack = (ItemStack){.count = before + change};
        snprintf(stack->item, sizeof stack->item, "%s", item->name);
    } else {
        memmove(stack, stack + 1, (size_t)(MAX_STACKS - 1 - at) * sizeof *stack);
        inventory->stacks[MAX_STACKS - 1] = (ItemStack){0};
    }
    return change;
}

int inventory_count_in(const Inventory *inventory, const char *item)
{
    const int at = find_stack(inventory, item);
    return at < 0 ? 0 : MAX(inventory->stacks[at].count, 0);
}

int inventory_count(const World *world, Entity e, const char *item)
{
    return has(world, e, HAS_INVENTORY) ? inventory_count_in(&world->inventory[e], item) : 0;
}

int inventory_add(World *world, Entity e, const Item *item, int count)
{
    if (!count || !has(world, e, HAS_INVENTORY)) {
        return 0;
    }
    if (count > 0 && find_stack(&world->inventory[e], item->name) < 0) {
        log_warning_once("an inventory had no room for \"%s\": raise MAX_STACKS (%d)", item->name,
                         MAX_STACKS);
    }
    return change_stack(&world->inventory[e], item, count);
}

bool inventory_can_change(const World *world, Entity e, const ItemCount *items, int sign)
{
    Inventory trial = world->inventory[e];
    for (int i = 0; i < MAX_AMOUNTS; i++) {
        const int change = sign * MAX(items[i].count, 0);
        if (change && (!has(world, e, HAS_INVENTORY) ||
                       change_stack(&trial, items[i].item, change) != change)) {
            return false;
        }
    }
    return true;
}

Description item_describe(const Item *item, int count)
{
    Description description;
    if (count == 1) {
        snprintf(description.text, sizeof description.text, "%s", item->title);
    } else {
        snprintf(description.text, sizeof description.text, "%d %s", count, item->title);
    }
    return description;
}

const ItemHolder inventory_holder = {inventory_can_change, inventory_add, item_describe};
