// Finds cubic cells of mixed sizes by place. Each cell's size is a power of two, and its corner a
// multiple of that, from 0 up. A zeroed Octree is empty, and it grows to fit.
#pragma once

#include "math/box.h"

// Farther out, floats are too coarse for collision.
enum { OCTREE_DEPTH = 12, MAX_OCTREE_SIZE = 1 << OCTREE_DEPTH };

typedef struct {
    int corner[3]; // The lowest X, Y and Z.
    int size;
    int id; // From 0 up, and the caller's own.
} OctreeCube;

// A link is 0 for empty space, a node's index plus one, or ~id for a cube.
typedef struct {
    int32_t links[8]; // Bit 0 of the index means the upper half in X, bit 1 in Y, and bit 2 in Z.
} OctreeNode;

typedef struct {
    OctreeNode *nodes;
    int nodes_count, nodes_capacity;
    int32_t root;
    int size;
    struct {
        int nodes_count, size;
        int32_t root;
    } kept; // By octree_keep().
} Octree;

// Where cubes overlap, the larger stays, or else the later. Returns false if this one overlapped.
bool octree_add(Octree *tree, OctreeCube cube);
void octree_free(Octree *tree);

// Puts a cube in place of whatever is there, or with an id of -1, empties the place. A larger cube
// that held it is split into the fewest pieces, which keep its id.
void octree_set(Octree *tree, OctreeCube cube);

// From now on octree_set() copies the nodes that it would change. So octree_as_kept() can give this
// tree again, with no work, to search it or to go back to it. The two share their memory.
void octree_keep(Octree *tree);
Octree octree_as_kept(const Octree *tree);

// The id of the cube that holds all of `place`, or -1.
int octree_at(const Octree *tree, OctreeCube place);

// Whether cubes cover all of one side of `place` from within: its upper or lower side on `axis`.
bool octree_covers_side(const Octree *tree, OctreeCube place, int axis, bool upper);

// Visits the cubes that overlap a box:
//
//     OctreeSearch search;
//     octree_search(&search, tree, area);
//     for (OctreeCube cube; octree_next(&search, &cube);) { ... }
typedef struct {
    const Octree *tree;
    Box area;
    OctreeCube stack[8 * OCTREE_DEPTH]; // Each `id` is a link.
    int count;
} OctreeSearch;
void octree_search(OctreeSearch *search, const Octree *tree, Box area);
bool octree_next(OctreeSearch *search, OctreeCube *cube);

typedef struct {
    float share; // Of the motion, from 0 to 1. INFINITY if nothing was hit.
    OctreeCube cube;
    vec3s normal; // Of the side that was hit. Zero if the box began inside.
} OctreeHit;

// The first cube that a moving box enters. With no size, the box is a ray.
OctreeHit octree_cast(const Octree *tree, Box box, vec3s motion);

static inline Box cube_box(OctreeCube cube)
{
    const float half = (float)cube.size / 2;
    const vec3s corner = {(float)cube.corner[0], (float)cube.corner[1], (float)cube.corner[2]};
    return (Box){glms_vec3_adds(corner, half), {half, half, half}};
}
