// A stable sort by whole-number keys, for work that is done in every tick or frame. qsort() may
// allocate, and it orders equal items differently on each platform.
//
//     for (int i = 0; i < count; i++) {
//         sort_add_key(&buffers, sort_key_of_float(items[i].depth));
//     }
//     const Item *sorted = sort_items(&buffers, items, sizeof(Item));
#pragma once

#include "base/memory.h"

#include <string.h>

typedef struct {
    uint64_t key;
    int index;
} SortEntry;

// It starts zeroed. Keep it for the next sort, which then allocates nothing unless it is larger.
typedef struct {
    SortEntry *entries, *spare;
    int entries_count, entries_capacity, spare_capacity;
    char *sorted;
    int sorted_capacity; // Bytes.
} SortBuffers;

// Gives the key of the next item. The least key comes first.
void sort_add_key(SortBuffers *buffers, uint64_t key);

// Takes one item for each key that was added, and forgets the keys. Returns `items` if they are in
// order already, and otherwise a sorted copy that lasts until the next sort.
const void *sort_items(SortBuffers *buffers, const void *items, size_t item_size);

// The same, but it changes the items themselves.
void sort_in_place(SortBuffers *buffers, void *items, size_t item_size);

void sort_buffers_free(SortBuffers *buffers);

// A key that has the same order as the number.
static inline uint32_t sort_key_of_float(float number)
{
    number += 0.0f; // This turns -0 into 0.
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits >> 31 ? ~bits : bits | 1U << 31;
}
