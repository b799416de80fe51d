// One cell's worth of a material. Empty cells have no entity. Cells count from the top left.
// A tile's position is its corner on the canvas.
#pragma once

#include "types.h"

enum { BOARD_WIDTH = 92, BOARD_HEIGHT = 68 };
enum { BOARD_LEFT = 10, BOARD_TOP = 10, TILE_SIZE = 5 }; // On the canvas.

typedef struct {
    TileMaterial material;
    int x, y;
    float shade; // From 0 to 1, between its material's two colours.
} Tile;
#define TILE_FIELDS \
    FIELD_ENUM(Tile, material, TILE_MATERIALS), FIELD(Tile, x), FIELD(Tile, y), FIELD(Tile, shade)

// A pool: which tile is in each cell. A Ref to a destroyed tile reads as an empty cell.
typedef struct {
    Ref cells[BOARD_WIDTH][BOARD_HEIGHT];
} Board;
#define BOARD_FIELDS FIELD_REF(Board, cells)

bool on_board(int x, int y);

// 0 for an empty cell, and for one off the board.
Entity tile_at(const World *world, int x, int y);

// Replaces what is in a cell, and returns the new tile: 0 for air, or off the board.
Entity tile_put(World *world, int x, int y, TileMaterial material);

// Fills a disc of cells. Each has a `density` chance, from 0 to 1.
void tile_spray(World *world, int x, int y, int radius, TileMaterial material, float density);

// Moves a tile to a cell on the board. What was there takes its place.
void tile_move(World *world, Entity e, int x, int y);
