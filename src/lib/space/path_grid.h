// Shortest paths on an endless grid of points: A* for one walker, and a flow field for many. It
// asks about a point only when a search comes to it, and keeps the answer. So its time and memory
// follow the search, and not the size of the map. A path never cuts a corner.
#pragma once

#include "base/common.h"

enum { PATH_CHUNK_BUCKETS = 1024 };

typedef struct {
    int x, y; // Within ten million of zero.
} PathPoint;

typedef enum {
    PATH_FOUND,
    PATH_NO_WAY,
    PATH_GAVE_UP, // The search came to its limit.
} PathResult;

// A search's open list, as a binary heap. floor_map.h uses it too.
typedef struct {
    uint64_t order; // The least comes off first.
    union {
        PathPoint point;
        void *node;
    };
} PathEntry;

typedef struct {
    PathEntry *entries;
    int entries_count, entries_capacity;
} PathHeap;

void path_heap_push(PathHeap *heap, PathEntry entry);
PathEntry path_heap_pop(PathHeap *heap);

typedef struct {
    // Set these before a search.
    bool (*is_free)(const void *context, PathPoint point);
    const void *context;
    PathPoint low, high; // The corners of the area that a search keeps to.
    int limit;           // The most points that it visits.

    // The result, from the start onward.
    PathPoint *path;
    int path_count, path_capacity;

    struct PathChunk *chunks; // The squares of points that searches have come to.
    int chunks_count, chunks_capacity;
    int buckets[PATH_CHUNK_BUCKETS]; // A hash table of the chunks, counted from 1.
    PathHeap open;                   // The points to visit.
    uint32_t search;                 // Counts the searches.
    int visited;                     // Points, in this search.
} PathGrid;

// Call it when is_free() would give other answers. It ends the flow field.
void path_grid_forget(PathGrid *grid);

bool path_grid_is_free(PathGrid *grid, PathPoint point);

// Fills in `path`. Unless it finds `to`, the path ends at the nearest point that it came to.
PathResult path_grid_find(PathGrid *grid, PathPoint from, PathPoint to);

// Begins a flow field, which leads to the nearest of the goals that are then added. It lasts until
// the next search.
void path_grid_begin_flow(PathGrid *grid);
void path_grid_add_goal(PathGrid *grid, PathPoint goal, int id);

// If a goal is within `range` steps, gives its id, and puts the first `most` points of the way in
// `path`. The field spreads only as far as it must, by Dijkstra's method. No answer depends on what
// was asked before.
PathResult path_grid_follow(PathGrid *grid, PathPoint from, float range, int most, int *id);

void path_grid_free(PathGrid *grid);
