#include "space/path_grid.h"

#include "base/log.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { STRAIGHT = 10, DIAGONAL = 14 }; // The cost of a step.

// In spacings, and bounded so that it fits an int.
static float grid_coordinate(const PathGrid *grid, float coordinate)
{
    return fmaxf(-1e6f, fminf(coordinate / grid->spacing, 1e6f));
}

void path_grid_reset(PathGrid *grid, Box area, float spacing)
{
    grid->spacing = spacing;
    grid->left = (int)floorf(grid_coordinate(grid, area.center.x - area.half.x));
    grid->top = (int)floorf(grid_coordinate(grid, area.center.z - area.half.z));
    const int width =
        (int)ceilf(grid_coordinate(grid, area.center.x + area.half.x)) - grid->left + 1;
    const int height =
        (int)ceilf(grid_coordinate(grid, area.center.z + area.half.z)) - grid->top + 1;
    if (MAX(width, height) > MAX_PATH_GRID_SIDE) {
        log_warning_once("paths can't cover the whole map: raise MAX_PATH_GRID_SIDE (%d)",
                         MAX_PATH_GRID_SIDE);
    }
    grid->width = clamp_int(width, 1, MAX_PATH_GRID_SIDE);
    grid->height = clamp_int(height, 1, MAX_PATH_GRID_SIDE);
    const int count = grid->width * grid->height;
    grid->points = memory_reserve(grid->points, &grid->points_capacity, count, sizeof(PathPoint));
    memset(grid->points, 0, (size_t)count * sizeof(PathPoint));
    grid->search = 0;
}

void path_grid_block(PathGrid *grid, Box box)
{
    const int left = (int)ceilf(grid_coordinate(grid, box.center.x - box.half.x)) - grid->left;
    const int right = (int)floorf(grid_coordinate(grid, box.center.x + box.half.x)) - grid->left;
    const int top = (int)ceilf(grid_coordinate(grid, box.center.z - box.half.z)) - grid->top;
    const int bottom = (int)floorf(grid_coordinate(grid, box.center.z + box.half.z)) - grid->top;
    for (int z = MAX(top, 0); z <= MIN(bottom, grid->height - 1); z++) {
        for (int x = MAX(left, 0); x <= MIN(right, grid->width - 1); x++) {
            grid->points[z * grid->width + x].blocked = true;
        }
    }
}

static bool is_free(const PathGrid *grid, int x, int z)
{
    return x >= 0 && z >= 0 && x < grid->width && z < grid->height &&
           !grid->points[z * grid->width + x].blocked;
}

static vec3s place_of(const PathGrid *grid, int point, float y)
{
    const int x = grid->left + point % grid->width;
    const int z = grid->top + point / grid->width;
    return VEC3((float)x * grid->spacing, y, (float)z * grid->spacing);
}

static int point_near(const PathGrid *grid, vec3s place)
{
    const int x =
        clamp_int((int)lroundf(grid_coordinate(grid, place.x)) - grid->left, 0, grid->width - 1);
    const int z =
        clamp_int((int)lroundf(grid_coordinate(grid, place.z)) - grid->top, 0, grid->height - 1);
    return z * grid->width + x;
}

bool path_grid_is_blocked(const PathGrid *grid, vec3s place)
{
    return grid->points[point_near(grid, place)].blocked;
}

static int estimate(const PathGrid *grid, int from, int to)
{
    const int dx = abs(from % grid->width - to % grid->width);
    const int dz = abs(from / grid->width - to / grid->width);
    return STRAIGHT * MAX(dx, dz) + (DIAGONAL - STRAIGHT) * MIN(dx, dz);
}

static void heap_push(PathGrid *grid, uint64_t entry)
{
    APPEND(grid->open, entry);
    int at = grid->open_count - 1;
    for (; at > 0 && grid->open[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        grid->open[at] = grid->open[(at - 1) / 2];
    }
    grid->open[at] = entry;
}

static int heap_pop(PathGrid *grid)
{
    uint64_t *heap = grid->open;
    const uint64_t least = heap[0];
    const uint64_t last = heap[--grid->open_count];
    int at = 0;
    for (int child = 1; child < grid->open_count; at = child, child = 2 * at + 1) {
        child += child + 1 < grid->open_count && heap[child + 1] < heap[child];
        if (last <= heap[child]) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = last;
    return (int)(least & UINT32_MAX);
}

static void relax(PathGrid *grid, int index, int from, int cost, int goal)
{
    PathPoint *point = &grid->points[index];
    if (point->search != grid->search || cost < point->cost) {
        *point = (PathPoint){grid->search, cost, from, .blocked = point->blocked};
        heap_push(grid, (uint64_t)(cost + estimate(grid, index, goal)) << 32 | (uint32_t)index);
    }
}

static void relax_neighbours(PathGrid *grid, int at, int goal)
{
    const int x = at % grid->width;
    const int z = at / grid->width;
    for (int dz = -1; dz <= 1; dz++) {
        for (int dx = -1; dx <= 1; dx++) {
            const bool diagonal = dx && dz;
            if (is_free(grid, x + dx, z + dz) &&
                (!diagonal || (is_free(grid, x + dx, z) && is_free(grid, x, z + dz)))) {
                const int cost = grid->points[at].cost + (diagonal ? DIAGONAL : STRAIGHT);
                relax(grid, at + dz * grid->width + dx, at, cost, goal);
            }
        }
    }
}

bool path_grid_find(PathGrid *grid, vec3s from, vec3s to)
{
    const int goal = point_near(grid, to);
    int nearest = point_near(grid, from);
    grid->search++;
    grid->open_count = 0;
    relax(grid, nearest, -1, 0, goal);
    while (grid->open_count > 0 && nearest != goal) {
        const int at = heap_pop(grid);
        if (!grid->points[at].done) {
            grid->points[at].done = true;
            nearest = estimate(grid, at, goal) < estimate(grid, nearest, goal) ? at : nearest;
            relax_neighbours(grid, at, goal);
        }
    }
    grid->path_count = 0;
    for (int at = nearest; at >= 0; at = grid->points[at].from) {
        APPEND(grid->path, place_of(grid, at, from.y));
    }
    return nearest == goal;
}

void path_grid_free(PathGrid *grid)
{
    free(grid->points);
    free(grid->open);
    free(grid->path);
    *grid = (PathGrid){0};
}
