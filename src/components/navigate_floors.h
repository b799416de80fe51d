// Lets Navigate drive a 3D Character: up ramps and stairs, under bridges and from floor to floor.
// Its Collide and its Character say where it can go. docs/paths.md has the rules.
//
//     ADD(guard, Collide, {0.8f, 1.8f, 0.8f}, .shape = COLLIDE_CAPSULE, .blocked_by = LAYER_WALL);
//     ADD(guard, Character, .step = 0.3f);
//     ADD(guard, Navigate, .speed = 3, .turn_speed = 540);
//     navigate_to(world, guard.entity, balcony);
#pragma once

#include "com_character.h"
#include "com_navigate.h"
#include "space/floor_map.h"

#ifndef MAX_PATH_TILES
#define MAX_PATH_TILES 2048 // The most that one search visits. A tile is 8 walkers wide.
#endif

// Walkers that agree in map.walker and in the next two share one.
typedef struct WalkerFloors {
    FloorMap map;
    uint32_t layers;
    bool standing;
    const Game *game;
    struct WalkerFloors *next;

    // The chasers' flow field. It lasts for one step, or until the next search.
    uint32_t flow_chases, flow_step, flow_search;
} WalkerFloors;

// A resource.
typedef struct {
    WalkerFloors *first;
} FloorMaps;
void floor_maps_free(FloorMaps *maps);

// The floors that an entity can walk on, or NULL if it isn't a 3D Character. The pointer lasts
// until the next call.
WalkerFloors *navigate_floors_of(const Game *game, Entity e);
