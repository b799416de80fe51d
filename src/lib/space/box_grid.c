#include "space/box_grid.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_CELL 16.0f // World units.
#define SMALLEST_CELL 0.125f
#define WIDEST_CELL 1e6f // Cells stop growing here, since infinite boxes would never fit.
enum { HUGE_CELLS = 64, FEW_HUGE = 32 };

// The cells that a box touches, and a walk through them: along X first, then Y, then Z.
typedef struct {
    int low[3], high[3];
    int at[3];
    int64_t count;
} Cells;

ALWAYS_INLINE int cell_of(const BoxGrid *grid, float coordinate)
{
    const float cell = coordinate * grid->cells_per_unit + 0.5f;
    const float above = MAX(cell, -1e6f); // NaN too.
    const float bounded = MIN(above, 1e6f);
    const int whole = (int)bounded;
    return whole - ((float)whole > bounded);
}

ALWAYS_INLINE Cells cells_of(const BoxGrid *grid, Box box)
{
    Cells cells = {.count = 1};
    for (int i = 0; i < 3; i++) {
        cells.at[i] = cells.low[i] = cell_of(grid, box.center.raw[i] - box.half.raw[i]);
        cells.high[i] = cell_of(grid, box.center.raw[i] + box.half.raw[i]);
        cells.count *= MAX(cells.high[i] - cells.low[i] + 1, 0);
    }
    return cells;
}

// The bucket of the cell that the walk is at. It then steps on. Only a row's start is hashed, so
// that neighbours in space are mostly neighbours in memory, which a large crowd needs.
ALWAYS_INLINE int next_bucket(const BoxGrid *grid, Cells *cells)
{
    const uint64_t row = hash_number((uint32_t)cells->at[1], (uint64_t)cells->at[2] << 32);
    const uint64_t bucket = (row + (uint64_t)cells->at[0]) & (uint64_t)(grid->buckets - 1);
    int carry = 1;
    for (int i = 0; i < 3; i++) {
        cells->at[i] += carry;
        carry = cells->at[i] > cells->high[i];
        cells->at[i] = carry ? cells->low[i] : cells->at[i];
    }
    return (int)bucket;
}

void box_grid_clear(BoxGrid *grid)
{
    grid->items_count = 0;
    grid->layers = 0;
    grid->searches = 0;
}

void box_grid_add(BoxGrid *grid, Box box, uint32_t id, uint32_t layer)
{
    APPEND(grid->items, (GridItem){box, id, layer});
    grid->layers |= layer;
}

// A counting sort in two passes: the first counts each bucket, and the second fills it from its
// end.
static void visit_buckets(BoxGrid *grid, bool fill)
{
    for (int item = grid->items_count - 1; item >= 0; item--) {
        Cells cells = cells_of(grid, grid->items[item].box);
        const bool huge = cells.count > HUGE_CELLS;
        for (int i = 0; i < (huge ? 1 : cells.count); i++) {
            int *start = &grid->starts[huge ? grid->buckets : next_bucket(grid, &cells)];
            if (fill) {
                grid->entries[--*start] = item;
            } else {
                ++*start;
            }
        }
    }
}

// Searches are quickest with cells two to four times the size of a typical box.
static float best_cell_size(const BoxGrid *grid)
{
    float sum = 0;
    for (int i = 0; i < grid->items_count; i++) {
        const float side = 2 * glms_vec3_max(grid->items[i].box.half);
        sum += MIN(side, LARGEST_CELL);
    }
    float size = LARGEST_CELL;
    while (size > SMALLEST_CELL && size * (float)grid->items_count > 4 * sum) {
        size /= 2;
    }
    return size;
}

void box_grid_build(BoxGrid *grid)
{
    grid->cells_per_unit = 1 / best_cell_size(grid);
    grid->buckets = 1; // A power of two.
    while (grid->buckets < 3 * grid->items_count) {
        grid->buckets *= 2;
    }
    const int starts = grid->buckets + 2;
    grid->starts = memory_reserve(grid->starts, &grid->starts_capacity, starts, sizeof(int));
    for (;;) {
        memset(grid->starts, 0, (size_t)starts * sizeof(int));
        visit_buckets(grid, false);
        // Every search looks at every huge box, so the cells grow until few boxes are huge.
        const int huge = grid->starts[grid->buckets];
        if (huge <= FEW_HUGE + (int)sqrtf((float)grid->items_count) ||
            grid->cells_per_unit < 1 / WIDEST_CELL) {
            break;
        }
        grid->cells_per_unit /= 4;
    }
    for (int i = 1; i < starts; i++) {
        grid->starts[i] += grid->starts[i - 1];
    }
    grid->entries = memory_reserve(grid->entries, &grid->entries_capacity, grid->starts[starts - 1],
                                   sizeof(int));
    visit_buckets(grid, true);
}

static void consider(BoxGrid *grid, GridItem *item, Box area, uint32_t layers)
{
    if (item->layer & layers && item->last_search != grid->searches &&
        box_overlaps(item->box, area)) {
        item->last_search = grid->searches;
        APPEND(grid->found, *item);
    }
}

int box_grid_find(BoxGrid *grid, Box area, uint32_t layers)
{
    grid->found_count = 0;
    if (!(layers & grid->layers)) {
        return 0;
    }
    grid->searches++;
    Cells cells = cells_of(grid, area);
    if (cells.count >= grid->items_count) {
        for (int i = 0; i < grid->items_count; i++) {
            consider(grid, &grid->items[i], area, layers);
        }
        return grid->found_count;
    }
    for (int i = 0; i <= cells.count; i++) {
        const int bucket = i < cells.count ? next_bucket(grid, &cells) : grid->buckets;
        for (int entry = grid->starts[bucket]; entry < grid->starts[bucket + 1]; entry++) {
            consider(grid, &grid->items[grid->entries[entry]], area, layers);
        }
    }
    return grid->found_count;
}

float box_grid_cast(BoxGrid *grid, Box box, vec3s motion, uint32_t layers)
{
    float first = INFINITY;
    for (int i = box_grid_find(grid, box_swept(box, motion), layers) - 1; i >= 0; i--) {
        first = fminf(first, box_cast(box, motion, grid->found[i].box));
    }
    return first;
}

void box_grid_free(BoxGrid *grid)
{
    free(grid->items);
    free(grid->starts);
    free(grid->entries);
    free(grid->found);
    *grid = (BoxGrid){0};
}
