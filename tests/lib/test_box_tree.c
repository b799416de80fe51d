// The bounding volume hierarchy, against a plain scan.
#include "test.h"

#include "math/random.h"
#include "space/box_pairs.h"

#include <stdlib.h>

enum { MOST = 700 };

// Clusters of very different scales, and some boxes in exactly one place.
static Box random_box(Random *random, int i)
{
    const float scale = i % 50 == 0 ? 1e6f : i % 3 ? 50 : 0.01f;
    const vec3s center = random_vec3(random, scale);
    return (Box){i % 11 ? center : VEC3(1, 2, 3), glms_vec3_abs(random_vec3(random, scale / 5))};
}

TEST(it_finds_and_hits_what_a_plain_scan_does)
{
    BoxTree tree = {0};
    int total = 0;
    for (uint32_t seed = 0; seed < 30; seed++) {
        Random random = {seed};
        const int count = seed < 8 ? (int)seed : random_int(&random, 8, MOST);
        Box boxes[MOST];
        box_tree_clear(&tree);
        for (int i = 0; i < count; i++) {
            boxes[i] = random_box(&random, i);
            box_tree_add(&tree, boxes[i], i, 1U << i % 3);
        }
        box_tree_build(&tree);
        for (int query = 0; query < 60; query++) {
            const Box area = random_box(&random, query);
            vec3s motion = random_vec3(&random, 80);
            motion.raw[query % 3] *= (float)(query % 2);
            const uint32_t layers = (uint32_t)random_int(&random, 1, 7);
            int found[MOST] = {0};
            int hit[MOST] = {0};
            TreeSearch search;
            box_tree_find(&search, &tree, area, layers);
            for (int id; box_tree_next(&search, &id); total++) {
                found[id]++;
            }
            box_tree_cast(&search, &tree, area, motion, layers);
            for (int id; box_tree_next_hit(&search, 0.75f, &id); total++) {
                hit[id]++;
            }
            for (int i = 0; i < count; i++) {
                const bool wanted = layers & 1U << i % 3;
                assert_int_equal(found[i], wanted && box_overlaps(area, boxes[i]));
                assert_int_equal(hit[i], wanted && box_cast(area, motion, boxes[i]) < 0.75f);
            }
        }
    }
    assert_true(total > 10000);
    box_tree_free(&tree);
}

static int fill_tree(BoxTree *tree, Box *boxes, Random *random, int most)
{
    const int count = random_int(random, 0, most);
    box_tree_clear(tree);
    for (int i = 0; i < count; i++) {
        boxes[i] = random_box(random, i);
        box_tree_add(tree, boxes[i], i, 1);
    }
    box_tree_build(tree);
    return count;
}

TEST(the_pairs_in_one_tree_and_between_two_are_those_of_a_plain_scan)
{
    enum { FEW = 150 };
    BoxTree trees[2] = {0};
    BoxPairs pairs = {0};
    int total = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        Box boxes[2][FEW];
        const int other = (int)seed % 2;
        int counts[2];
        counts[0] = fill_tree(&trees[0], boxes[0], &random, seed % 3 ? FEW : 3);
        counts[1] = fill_tree(&trees[1], boxes[1], &random, seed % 5 ? FEW : 3);
        assert_true(other ? box_pairs_between(&pairs, &trees[0], &trees[1], FEW * FEW)
                          : box_pairs_find(&pairs, &trees[0], FEW * FEW));
        uint8_t found[FEW][FEW] = {0};
        for (int i = 0; i < pairs.list_count; i++, total++) {
            found[pairs.list[i].a][pairs.list[i].b]++;
            found[pairs.list[i].b][pairs.list[i].a] += !other;
        }
        for (int a = 0; a < counts[0]; a++) {
            for (int b = 0; b < counts[other]; b++) {
                assert_int_equal(found[a][b],
                                 (other || a != b) && box_overlaps(boxes[0][a], boxes[other][b]));
            }
        }
        const int too_few = pairs.list_count - 1;
        assert_false(other ? box_pairs_between(&pairs, &trees[0], &trees[1], too_few)
                           : box_pairs_find(&pairs, &trees[0], too_few));
    }
    assert_true(total > 5000);
    free(pairs.list);
    box_tree_free(&trees[0]);
    box_tree_free(&trees[1]);
}

TEST(boxes_that_are_not_numbers_spoil_no_search)
{
    BoxTree tree = {0};
    const float odd[] = {NAN, INFINITY, -INFINITY, 3e38f};
    for (int i = 0; i < COUNT(odd); i++) {
        box_tree_add(&tree, (Box){{odd[i], 0, 0}, {1, 1, 1}}, 0, 1);
        box_tree_add(&tree, (Box){{0}, {odd[i], 1, 1}}, 0, 1);
    }
    for (int i = 0; i < 250; i++) { // Each is twice as far as the last, which makes a deep tree.
        box_tree_add(&tree, (Box){{ldexpf(1, i - 150), 5, 0}, {0, 1, 1}}, 1, 4);
    }
    box_tree_add(&tree, (Box){{0}, {1, 1, 1}}, 7, 2);
    box_tree_build(&tree);
    TreeSearch search;
    int id;
    box_tree_find(&search, &tree, (Box){{NAN, 0, 0}, {1, 1, 1}}, 7);
    assert_false(box_tree_next(&search, &id));
    box_tree_find(&search, &tree, (Box){{0}, {1, 1, 1}}, 2);
    assert_true(box_tree_next(&search, &id) && id == 7 && !box_tree_next(&search, &id));
    box_tree_find(&search, &tree, (Box){{0}, glms_vec3_broadcast(INFINITY)}, 4);
    int count = 0;
    while (box_tree_next(&search, &id)) {
        count++;
    }
    assert_int_equal(count, 250);
    box_tree_free(&tree);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_and_hits_what_a_plain_scan_does),
        cmocka_unit_test(the_pairs_in_one_tree_and_between_two_are_those_of_a_plain_scan),
        cmocka_unit_test(boxes_that_are_not_numbers_spoil_no_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
