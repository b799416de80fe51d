// cglm's vectors, quaternions and matrices, and the few helpers that it lacks. Y is up, a model
// faces +Z, and angles are in radians unless a name says degrees.
#pragma once

#include "base/common.h"

#include <cglm/struct/mat4.h>
#include <cglm/struct/quat.h>
#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/struct/vec4.h>
#include <math.h>

#define VEC2(...) ((vec2s){__VA_ARGS__})
#define VEC3(...) ((vec3s){__VA_ARGS__})

// The point `distance` times `direction` away from `from`.
static inline vec3s vec3_along(vec3s from, vec3s direction, float distance)
{
    return glms_vec3_add(from, glms_vec3_scale(direction, distance));
}

// The horizontal direction from one point to another: of length 1, or zero if there is none.
static inline vec3s level_direction(vec3s from, vec3s to)
{
    return glms_vec3_normalize(VEC3(to.x - from.x, 0, to.z - from.z));
}

static inline float level_distance(vec3s from, vec3s to)
{
    return glms_vec3_norm(VEC3(to.x - from.x, 0, to.z - from.z));
}

// A horizontal direction, turned about Y.
static inline vec3s level_turn(vec3s direction, float angle)
{
    const float s = sinf(angle);
    const float c = cosf(angle);
    return VEC3(direction.x * c + direction.z * s, 0, direction.z * c - direction.x * s);
}

// Rolls about Z, then pitches about X, then yaws about Y.
static inline versors rotation_degrees(float pitch, float yaw, float roll)
{
    const float half = GLM_PIf / 360;
    const versors x = {sinf(pitch * half), 0, 0, cosf(pitch * half)};
    const versors y = {0, sinf(yaw * half), 0, cosf(yaw * half)};
    const versors z = {0, 0, sinf(roll * half), cosf(roll * half)};
    return glms_quat_mul(y, glms_quat_mul(x, z));
}

// The upright rotation that turns +Z toward `direction`.
static inline versors rotation_facing(vec3s direction)
{
    const float half = atan2f(direction.x, direction.z) / 2;
    return (versors){0, sinf(half), 0, cosf(half)};
}

// Interpolates along the shorter arc.
static inline versors rotation_mix(versors from, versors to, float amount)
{
    const float weight = glms_quat_dot(from, to) < 0 ? -amount : amount;
    versors mixed;
    for (int i = 0; i < 4; i++) {
        mixed.raw[i] = from.raw[i] * (1 - amount) + to.raw[i] * weight;
    }
    return glms_quat_normalize(mixed);
}

// Scales, then turns, then moves.
static inline mat4s matrix_from(vec3s position, versors rotation, vec3s scale)
{
    const float x = rotation.x, y = rotation.y, z = rotation.z, w = rotation.w;
    const vec3s s = scale;
    // clang-format off
    return (mat4s){
        s.x * (1 - 2 * (y * y + z * z)), s.x * 2 * (x * y + z * w), s.x * 2 * (x * z - y * w), 0,
        s.y * 2 * (x * y - z * w), s.y * (1 - 2 * (x * x + z * z)), s.y * 2 * (y * z + x * w), 0,
        s.z * 2 * (x * z + y * w), s.z * 2 * (y * z - x * w), s.z * (1 - 2 * (x * x + y * y)), 0,
        position.x, position.y, position.z, 1,
    };
    // clang-format on
}

// parent * child, where the child's last row is 0, 0, 0, 1, which saves a quarter of the work.
ALWAYS_INLINE mat4s matrix_under(const mat4s *parent, mat4s child)
{
    mat4s product;
    for (int i = 0; i < 4; i++) {
        product.col[i] = glms_vec4_scale(parent->col[0], child.raw[i][0]);
        product.col[i] =
            glms_vec4_add(product.col[i], glms_vec4_scale(parent->col[1], child.raw[i][1]));
        product.col[i] =
            glms_vec4_add(product.col[i], glms_vec4_scale(parent->col[2], child.raw[i][2]));
    }
    product.col[3] = glms_vec4_add(product.col[3], parent->col[3]);
    return product;
}

// Columns 0 to 2 are an entity's own X, Y and Z axes, and column 3 is its position.
static inline vec3s matrix_column(const mat4s *matrix, int column)
{
    return VEC3(matrix->raw[column][0], matrix->raw[column][1], matrix->raw[column][2]);
}
