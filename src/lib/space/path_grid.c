#include "space/path_grid.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { STRAIGHT = 10, DIAGONAL = 14 }; // The cost of a step.
enum { CHUNK_SIDE = 16, DIRECTIONS = 8, NO_DIRECTION = DIRECTIONS };

// The straight ones come first. Diagonal 4 + i lies between the straight i and the next.
static const PathPoint directions[DIRECTIONS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                 {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef struct {
    bool asked, is_free;
    bool has_exits;
    uint8_t exits; // A bit for each direction that is open.

    uint32_t search; // The members below count only if this is the current search.
    int cost;
    int goal;
    uint8_t arrival; // The direction in which the search came here.
    bool done;
} Node;

typedef struct PathChunk {
    uint32_t x, y;
    int next; // In its bucket.
    Node nodes[CHUNK_SIDE][CHUNK_SIDE];
} PathChunk;

void path_grid_forget(PathGrid *grid)
{
    memset(grid->buckets, 0, sizeof grid->buckets);
    grid->chunks_count = 0;
    grid->open.entries_count = 0;
}

// The pointer lasts until the next call.
static Node *node_at(PathGrid *grid, PathPoint point)
{
    const uint32_t x = (uint32_t)point.x / CHUNK_SIDE;
    const uint32_t y = (uint32_t)point.y / CHUNK_SIDE;
    int *bucket = &grid->buckets[(x + 37 * y) % PATH_CHUNK_BUCKETS];
    int at = *bucket;
    while (at && (grid->chunks[at - 1].x != x || grid->chunks[at - 1].y != y)) {
        at = grid->chunks[at - 1].next;
    }
    if (!at) {
        APPEND(grid->chunks, (PathChunk){x, y, .next = *bucket});
        at = *bucket = grid->chunks_count;
    }
    PathChunk *chunk = &grid->chunks[at - 1];
    return &chunk->nodes[(uint32_t)point.y % CHUNK_SIDE][(uint32_t)point.x % CHUNK_SIDE];
}

static PathPoint moved(PathPoint point, PathPoint step)
{
    return (PathPoint){point.x + step.x, point.y + step.y};
}

bool path_grid_is_free(PathGrid *grid, PathPoint point)
{
    Node *node = node_at(grid, point);
    if (!node->asked) {
        node->asked = true;
        node->is_free = grid->is_free(grid->context, point);
    }
    return node->is_free;
}

// A blocked point has none. A diagonal needs the straight ways on both sides of it.
static uint8_t find_exits(PathGrid *grid, PathPoint point)
{
    if (!path_grid_is_free(grid, point)) {
        return 0;
    }
    int exits = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        const int sides = i < 4 ? 0 : 1 << i % 4 | 1 << (i + 1) % 4;
        if ((exits & sides) == sides && path_grid_is_free(grid, moved(point, directions[i]))) {
            exits |= 1 << i;
        }
    }
    return (uint8_t)exits;
}

void path_heap_push(PathHeap *heap, PathEntry entry)
{
    APPEND(heap->entries, entry);
    int at = heap->entries_count - 1;
    for (; at > 0 && heap->entries[(at - 1) / 2].order > entry.order; at = (at - 1) / 2) {
        heap->entries[at] = heap->entries[(at - 1) / 2];
    }
    heap->entries[at] = entry;
}

PathEntry path_heap_pop(PathHeap *heap)
{
    PathEntry *entries = heap->entries;
    const int count = --heap->entries_count;
    const PathEntry least = entries[0];
    const PathEntry last = entries[count];
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && entries[child + 1].order < entries[child].order;
        if (last.order <= entries[child].order) {
            break;
        }
        entries[at] = entries[child];
    }
    entries[at] = last;
    return least;
}

// The cost of the way if nothing is in it. A flow field has no `to`.
static int estimate(PathPoint from, const PathPoint *to)
{
    const int dx = to ? abs(from.x - to->x) : 0;
    const int dy = to ? abs(from.y - to->y) : 0;
    return STRAIGHT * MAX(dx, dy) + (DIAGONAL - STRAIGHT) * MIN(dx, dy);
}

static void relax(PathGrid *grid, PathPoint point, int cost, int goal, int arrival,
                  const PathPoint *to)
{
    Node *node = node_at(grid, point);
    if (node->search != grid->search || cost < node->cost) {
        node->search = grid->search;
        node->cost = cost;
        node->goal = goal;
        node->arrival = (uint8_t)arrival;
        node->done = false;
        const uint32_t rest = (uint32_t)estimate(point, to);
        // By the estimate for the whole way, and then by that for the rest of it.
        const uint64_t order = (uint64_t)((uint32_t)cost + rest) << 32 | rest;
        path_heap_push(&grid->open, (PathEntry){order, .point = point});
    }
}

// Takes the best point off the heap, and puts its neighbours on.
static PathPoint visit_next(PathGrid *grid, const PathPoint *to)
{
    const PathPoint point = path_heap_pop(&grid->open).point;
    const Node node = *node_at(grid, point);
    if (node.done) {
        return point;
    }
    const uint8_t exits = node.has_exits ? node.exits : find_exits(grid, point);
    Node *kept = node_at(grid, point);
    kept->exits = exits;
    kept->has_exits = kept->done = true;
    grid->visited++;
    for (int i = 0; i < DIRECTIONS; i++) {
        const PathPoint next = moved(point, directions[i]);
        if (exits >> i & 1 && next.x >= grid->low.x && next.x <= grid->high.x &&
            next.y >= grid->low.y && next.y <= grid->high.y) {
            relax(grid, next, node.cost + (i < 4 ? STRAIGHT : DIAGONAL), node.goal, i, to);
        }
    }
    return point;
}

static void begin_search(PathGrid *grid)
{
    // Or else a walker that roams would come to keep the whole map.
    if (grid->chunks_count > grid->limit / CHUNK_SIDE) {
        path_grid_forget(grid);
    }
    grid->search++;
    grid->open.entries_count = 0;
    grid->visited = 0;
}

// Lists the points from here back to where the search began.
static void trace_back(PathGrid *grid, PathPoint point, int most)
{
    grid->path_count = 0;
    while (grid->path_count < most) {
        APPEND(grid->path, point);
        const int arrival = node_at(grid, point)->arrival;
        if (arrival == NO_DIRECTION) {
            break;
        }
        point = (PathPoint){point.x - directions[arrival].x, point.y - directions[arrival].y};
    }
}

PathResult path_grid_find(PathGrid *grid, PathPoint from, PathPoint to)
{
    begin_search(grid);
    relax(grid, from, 0, 0, NO_DIRECTION, &to);
    PathPoint nearest = from;
    while (estimate(nearest, &to) > 0 && grid->open.entries_count > 0 &&
           grid->visited < grid->limit) {
        const PathPoint point = visit_next(grid, &to);
        nearest = estimate(point, &to) < estimate(nearest, &to) ? point : nearest;
    }
    trace_back(grid, nearest, INT32_MAX);
    for (int i = 0, j = grid->path_count - 1; i < j; i++, j--) {
        const PathPoint swapped = grid->path[i];
        grid->path[i] = grid->path[j];
        grid->path[j] = swapped;
    }
    if (estimate(nearest, &to) == 0) {
        return PATH_FOUND;
    }
    return grid->open.entries_count > 0 ? PATH_GAVE_UP : PATH_NO_WAY;
}

void path_grid_begin_flow(PathGrid *grid)
{
    begin_search(grid);
}

void path_grid_add_goal(PathGrid *grid, PathPoint goal, int id)
{
    relax(grid, goal, 0, id, NO_DIRECTION, NULL);
}

static bool is_done(PathGrid *grid, PathPoint point)
{
    const Node *node = node_at(grid, point);
    return node->search == grid->search && node->done;
}

PathResult path_grid_follow(PathGrid *grid, PathPoint from, float range, int most, int *id)
{
    while (!is_done(grid, from)) {
        if (grid->open.entries_count == 0 ||
            (float)(grid->open.entries[0].order >> 32) > range * STRAIGHT) {
            return PATH_NO_WAY;
        }
        if (grid->visited >= grid->limit) {
            return PATH_GAVE_UP;
        }
        visit_next(grid, NULL);
    }
    const Node node = *node_at(grid, from);
    if ((float)node.cost > range * STRAIGHT) {
        return PATH_NO_WAY;
    }
    *id = node.goal;
    trace_back(grid, from, most);
    return PATH_FOUND;
}

void path_grid_free(PathGrid *grid)
{
    free(grid->path);
    free(grid->chunks);
    free(grid->open.entries);
    *grid = (PathGrid){0};
}
