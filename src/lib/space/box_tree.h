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

// Its children lie side by side, so that the compiler can test them all at once.
typedef struct {
    float low[3][TREE_WIDTH], high[3][TREE_WIDTH];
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
    int count;
    int links[(TREE_WIDTH - 1) * TREE_DEPTH + 1];
    float shares[(TREE_WIDTH - 1) * TREE_DEPTH + 1];
} TreeSearch;

// Visits the boxes on any of `layers` that touch an area.
void box_tree_find(TreeSearch *search, const BoxTree *tree, Box area, uint32_t layers);
bool box_tree_next(TreeSearch *search, int *id);

// Visits those that a moving box touches, roughly the nearest first. `limit` is the fraction of the
// motion that still matters, so lower it at each hit.
void box_tree_cast(TreeSearch *search, const BoxTree *tree, Box box, vec3s motion, uint32_t layers);
bool box_tree_next_hit(TreeSearch *search, float limit, int *id);
