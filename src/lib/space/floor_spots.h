// Shared by floor_map.c and floor_search.c: stepping from one point of the floor to the next.
#pragma once

#include "space/floor_map.h"

enum { PATCH_SIDE = 16 };   // Larger patches are quicker to search, but give longer walks.
#define FARTHEST_POINT 4e6f // From the origin. Floats are too coarse beyond it.

// The way from one patch to another: a step from `here` to `there`.
typedef struct FloorLink {
    FloorPatch *to;
    vec3s here, there;
} FloorLink;

static inline int tile_of(int point)
{
    return (point - (point & (FIELD_SIDE - 1))) / FIELD_SIDE;
}

// It builds the tile if it is new, or if its colliders have changed.
FloorTile *floor_map_tile_at(FloorMap *map, int x, int z);

// The floors at a point run from the result up to `end`. `tile` is a guess.
ALWAYS_INLINE FloorSpot column_at(FloorMap *map, FloorTile *tile, int x, int z, const Floor **end)
{
    if (!tile || tile->x != tile_of(x) || tile->z != tile_of(z)) {
        tile = floor_map_tile_at(map, tile_of(x), tile_of(z));
    }
    const HeightField *field = &tile->field;
    const int *first = &field->first[(z & (FIELD_SIDE - 1)) * FIELD_SIDE + (x & (FIELD_SIDE - 1))];
    const bool has_floor = first[0] < first[1];
    *end = has_floor ? &field->floors[first[1]] : NULL;
    return (FloorSpot){tile, has_floor ? &field->floors[first[0]] : NULL, x, z};
}

ALWAYS_INLINE FloorSpot nearest_floor(FloorMap *map, FloorTile *tile, int x, int z, float y)
{
    const Floor *end;
    FloorSpot spot = column_at(map, tile, x, z, &end);
    while (spot.floor && spot.floor + 1 < end &&
           fabsf(spot.floor[1].y - y) < fabsf(spot.floor->y - y)) {
        spot.floor++;
    }
    return spot;
}

// Gives no floor unless the step is open and ends somewhere safe.
ALWAYS_INLINE FloorSpot stepped(FloorMap *map, FloorSpot from, FieldWay way)
{
    if (!from.floor || !(from.floor->exits >> way & 1)) {
        return (FloorSpot){0};
    }
    const FloorSpot to = nearest_floor(map, from.tile, from.x + field_dx[way],
                                       from.z + field_dz[way], from.floor->y);
    return to.floor && to.floor->is_safe ? to : (FloorSpot){0};
}

// Whole numbers are points of the grid.
static inline vec2s on_grid(const FloorMap *map, vec3s place)
{
    return glms_vec2_clamp(glms_vec2_divs(VEC2(place.x, place.z), map->walker.spacing),
                           -FARTHEST_POINT, FARTHEST_POINT);
}

// Goes to a point that is near, along X and then Z, or else the other way round.
ALWAYS_INLINE FloorSpot moved_to(FloorMap *map, FloorSpot from, int x, int z)
{
    FloorSpot at = {0};
    for (int z_first = 0; z_first < 2 && !at.floor; z_first++) {
        for (at = from; at.floor && (at.x != x || at.z != z);) {
            const bool along_z = at.x == x || (z_first && at.z != z);
            at = stepped(map, at,
                         along_z ? (z > at.z ? FIELD_SOUTH : FIELD_NORTH)
                                 : (x > at.x ? FIELD_EAST : FIELD_WEST));
        }
    }
    return at;
}
