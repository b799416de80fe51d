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

// Child `i` of `a` touches child `k` of `b`, in one tree. It goes down each in turn.
// Bodies are solved in the order of these pairs, so another order changes their hashes.
static void pair_children(Pairing *pairing, const TreeNode *a, uint32_t i, const TreeNode *b,
                          uint32_t k)
{
    if (pairing->pairs->list_count > pairing->most) {
        return;
    }
    if (a->links[i] < 0 && b->links[k] < 0) {
        APPEND(pairing->pairs->list, (BoxPair){~a->links[i], ~b->links[k]});
        return;
    }
    const bool opens_a = a->links[i] >= 0;
    const TreeNode *opened = &pairing->nodes[0][opens_a ? a->links[i] : b->links[k]];
    const TreeNode *kept = opens_a ? b : a;
    const uint32_t child = opens_a ? k : i;
    for (uint32_t bits = children_touching(opened, kept, (int)child); bits; bits &= bits - 1) {
        pair_children(pairing, kept, child, opened, lowest_bit(bits));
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
                pair_children(&pairing, node, i, node, lowest_bit(earlier));
            }
        }
    }
    return pairs->list_count <= most;
}

// Two trees overlap all the way down, so pairing them takes a step for each box even if none
// touch. The steps go in batches, so that their waits for memory overlap, and no branch depends on
// which children touch.
enum { BATCH = 64 };

typedef struct {
    uint32_t child; // Of one tree: TREE_WIDTH * node + place.
    uint32_t other; // Of the other tree: a node to open, or else a child too.
} Step;

static int link_of(const TreeNode *nodes, uint32_t child)
{
    return nodes[child / TREE_WIDTH].links[child % TREE_WIDTH];
}

// Opens each step's node, and writes a step for each of its children that touches. Returns how
// many.
static int open_nodes(const TreeNode *own, const TreeNode *other, const Step *steps, int count,
                      Step *touching)
{
    for (int i = 0; i < count; i++) {
        PREFETCH(other[steps[i].other]);
        PREFETCH_LINE(other[steps[i].other].high + 1); // A node lies across three cache lines.
    }
    int found = 0;
    for (int i = 0; i < count; i++) {
        const Step step = steps[i];
        const uint32_t bits = children_touching(&other[step.other], &own[step.child / TREE_WIDTH],
                                                (int)(step.child % TREE_WIDTH));
        for (uint32_t k = 0; k < TREE_WIDTH; k++) {
            touching[found] = (Step){step.child, TREE_WIDTH * step.other + k};
            found += (int)(bits >> k & 1);
        }
    }
    return found;
}

// Each step has a child of tree `side`, and a node of the other. It goes down each tree in turn,
// until one has come to a box.
static void descend(Pairing *pairing, int side, const Step *steps, int count)
{
    BoxPairs *pairs = pairing->pairs;
    const TreeNode *own = pairing->nodes[side];
    const TreeNode *other = pairing->nodes[!side];
    for (int first = 0; first < count && pairs->list_count <= pairing->most; first += BATCH) {
        Step turned[BATCH * TREE_WIDTH];
        Step straight[BATCH * TREE_WIDTH];
        const int found = open_nodes(own, other, steps + first, MIN(count - first, BATCH), turned);
        int turned_count = 0;
        int straight_count = 0;
        for (int i = 0; i < found; i++) {
            const Step step = turned[i];
            const int links[] = {link_of(own, step.child), link_of(other, step.other)};
            if ((links[0] & links[1]) < 0) {
                APPEND(pairs->list, (BoxPair){~links[side], ~links[!side]});
                continue;
            }
            turned[turned_count] = (Step){step.other, (uint32_t)links[0]};
            straight[straight_count] = (Step){step.child, (uint32_t)links[1]};
            turned_count += links[0] >= 0;
            straight_count += links[0] < 0;
        }
        descend(pairing, !side, turned, turned_count);
        descend(pairing, side, straight, straight_count);
    }
}

bool box_pairs_between(BoxPairs *pairs, const BoxTree *a, const BoxTree *b, int most)
{
    Pairing pairing = {{a->nodes, b->nodes}, pairs, most};
    pairs->list_count = 0;
    for (uint32_t i = 0; i < TREE_WIDTH && a->nodes_count && b->nodes_count; i++) {
        descend(&pairing, 0, &(Step){i}, a->nodes->layers[i] != 0);
    }
    return pairs->list_count <= most;
}
