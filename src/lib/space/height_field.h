// One tile of a layered height field, as in Recast: at each point of a grid in XZ, every height at
// which a walker can stand, and which ways it can step from there.
//
// Each face is grown by the walker's shape before it is sampled (a Minkowski sum). So a point is
// exactly where the walker fits, however thin or turned the walls are. The order in which shapes
// are added doesn't matter.
#pragma once

#include "physics/convex.h"

enum {
    FIELD_SIDE = 64,  // Points.
    FIELD_BORDER = 3, // Round a tile. Paths keep this many points from a ledge, too.
    FIELD_WIDE = FIELD_SIDE + 2 * FIELD_BORDER,
};

// A walker is an upright box, or a cylinder that may end in half a ball.
typedef enum { FOOT_BOX, FOOT_DISC, FOOT_BALL } FieldFoot;

// It has no padding, so two can be compared as bytes.
typedef struct {
    vec2s half; // Of its footprint, along X and Z.
    float height, step;
    float slope;   // The steepest, in radians.
    float spacing; // Between the points.
    FieldFoot foot;
} FieldWalker;

// The steps between points. A bit of `exits` stands for each.
typedef enum { FIELD_EAST, FIELD_SOUTH, FIELD_WEST, FIELD_NORTH, FIELD_WAYS } FieldWay;
static const int field_dx[FIELD_WAYS] = {1, 0, -1, 0};
static const int field_dz[FIELD_WAYS] = {0, 1, 0, -1};

typedef struct {
    float y;        // Of the walker's feet.
    uint8_t exits;  // Each leads to the floor of the next point that is nearest in height.
    bool is_safe;   // It has ground under its middle, and no ledge beside it.
    uint16_t patch; // For floor_map.c.
} Floor;

typedef struct {
    // A point's floors run up to the first of the next point.
    int first[FIELD_SIDE * FIELD_SIDE + 1];
    Floor *floors;
    int floors_count, floors_capacity;
} HeightField;

// Working memory, which serves one tile after another.
typedef struct {
    FieldWalker walker;
    float steepest; // Its slope, as a gradient.
    float glide;    // How far above its feet it touches that slope. It glides over such a step.
    int x, z;       // Of the first point of the border.
    int columns[FIELD_WIDE][FIELD_WIDE]; // The lowest span of each, or 0.
    struct FieldSpan *spans;
    int spans_count, spans_capacity;
} FieldBuilder;

// The area, in X and Z, whose shapes count for a tile. Point (0, 0) is at the origin.
Box height_field_area(const FieldWalker *walker, int tile_x, int tile_z);

void height_field_begin(FieldBuilder *builder, const FieldWalker *walker, int tile_x, int tile_z);

// The walker can step onto the shape from `step` below, even if its own step is less.
void height_field_add(FieldBuilder *builder, const Convex *shape, float step);
void height_field_end(FieldBuilder *builder, HeightField *field);
