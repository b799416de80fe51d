#include "physics/convex.h"

#define SKIN_SHARE 0.004f // Of a shape's thickness.
#define ROUNDING 5e-7f    // Four units in the last place of a float, relative to its value.

Convex convex_capsule(vec3s from, vec3s to, float radius)
{
    Convex capsule = convex_sphere(glms_vec3_center(from, to), radius);
    capsule.half.y = glms_vec3_distance(from, to) / 2;
    if (capsule.half.y > 0) {
        capsule.axes[1] = vec3_direction(glms_vec3_sub(to, from));
        capsule.axes[0] = vec3_square_to(capsule.axes[1]);
        capsule.axes[2] = glms_vec3_cross(capsule.axes[0], capsule.axes[1]);
        capsule.turned = true;
    }
    return capsule;
}

Convex convex_triangle(vec3s a, vec3s b, vec3s c)
{
    return (Convex){a, .axes = {{0}, glms_vec3_sub(b, a), glms_vec3_sub(c, a)},
                    .kind = CONVEX_TRIANGLE, .turned = true};
}

Convex convex_hull(vec3s center, const Hull *hull)
{
    Convex shape = convex_box((Box){center});
    shape.kind = CONVEX_HULL;
    shape.hull = hull;
    return shape;
}

Convex convex_turned(Convex shape, versors rotation)
{
    const mat4s matrix = matrix_from(VEC3(0), rotation, VEC3(1, 1, 1));
    const Convex turn = {
        .axes = {matrix_column(&matrix, 0), matrix_column(&matrix, 1), matrix_column(&matrix, 2)}};
    for (int i = 0; i < 3; i++) {
        shape.axes[i] = convex_to_world(&turn, shape.axes[i]);
    }
    shape.turned |= rotation.x != 0 || rotation.y != 0 || rotation.z != 0;
    return shape;
}

vec2s convex_reach(const Convex *shape, vec3s direction)
{
    const vec3s own = convex_to_own(shape, direction);
    if (shape->kind == CONVEX_TRIANGLE) {
        return VEC2(-glms_vec3_min(own), glms_vec3_max(own));
    }
    vec2s reach = glms_vec2_fill(box_reach((Box){.half = shape->half}, own) + shape->radius);
    for (int i = 0; shape->kind == CONVEX_HULL && i < shape->hull->points_count; i++) {
        const float along = glms_vec3_dot(shape->hull->points[i], own);
        reach = VEC2(MAX(reach.x, -along), MAX(reach.y, along));
    }
    return reach;
}

Box convex_bounds_of_corners(const Convex *shape)
{
    const vec2s x = convex_reach(shape, VEC3(1, 0, 0));
    const vec2s y = convex_reach(shape, VEC3(0, 1, 0));
    const vec2s z = shape->flat ? VEC2(0.5f, 0.5f) : convex_reach(shape, VEC3(0, 0, 1));
    return (Box){vec3_along(shape->center, VEC3(x.y - x.x, y.y - y.x, z.y - z.x), 0.5f),
                 {(x.x + x.y) / 2, (y.x + y.y) / 2, (z.x + z.y) / 2}};
}

float convex_thickness(const Convex *shape)
{
    const vec3s half = shape->half;
    return shape->kind == CONVEX_HULL  ? shape->hull->thickness
           : shape->kind != CONVEX_BOX ? shape->radius
           : shape->flat               ? MIN(half.x, half.y)
                                       : glms_vec3_min(half);
}

float convex_skin(const Convex *shape)
{
    const float farthest = glms_vec3_max(glms_vec3_abs(shape->center));
    return SKIN_SHARE * convex_thickness(shape) + ROUNDING * farthest;
}

int convex_edge_count(const Convex *shape, bool flat)
{
    switch (shape->kind) {
    case CONVEX_BOX:
        return flat ? 4 : 12;
    case CONVEX_SEGMENT:
        return 1;
    case CONVEX_TRIANGLE:
        return 3;
    default:
        return shape->hull->edges_count;
    }
}

void convex_edge(const Convex *shape, int index, bool flat, vec3s ends[2])
{
    for (int end = 0; end < 2; end++) {
        vec3s own = shape->half;
        if (shape->kind == CONVEX_HULL) {
            own = shape->hull->points[shape->hull->edges[index].ends[end]];
        } else if (shape->kind == CONVEX_TRIANGLE) {
            own = VEC3(0);
            own.raw[(index + end) % 3] = 1;
        } else if (shape->kind == CONVEX_SEGMENT) {
            own.y *= end ? 1 : -1;
        } else { // The first four go round the front, and the next four round the back.
            const int corner = (index < 8 ? index + end : index) % 4;
            own.x *= corner == 1 || corner == 2 ? 1 : -1;
            own.y *= corner >= 2 ? 1 : -1;
            const bool is_front = index < 8 ? index < 4 : end == 1;
            own.z = flat ? 0 : is_front ? own.z : -own.z;
        }
        ends[end] = convex_to_world(shape, own);
        ends[end].z = flat ? 0 : ends[end].z;
    }
}

static int box_face(const Convex *box, vec3s direction, bool flat, vec3s *corners, vec3s *normal)
{
    const vec3s own = convex_to_own(box, direction);
    const vec3s size = glms_vec3_abs(own);
    const int axis = !flat && size.z > MAX(size.x, size.y) ? 2 : size.y > size.x;
    *normal = glms_vec3_scale(box->axes[axis], own.raw[axis] < 0 ? -1 : 1);
    const vec3s middle = glms_vec3_scale(*normal, box->half.raw[axis]);
    const int u = flat ? !axis : (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    corners[0] = vec3_along(middle, box->axes[u], -box->half.raw[u]);
    corners[1] = vec3_along(middle, box->axes[u], box->half.raw[u]);
    if (flat) {
        corners[0].z = corners[1].z = 0;
        return 2;
    }
    for (int i = 0; i < 2; i++) {
        corners[3 - i] = vec3_along(corners[i], box->axes[v], box->half.raw[v]);
        corners[i] = vec3_along(corners[i], box->axes[v], -box->half.raw[v]);
    }
    return 4;
}

// Of the edges at the farthest corner, the one that is most nearly square to the direction.
static int leading_edge(const Convex *shape, vec3s direction, bool flat, vec3s *corners,
                        vec3s *normal)
{
    vec2s best = {-INFINITY, 0};
    for (int i = convex_edge_count(shape, flat) - 1; i >= 0; i--) {
        vec3s ends[2];
        convex_edge(shape, i, flat, ends);
        const vec3s along = vec3_direction(glms_vec3_sub(ends[1], ends[0]));
        const vec3s square = vec3_along(direction, along, -glms_vec3_dot(direction, along));
        const vec2s score = {
            fmaxf(glms_vec3_dot(ends[0], direction), glms_vec3_dot(ends[1], direction)),
            glms_vec3_norm2(square)};
        if (!(score.x < best.x) && (score.x != best.x || score.y > best.y)) {
            best = score;
            corners[0] = ends[0];
            corners[1] = ends[1];
            *normal = vec3_direction(square);
        }
    }
    return glms_vec3_eqv(corners[0], corners[1]) ? 1 : 2;
}

// Of the faces at the farthest corner or edge, the one that looks most nearly along the direction.
static int hull_face(const Convex *shape, vec3s direction, vec3s *corners, vec3s *normal)
{
    const Hull *hull = shape->hull;
    const vec3s own = convex_to_own(shape, direction);
    const float farthest = convex_reach(shape, direction).y - SKIN_SHARE * hull->thickness;
    const HullFace *face = hull->faces;
    float best = -INFINITY;
    for (int i = 0; i < hull->faces_count; i++) {
        int leading = 0;
        for (int k = 0; k < hull->faces[i].count; k++) {
            leading +=
                glms_vec3_dot(hull->points[hull->loops[hull->faces[i].first + k]], own) >= farthest;
        }
        const float score =
            (float)(2 * MIN(leading, 2)) + glms_vec3_dot(hull->faces[i].normal, own);
        face = score > best ? &hull->faces[i] : face;
        best = MAX(score, best);
    }
    for (int i = 0; i < face->count; i++) {
        corners[i] = convex_to_world(shape, hull->points[hull->loops[face->first + i]]);
    }
    *normal = convex_to_world(shape, face->normal);
    return face->count;
}

int convex_face(const Convex *shape, vec3s direction, bool flat, vec3s corners[MAX_HULL_POINTS],
                vec3s *normal)
{
    if (shape->kind == CONVEX_BOX) {
        return box_face(shape, direction, flat, corners, normal);
    }
    if (flat || shape->kind == CONVEX_SEGMENT) {
        return leading_edge(shape, direction, flat, corners, normal);
    }
    if (shape->kind == CONVEX_HULL) {
        return hull_face(shape, direction, corners, normal);
    }
    for (int i = 0; i < 3; i++) {
        corners[i] = shape->axes[i];
    }
    *normal = vec3_direction(glms_vec3_cross(shape->axes[1], shape->axes[2]));
    *normal = glms_vec3_scale(*normal, glms_vec3_dot(*normal, direction) < 0 ? -1 : 1);
    return 3;
}
