#include "space/box_tree.h"

#include "math/lanes.h"

#include <stdlib.h>

#define FARTHEST 1e30f // Larger boxes are cut down to this, so that sums stay finite.

// Below this depth each range is cut in half, which bounds the depth at TREE_DEPTH.
enum { MORTON_DEPTH = TREE_DEPTH - 16 };

typedef struct {
    int first, count;
} ItemRange;

void box_tree_clear(BoxTree *tree)
{
    tree->items_count = tree->nodes_count = 0;
}

void box_tree_add(BoxTree *tree, Box box, int id, uint32_t layers)
{
    const vec3s c = box.center;
    if (fabsf(c.x) + fabsf(c.y) + fabsf(c.z) < FARTHEST &&
        box.half.x + box.half.y + box.half.z >= 0) {
        box.half = glms_vec3_minv(box.half, glms_vec3_broadcast(FARTHEST));
        APPEND(tree->items, (TreeItem){box, id, layers});
    }
}

// Puts two zeros after each of ten bits.
static uint32_t spread_bits(uint32_t bits)
{
    bits = (bits | bits << 16) & 0x030000ffU;
    bits = (bits | bits << 8) & 0x0300f00fU;
    bits = (bits | bits << 4) & 0x030c30c3U;
    return (bits | bits << 2) & 0x09249249U;
}

static void sort_along_curve(BoxTree *tree, ItemRange range)
{
    TreeItem *items = tree->items + range.first;
    vec3s low = items[0].box.center;
    vec3s high = low;
    for (int i = 1; i < range.count; i++) {
        low = glms_vec3_minv(low, items[i].box.center);
        high = glms_vec3_maxv(high, items[i].box.center);
    }
    const float scale = 1023 / MAX(glms_vec3_max(glms_vec3_sub(high, low)), 1 / FARTHEST);
    for (int i = 0; i < range.count; i++) {
        const vec3s at = glms_vec3_scale(glms_vec3_sub(items[i].box.center, low), scale);
        items[i].code = spread_bits((uint32_t)at.x) << 2 | spread_bits((uint32_t)at.z) << 1 |
                        spread_bits((uint32_t)at.y);
        sort_add_key(&tree->sort, items[i].code);
    }
    sort_in_place(&tree->sort, items, sizeof(TreeItem));
}

// How many of a range come before the highest bit of their codes changes.
static int first_half(BoxTree *tree, ItemRange range, int depth)
{
    const TreeItem *items = tree->items + range.first;
    if (items[0].code == items[range.count - 1].code && range.count > TREE_WIDTH) {
        sort_along_curve(tree, range); // The first time, or for a cluster that needs a finer curve.
    }
    const uint32_t last = items[range.count - 1].code;
    if (items[0].code == last || depth >= MORTON_DEPTH) {
        return range.count / 2;
    }
    int low = 0;
    int high = range.count - 1;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        const bool is_early = (items[middle].code ^ items[0].code) < (items[middle].code ^ last);
        low = is_early ? middle : low;
        high = is_early ? high : middle;
    }
    return high;
}

// Cuts the largest range in two until there is one for each child. Returns how many there are.
static int divide(BoxTree *tree, ItemRange ranges[TREE_WIDTH], int depth)
{
    int count = 1;
    for (; count < TREE_WIDTH; count++) {
        ItemRange *largest = ranges;
        for (int i = 1; i < count; i++) {
            largest = ranges[i].count > largest->count ? &ranges[i] : largest;
        }
        if (largest->count == 1) {
            break;
        }
        const int half = first_half(tree, *largest, depth);
        ranges[count] = (ItemRange){largest->first + half, largest->count - half};
        largest->count = half;
    }
    return count;
}

static int build_node(BoxTree *tree, ItemRange range, int depth)
{
    const int index = tree->nodes_count++;
    ItemRange ranges[TREE_WIDTH] = {range};
    const int count = divide(tree, ranges, depth);
    TreeNode *node = &tree->nodes[index];
    for (int i = 0; i < TREE_WIDTH; i++) {
        vec3s low = glms_vec3_broadcast(FARTHEST);
        vec3s high = glms_vec3_broadcast(-FARTHEST);
        node->layers[i] = 0;
        if (i < count && ranges[i].count == 1) {
            const TreeItem *item = &tree->items[ranges[i].first];
            low = glms_vec3_sub(item->box.center, item->box.half);
            high = glms_vec3_add(item->box.center, item->box.half);
            node->layers[i] = item->layers;
            node->links[i] = ~item->id;
        } else if (i < count) {
            node->links[i] = build_node(tree, ranges[i], depth + 1);
            const TreeNode *child = &tree->nodes[node->links[i]];
            for (int k = 0; k < TREE_WIDTH; k++) {
                low = glms_vec3_minv(
                    low, VEC3(child->low[0].raw[k], child->low[1].raw[k], child->low[2].raw[k]));
                high = glms_vec3_maxv(high, VEC3(child->high[0].raw[k], child->high[1].raw[k],
                                                 child->high[2].raw[k]));
                node->layers[i] |= child->layers[k];
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            node->low[axis].raw[i] = low.raw[axis];
            node->high[axis].raw[i] = high.raw[axis];
        }
    }
    return index;
}

void box_tree_build(BoxTree *tree)
{
    tree->nodes =
        memory_reserve(tree->nodes, &tree->nodes_capacity, tree->items_count, sizeof(TreeNode));
    tree->nodes_count = 0;
    if (tree->items_count) {
        build_node(tree, (ItemRange){0, tree->items_count}, 0);
    }
}

void box_tree_free(BoxTree *tree)
{
    free(tree->items);
    free(tree->nodes);
    sort_buffers_free(&tree->sort);
    *tree = (BoxTree){0};
}

// How far a child is outside an area along one axis.
ALWAYS_INLINE float outside_by(const TreeNode *node, const TreeSearch *search, int axis, int i)
{
    return glm_max(node->low[axis].raw[i] - search->high.raw[axis],
                   search->low.raw[axis] - node->high[axis].raw[i]);
}

// It goes on until it has several, since each branch that it can't foresee costs as much as a node.
bool box_tree_find_more(TreeSearch *search)
{
    int count = search->count;
    int found = 0;
    while (count > 0 && found <= COUNT(search->found) - TREE_WIDTH) {
        const TreeNode *node = &search->tree->nodes[search->links[--count]];
        int is_node[TREE_WIDTH]; // And it touches.
        int is_item[TREE_WIDTH];
        EACH_OF_FOUR (i) {
            const float flat =
                glm_max(outside_by(node, search, 0, i), outside_by(node, search, 1, i));
            const int touches = (glm_max(flat, outside_by(node, search, 2, i)) <= 0) &
                                ((node->layers[i] & search->layers) != 0);
            is_node[i] = touches & (node->links[i] >= 0);
            is_item[i] = touches - is_node[i];
        }
        for (int i = 0; i < TREE_WIDTH; i++) {
            search->links[count] = search->found[found] = node->links[i];
            count += is_node[i];
            found += is_item[i];
        }
    }
    search->count = count;
    search->found_count = found;
    return found > 0;
}

void box_tree_cast(TreeSearch *search, const BoxTree *tree, Box box, vec3s motion, uint32_t layers)
{
    box_tree_find(search, tree, box, layers);
    for (int i = 0; i < 3; i++) {
        search->slowness.raw[i] =
            fabsf(motion.raw[i]) > 1 / FARTHEST ? 1 / motion.raw[i] : FARTHEST;
    }
}

// Stacks the children that the box meets, with the nearest on top.
static void push_hit_children(TreeSearch *search, const TreeNode *node, float limit)
{
    float enter[TREE_WIDTH];
    float leave[TREE_WIDTH];
    EACH_OF_FOUR (i) {
        float entering = 0;
        float leaving = limit;
        for (int axis = 0; axis < 3; axis++) {
            const float slowness = search->slowness.raw[axis];
            const float a = (node->low[axis].raw[i] - search->high.raw[axis]) * slowness;
            const float b = (node->high[axis].raw[i] - search->low.raw[axis]) * slowness;
            entering = glm_max(entering, glm_min(a, b));
            leaving = glm_min(leaving, glm_max(a, b));
        }
        enter[i] = entering;
        leave[i] = leaving;
    }
    uint32_t hits = 0;
    // A flat box is entered and left at once, but for rounding.
    for (int i = 0; i < TREE_WIDTH; i++) {
        hits |= (uint32_t)((enter[i] <= leave[i] * 1.000001f) &
                           ((node->layers[i] & search->layers) != 0))
                << i;
    }
    for (const int bottom = search->count; hits; hits &= hits - 1) {
        const uint32_t i = lowest_bit(hits);
        int at = search->count++;
        for (; at > bottom && search->shares[at - 1] < enter[i]; at--) {
            search->shares[at] = search->shares[at - 1];
            search->links[at] = search->links[at - 1];
        }
        search->shares[at] = enter[i];
        search->links[at] = node->links[i];
    }
}

bool box_tree_next_hit(TreeSearch *search, float limit, int *id)
{
    while (search->count > 0) {
        const int link = search->links[--search->count];
        if (search->shares[search->count] > limit) {
            continue;
        }
        if (link < 0) {
            *id = ~link;
            return true;
        }
        push_hit_children(search, &search->tree->nodes[link], limit);
    }
    return false;
}
