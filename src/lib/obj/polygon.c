#include "obj/polygon.h"

#include "base/memory.h"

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
