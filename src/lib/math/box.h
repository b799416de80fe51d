// Axis-aligned bounding boxes: whether they touch, and whether a camera sees them.
#pragma once

#include "math/view.h"

typedef struct Box {
    vec3s center;
    vec3s half; // Half of its size.
} Box;

// How far two boxes are inside each other on each axis. They overlap if all three are positive.
static inline vec3s box_depth(Box a, Box b)
{
    return VEC3(a.half.x + b.half.x - fabsf(a.center.x - b.center.x),
                a.half.y + b.half.y - fabsf(a.center.y - b.center.y),
                a.half.z + b.half.z - fabsf(a.center.z - b.center.z));
}

static inline bool box_overlaps(Box a, Box b)
{
    const vec3s depth = box_depth(a, b);
    return depth.x > 0 && depth.y > 0 && depth.z > 0;
}

// Larger by `margin` on every side.
static inline Box box_grown(Box box, float margin)
{
    return (Box){box.center, glms_vec3_adds(box.half, margin)};
}

// The box around all that `box` passes through in moving by `motion`.
static inline Box box_swept(Box box, vec3s motion)
{
    const vec3s reach = {fabsf(motion.x), fabsf(motion.y), fabsf(motion.z)};
    return (Box){vec3_along(box.center, motion, 0.5f), vec3_along(box.half, reach, 0.5f)};
}

// The fraction of `motion`, from 0 to 1, after which `box` enters `target`; INFINITY if it doesn't.
static inline float box_cast(Box box, vec3s motion, Box target)
{
    float enter = 0;
    float leave = 1;
    for (int i = 0; i < 3; i++) {
        const float gap = target.center.raw[i] - box.center.raw[i];
        const float reach = box.half.raw[i] + target.half.raw[i];
        if (motion.raw[i] != 0) {
            const float a = (gap - reach) / motion.raw[i];
            const float b = (gap + reach) / motion.raw[i];
            enter = MAX(enter, MIN(a, b));
            leave = MIN(leave, MAX(a, b));
        } else if (fabsf(gap) >= reach) {
            return INFINITY;
        }
    }
    return enter < leave ? enter : INFINITY;
}

// The box around `box` once it is moved, turned and scaled.
static inline Box box_transformed(Box box, const mat4s *matrix)
{
    Box result = {matrix_column(matrix, 3)};
    for (int column = 0; column < 3; column++) {
        for (int i = 0; i < 3; i++) {
            result.center.raw[i] += matrix->raw[column][i] * box.center.raw[column];
            result.half.raw[i] += fabsf(matrix->raw[column][i]) * box.half.raw[column];
        }
    }
    return result;
}

// Whether it turns a box inside out, and so reverses the winding of triangles.
static inline bool matrix_mirrors(const mat4s *matrix)
{
    const vec3s z = glms_vec3_cross(matrix_column(matrix, 0), matrix_column(matrix, 1));
    return glms_vec3_dot(z, matrix_column(matrix, 2)) < 0;
}

static inline Box box_around(Box a, Box b)
{
    const vec3s low =
        glms_vec3_minv(glms_vec3_sub(a.center, a.half), glms_vec3_sub(b.center, b.half));
    const vec3s high =
        glms_vec3_maxv(glms_vec3_add(a.center, a.half), glms_vec3_add(b.center, b.half));
    return (Box){glms_vec3_center(low, high), glms_vec3_scale(glms_vec3_sub(high, low), 0.5f)};
}

// Half of a box's extent along a direction.
static inline float box_reach(Box box, vec3s direction)
{
    return box.half.x * fabsf(direction.x) + box.half.y * fabsf(direction.y) +
           box.half.z * fabsf(direction.z);
}

// Whether a point is in an orthographic view that is wider and taller by `reach` on each side.
static inline bool view_frames(const View *view, vec3s point, vec2s reach)
{
    const vec3s offset = glms_vec3_sub(point, view->center);
    return fabsf(glms_vec3_dot(offset, view->right)) < view->size.x / 2 + reach.x &&
           fabsf(glms_vec3_dot(offset, view->up)) < view->size.y / 2 + reach.y;
}

// Whether any of a box is in view, or within `margin` of it. Near a corner it may wrongly say yes.
static inline bool view_sees_near(const View *view, Box box, float margin)
{
    if (!view->perspective) {
        return view_frames(
            view, box.center,
            VEC2(box_reach(box, view->right) + margin, box_reach(box, view->up) + margin));
    }
    const vec3s offset = glms_vec3_sub(box.center, view->center);
    for (int side = 0; side < 4; side++) {
        const vec3s axis = glms_vec3_scale(side / 2 ? view->up : view->right, side % 2 ? -1 : 1);
        const vec3s outward = vec3_along(axis, view->back, view->size.raw[side / 2] / 2);
        if (glms_vec3_dot(offset, outward) >=
            box_reach(box, outward) + margin * glms_vec3_norm(outward)) {
            return false;
        }
    }
    const float half_depth = view_depth(view) / 2;
    return fabsf(view_distance(view, box.center) - half_depth) <
           half_depth + box_reach(box, view->back) + margin;
}

static inline bool view_sees(const View *view, Box box)
{
    return view_sees_near(view, box, 0);
}

static inline bool view_sees_ball(const View *view, vec3s center, float radius)
{
    return view->perspective ? view_sees_near(view, (Box){center}, radius)
                             : view_frames(view, center, VEC2(radius, radius));
}
