// Where a map's cells are, in any of Tiled's four orientations. Points are in the map's pixels,
// with Y down, as Tiled shows them.
#pragma once

#include "tiled/tiled.h"

// The box round one cell. On a staggered or hexagonal map, Tiled rounds its size down to even.
TiledBox tiled_cell_box(const TiledMap *map, MapCell cell);
vec2s tiled_cell_center(const TiledMap *map, MapCell cell);

// The cell that holds a point. It may be outside the map.
MapCell tiled_cell_at(const TiledMap *map, vec2s point);

// The corners of a cell's rectangle, diamond or hexagon, from the top left of its box. Returns how
// many there are.
int tiled_cell_outline(const TiledMap *map, vec2s corners[6]);

// The box round some cells.
TiledBox tiled_area_box(const TiledMap *map, TiledArea area);

// Visits each cell of `area` whose box meets the rectangle from `low` to `high`, in the order in
// which Tiled draws them.
typedef void TiledVisitor(void *context, MapCell cell);
void tiled_visit(const TiledMap *map, TiledArea area, vec2s low, vec2s high, TiledVisitor *visit,
                 void *context);

// Where a tile's picture goes, with its flips and turns: in a cell, before the layer's offset, or
// on a tile object, measured from its `position`.
TiledQuad tiled_cell_quad(const TiledMap *map, MapCell cell, TiledCell placed);
TiledQuad tiled_object_quad(const TiledObject *object);

static inline TiledArea tiled_map_area(const TiledMap *map)
{
    return (TiledArea){map->x, map->y, map->width, map->height};
}

static inline TiledArea tiled_layer_area(const TiledLayer *layer)
{
    return (TiledArea){layer->x, layer->y, layer->width, layer->height};
}

static inline bool tiled_area_has(TiledArea area, MapCell cell)
{
    return cell.x >= area.x && cell.y >= area.y && cell.x < area.x + area.width &&
           cell.y < area.y + area.height;
}

// Whether a map could have these cells, within TILED_MAX_CELLS and TILED_MAX_PIXELS.
bool tiled_area_fits(const TiledMap *map, TiledArea area);

// The least area that holds both.
TiledArea tiled_area_around(TiledArea a, TiledArea b);
