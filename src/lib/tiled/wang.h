// Chooses edge tiles from Tiled's terrains, which its files call Wang sets. docs/maps.md has the
// rules.
#pragma once

#include "tiled/tiled.h"

// The cells round the one that is painted, which is at [WANG_MIDDLE][WANG_MIDDLE], by row and then
// by column. The inner nine may change, and the rest are only read.
enum { WANG_SIDE = 5, WANG_MIDDLE = 2 };
typedef struct {
    MapCell cell;
    TiledCell placed;
    bool is_outside; // Of the map.
} WangCell;

// The cell at a step along the axes that terrains use. On a staggered map they run diagonally.
MapCell wang_step(const TiledMap *map, MapCell cell, int x, int y);

// The number of the terrain that a tile counts as, from 1, or 0 for none.
int wang_terrain_of(const TiledMap *map, int tile);

// Gives the middle cell a terrain, or empties it if `terrain` is 0, and fits the cells beside it.
void wang_paint(const TiledMap *map, WangCell cells[WANG_SIDE][WANG_SIDE], int terrain);

// The colours that a tile shows once it is flipped.
WangColors wang_flipped(WangColors colors, TiledCell placed);
