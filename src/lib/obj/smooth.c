#include "obj/smooth.h"

#include "base/sort.h"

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
