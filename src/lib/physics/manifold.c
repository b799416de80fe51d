#include "physics/manifold.h"

#include <string.h>

enum { MOST_CLIPPED = 2 * MAX_HULL_POINTS }; // Each side that clips adds a corner at most.

// A face that leans further than this cosine from the normal touches only at its edge.
#define LEAST_FACING 0.5f

typedef struct {
    vec3s corners[MOST_CLIPPED];
    int count;
    vec3s normal;
    float radius;
} ClipFace;

// Keeps what is behind a plane, by Sutherland and Hodgman's method. Two corners are a segment.
static void clip_face(ClipFace *face, vec3s point, vec3s outward)
{
    vec3s kept[MOST_CLIPPED];
    int count = 0;
    for (int i = 0; i < face->count && count < MOST_CLIPPED - 1; i++) {
        const vec3s from = face->corners[i];
        const vec3s to = face->corners[i + 1 < face->count ? i + 1 : 0];
        const float before = glms_vec3_dot(glms_vec3_sub(from, point), outward);
        const float after = glms_vec3_dot(glms_vec3_sub(to, point), outward);
        if (before <= 0) {
            kept[count++] = from;
        }
        if (((before < 0 && after > 0) || (before > 0 && after < 0)) &&
            (face->count > 2 || i == 0)) {
            kept[count++] = vec3_along(from, glms_vec3_sub(to, from), before / (before - after));
        }
    }
    for (int i = 0; i < count; i++) {
        face->corners[i] = kept[i];
    }
    face->count = count;
}

// Keeps the part of a segment that is from 0 to `length` along a line from `start`.
static void clip_segment(ClipFace *face, vec3s start, vec3s along, float length)
{
    const vec3s first = face->corners[0];
    const vec3s way = glms_vec3_sub(face->corners[face->count - 1], first);
    const float from = glms_vec3_dot(glms_vec3_sub(first, start), along);
    const float span = glms_vec3_dot(way, along);
    const float to = from + span;
    face->count = MAX(from, to) < 0 || MIN(from, to) > length ? 0 : face->count;
    if (span != 0) {
        face->corners[0] = vec3_along(first, way, (glm_clamp(from, 0, length) - from) / span);
        face->corners[1] = vec3_along(first, way, (glm_clamp(to, 0, length) - from) / span);
    }
}

// Keeps the part of `face` that is over `reference`, as seen along the normal.
static void clip_to(ClipFace *face, const ClipFace *reference, vec3s normal)
{
    const vec3s *corners = reference->corners;
    if (reference->count == 2) {
        const vec3s along = vec3_without(glms_vec3_sub(corners[1], corners[0]), normal);
        clip_segment(face, corners[0], along, glms_vec3_norm2(along));
        return;
    }
    float winding = 0;
    for (int i = 2; i < reference->count; i++) {
        winding += glms_vec3_dot(normal, glms_vec3_cross(glms_vec3_sub(corners[i - 1], corners[0]),
                                                         glms_vec3_sub(corners[i], corners[0])));
    }
    const vec3s up = glms_vec3_scale(normal, winding < 0 ? -1 : 1);
    for (int i = 0; i < reference->count; i++) {
        const vec3s next = corners[i + 1 < reference->count ? i + 1 : 0];
        clip_face(face, corners[i], glms_vec3_cross(glms_vec3_sub(next, corners[i]), up));
    }
}

// `outward` is the gap's normal, from the reference face toward the other.
static int clip_points(const ClipFace *reference, ClipFace *other, vec3s outward, float margin,
                       ManifoldPoint *points)
{
    const float facing = glms_vec3_dot(reference->normal, outward);
    clip_to(other, reference, outward);
    int count = 0;
    for (int i = 0; i < other->count; i++) {
        const vec3s corner = other->corners[i];
        const float height =
            glms_vec3_dot(glms_vec3_sub(corner, reference->corners[0]), reference->normal) / facing;
        const float distance = height - reference->radius - other->radius;
        if (distance <= margin) {
            points[count++] = (ManifoldPoint){
                vec3_along(corner, outward, -other->radius - distance / 2), distance};
        }
    }
    return count;
}

// The point of a's outline that is nearest to b's.
static vec3s nearest_on_edges(const ClipFace *a, const ClipFace *b)
{
    vec3s best = a->corners[0];
    float least = INFINITY;
    for (int i = 0; i < (a->count > 2 ? a->count : 1); i++) {
        for (int k = 0; k < (b->count > 2 ? b->count : 1); k++) {
            vec3s nearest[2];
            segments_nearest((vec3s[]){a->corners[i], a->corners[(i + 1) % a->count]},
                             (vec3s[]){b->corners[k], b->corners[(k + 1) % b->count]}, nearest);
            const float distance = glms_vec3_distance2(nearest[0], nearest[1]);
            best = distance < least ? nearest[0] : best;
            least = MIN(distance, least);
        }
    }
    return best;
}

static void get_face(ClipFace *face, const Convex *shape, vec3s direction, vec3s offset, bool flat)
{
    face->count = convex_face(shape, direction, flat, face->corners, &face->normal);
    face->radius = shape->radius;
    for (int i = 0; i < face->count; i++) {
        face->corners[i] = glms_vec3_add(face->corners[i], offset);
    }
}

// How well a face can serve to clip another. In 3D a segment can clip only one that lies along it.
static float fitness(const ClipFace *face, const ClipFace *other, vec3s outward, bool flat)
{
    if (!flat && face->count == 2) {
        const vec3s along = vec3_direction(glms_vec3_sub(face->corners[1], face->corners[0]));
        const vec3s across = vec3_direction(glms_vec3_sub(other->corners[1], other->corners[0]));
        if (other->count > 2 || fabsf(glms_vec3_dot(along, across)) < 0.99f) {
            return 0;
        }
    }
    return glms_vec3_dot(face->normal, outward);
}

Manifold convex_manifold(const Convex *a, const Convex *b, Gap gap, float margin)
{
    const bool flat = a->flat || b->flat;
    const vec3s inward = glms_vec3_negate(gap.normal);
    vec3s offset = glms_vec3_sub(b->center, a->center);
    offset.z = flat ? 0 : offset.z;
    Manifold manifold; // To zero it would take as long as the rest, for a ball.
    const bool a_is_ball = a->kind == CONVEX_SEGMENT && a->half.y == 0;
    if (a_is_ball || (b->kind == CONVEX_SEGMENT && b->half.y == 0)) {
        manifold.count = 1;
        manifold.points[0].at = a_is_ball
                                    ? glms_vec3_scale(inward, a->radius + gap.distance / 2)
                                    : vec3_along(offset, gap.normal, b->radius + gap.distance / 2);
        manifold.points[0].distance = gap.distance;
        return manifold;
    }
    ClipFace faces[2];
    get_face(&faces[0], a, inward, VEC3(0), flat);
    get_face(&faces[1], b, gap.normal, offset, flat);
    const float of_a = fitness(&faces[0], &faces[1], inward, flat);
    const float of_b = fitness(&faces[1], &faces[0], gap.normal, flat);
    const int reference = of_b + 1e-4f >= of_a;

    ManifoldPoint points[MOST_CLIPPED + 1];
    int count = 0;
    if (MAX(of_a, of_b) > LEAST_FACING) {
        count = clip_points(&faces[reference], &faces[!reference], reference ? gap.normal : inward,
                            margin, points);
    }
    // Where the faces hardly overlap, rounding would give now one point and now two, and it would
    // jitter.
    if (count == 2 && glms_vec3_distance(points[0].at, points[1].at) < 8 * convex_skin(a)) {
        points[0] = points[points[1].distance < points[0].distance];
        count = 1;
    }
    if (count == 0) {
        get_face(&faces[0], a, inward, VEC3(0), flat); // As they were before the clipping.
        get_face(&faces[1], b, gap.normal, offset, flat);
        const vec3s core = nearest_on_edges(&faces[0], &faces[1]);
        points[count++] =
            (ManifoldPoint){vec3_along(core, inward, a->radius + gap.distance / 2), gap.distance};
    }
    // They go round an outline. To pick by depth instead would flicker, and make a stack wobble.
    manifold.count = MIN(count, MAX_MANIFOLD_POINTS);
    for (int i = 0; i < manifold.count; i++) {
        manifold.points[i] =
            points[count > MAX_MANIFOLD_POINTS ? i * count / MAX_MANIFOLD_POINTS : i];
    }
    return manifold;
}

vec3s convex_contact_point(const Convex *a, const Convex *b, vec3s normal)
{
    const Gap gap = {convex_separation(a, b, normal), normal};
    const float rounding = convex_skin(a) + 1e-5f * glms_vec3_distance(a->center, b->center);
    const Manifold manifold = convex_manifold(a, b, gap, MAX(gap.distance, 0) + rounding);
    vec3s sum = {0};
    for (int i = 0; i < manifold.count; i++) {
        sum = glms_vec3_add(sum, manifold.points[i].at);
    }
    return vec3_along(a->center, sum, 1 / (float)manifold.count);
}
