// Finds entities by components, class and place, through whichever index fits. It has no row in
// COMPONENTS, only the resource X(Finder, finder).
//
//     Entity near[16];
//     const int count = FIND(game, near, .has = HAS_HEALTH, .at = blast, .radius = 3);
#pragma once

#include "data/initializer.h"
#include "types.h"

// The edge of the index's cubes. It changes only the speed: make it about a typical radius.
#ifndef FIND_INDEX_CELL
#define FIND_INDEX_CELL 4
#endif

// An entity must pass every test that isn't left out. Its place is its origin at the last
// sys_transform, or where it was spawned or teleported since. So in a loop that searches and moves,
// the order of the entities doesn't matter.
typedef struct {
    uint32_t has;           // All of these components are switched on,
    uint32_t lacks;         // and none of these.
    const char *class_name; // It is the root of this class.
    vec3s at;               // The middle, for the next three tests.
    float radius;           // It is no farther than this.
    vec3s half;             // It is in the box that reaches this far along each axis.
    float cell;             // It is in the same cube, of a grid with this edge.
} FindQuery;

// `found` is an array, not a pointer.
#define FIND(game, found, ...)                                                                   \
    find_entities(game, find_written((FindQuery){__VA_ARGS__}, INITIALIZER(__VA_ARGS__)), found, \
                  COUNT(found))

// A radius or a box that is left out is infinite.
FindQuery find_written(FindQuery written, const char *text);

// Writes the matches in order of index, and returns how many. Past `room`, the rest are left out.
int find_entities(const Game *game, FindQuery find, Entity *found, int room);

typedef struct {
    struct FindIndexes *indexes;
    uint32_t indexed; // How many searches an index has served.
} Finder;
void finder_free(Finder *finder);
