#include "space/box_pairs.h"

#include "math/lanes.h"

typedef struct {
    const TreeNode *nodes[2]; // Of each tree. They may be the same one.
    BoxPairs *pairs;
    int most;
} Pairing;

// A bit for each child of `node` that touches child `k` of `other`.
ALWAYS_INLINE uint32_t children_touching(const TreeNode *node, const TreeNode *other, int k)
{
    static const uint32_t bit_of[TREE_WIDTH] = {1, 2, 4, 8};
    uint32_t bits = 0;
    EACH_OF_FOUR (i) {
        float outside = -1;
        for (int axis = 0; axis < 3; axis++) {
            outside = glm_max(outside, glm_max(node->low[axis].raw[i] - other->high[axis].raw[k],
                                               other->low[axis].raw[k] - node->high[axis].raw[i]));
        }
        bits |= (0 - (uint32_t)((outside <= 0) & (node->layers[i] != 0))) & bit_of[i];
    }
    return bits;
}

// Child `i` of `a`, in tree `side`, touches child `k` of `b`, in the other. It goes down each in
// turn.
static void pair_children(Pairing *pairing, int side, const TreeNode *a, uint32_t i,
                          const TreeNode *b, uint32_t k)
{
    if (pairing->pairs->list_count > pairing->most) {
        return;
    }
    if (a->links[i] < 0 && b->links[k] < 0) {
        const int ids[] = {~a->links[i], ~b->links[k]};
        APPEND(pairing->pairs->list, (BoxPair){ids[side], ids[!side]});
        return;
    }
    const bool opens_a = a->links[i] >= 0;
    const int kept_side = opens_a ? !side : side;
    const TreeNode *opened = &pairing->nodes[!kept_side][opens_a ? a->links[i] : b->links[k]];
    const TreeNode *kept = opens_a ? b : a;
    const uint32_t child = opens_a ? k : i;
    for (uint32_t bits = children_touching(opened, kept, (int)child); bits; bits &= bits - 1) {
        pair_children(pairing, kept_side, kept, child, opened, lowest_bit(bits));
    }
}

bool box_pairs_find(BoxPairs *pairs, const BoxTree *tree, int most)
{
    Pairing pairing = {{tree->nodes, tree->nodes}, pairs, most};
    pairs->list_count = 0;
    for (int n = 0; n < tree->nodes_count; n++) {
        const TreeNode *node = &tree->nodes[n];
        for (uint32_t i = 1; i < TREE_WIDTH && node->layers[i]; i++) {
            uint32_t earlier = children_touching(node, node, (int)i) & ((1U << i) - 1);
            for (; earlier; earlier &= earlier - 1) {
                pair_children(&pairing, 0, node, i, node, lowest_bit(earlier));
            }
        }
    }
    return pairs->list_count <= most;
}

bool box_pairs_between(BoxPairs *pairs, const BoxTree *a, const BoxTree *b, int most)
{
    Pairing pairing = {{a->nodes, b->nodes}, pairs, most};
    pairs->list_count = 0;
    for (uint32_t i = 0; i < TREE_WIDTH && a->nodes_count && b->nodes_count; i++) {
        uint32_t bits = a->nodes->layers[i] ? children_touching(b->nodes, a->nodes, (int)i) : 0;
        for (; bits; bits &= bits - 1) {
            pair_children(&pairing, 0, a->nodes, i, b->nodes, lowest_bit(bits));
        }
    }
    return pairs->list_count <= most;
}
