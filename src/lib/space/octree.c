#include "space/octree.h"

#include "base/memory.h"

#include <stdlib.h>

#define SEAM (1.0f / 2048) // Units. A float can still add it at the far end of the largest tree.

// In this file, a cube's `id` often holds a link. Such a cube stands for a place in the tree.

static OctreeCube root_of(const Octree *tree)
{
    return (OctreeCube){.size = tree->size, .id = tree->root};
}

static OctreeCube child_of(const Octree *tree, OctreeCube node, int index)
{
    node.size /= 2;
    for (int axis = 0; axis < 3; axis++) {
        node.corner[axis] += (index >> axis & 1) * node.size;
    }
    node.id = tree->nodes[node.id - 1].links[index];
    return node;
}

// Which child of a node that is twice `half` across holds the place.
static int index_toward(OctreeCube place, int half)
{
    return (place.corner[0] & half ? 1 : 0) | (place.corner[1] & half ? 2 : 0) |
           (place.corner[2] & half ? 4 : 0);
}

static bool fits(const Octree *tree, OctreeCube place)
{
    const int bits = place.corner[0] | place.corner[1] | place.corner[2];
    return bits >= 0 && bits < tree->size && place.size <= tree->size;
}

static void make_room(Octree *tree, OctreeCube cube)
{
    for (tree->size = MAX(tree->size, 1); !fits(tree, cube); tree->size *= 2) {
        if (tree->root) {
            APPEND(tree->nodes, (OctreeNode){{tree->root}});
            tree->root = tree->nodes_count;
        }
    }
    // Room for a whole branch, so that a pointer to a link can't dangle.
    tree->nodes = memory_reserve(tree->nodes, &tree->nodes_capacity,
                                 tree->nodes_count + OCTREE_DEPTH, sizeof(OctreeNode));
}

bool octree_add(Octree *tree, OctreeCube cube)
{
    make_room(tree, cube);
    int32_t *link = &tree->root;
    for (int size = tree->size; size > cube.size; size /= 2) {
        if (*link < 0) {
            return false;
        }
        if (*link == 0) {
            tree->nodes[tree->nodes_count++] = (OctreeNode){0};
            *link = tree->nodes_count;
        }
        link = &tree->nodes[*link - 1].links[index_toward(cube, size / 2)];
    }
    const bool was_empty = *link == 0;
    *link = ~cube.id;
    return was_empty;
}

void octree_set(Octree *tree, OctreeCube cube)
{
    make_room(tree, cube);
    int32_t *link = &tree->root;
    for (int size = tree->size; size > cube.size; size /= 2) {
        if (*link <= tree->kept.nodes_count) { // Empty space, a larger cube, or a node to keep.
            for (int i = 0; i < 8; i++) {
                tree->nodes[tree->nodes_count].links[i] =
                    *link > 0 ? tree->nodes[*link - 1].links[i] : *link;
            }
            *link = ++tree->nodes_count;
        }
        link = &tree->nodes[*link - 1].links[index_toward(cube, size / 2)];
    }
    *link = ~cube.id;
}

void octree_keep(Octree *tree)
{
    tree->kept.nodes_count = tree->nodes_count;
    tree->kept.size = tree->size;
    tree->kept.root = tree->root;
}

Octree octree_as_kept(const Octree *tree)
{
    Octree kept = *tree;
    kept.nodes_count = tree->kept.nodes_count;
    kept.size = tree->kept.size;
    kept.root = tree->kept.root;
    return kept;
}

void octree_free(Octree *tree)
{
    free(tree->nodes);
    *tree = (Octree){0};
}

static int32_t link_at(const Octree *tree, OctreeCube place)
{
    int32_t link = fits(tree, place) ? tree->root : 0;
    for (int size = tree->size; link > 0 && size > place.size; size /= 2) {
        link = tree->nodes[link - 1].links[index_toward(place, size / 2)];
    }
    return link;
}

int octree_at(const Octree *tree, OctreeCube place)
{
    const int32_t link = link_at(tree, place);
    return link < 0 ? ~link : -1;
}

static bool link_covers_side(const Octree *tree, int32_t link, int axis, bool upper)
{
    for (int i = 0; link > 0 && i < 8; i++) {
        if ((i >> axis & 1) == upper &&
            !link_covers_side(tree, tree->nodes[link - 1].links[i], axis, upper)) {
            return false;
        }
    }
    return link != 0;
}

bool octree_covers_side(const Octree *tree, OctreeCube place, int axis, bool upper)
{
    return link_covers_side(tree, link_at(tree, place), axis, upper);
}

// Something of no width that lies on the seam between two cubes would miss both.
static Box off_the_seams(Box box, vec3s motion)
{
    for (int axis = 0; axis < 3; axis++) {
        const float at = box.center.raw[axis];
        if (box.half.raw[axis] == 0 && motion.raw[axis] == 0 && at == floorf(at)) {
            box.center.raw[axis] += SEAM;
        }
    }
    return box;
}

static void push_place(OctreeSearch *search, OctreeCube place)
{
    if (place.id && box_overlaps(search->area, cube_box(place))) {
        search->stack[search->count++] = place;
    }
}

void octree_search(OctreeSearch *search, const Octree *tree, Box area)
{
    search->tree = tree;
    search->area = off_the_seams(area, VEC3(0));
    search->count = 0;
    push_place(search, root_of(tree));
}

bool octree_next(OctreeSearch *search, OctreeCube *cube)
{
    while (search->count > 0) {
        const OctreeCube place = search->stack[--search->count];
        if (place.id < 0) {
            *cube = place;
            cube->id = ~place.id;
            return true;
        }
        for (int i = 0; i < 8; i++) {
            push_place(search, child_of(search->tree, place, i));
        }
    }
    return false;
}

static void cast_into(const Octree *tree, OctreeCube place, Box box, vec3s motion, OctreeHit *hit)
{
    const float share = place.id ? box_cast(box, motion, cube_box(place)) : INFINITY;
    if (!(share < hit->share)) {
        return;
    }
    if (place.id < 0) {
        *hit = (OctreeHit){share, place};
        hit->cube.id = ~place.id;
        return;
    }
    const int nearest = (motion.x < 0) | (motion.y < 0) << 1 | (motion.z < 0) << 2;
    for (int i = 0; i < 8; i++) {
        cast_into(tree, child_of(tree, place, i ^ nearest), box, motion, hit);
    }
}

OctreeHit octree_cast(const Octree *tree, Box box, vec3s motion)
{
    OctreeHit hit = {INFINITY};
    box = off_the_seams(box, motion);
    if (isfinite(glms_vec3_norm2(box.center) + glms_vec3_norm2(motion))) {
        cast_into(tree, root_of(tree), box, motion, &hit);
    }
    // The box enters through the side on the axis where the gap closes last.
    const vec3s depth = box_depth(box, cube_box(hit.cube));
    float latest = 0;
    for (int axis = 0; axis < 3 && hit.share < INFINITY; axis++) {
        const float speed = motion.raw[axis];
        if (speed != 0 && -depth.raw[axis] / fabsf(speed) >= latest) {
            latest = -depth.raw[axis] / fabsf(speed);
            hit.normal = VEC3(0);
            hit.normal.raw[axis] = speed > 0 ? -1 : 1;
        }
    }
    return hit;
}
