// The plan of a maze on a square of tiles, for the desert and the mine. It knows which tiles can be
// walked to, so whatever is put on a spot from map_pick() can be reached.
#pragma once

#include "math/random.h"

enum {
    CELL = 7, // Tiles from the middle of one room to the next.
    MAX_CELLS = 8,
    MAP_SIZE = MAX_CELLS * CELL + 1,
};

typedef enum { TILE_SOLID, TILE_WEAK, TILE_OPEN, TILE_TRAIL } Tile; // The last two can be walked.

typedef struct {
    int x, z;
} Spot;

typedef struct {
    Tile tiles[MAP_SIZE][MAP_SIZE];       // By x, and then z.
    bool joined[MAX_CELLS][MAX_CELLS][2]; // Each cell to the next along x, and along z.

    int from_start[MAP_SIZE][MAP_SIZE]; // Steps, from 1. It is 0 where there is no way.
    int from_goal[MAP_SIZE][MAP_SIZE];
    int length; // Of the shortest route.
    bool taken[MAP_SIZE][MAP_SIZE];
} Map;

Spot cell_middle(int x, int z);
vec3s spot_position(Spot spot);

// Outside the map it is solid.
Tile map_at(const Map *map, int x, int z);

// Fills the rectangle with these two corners, except on the map's rim.
void map_fill(Map *map, Spot from, Spot to, Tile tile);
void map_fill_around(Map *map, Spot middle, int radius, Tile tile);

// Joins `cells` by `cells` rooms into a maze. `loops` is the chance of joining each other pair.
void map_join_cells(Map *map, Random *random, int cells, float loops);

// Fills in the distances from the start and the goal. Call it once the tiles are final.
void map_measure(Map *map, Spot start, Spot goal);

// Takes a free spot from `earliest` to `latest` of the way to the goal (both from 0 to 1). Visiting
// it adds at most `detour` steps to the route.
Spot map_pick(Map *map, Random *random, float earliest, float latest, int detour);
