// Convex shapes in the world, for 2D and 3D. Each is a core with a radius round it: a sphere is a
// point with a radius, and a capsule is a line with one. A Convex is a plain value, so move one by
// writing its `center`.
//
//     const Convex blast = convex_sphere(position, 3);
//     const Convex blade = convex_flat(convex_turned(convex_box(box), rotation));
#pragma once

#include "physics/hull.h"

typedef enum { CONVEX_BOX, CONVEX_SEGMENT, CONVEX_TRIANGLE, CONVEX_HULL } ConvexKind;

typedef struct {
    vec3s center;
    vec3s half;    // Of a box. A segment runs half.y each way along axes[1].
    vec3s axes[3]; // Its own X, Y and Z. For a triangle: its corners, from the center.
    float radius;  // Only a segment has one.
    ConvexKind kind;
    bool turned;      // If not, its axes are the world's.
    bool flat;        // It is for 2D: a unit deep, and it meets other shapes only along X and Y.
    const Hull *hull; // In its own axes.
} Convex;

static inline Convex convex_box(Box box)
{
    return (Convex){box.center, box.half, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
}

static inline Convex convex_sphere(vec3s center, float radius)
{
    return (Convex){center, {0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, radius, CONVEX_SEGMENT};
}

Convex convex_capsule(vec3s from, vec3s to, float radius); // With no radius, a line.
Convex convex_triangle(vec3s a, vec3s b, vec3s c);
Convex convex_hull(vec3s center, const Hull *hull);

// The same shape for 2D: a box becomes a rectangle, and a sphere a circle.
static inline Convex convex_flat(Convex shape)
{
    shape.flat = true;
    return shape;
}

// Turned about its center.
Convex convex_turned(Convex shape, versors rotation);

// How far it reaches from its center, against and along a direction of length 1.
vec2s convex_reach(const Convex *shape, vec3s direction);

// Half of its least width. A triangle has none.
float convex_thickness(const Convex *shape);

// How far rounding and soft contacts may leave it inside another shape. It grows with the shape's
// size, so that games of any scale work, and with its distance from the origin, where floats are
// coarser.
float convex_skin(const Convex *shape);

// The corners of the core's face that looks most nearly along a direction, in order round it and
// measured from the center. In 2D a face is an edge. Returns how many, and gives its normal.
int convex_face(const Convex *shape, vec3s direction, bool flat, vec3s corners[MAX_HULL_POINTS],
                vec3s *normal);

// The edges of the core, from the center. A sphere has one, of no length. In 2D their Z is 0.
int convex_edge_count(const Convex *shape, bool flat);
void convex_edge(const Convex *shape, int index, bool flat, vec3s ends[2]);

// From its own axes to the world's, and back.
static inline vec3s convex_to_world(const Convex *shape, vec3s v)
{
    const vec3s *axes = shape->axes;
    return vec3_along(vec3_along(glms_vec3_scale(axes[0], v.x), axes[1], v.y), axes[2], v.z);
}

static inline vec3s convex_to_own(const Convex *shape, vec3s v)
{
    return VEC3(glms_vec3_dot(shape->axes[0], v), glms_vec3_dot(shape->axes[1], v),
                glms_vec3_dot(shape->axes[2], v));
}

Box convex_bounds_of_corners(const Convex *shape); // The slow part of the next.

ALWAYS_INLINE Box convex_bounds(const Convex *shape)
{
    if (shape->kind > CONVEX_SEGMENT) {
        return convex_bounds_of_corners(shape);
    }
    vec3s half = shape->half;
    if (shape->turned) {
        const vec3s *axes = shape->axes;
        half = VEC3(box_reach((Box){.half = half}, VEC3(axes[0].x, axes[1].x, axes[2].x)),
                    box_reach((Box){.half = half}, VEC3(axes[0].y, axes[1].y, axes[2].y)),
                    box_reach((Box){.half = half}, VEC3(axes[0].z, axes[1].z, axes[2].z)));
    }
    const float radius = shape->radius;
    return (Box){shape->center,
                 {half.x + radius, half.y + radius, shape->flat ? 0.5f : half.z + radius}};
}
