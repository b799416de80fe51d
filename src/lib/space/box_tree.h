// A bounding volume hierarchy: it finds the boxes in an area or along a line without testing them
// all, at any scale. It is quick enough to build in every tick, since it sorts the boxes along a
// Morton curve. Clear it, add the boxes, build it, and then search:
//
//     TreeSearch search;
//     box_tree_find(&search, &tree, area, layers);
//     for (int id; box_tree_next(&search, &id);) { ... }
#pragma once

#include "base/sort.h"
#include "math/box.h"

enum { TREE_WIDTH = 4, TREE_DEPTH = 64 };

// Its children lie side by side, so that one instruction tests them all.
typedef struct {
    vec4s low[3], high[3];
    uint32_t layers[TREE_WIDTH]; // Of all that is under each. 0 for no child.
    int links[TREE_WIDTH];       // A node's index, or ~id.
} TreeNode;

typedef struct {
    Box box;
    int id;
    uint32_t layers;
    uint32_t code; // Its place on the Morton curve.
} TreeItem;

typedef struct {
    TreeItem *items;
    int items_count, items_capacity;
    TreeNode *nodes;
    int nodes_count, nodes_capacity;
    SortBuffers sort;
} BoxTree;

void box_tree_clear(BoxTree *tree);

// `id` is from 0 up. A box that isn't made of numbers is left out.
void box_tree_add(BoxTree *tree, Box box, int id, uint32_t layers);
void box_tree_build(BoxTree *tree);
void box_tree_free(BoxTree *tree);

typedef struct {
    const BoxTree *tree;
    uint32_t layers;
    vec3s low, high; // Of the area, or of the moving box at its start.
    vec3s slowness;  // One over the motion.
    int found[32], found_count;
    int count; // Of the stack.
    int links[(TREE_WIDTH - 1) * TREE_DEPTH + 1];
    float shares[(TREE_WIDTH - 1) * TREE_DEPTH + 1];
} TreeSearch;

// Visits the boxes on any of `layers` that touch an area.
ALWAYS_INLINE void box_tree_find(TreeSearch *search, const BoxTree *tree, Box area, uint32_t layers)
{
    search->tree = tree;
    search->layers = layers;
    search->low = glms_vec3_sub(area.center, area.half);
    search->high = glms_vec3_add(area.center, area.half);
    search->count = tree->nodes_count > 0 && !isnan(search->low.x + search->low.y + search->low.z);
    search->links[0] = search->found_count = 0;
    search->shares[0] = 0;
}

bool box_tree_find_more(TreeSearch *search); // The slow part of the next.

static inline bool box_tree_next(TreeSearch *search, int *id)
{
    if (!search->found_count && !(search->count && box_tree_find_more(search))) {
        return false;
    }
    *id = ~search->found[--search->found_count];
    return true;
}

// Visits those that a moving box touches, roughly the nearest first. `limit` is the fraction of the
// motion that still matters, so lower it at each hit.
void box_tree_cast(TreeSearch *search, const BoxTree *tree, Box box, vec3s motion, uint32_t layers);
bool box_tree_next_hit(TreeSearch *search, float limit, int *id);
