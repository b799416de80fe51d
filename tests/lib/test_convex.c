// Hulls, gaps, casts and manifolds of random shapes, against brute force.
#include "test.h"

#include "math/random.h"
#include "physics/manifold.h"

enum { KINDS = 6, TRIALS = 12 * KINDS * KINDS };

static Random chance;

static vec3s random_way(float length, bool flat)
{
    vec3s way = random_vec3(&chance, length);
    way.z = flat ? 0 : way.z;
    return way;
}

static Convex random_shape(int kind, bool flat, Hull *hull)
{
    const vec3s at = random_way(1.6f, flat);
    const vec3s angles = random_vec3(&chance, 180);
    const versors turn = rotation_degrees(flat ? 0 : angles.x, flat ? 0 : angles.y, angles.z);
    const vec3s half = glms_vec3_adds(random_vec3(&chance, 0.4f), 0.6f);
    vec3s points[10];
    vec2s outline[COUNT(points)];
    for (int i = 0; i < COUNT(points); i++) {
        points[i] = random_way(1, flat);
        outline[i] = glms_vec2(points[i]);
    }
    assert_true(flat ? hull_build_flat(hull, outline, 6) : hull_build(hull, points, COUNT(points)));
    const Convex shapes[KINDS] = {
        convex_box((Box){at, half}),
        convex_turned(convex_box((Box){at, half}), turn),
        convex_sphere(at, half.x),
        convex_capsule(at, glms_vec3_add(at, points[0]), half.x / 2),
        convex_triangle(at, vec3_along(at, points[0], 2), vec3_along(at, points[1], 2)),
        convex_turned(convex_hull(at, hull), turn),
    };
    return flat ? convex_flat(shapes[kind]) : shapes[kind];
}

// The widest separation, by trying many directions and then climbing.
static float searched_gap(const Convex *a, const Convex *b)
{
    float best = -INFINITY;
    vec3s normal = {0};
    for (int i = 0; i < 1500; i++) {
        const float spread = i < 500 ? 100 : powf(0.993f, (float)(i - 500));
        const vec3s tried = vec3_direction(glms_vec3_add(normal, random_way(spread, a->flat)));
        const float separation = convex_separation(a, b, tried);
        normal = separation > best ? tried : normal;
        best = fmaxf(separation, best);
    }
    return best;
}

static float distance_to(const Convex *shape, vec3s point)
{
    const Convex dot = convex_sphere(point, 0);
    return convex_gap(&dot, shape, INFINITY).distance;
}

#define EACH_PAIR(a, b, flat)                                                                  \
    Hull hulls[2];                                                                             \
    Convex a, b;                                                                               \
    chance = (Random){1};                                                                      \
    for (int trial = 0, flat = 0;                                                              \
         flat = trial / (KINDS * KINDS) % 2, a = random_shape(trial % KINDS, flat, &hulls[0]), \
             b = random_shape(trial / KINDS % KINDS, flat, &hulls[1]), trial < TRIALS;         \
         trial++)

TEST(no_direction_parts_two_shapes_more_than_the_gap_does)
{
    int overlaps = 0;
    EACH_PAIR(a, b, flat)
    {
        const Gap gap = convex_gap(&a, &b, INFINITY);
        const float searched = searched_gap(&a, &b);
        assert_near(convex_separation(&a, &b, gap.normal), gap.distance, 1e-5);
        assert_near(glms_vec3_norm(gap.normal), 1, 1e-5);
        if (searched < 0 || a.radius > 0 || b.radius > 0) {
            assert_true(gap.distance > searched - 1e-4f);
        } else {
            assert_true(gap.distance > 0);
        }
        overlaps += gap.distance < 0;
    }
    assert_in_range(overlaps, TRIALS / 8, TRIALS / 2);
}

TEST(a_cast_and_a_ray_stop_where_small_steps_first_overlap)
{
    enum { STEPS = 150 };
    int hits = 0;
    EACH_PAIR(a, b, flat)
    {
        const vec3s motion =
            vec3_along(random_way(1.5f, flat), glms_vec3_sub(b.center, a.center), 2);
        const Meeting met = convex_cast(&a, motion, &b, 1e-5f);
        const Meeting ray = convex_ray(a.center, motion, &b);
        assert_int_equal(met.inside, convex_gap(&a, &b, 0).distance < 0);
        assert_int_equal(ray.inside, distance_to(&b, a.center) < 0);
        Convex moved = a;
        for (int i = 0; i <= STEPS; i++) {
            const float share = (float)i / STEPS;
            moved.center = vec3_along(a.center, motion, share);
            assert_true(share >= met.share || convex_gap(&moved, &b, 0).distance > -1e-4f);
            assert_true(share >= ray.share || distance_to(&b, moved.center) > -1e-4f);
        }
        if (met.share <= 1 && !met.inside) {
            moved.center = vec3_along(a.center, motion, met.share);
            assert_near(convex_gap(&moved, &b, INFINITY).distance, 0, 1e-4);
            assert_near(convex_separation(&moved, &b, met.normal), 0, 1e-4);
            const vec3s point = convex_contact_point(&moved, &b, met.normal);
            assert_true(distance_to(&moved, point) < 0.01f && distance_to(&b, point) < 0.01f);
            hits++;
        }
        if (ray.share <= 1 && !ray.inside) {
            assert_near(distance_to(&b, vec3_along(a.center, motion, ray.share)), 0, 1e-4);
            assert_true(glms_vec3_dot(ray.normal, motion) < 0);
        }
    }
    assert_true(hits > TRIALS / 3);
}

TEST(a_cast_that_sinks_slowly_along_a_floor_hits_only_the_tile_that_it_reaches)
{
    const Convex crate = convex_box((Box){{0, 0.5f, 0}, {0.5f, 0.5f, 0.5f}});
    const Convex near = convex_box((Box){{3, -0.5f, 0}, {0.5f, 0.5f, 0.5f}});
    const Convex beside = convex_box((Box){{3, -0.5f, 5}, {0.5f, 0.5f, 0.5f}});
    assert_near(convex_cast(&crate, VEC3(10, -0.03f, 0), &near, 0.01f).share, 0.2, 1e-4);
    assert_true(convex_cast(&crate, VEC3(10, -0.03f, 7), &beside, 0.02f).share == INFINITY);
}

TEST(a_ray_passes_a_triangle_only_outside_its_edges)
{
    chance = (Random){2};
    const Convex halves[] = {convex_triangle(VEC3(0), VEC3(9, 0, 0), VEC3(9, 0, 9)),
                             convex_triangle(VEC3(0), VEC3(9, 0, 9), VEC3(0, 0, 9))};
    for (int i = 0; i < 2000; i++) {
        vec3s target = glms_vec3_adds(random_vec3(&chance, 6), 4.5f);
        target = VEC3(target.x, 0, i % 2 ? target.x : target.z); // Half are on the seam.
        const vec3s way = glms_vec3_add(random_vec3(&chance, 20), VEC3(0, i % 3 ? 22 : -22, 0));
        const vec3s from = glms_vec3_sub(target, way);
        const float share = fminf(convex_ray(from, glms_vec3_scale(way, 2), &halves[0]).share,
                                  convex_ray(from, glms_vec3_scale(way, 2), &halves[1]).share);
        const float outside = fmaxf(fabsf(target.x - 4.5f), fabsf(target.z - 4.5f)) - 4.5f;
        assert_true(outside > 0.01f ? share == INFINITY
                                    : outside > 0 || fabsf(share - 0.5f) < 1e-4f);
    }
}

TEST(a_box_on_a_box_touches_at_the_corners_of_their_overlap)
{
    const Convex floor = convex_box((Box){{0, -1, 0}, {2, 1, 2}});
    const Convex crate = convex_box((Box){{2, 0.49f, 0}, {0.5f, 0.5f, 0.5f}});
    const Manifold manifold = convex_manifold(&crate, &floor, convex_gap(&crate, &floor, 0), 0);
    assert_int_equal(manifold.count, 4);
    for (int i = 0; i < 4; i++) {
        assert_near(manifold.points[i].distance, -0.01, 1e-6);
        assert_near(fabsf(manifold.points[i].at.x + 0.25f), 0.25, 1e-6);
        assert_near(fabsf(manifold.points[i].at.z), 0.5, 1e-6);
    }
    const Convex log = convex_capsule(VEC3(-1, 0.2f, 0), VEC3(5, 0.2f, 0), 0.2f);
    assert_int_equal(convex_manifold(&log, &floor, convex_gap(&log, &floor, 1), 0.01f).count, 2);
}

TEST(a_hull_holds_its_points_and_joins_triangles_in_one_plane)
{
    chance = (Random){3};
    Hull hull;
    vec3s points[1000];
    for (int trial = 0; trial < 60; trial++) {
        const int count = trial < 40 ? 4 + trial / 2 : COUNT(points);
        for (int i = 0; i < count; i++) {
            points[i] = random_vec3(&chance, 3);
            // As voxels are: many in a plane.
            for (int k = 0; k < 3 && trial % 2 && count > 8; k++) {
                points[i].raw[k] = roundf(points[i].raw[k]);
            }
        }
        assert_true(hull_build(&hull, points, count));
        const Convex shape = convex_hull(hull.middle, &hull);
        for (int i = 0; i < count; i++) {
            assert_true(distance_to(&shape, points[i]) <
                        (hull.points_count < MAX_HULL_POINTS ? 2e-3f : 0.5f));
        }
        // Euler's formula.
        assert_true(hull.points_count + hull.faces_count - hull.edges_count >= 2);
    }
    for (int i = 0; i < COUNT(points); i++) {
        points[i] = VEC3((float)(i * 7 % 10), (float)(i / 10 % 10), floorf((float)i / 100));
    }
    assert_true(hull_build(&hull, points + 5, COUNT(points) - 5));
    assert_true(hull_build(&hull, points, COUNT(points)));
    assert_int_equal(hull.faces_count, 6);
    assert_int_equal(hull.edges_count, 12);
    assert_near(hull.thickness, 4.5, 1e-5);
}

TEST(points_that_are_nearly_in_line_make_a_convex_hull)
{
    chance = (Random){4};
    for (int trial = 0; trial < 200; trial++) {
        const vec3s angles = random_vec3(&chance, 180);
        const float bevel = powf(10, random_float(&chance, -4, -1));
        vec3s points[60];
        for (int i = 0; i < COUNT(points); i++) {
            for (int k = 0; k < 3; k++) {
                points[i].raw[k] = (float)random_int(&chance, 0, 2);
                points[i].raw[k] += bevel * (float)random_int(&chance, -1, 1);
            }
            points[i] =
                glms_quat_rotatev(rotation_degrees(angles.x, angles.y, angles.z), points[i]);
        }
        Hull hull;
        assert_true(hull_build(&hull, points, COUNT(points)));
        for (int i = 0; i < hull.faces_count * hull.points_count; i++) {
            const HullFace *face = &hull.faces[i / hull.points_count];
            assert_true(glms_vec3_dot(face->normal, hull.points[i % hull.points_count]) <
                        face->distance + 0.03f);
        }
    }
}

TEST(points_with_no_volume_make_no_hull)
{
    Hull hull;
    assert_false(hull_build(&hull, (vec3s[]){{0}, {1}, {0, 1}, {1, 1}}, 4));
    assert_false(hull_build(&hull, (vec3s[]){{NAN}, {1}, {0, 1}, {0, 0, 1}}, 4));
    assert_false(hull_build(&hull, (vec3s[]){{1}, {1}, {1}, {1}}, 4));
    assert_false(hull_build_flat(&hull, (vec2s[]){{0}, {1, 1}, {2, 2}}, 3));
    assert_false(hull_build_flat(&hull, (vec2s[]){{NAN, NAN}, {1, 1}, {2, 0}}, 3));
    assert_false(hull_build_flat(&hull, (vec2s[]){{0}}, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_direction_parts_two_shapes_more_than_the_gap_does),
        cmocka_unit_test(a_cast_and_a_ray_stop_where_small_steps_first_overlap),
        cmocka_unit_test(a_cast_that_sinks_slowly_along_a_floor_hits_only_the_tile_that_it_reaches),
        cmocka_unit_test(a_ray_passes_a_triangle_only_outside_its_edges),
        cmocka_unit_test(a_box_on_a_box_touches_at_the_corners_of_their_overlap),
        cmocka_unit_test(a_hull_holds_its_points_and_joins_triangles_in_one_plane),
        cmocka_unit_test(points_that_are_nearly_in_line_make_a_convex_hull),
        cmocka_unit_test(points_with_no_volume_make_no_hull),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
