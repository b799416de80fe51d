#include "obj/polygon.h"

#include "base/memory.h"
#include "base/sort.h"
#include "math/ear_clip.h"
#include "obj/obj.h"

#include <stdlib.h>

_Static_assert((int)OBJ_MAX_CORNERS <= MAX_POLYGON_POINTS, "raise MAX_POLYGON_POINTS");

// Twice the triangle's area, along its normal.
static vec3s area_of(vec3s a, vec3s b, vec3s c)
{
    return glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
}

vec3s polygon_normal(const Vertex *corners, int count)
{
    vec3s sum = {0};
    for (int i = 2; i < count; i++) {
        sum = glms_vec3_add(
            sum, area_of(corners[0].position, corners[i - 1].position, corners[i].position));
    }
    const float largest = glms_vec3_max(glms_vec3_abs(sum));
    return largest > 0 ? glms_vec3_divs(sum, largest) : sum; // Safe to square, at any scale.
}

void polygon_triangulate(const Vertex *corners, int count, uint32_t *indices)
{
    // It is seen along the axis that it faces most.
    const vec3s normal = polygon_normal(corners, count);
    int axis = 0;
    for (int i = 1; i < 3; i++) {
        axis = fabsf(normal.raw[i]) > fabsf(normal.raw[axis]) ? i : axis;
    }
    vec4s *points = memory_new((size_t)count * sizeof *points);
    for (int i = 0; i < count; i++) {
        const vec3s at = corners[i].position;
        points[i] = (vec4s){at.raw[(axis + 1) % 3], at.raw[(axis + 2) % 3], 0, 1};
    }
    ear_clip(points, count, normal.raw[axis] > 0 ? 1 : -1, (int *)indices);
    free(points);
}

vec3s smooth_weigh(const Vertex *polygon, int count, int index, vec3s normal)
{
    const vec3s at = polygon[index].position;
    const vec3s before = glms_vec3_sub(polygon[(index + count - 1) % count].position, at);
    const vec3s after = glms_vec3_sub(polygon[(index + 1) % count].position, at);
    const float angle =
        atan2f(glms_vec3_norm(glms_vec3_cross(before, after)), glms_vec3_dot(before, after));
    const float length = glms_vec3_norm(normal);
    return isnormal(length) ? glms_vec3_scale(normal, angle / length) : VEC3(0);
}

void smooth_normals(SmoothCorner *corners, int count, Vertex *vertices)
{
    SortBuffers sort = {0};
    for (int i = 0; i < count; i++) {
        sort_add_key(&sort, (uint64_t)corners[i].group << 32 | (uint32_t)corners[i].position);
    }
    sort_in_place(&sort, corners, sizeof *corners);
    sort_buffers_free(&sort);
    for (int first = 0, end = 0; first < count; first = end) {
        vec3s sum = {0};
        for (; end < count && corners[end].group == corners[first].group &&
               corners[end].position == corners[first].position;
             end++) {
            sum = glms_vec3_add(sum, corners[end].normal);
        }
        // Faces that lie back to back cancel out, and keep their own normals.
        for (int i = first; i < end && glms_vec3_norm2(sum) > 1e-6f; i++) {
            vertex_set_normal(&vertices[corners[i].vertex], sum);
        }
    }
}
