// Axis-aligned bounding boxes.
#pragma once

#include "math/vec.h"

typedef struct {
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

static inline Box box_around(Box a, Box b)
{
    const vec3s low =
        glms_vec3_minv(glms_vec3_sub(a.center, a.half), glms_vec3_sub(b.center, b.half));
    const vec3s high =
        glms_vec3_maxv(glms_vec3_add(a.center, a.half), glms_vec3_add(b.center, b.half));
    return (Box){glms_vec3_center(low, high), glms_vec3_scale(glms_vec3_sub(high, low), 0.5f)};
}
