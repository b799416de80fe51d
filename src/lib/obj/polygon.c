#include "obj/polygon.h"

#include "base/memory.h"
#include "base/sort.h"

#include <stdlib.h>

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

// Whether the corner after `first` sticks out, with no other corner in the triangle that it makes.
static bool is_ear(const Vertex *corners, const int *next, int first, vec3s normal)
{
    const int last = next[next[first]];
    const vec3s ear[] = {corners[first].position, corners[next[first]].position,
                         corners[last].position};
    if (glms_vec3_dot(area_of(ear[0], ear[1], ear[2]), normal) < 0) {
        return false;
    }
    for (int other = next[last]; other != first; other = next[other]) {
        const vec3s point = corners[other].position;
        bool inside = true;
        for (int i = 0; i < 3 && inside; i++) {
            inside = !glms_vec3_eqv(point, ear[i]) &&
                     glms_vec3_dot(area_of(ear[i], ear[(i + 1) % 3], point), normal) >= 0;
        }
        if (inside) {
            return false;
        }
    }
    return true;
}

void polygon_triangulate(const Vertex *corners, int count, uint32_t *indices)
{
    const vec3s normal = polygon_normal(corners, count);
    int *next = memory_new((size_t)count * sizeof *next);
    for (int i = 0; i < count; i++) {
        next[i] = (i + 1) % count;
    }
    // A polygon that crosses itself may have no ear. When the tries run out, the rest is a fan.
    int tries_left = 16 * count;
    for (int first = 0, left = count; left >= 3;) {
        if (left > 3 && tries_left > 0 && !is_ear(corners, next, first, normal)) {
            tries_left--;
            first = next[first];
            continue;
        }
        *indices++ = (uint32_t)first;
        *indices++ = (uint32_t)next[first];
        next[first] = next[next[first]];
        *indices++ = (uint32_t)next[first];
        left--;
    }
    free(next);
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
