#include "base/sort.h"

#include <stdlib.h>

enum { FEW_ENTRIES = 48 }; // Up to this many, an insertion sort is quicker than a radix sort.

static bool is_in_order(const SortEntry *entries, int count)
{
    int i = 1;
    while (i < count && entries[i - 1].key <= entries[i].key) {
        i++;
    }
    return i >= count;
}

static const SortEntry *insertion_sort(SortEntry *entries, int count)
{
    for (int i = 1; i < count; i++) {
        const SortEntry entry = entries[i];
        int at = i;
        for (; at > 0 && entry.key < entries[at - 1].key; at--) {
            entries[at] = entries[at - 1];
        }
        entries[at] = entry;
    }
    return entries;
}

// One pass for each byte in which the keys differ, from the lowest up. The result is in `from` or
// in `to`, and it returns which.
static const SortEntry *radix_sort(SortEntry *from, SortEntry *to, int count)
{
    uint64_t differing = 0;
    for (int i = 1; i < count; i++) {
        differing |= from[i].key ^ from[0].key;
    }
    while (differing) {
        const uint32_t shift = lowest_bit(differing);
        differing &= ~((uint64_t)255 << shift);
        int ends[256] = {0};
        for (int i = 0; i < count; i++) {
            ends[from[i].key >> shift & 255]++;
        }
        for (int i = 1; i < 256; i++) {
            ends[i] += ends[i - 1];
        }
        for (int i = count - 1; i >= 0; i--) {
            to[--ends[from[i].key >> shift & 255]] = from[i];
        }
        SortEntry *filled = to;
        to = from;
        from = filled;
    }
    return from;
}

void sort_add_key(SortBuffers *buffers, uint64_t key)
{
    const SortEntry entry = {key, buffers->entries_count};
    APPEND(buffers->entries, entry);
}

const void *sort_items(SortBuffers *buffers, const void *items, size_t item_size)
{
    const int count = buffers->entries_count;
    buffers->entries_count = 0;
    // Reserve room even if the items are in order, so that a later sort needn't allocate in play.
    buffers->spare =
        memory_reserve(buffers->spare, &buffers->spare_capacity, count, sizeof(SortEntry));
    buffers->sorted =
        memory_reserve(buffers->sorted, &buffers->sorted_capacity, count * (int)item_size, 1);
    if (is_in_order(buffers->entries, count)) {
        return items;
    }
    const SortEntry *order = count <= FEW_ENTRIES
                                 ? insertion_sort(buffers->entries, count)
                                 : radix_sort(buffers->entries, buffers->spare, count);
    for (int i = 0; i < count; i++) {
        memcpy(buffers->sorted + (size_t)i * item_size,
               (const char *)items + (size_t)order[i].index * item_size, item_size);
    }
    return buffers->sorted;
}

void sort_in_place(SortBuffers *buffers, void *items, size_t item_size)
{
    const size_t size = (size_t)buffers->entries_count * item_size;
    if (sort_items(buffers, items, item_size) != items) {
        memcpy(items, buffers->sorted, size);
    }
}

void sort_buffers_free(SortBuffers *buffers)
{
    free(buffers->entries);
    free(buffers->spare);
    free(buffers->sorted);
    *buffers = (SortBuffers){0};
}
