// Quickhull: it starts from a tetrahedron, and adds the point that is farthest outside until none
// is or the hull is full. Then triangles in one plane are joined into faces.
#include "physics/hull.h"

#include "base/memory.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#define SAME_PLANE 0.99999f // The cosine of a quarter of a degree.
#define NEGLIGIBLE 1e-4f    // Of the hull's size: a point that stands out less is left out.

typedef struct {
    uint8_t corners[3];
    // In floats, a sliver's normal is so coarse that the hull can turn inside out.
    double normal[3];
    int face;
} HullTriangle;

typedef struct {
    HullTriangle list[MAX_HULL_FACES];
    int count;
} HullTriangles;

static HullTriangle triangle_of(const Hull *hull, int a, int b, int c)
{
    double u[3], v[3];
    for (int i = 0; i < 3; i++) {
        u[i] = (double)hull->points[b].raw[i] - hull->points[a].raw[i];
        v[i] = (double)hull->points[c].raw[i] - hull->points[a].raw[i];
    }
    const double x = u[1] * v[2] - u[2] * v[1];
    const double y = u[2] * v[0] - u[0] * v[2];
    const double z = u[0] * v[1] - u[1] * v[0];
    const double length = fmax(sqrt(x * x + y * y + z * z), DBL_MIN);
    return (HullTriangle){{(uint8_t)a, (uint8_t)b, (uint8_t)c},
                          {x / length, y / length, z / length}};
}

static vec3s normal_of(const HullTriangle *triangle)
{
    return VEC3((float)triangle->normal[0], (float)triangle->normal[1], (float)triangle->normal[2]);
}

static float height_over(const Hull *hull, const HullTriangle *triangle, vec3s point)
{
    double height = 0;
    for (int i = 0; i < 3; i++) {
        height += triangle->normal[i] *
                  ((double)point.raw[i] - hull->points[triangle->corners[0]].raw[i]);
    }
    return (float)height;
}

// The triangle that has the edge from one corner to another, or NULL.
static const HullTriangle *triangle_along(const HullTriangles *triangles, int from, int to)
{
    for (int i = 0; i < triangles->count; i++) {
        const uint8_t *corners = triangles->list[i].corners;
        for (int k = 0; k < 3; k++) {
            if (corners[k] == from && corners[(k + 1) % 3] == to) {
                return &triangles->list[i];
            }
        }
    }
    return NULL;
}

// How far a point is from the hull's first point, from its first line, or from its first plane.
static float distance_from_start(const Hull *hull, vec3s point)
{
    const vec3s offset = glms_vec3_sub(point, hull->points[0]);
    if (hull->points_count < 2) {
        return glms_vec3_norm(offset);
    }
    const vec3s line = vec3_direction(glms_vec3_sub(hull->points[1], hull->points[0]));
    const HullTriangle base = triangle_of(hull, 0, 1, 2);
    return hull->points_count == 2 ? glms_vec3_norm(glms_vec3_cross(offset, line))
                                   : fabsf(height_over(hull, &base, point));
}

// Of points that stand out equally, as on the side of a cube, a corner is farthest from the first.
static float tie_break(const Hull *hull, vec3s point)
{
    return NEGLIGIBLE * glms_vec3_distance(point, hull->points[0]);
}

// Returns the hull's size, or 0 if the points are in a plane.
static float add_tetrahedron(Hull *hull, HullTriangles *triangles, const vec3s *points, int count)
{
    float size = 0;
    hull->points[0] = points[0];
    while (hull->points_count < 4) {
        vec3s best = points[0];
        float most = 0;
        for (int i = 0; i < count; i++) {
            const float distance =
                distance_from_start(hull, points[i]) + tie_break(hull, points[i]);
            best = distance > most ? points[i] : best;
            most = MAX(distance, most);
        }
        size = MAX(size, most);
        if (!(most > 2 * NEGLIGIBLE * size)) {
            return 0;
        }
        hull->points[hull->points_count++] = best;
    }
    const HullTriangle base = triangle_of(hull, 0, 1, 2);
    const int b = height_over(hull, &base, hull->points[3]) > 0 ? 2 : 1;
    const int c = 3 - b;
    *triangles = (HullTriangles){{triangle_of(hull, 0, b, c), triangle_of(hull, b, 0, 3),
                                  triangle_of(hull, c, b, 3), triangle_of(hull, 0, c, 3)},
                                 4};
    return size;
}

// Replaces the triangles that a point can see with a cone from their horizon to the point.
static void add_point(Hull *hull, HullTriangles *triangles, vec3s point, float size)
{
    HullTriangles seen = {0};
    HullTriangles kept = {0};
    for (int i = 0; i < triangles->count; i++) {
        const bool sees = height_over(hull, &triangles->list[i], point) > 1e-12f * size;
        HullTriangles *list = sees ? &seen : &kept;
        list->list[list->count++] = triangles->list[i];
    }
    hull->points[hull->points_count] = point;
    for (int i = 0; i < 3 * seen.count && kept.count < MAX_HULL_FACES; i++) {
        const int from = seen.list[i / 3].corners[i % 3];
        const int to = seen.list[i / 3].corners[(i + 1) % 3];
        if (!triangle_along(&seen, to, from)) {
            kept.list[kept.count++] = triangle_of(hull, from, to, hull->points_count);
        }
    }
    hull->points_count++;
    *triangles = kept;
}

// Drops the points that are inside, and puts the one that stands out most first. Returns the count.
static int keep_outside(const Hull *hull, const HullTriangles *triangles, vec3s *points, int count,
                        float size)
{
    int kept = 0;
    float most = 0;
    for (int i = 0; i < count; i++) {
        const vec3s point = points[i];
        float height = 0;
        for (int k = 0; k < triangles->count; k++) {
            const float over = height_over(hull, &triangles->list[k], point);
            height = MAX(over, height);
        }
        if (height > NEGLIGIBLE * size) {
            height += tie_break(hull, point);
            points[kept++] = height > most ? points[0] : point;
            points[0] = height > most ? point : points[0];
            most = MAX(height, most);
        }
    }
    return kept;
}

// Lists a face's corners, and those of its edges that no earlier face has.
static void trace_face(Hull *hull, const HullTriangles *triangles, int index)
{
    uint8_t next[MAX_HULL_POINTS] = {0};
    int at = 0;
    int sides = 0;
    for (int i = 0; i < 3 * triangles->count; i++) {
        const HullTriangle *own = &triangles->list[i / 3];
        const uint8_t from = own->corners[i % 3];
        const uint8_t to = own->corners[(i + 1) % 3];
        const HullTriangle *other = own->face == index ? triangle_along(triangles, to, from) : NULL;
        if (other && other->face != index) {
            next[from] = to;
            at = from;
            sides++;
        }
        if (other && other->face > index && hull->edges_count < MAX_HULL_EDGES) {
            hull->edges[hull->edges_count++] =
                (HullEdge){{from, to}, {(uint8_t)index, (uint8_t)other->face}};
        }
    }
    HullFace *face = &hull->faces[index];
    face->first = (uint8_t)(index ? face[-1].first + face[-1].count : 0);
    for (; face->count < MIN(sides, MAX_HULL_POINTS); at = next[at]) {
        hull->loops[face->first + face->count++] = (uint8_t)at;
    }
    face->distance = glms_vec3_dot(face->normal, hull->points[at]);
    hull->thickness = MIN(hull->thickness, face->distance);
}

static void measure_from_middle(Hull *hull)
{
    for (int i = 0; i < hull->points_count; i++) {
        hull->middle = vec3_along(hull->middle, hull->points[i], 1 / (float)hull->points_count);
    }
    for (int i = 0; i < hull->points_count; i++) {
        hull->points[i] = glms_vec3_sub(hull->points[i], hull->middle);
    }
    hull->thickness = INFINITY;
}

bool hull_build(Hull *hull, const vec3s *points, int count)
{
    *hull = (Hull){0};
    HullTriangles triangles = {0};
    const float size = count < 4 ? 0 : add_tetrahedron(hull, &triangles, points, count);
    if (size == 0) {
        return false;
    }
    vec3s few[MAX_HULL_POINTS]; // So that a polygon can change in every tick, and allocate nothing.
    vec3s *outside = count > COUNT(few) ? memory_new((size_t)count * sizeof(vec3s)) : few;
    memcpy(outside, points, (size_t)count * sizeof(vec3s));
    while (hull->points_count < MAX_HULL_POINTS &&
           (count = keep_outside(hull, &triangles, outside, count, size)) > 0) {
        add_point(hull, &triangles, outside[0], size);
    }
    if (outside != few) {
        free(outside);
    }
    measure_from_middle(hull);
    for (int i = 0; i < triangles.count; i++) {
        HullTriangle *triangle = &triangles.list[i];
        while (triangle->face < hull->faces_count &&
               glms_vec3_dot(hull->faces[triangle->face].normal, normal_of(triangle)) <
                   SAME_PLANE) {
            triangle->face++;
        }
        if (triangle->face == hull->faces_count) {
            hull->faces[hull->faces_count++].normal = normal_of(triangle);
        }
    }
    for (int i = 0; i < hull->faces_count; i++) {
        trace_face(hull, &triangles, i);
    }
    return hull->thickness > 0;
}

// Gift wrapping: the next corner has no point to its right, and is the farthest such.
static vec2s next_corner(vec2s from, const vec2s *points, int count)
{
    vec2s best = from;
    for (int i = 0; i < count; i++) {
        const vec2s a = glms_vec2_sub(best, from);
        const vec2s b = glms_vec2_sub(points[i], from);
        const double turn = (double)a.x * b.y - (double)a.y * b.x;
        if (turn < 0 || (turn == 0 && glms_vec2_norm2(b) > glms_vec2_norm2(a))) {
            best = points[i];
        }
    }
    return best;
}

bool hull_build_flat(Hull *hull, const vec2s *points, int count)
{
    *hull = (Hull){0};
    vec2s first = {INFINITY, INFINITY};
    for (int i = 0; i < count; i++) {
        const vec2s p = points[i];
        first = p.x < first.x || (p.x == first.x && p.y < first.y) ? p : first;
    }
    vec2s at = first;
    do {
        hull->points[hull->points_count++] = VEC3(at.x, at.y);
        at = next_corner(at, points, count);
    } while (!glms_vec2_eqv(at, first) && hull->points_count < MAX_HULL_POINTS);
    measure_from_middle(hull);
    for (int i = 0; i < hull->points_count; i++) {
        const int next = (i + 1) % hull->points_count;
        const vec3s along = vec3_direction(glms_vec3_sub(hull->points[next], hull->points[i]));
        const float distance = glms_vec3_cross(hull->points[i], along).z;
        hull->edges[hull->edges_count++] = (HullEdge){{(uint8_t)i, (uint8_t)next}};
        hull->thickness = MIN(hull->thickness, distance);
    }
    return hull->points_count >= 3 && hull->thickness > 0 && isfinite(hull->thickness);
}
