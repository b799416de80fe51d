// Small sums on directions and line segments, which the physics shares.
#pragma once

#include "math/vec.h"

// As fmaxf() and fminf(), which are slow calls, but only `value` may be NaN.
static inline float at_least(float value, float least)
{
    return value > least ? value : least;
}

static inline float at_most(float value, float most)
{
    return value < most ? value : most;
}

// Of length 1, or zero if it has no direction. glms_vec3_normalize() gives up on short vectors.
static inline vec3s vec3_direction(vec3s v)
{
    const float squared = glms_vec3_norm2(v);
    return squared > 1e-36f ? glms_vec3_divs(v, sqrtf(squared)) : VEC3(0);
}

// A direction at right angles to another. For one in the XY plane, it is in that plane too.
static inline vec3s vec3_square_to(vec3s direction)
{
    const vec3s d = direction;
    return vec3_direction(fabsf(d.z) < 0.7f ? VEC3(d.y, -d.x, 0) : VEC3(0, d.z, -d.y));
}

// Without its part along a direction of length 1.
static inline vec3s vec3_without(vec3s v, vec3s direction)
{
    return vec3_along(v, direction, -glms_vec3_dot(v, direction));
}

static inline bool vec3_is_finite(vec3s v)
{
    return isfinite(v.x + v.y + v.z);
}

// The point of each of two segments that is nearest to the other.
static inline void segments_nearest(const vec3s a[2], const vec3s b[2], vec3s nearest[2])
{
    const vec3s u = glms_vec3_sub(a[1], a[0]);
    const vec3s v = glms_vec3_sub(b[1], b[0]);
    const vec3s w = glms_vec3_sub(b[0], a[0]);
    const vec3s square = glms_vec3_cross(u, v);
    const float uu = glms_vec3_norm2(u);
    const float vv = glms_vec3_norm2(v);
    const float area = glms_vec3_norm2(square);
    float s = area > 1e-12f * uu * vv ? glms_vec3_dot(glms_vec3_cross(w, v), square) / area : 0;
    nearest[0] = vec3_along(a[0], u, glm_clamp_zo(s));
    const float t = vv > 0 ? glms_vec3_dot(glms_vec3_sub(nearest[0], b[0]), v) / vv : 0;
    nearest[1] = vec3_along(b[0], v, glm_clamp_zo(t));
    s = uu > 0 ? glms_vec3_dot(glms_vec3_sub(nearest[1], a[0]), u) / uu : 0;
    nearest[0] = vec3_along(a[0], u, glm_clamp_zo(s));
}
