#include "math/ear_clip.h"

// The corners that are left, as a ring.
typedef struct {
    const vec4s *points;
    int winding;
    int before[MAX_POLYGON_POINTS], after[MAX_POLYGON_POINTS];
    int reflex[MAX_POLYGON_POINTS]; // Only such a corner can lie inside an ear.
    int reflex_count;
} Corners;

// The determinant of two axes and W.
static double area_of(const vec4s *a, const vec4s *b, const vec4s *c, int u, int v)
{
    return a->raw[u] * ((double)b->raw[v] * c->w - (double)b->w * c->raw[v]) -
           a->raw[v] * ((double)b->raw[u] * c->w - (double)b->w * c->raw[u]) +
           a->w * ((double)b->raw[u] * c->raw[v] - (double)b->raw[v] * c->raw[u]);
}

double ear_clip_area(const vec4s *points, int count, int u, int v)
{
    double area = 0;
    for (int i = 2; i < count; i++) {
        area += area_of(points, &points[i - 1], &points[i], u, v);
    }
    return area;
}

static double turn_of(const Corners *corners, int a, int b, int c)
{
    const vec4s *points = corners->points;
    return corners->winding * area_of(&points[a], &points[b], &points[c], 0, 1);
}

static bool is_convex(const Corners *corners, int i)
{
    return turn_of(corners, corners->before[i], i, corners->after[i]) > 0;
}

// A bridge to a hole passes through each of its ends twice.
static bool are_in_one_place(const Corners *corners, int a, int b)
{
    return glms_vec4_eqv(corners->points[a], corners->points[b]);
}

static bool is_ear(const Corners *corners, int b)
{
    const int a = corners->before[b];
    const int c = corners->after[b];
    bool is_empty = is_convex(corners, b);
    for (int i = 0; i < corners->reflex_count && is_empty; i++) {
        const int other = corners->reflex[i];
        is_empty = corners->after[other] < 0 || turn_of(corners, c, a, other) < 0 ||
                   turn_of(corners, a, b, other) < 0 || turn_of(corners, b, c, other) < 0 ||
                   are_in_one_place(corners, other, a) || are_in_one_place(corners, other, b) ||
                   are_in_one_place(corners, other, c);
    }
    return is_empty;
}

// For a polygon with no ear: the corner whose loss changes it least.
static int smallest_corner(const Corners *corners, int first)
{
    int smallest = first;
    double least = INFINITY;
    int i = first;
    do {
        const double size = fabs(turn_of(corners, corners->before[i], i, corners->after[i]));
        smallest = size < least ? i : smallest;
        least = fmin(size, least);
        i = corners->after[i];
    } while (i != first);
    return smallest;
}

bool ear_clip(const vec4s *points, int count, int winding, int *indices)
{
    Corners corners; // It is large, so only the part that is used gets filled in.
    corners.points = points;
    corners.winding = winding;
    corners.reflex_count = 0;
    for (int i = 0; i < count; i++) {
        corners.before[i] = (i + count - 1) % count;
        corners.after[i] = (i + 1) % count;
        if (!is_convex(&corners, i)) {
            corners.reflex[corners.reflex_count++] = i;
        }
    }
    bool is_clean = true;
    int tries_left = 64 * count; // This bounds the time that a tangled polygon takes.
    for (int left = count, at = 1; left >= 3; left--) {
        int misses = 0;
        for (; misses < left && tries_left > 0 && !is_ear(&corners, at); misses++, tries_left--) {
            at = corners.after[at];
        }
        if (misses == left || tries_left == 0) {
            at = smallest_corner(&corners, at);
            is_clean = false;
        }
        const int a = *indices++ = corners.before[at];
        *indices++ = at;
        const int c = *indices++ = corners.after[at];
        corners.after[a] = c;
        corners.before[c] = a;
        corners.after[at] = -1;
        // Skipping one gives fewer slivers than a fan has. But a ribbon has ears only at its ends.
        at = is_ear(&corners, corners.after[c]) ? corners.after[c] : a;
    }
    return is_clean;
}
