// The solid world as a walker sees it: whether it can walk straight to a place, and a PathGrid for
// each kind of walker. com_navigate uses it. Game code wants the calls in com_navigate.h.
#pragma once

#include "com_collide.h"
#include "space/path_grid.h"

// Walkers that agree in all of this share a grid.
typedef struct {
    int axis;        // From walk_axis().
    Box room;        // What must be clear round a point of a path. It is at 0 along those two axes.
    uint32_t layers; // That block them.
    uint32_t chases;
} WalkerKind;

typedef struct {
    const Game *game;
    WalkerKind kind;
    Box body;     // A little smaller than its shape, so that touching a wall isn't being inside it.
    vec3s offset; // From its position to the middle of `body`. Paths are for that middle.
    float clearance;
} Walker;

typedef struct {
    PathGrid points;
    WalkerKind kind;
    const Game *game;
    vec3s origin; // Of point (0, 0).
    float spacing;
    uint64_t version; // Of the colliders that `points` has asked about.
    uint32_t used;    // The last step in which it was.

    // For chasers: the middle of each target, and whether `points` has their flow field. They last
    // for one step.
    vec3s *targets;
    int targets_count, targets_capacity;
    bool has_targets, has_flow;
} WalkGrid;

// A resource.
typedef struct {
    WalkGrid *grids;
    int grids_count, grids_capacity;
    bool measured;
    uint64_t version; // Of the colliders, when the members below were measured.
    Box walls;        // Round all the fixed colliders and terrains.
    float cell;       // The size of a terrain's cell, or 0.
    vec3s origin;     // The middle of one cell.
    bool has_floors;  // A terrain has is_walkable().
} Paths;
void paths_free(Paths *paths);
const Paths *paths_measure(const Game *game); // Brings it up to date.

Walker walker_of(const Game *game, Entity e, uint32_t chases);

// An entity walks along X and this axis: 1 for Y, or 2 for Z.
static inline int walk_axis(const World *world, Entity e)
{
    return collide_is_flat(world, e) ? 1 : 2;
}

// The part of the way between two places that lies in a walker's plane.
static inline vec3s walk_between(int axis, vec3s from, vec3s to)
{
    return VEC3(to.x - from.x, axis == 1 ? to.y - from.y : 0, axis == 2 ? to.z - from.z : 0);
}

bool walker_can_go_straight(const Walker *walker, vec3s from, vec3s to);

// The pointer lasts until the next call.
WalkGrid *walk_grid_for(const Walker *walker);

// Keeps the next search to the area round the walls. Outside it every way is clear.
void walk_grid_keep_to(WalkGrid *grid, Box walls);

// Where a path should begin or end for a place.
PathPoint walk_grid_point(WalkGrid *grid, vec3s place);
vec3s walk_grid_place(const WalkGrid *grid, PathPoint point);
