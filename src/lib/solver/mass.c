#include "solver/mass.h"

// A rod much thinner than this share of its length would spin about itself at the least touch.
#define THINNEST 0.02f

static void add_square(vec3s matrix[3], vec3s v, float weight)
{
    for (int i = 0; i < 3; i++) {
        matrix[i] = vec3_along(matrix[i], v, v.raw[i] * weight);
    }
}

static void add_point_mass(MassMoments *moments, vec3s at, float volume)
{
    moments->volume += volume;
    moments->first = vec3_along(moments->first, at, volume);
    add_square(moments->second, at, volume);
}

// A triangle or a tetrahedron, with one corner at `at`, and the others measured from there.
static void add_simplex(MassMoments *moments, vec3s at, const vec3s *others, int count,
                        float volume)
{
    vec3s middle = {0};
    for (int i = 0; i < count; i++) {
        middle = vec3_along(middle, others[i], 1 / (float)(count + 1));
    }
    add_point_mass(moments, glms_vec3_add(at, middle), volume);
    const float weight = volume / (float)((count + 1) * (count + 2));
    add_square(moments->second, middle, weight);
    for (int i = 0; i < count; i++) {
        add_square(moments->second, glms_vec3_sub(others[i], middle), weight);
    }
}

static void add_hull(MassMoments *moments, const Convex *shape, vec3s at)
{
    const Hull *hull = shape->hull;
    for (int i = 0; i < hull->edges_count && shape->flat; i++) {
        vec3s ends[2];
        convex_edge(shape, i, true, ends);
        add_simplex(moments, at, ends, 2, fabsf(glms_vec3_cross(ends[0], ends[1]).z) / 2);
    }
    for (int i = 0; i < hull->faces_count; i++) {
        const uint8_t *loop = &hull->loops[hull->faces[i].first];
        for (int k = 2; k < hull->faces[i].count; k++) {
            const vec3s corners[] = {convex_to_world(shape, hull->points[loop[0]]),
                                     convex_to_world(shape, hull->points[loop[k - 1]]),
                                     convex_to_world(shape, hull->points[loop[k]])};
            add_simplex(moments, at, corners, 3,
                        fabsf(glms_vec3_dot(corners[0], glms_vec3_cross(corners[1], corners[2]))) /
                            6);
        }
    }
}

void mass_add(MassMoments *moments, const Convex *shape, vec3s about)
{
    const vec3s at = glms_vec3_sub(shape->center, about);
    if (shape->kind == CONVEX_HULL) {
        add_hull(moments, shape, at);
        return;
    }
    const vec3s half = shape->half;
    float volume = 4 * half.x * half.y * (shape->flat ? 1 : 2 * half.z);
    // The second moment along each of its axes.
    vec3s spread = glms_vec3_scale(glms_vec3_mul(half, half), volume / 3);
    if (shape->kind == CONVEX_SEGMENT) { // A shaft, and a ball that is split between its ends.
        const float r = shape->radius;
        const float h = half.y;
        const float shaft = shape->flat ? 4 * r * h : 2 * GLM_PIf * r * r * h;
        const float ball = GLM_PIf * r * r * (shape->flat ? 1 : 4 * r / 3);
        const float round = r * r / (shape->flat ? 4.0f : 5.0f);
        const float cap = r * (shape->flat ? 4 / (3 * GLM_PIf) : 0.375f); // To a half's centroid.
        volume = shaft + ball;
        spread = glms_vec3_broadcast(shaft * r * r / (shape->flat ? 3.0f : 4.0f) + ball * round);
        spread.y = shaft * h * h / 3 + ball * (h * h + 2 * h * cap + round);
    }
    add_point_mass(moments, at, volume);
    for (int i = 0; i < (shape->flat ? 2 : 3); i++) {
        add_square(moments->second, shape->axes[i], spread.raw[i]);
    }
}

vec3s mass_center(const MassMoments *moments)
{
    return moments->volume > 0 ? glms_vec3_divs(moments->first, moments->volume) : VEC3(0);
}

void mass_inverse_inertia(const MassMoments *moments, float mass, bool flat, vec3s inverse[3])
{
    vec3s spread[3];
    for (int i = 0; i < 3; i++) {
        spread[i] = glms_vec3_divs(moments->second[i], moments->volume);
        inverse[i] = VEC3(0);
    }
    add_square(spread, mass_center(moments), -1);
    const float trace = spread[0].x + spread[1].y + (flat ? 0 : spread[2].z);
    if (!(trace * mass > 1e-30f)) {
        return; // With no size, it can't turn.
    }
    if (flat) {
        inverse[2].z = 1 / (mass * trace);
        return;
    }
    vec3s inertia[3]; // Over the trace, so that the determinant stays in range.
    for (int i = 0; i < 3; i++) {
        inertia[i] = glms_vec3_divs(spread[i], -trace);
        inertia[i].raw[i] += 1 + THINNEST * THINNEST;
    }
    const float determinant = glms_vec3_dot(inertia[0], glms_vec3_cross(inertia[1], inertia[2]));
    for (int i = 0; i < 3; i++) {
        inverse[i] = glms_vec3_divs(glms_vec3_cross(inertia[(i + 1) % 3], inertia[(i + 2) % 3]),
                                    determinant * trace * mass);
    }
}
