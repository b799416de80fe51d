// For height_field.c: where a walker's foot meets one face of a collider, if it is lowered onto it.
#pragma once

#include "space/height_field.h"

typedef struct {
    vec3s from, way;
    vec2s inward;  // Its normal in XZ.
    float length;  // In XZ.
    float tangent; // Where a ball touches it: a share of the chord. It is 0.5 if level.
} FaceEdge;

// A convex polygon.
typedef struct {
    FaceEdge edges[MAX_HULL_POINTS];
    int count;
    bool is_upright;
    vec2s gradient;
    vec3s low, high;
} Face;

// The walker's foot, or the middle of its sole, as it meets one face.
typedef struct {
    FieldFoot kind;
    vec2s half;
    float ball;             // Its radius, or 0.
    vec2s downhill, uphill; // The face's plane is lowest at the one, and touches at the other.
    float reach[MAX_HULL_POINTS]; // Across each edge.
} Foot;

// Where a foot that is lowered onto a face meets it.
typedef struct {
    float bottom, top, contact; // As in a span. `top` is -INFINITY for a miss.
} Touch;

static inline float dot_xz(vec2s v, vec3s point)
{
    return v.x * point.x + v.y * point.z;
}

static inline void measure_face(Face *face, const vec3s *corners, int count)
{
    vec3s normal = {0};
    for (int i = 2; i < count; i++) {
        normal = glms_vec3_add(normal, glms_vec3_cross(glms_vec3_sub(corners[i - 1], corners[0]),
                                                       glms_vec3_sub(corners[i], corners[0])));
    }
    face->count = count;
    face->is_upright = !(fabsf(normal.y) > 1e-3f * glms_vec3_norm(normal));
    face->gradient = face->is_upright ? VEC2(0) : VEC2(-normal.x / normal.y, -normal.z / normal.y);
    face->low = face->high = corners[0];
    for (int i = 0; i < count; i++) {
        FaceEdge *edge = &face->edges[i];
        const vec3s way = glms_vec3_sub(corners[(i + 1) % count], corners[i]);
        *edge = (FaceEdge){corners[i], way, .length = sqrtf(way.x * way.x + way.z * way.z)};
        if (edge->length > 0) {
            edge->inward = glms_vec2_divs(VEC2(way.z, -way.x), copysignf(edge->length, normal.y));
            edge->tangent = (1 + way.y / glms_vec3_norm(way)) / 2;
        }
        face->low = glms_vec3_minv(face->low, corners[i]);
        face->high = glms_vec3_maxv(face->high, corners[i]);
    }
}

static inline void measure_foot(Foot *foot, FieldFoot kind, vec2s half, const Face *face)
{
    const vec2s up = face->gradient;
    const float gradient = glms_vec2_norm(up);
    const vec2s side = kind == FOOT_BOX ? VEC2(copysignf(half.x, up.x), copysignf(half.y, up.y))
                                        : glms_vec2_scale(glms_vec2_normalize(up), half.x);
    foot->kind = kind;
    foot->half = half;
    foot->ball = kind == FOOT_BALL ? half.x : 0;
    foot->downhill = glms_vec2_negate(side);
    foot->uphill =
        glms_vec2_scale(side, kind == FOOT_BALL ? gradient / sqrtf(1 + gradient * gradient) : 1);
    for (int i = 0; i < face->count; i++) {
        const vec2s across = face->edges[i].inward;
        foot->reach[i] =
            kind == FOOT_BOX ? fabsf(across.x) * half.x + fabsf(across.y) * half.y : half.x;
    }
}

// The shares of an edge's endless line between which it is in the footprint. `from` is measured
// from the foot, which is `inside` the line by no more than its reach.
static inline vec2s chord_of(const FaceEdge *edge, vec2s from, float inside, const Foot *foot)
{
    const vec2s way = {edge->way.x, edge->way.z};
    if (foot->kind != FOOT_BOX) {
        const float scale = 1 / edge->length;
        const float middle = -glms_vec2_dot(from, way) * scale * scale;
        const float half = sqrtf(fabsf(foot->half.x * foot->half.x - inside * inside)) * scale;
        return VEC2(middle - half, middle + half);
    }
    vec2s shares = {-INFINITY, INFINITY};
    for (int i = 0; i < 2; i++) {
        const float speed = way.raw[i] != 0 ? way.raw[i] : 1e-18f;
        const float a = (-foot->half.raw[i] - from.raw[i]) / speed;
        const float b = (foot->half.raw[i] - from.raw[i]) / speed;
        shares = VEC2(MAX(shares.x, MIN(a, b)), MIN(shares.y, MAX(a, b)));
    }
    return shares;
}

static inline float plane_height(const Face *face, vec3s at)
{
    return face->edges[0].from.y + dot_xz(face->gradient, glms_vec3_sub(at, face->edges[0].from));
}

// `aside` is from the foot's middle. A ball sinks past what is beside that.
ALWAYS_INLINE void touch_point(Touch *touch, const Foot *foot, vec2s aside, float y)
{
    const float height2 = foot->ball * foot->ball - glms_vec2_norm2(aside);
    const float top = y - foot->ball + (height2 > 0 ? sqrtf(height2) : 0);
    touch->contact = top > touch->top ? y : touch->contact;
    touch->top = MAX(touch->top, top);
    touch->bottom = MIN(touch->bottom, y);
}

// The lowest point and the contact are each on an edge, or straight downhill or uphill. An upright
// edge is left to the two at its ends.
static inline Touch touch_face(const Face *face, const Foot *foot, vec3s at)
{
    Touch touch = {INFINITY, -INFINITY};
    bool has_downhill = !face->is_upright;
    bool has_uphill = !face->is_upright;
    for (int i = 0; i < face->count; i++) {
        const FaceEdge *edge = &face->edges[i];
        const vec2s from = {edge->from.x - at.x, edge->from.z - at.z};
        const float inside = -glms_vec2_dot(edge->inward, from);
        has_downhill &= inside + glms_vec2_dot(edge->inward, foot->downhill) >= 0;
        has_uphill &= inside + glms_vec2_dot(edge->inward, foot->uphill) >= 0;
        if (fabsf(inside) > foot->reach[i] || edge->length <= 1e-4f * foot->half.x) {
            continue;
        }
        const vec2s chord = chord_of(edge, from, inside, foot);
        if (chord.x <= 1 && chord.y >= 0) {
            const bool rises = edge->way.y > 0;
            const float lowest = rises ? MAX(chord.x, 0) : MIN(chord.y, 1);
            const float highest = foot->kind == FOOT_BALL
                                      ? glm_lerp(chord.x, chord.y, edge->tangent)
                                  : rises ? chord.y
                                          : chord.x;
            const float t = MAX(0, MIN(highest, 1));
            touch.bottom = MIN(touch.bottom, edge->from.y + lowest * edge->way.y);
            touch_point(&touch, foot, VEC2(from.x + t * edge->way.x, from.y + t * edge->way.z),
                        edge->from.y + t * edge->way.y);
        }
    }
    const vec2s ends[] = {foot->downhill, foot->uphill};
    for (int k = 0; k < 2; k++) {
        if (k ? has_uphill : has_downhill) {
            const float y = plane_height(face, at) + glms_vec2_dot(face->gradient, ends[k]);
            touch_point(&touch, foot, ends[k], MAX(face->low.y, MIN(y, face->high.y)));
        }
    }
    return touch;
}
