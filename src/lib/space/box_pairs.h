// Lists the boxes that touch each other, in one BoxTree or in two. It is quicker than a search for
// each box, and its cost for each doesn't grow with the tree.
#pragma once

#include "space/box_tree.h"

typedef struct {
    int a, b; // Ids.
} BoxPair;

typedef struct {
    BoxPair *list;
    int list_count, list_capacity;
} BoxPairs;

// Gives each pair once, whatever their layers. If there are over `most`, it stops and returns
// false.
bool box_pairs_find(BoxPairs *pairs, const BoxTree *tree, int most);

// The same for a box of one tree and a box of the other.
bool box_pairs_between(BoxPairs *pairs, const BoxTree *a, const BoxTree *b, int most);
