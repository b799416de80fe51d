// What a camera sees. An orthographic view is a box that reaches `depth` before and behind its
// centre. A perspective view is a pyramid with its tip at the centre, `depth` long.
#pragma once

#include "math/vec.h"

#define VIEW_DEPTH 400.0f
#define VIEW_NEAR_SHARE 0.00025f // A perspective view's near plane, as a fraction of its depth.

typedef struct {
    vec3s center;
    vec3s right, up, back; // Unit vectors. The camera looks along minus `back`.
    vec2s size;            // In world units; with perspective, at a distance of 1.
    bool perspective;
    float depth; // 0 means VIEW_DEPTH.
} View;

static inline float view_depth(const View *view)
{
    return view->depth > 0 ? view->depth : VIEW_DEPTH;
}

// Whether it is orthographic and looks along -Z, as in a 2D game. It may be rolled.
static inline bool view_is_2d(const View *view)
{
    return !view->perspective && view->back.z > 0.9999f;
}

// How far a point is in front of the centre.
static inline float view_distance(const View *view, vec3s point)
{
    return glms_vec3_dot(glms_vec3_sub(view->center, point), view->back);
}

// Where a point is on the screen, from -1 to 1 across the view, with Y up. A point behind a
// perspective view is put far outside it, on the side that is nearer to turn to.
static inline vec2s view_project(const View *view, vec3s point)
{
    const vec3s offset = glms_vec3_sub(point, view->center);
    const vec2s at = {2 * glms_vec3_dot(offset, view->right) / view->size.x,
                      2 * glms_vec3_dot(offset, view->up) / view->size.y};
    if (!view->perspective) {
        return at;
    }
    const float distance = view_distance(view, point);
    if (distance > VIEW_NEAR_SHARE * view_depth(view)) {
        return glms_vec2_divs(at, distance);
    }
    const float angle = atan2f(at.y, at.x);
    return VEC2(10 * cosf(angle), 10 * sinf(angle));
}

// The start of the ray through the screen position `at`. view_ray() gives its direction.
static inline vec3s view_unproject(const View *view, vec2s at)
{
    if (view->perspective) {
        return view->center;
    }
    const vec3s near_center = vec3_along(view->center, view->back, view_depth(view));
    return vec3_along(vec3_along(near_center, view->right, at.x * view->size.x / 2), view->up,
                      at.y * view->size.y / 2);
}

// The direction of that ray, of length 1.
static inline vec3s view_ray(const View *view, vec2s at)
{
    const vec3s ahead = glms_vec3_negate(view->back);
    if (!view->perspective) {
        return ahead;
    }
    return glms_vec3_normalize(vec3_along(vec3_along(ahead, view->right, at.x * view->size.x / 2),
                                          view->up, at.y * view->size.y / 2));
}
