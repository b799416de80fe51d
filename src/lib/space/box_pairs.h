// Lists the boxes of a BoxTree that touch each other, in a third of the time of a search for each.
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
