// A spatial hash: it finds the boxes in an area without testing them all. Space is cut into cells,
// and the cells are hashed, so it has no bounds. Clear it, add the boxes, build it, and then
// search.
#pragma once

#include "math/box.h"

typedef struct {
    Box box;
    uint32_t id;
    uint32_t layer;       // A mask.
    uint32_t last_search; // The last search that looked at it, so that none lists it twice.
} GridItem;

typedef struct {
    GridItem *items;
    int items_count, items_capacity;
    uint32_t layers;      // Of all the items together.
    float cells_per_unit; // Chosen to suit the items, in a game of any scale.

    int *starts; // Where each bucket begins in `entries`. The last bucket is for huge boxes.
    int starts_capacity, buckets;
    int *entries;
    int entries_capacity;

    GridItem *found; // By the last search.
    int found_count, found_capacity;
    uint32_t searches;
} BoxGrid;

void box_grid_clear(BoxGrid *grid);
void box_grid_add(BoxGrid *grid, Box box, uint32_t id, uint32_t layer);
void box_grid_build(BoxGrid *grid);

// Fills `found` with the items on any of `layers` that overlap `area`, and returns how many.
int box_grid_find(BoxGrid *grid, Box area, uint32_t layers);

// The fraction of `motion` after which a box first enters an item on `layers`, or INFINITY.
float box_grid_cast(BoxGrid *grid, Box box, vec3s motion, uint32_t layers);

void box_grid_free(BoxGrid *grid);
