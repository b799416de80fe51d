// Walks a root entity to a place, round the fixed colliders that block it, by steering its Move.
// It keeps only its next corner, and plans again from there. It steps aside for other walkers,
// and gives up if it still can't get past.
#pragma once

#include "space/path_grid.h"
#include "types.h"

// These two settings follow from each walker's Collide, so they suit a game of any scale. To tune
// them, define either at the top of world.h, in world units:
//   NAVIGATE_SPACING     Between the points that paths go through. A search of a coarser grid is
//                        quicker, but it may miss a narrow door.
//   NAVIGATE_CLEARANCE   How far paths keep from walls: half the widest walker, or more.

typedef struct {
    bool walking;
    vec3s destination;
    vec3s corner;
    float replan; // Seconds until it plans again anyway, or may try again after giving up.
    vec3s last_place;
    uint32_t stalled;   // Ticks for which it has been stuck.
    uint32_t sidesteps; // On this walk. After a few it gives up.
} Navigate;
#define NAVIGATE_FIELDS                                                                 \
    FIELD(Navigate, walking), FIELD(Navigate, destination), FIELD(Navigate, corner),    \
        FIELD(Navigate, replan), FIELD(Navigate, last_place), FIELD(Navigate, stalled), \
        FIELD(Navigate, sidesteps)

// Cheap to call in every tick. If the place can't be reached, it walks as near as it can.
void navigate_to(World *world, Entity e, vec3s destination);
void navigate_stop(World *world, Entity e);

// The farthest point of the way to `destination` that `e` can walk straight to.
vec3s navigate_next_corner(const Game *game, Entity e, vec3s destination);

// Whether `e` could get to within about its own width of it.
bool navigate_can_reach(const Game *game, Entity e, vec3s destination);

// How far its paths keep from walls.
float navigate_clearance(const World *world, Entity e);

// A resource: the grid, and what it was made from.
typedef struct {
    PathGrid grid;
    uint32_t builds;
    uint32_t layers;
    float clearance;
    uint64_t walls; // A hash of the colliders that are in the way.
} Paths;
void paths_free(Paths *paths);
