// Walks a root entity round the fixed colliders that block it, by steering its Move: in XY if its
// Collide is flat, or else in XZ. It steps aside for other walkers. docs/paths.md has the rules.
// With the part navigate_floors it drives a 3D Character too, over ramps and stairs.
//
//     navigate_to(world, guard, door);          // A search of its own.
//     ADD(bat, Navigate, .chases = LAYER_HERO); // All the bats share one search, a flow field.
#pragma once

#include "walk_grids.h"

// These two settings follow from each walker's Collide, so they suit a game of any scale. To tune
// them, define either at the top of world.h, in world units:
//   NAVIGATE_SPACING     Between the points that paths go through. A search of a coarser grid is
//                        quicker, but it may miss a narrow door.
//   NAVIGATE_CLEARANCE   How far paths keep from walls: half the widest walker, or more.

#ifndef MAX_PATH_POINTS
#define MAX_PATH_POINTS 131072 // The most that one search visits.
#endif

enum {
    CHASE_TICKS = 10,  // Chasers plan this often, and all in the same tick.
    LATER_CORNERS = 3, // Enough to last a chaser until then.
};

typedef struct {
    bool walking;
    vec3s destination;
    uint32_t chases; // Layers. It keeps heading for the nearest collider on any of them.
    float range;     // It chases only what is within a walk of this length.

    // For a Character. A Move has a speed of its own.
    float speed;      // Units a second.
    float turn_speed; // Degrees a second at which it turns to face its way. With 0, it doesn't.

    // sys_navigate keeps the rest.
    vec3s corner;
    vec3s later[LATER_CORNERS];
    int later_count;
    float clearance; // How far its path keeps from walls.
    float replan;    // Seconds until it plans again anyway, or may try again after giving up.
    vec3s last_place;
    uint32_t stalled;   // Ticks for which it has been stuck.
    uint32_t sidesteps; // On this walk. After a few it gives up.
} Navigate;
#define NAVIGATE_FIELDS                                                                           \
    FIELD(Navigate, walking), FIELD(Navigate, destination), FIELD_MASK(Navigate, chases, LAYERS), \
        FIELD_OR(Navigate, range, INFINITY), FIELD_OR(Navigate, speed, 3),                        \
        FIELD(Navigate, turn_speed), FIELD(Navigate, corner), FIELD_ARRAY(Navigate, later),       \
        FIELD_UP_TO(Navigate, later_count, LATER_CORNERS), FIELD(Navigate, clearance),            \
        FIELD(Navigate, replan), FIELD(Navigate, last_place), FIELD(Navigate, stalled),           \
        FIELD(Navigate, sidesteps)

// Cheap to call in every tick. If the place can't be reached, it walks as near as it can. Both of
// these end a chase.
void navigate_to(World *world, Entity e, vec3s destination);
void navigate_stop(World *world, Entity e);

// The farthest point of the way to `destination` that `e` can walk straight to.
vec3s navigate_next_corner(const Game *game, Entity e, vec3s destination);

// Whether `e` could get to within about its own width of it.
bool navigate_can_reach(const Game *game, Entity e, vec3s destination);

// The rest is for sys_navigate, and for parts that add a kind of walker.

// How one kind of walker finds its way and moves. To add one, name it in a row of NAVIGATORS in
// world.h: X(floor_navigator). The last two are optional.
typedef struct {
    bool (*takes)(const World *world, Entity e);
    // Chooses the corners of `route`. Returns false if it has nowhere to go.
    bool (*plan)(const Game *game, Entity e, Navigate *route);
    bool (*can_reach)(const Game *game, Entity e, vec3s destination);
    float (*speed)(const World *world, Entity e);
    void (*steer)(World *world, Entity e, vec3s direction); // A length of 1 is full speed.
    bool (*can_step_to)(const Game *game, Entity e, vec3s place);
    bool (*watch)(Game *game, Entity e); // Begins each tick of a walk. It gives false to wait.
} Navigator;

// The first that takes the entity, or else the one that steers a Move.
const Navigator *navigator_of(const World *world, Entity e);

void navigate_take_later_corner(Navigate *navigate);
