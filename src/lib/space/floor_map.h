// Shortest paths over floors that lie above one another. Each tile of a height field is built when
// a search first comes to it, and its floors are merged into rectangles, called patches: a
// navigation mesh. A* and Dijkstra's method search the patches. No answer depends on what was asked
// before.
#pragma once

#include "space/height_field.h"
#include "space/path_grid.h"

enum { FLOOR_TILE_BUCKETS = 1024 };

// A rectangle of points, in which every straight walk is safe.
typedef struct FloorPatch {
    struct FloorTile *tile;
    int x, z, width, depth;
    float corner_y; // Of its first point.
    vec3s middle;
    int first_link, links_count; // Among its tile's, once is_linked is set.
    bool is_linked;

    uint32_t search; // The members below count only if this is the current search.
    float cost;
    int goal;
    struct FloorPatch *parent;
    int parent_link;
    bool done;
} FloorPatch;

typedef struct FloorTile {
    int x, z;
    struct FloorTile *next; // In its bucket.
    uint64_t version;       // Of the map, when `checksum` was last compared.
    uint64_t checksum;      // Of the shapes that it was built from.
    uint32_t build;         // Counts up through the map.
    uint32_t newest_near;   // The last build of it or of a neighbour, when it was linked.
    uint32_t search;        // The last that came to it.
    HeightField field;
    FloorPatch *patches;
    int patches_count, patches_capacity;
    struct FloorLink *links;
    int links_count, links_capacity;
} FloorTile;

// One floor at one point. It lasts until the map's version changes.
typedef struct {
    FloorTile *tile;
    Floor *floor; // NULL for none.
    int x, z;
} FloorSpot;

typedef struct {
    // Set these before any call.
    FieldWalker walker;
    uint64_t version; // Change it, never to 0, whenever a shape may have changed.
    uint64_t (*checksum)(const void *context, Box area); // Of the shapes in an area, at any height.
    void (*add_shapes)(const void *context, Box area, FieldBuilder *builder);
    bool (*is_hidden)(const void *context, vec3s from, vec3s to);
    const void *context;
    int limit; // The most tiles that a search visits.

    // The result, from the start onward. Each place is a straight walk from the one before.
    vec3s *path;
    int path_count, path_capacity;

    FloorTile *buckets[FLOOR_TILE_BUCKETS];
    int tiles_count;
    uint32_t builds;
    FieldBuilder builder;
    PathHeap open;
    uint32_t search;            // Counts the searches.
    int visited, visited_tiles; // In this search.
} FloorMap;

// The nearest safe floor within the walker's width of a place, and at most 1.5 of its heights
// below.
FloorSpot floor_map_spot(FloorMap *map, vec3s place);
vec3s floor_map_place(const FloorMap *map, FloorSpot spot);

// Whether a straight walk has safe floor on both sides, and ends at the height of `to`. A `loose`
// one needs only the nearest point.
bool floor_map_is_straight(FloorMap *map, FloorSpot start, vec3s from, vec3s to, bool loose);

// Fills in `path`. Unless it finds `goal`, the path ends as near to `place` as it came.
PathResult floor_map_find(FloorMap *map, FloorSpot start, FloorSpot goal, vec3s place);

// These work as those of a PathGrid do, with a `range` in world units. The path ends in the goal's
// patch.
void floor_map_begin_flow(FloorMap *map);
void floor_map_add_goal(FloorMap *map, FloorSpot goal, int id);
PathResult floor_map_follow(FloorMap *map, FloorSpot start, float range, int *id);

// For drawing: the tile at a place, and the corners of a patch, in order round it.
const FloorTile *floor_map_tile(FloorMap *map, vec3s place);
void floor_map_outline(FloorMap *map, const FloorPatch *patch, vec3s corners[FIELD_WAYS]);

void floor_map_free(FloorMap *map);
