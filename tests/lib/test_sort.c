// The stable sort, on both sides of the count at which it changes its method.
#include "test.h"

#include "base/sort.h"
#include "math/random.h"

typedef struct {
    uint64_t key;
    int added;
} Card;

TEST(items_come_in_order_of_key_and_equal_ones_keep_their_order)
{
    static Card cards[1000];
    const int counts[] = {1000, 0, 1, 2, 48, 49, 300};
    const uint64_t steps[] = {0, 1, 0x1f0, 0x0123456789abcdefU, 1ULL << 58};
    SortBuffers buffers = {0};
    for (int round = 0; round < COUNT(counts) * COUNT(steps); round++) {
        Random random = {(uint32_t)round};
        const int count = counts[round % COUNT(counts)];
        for (int i = 0; i < count; i++) {
            cards[i] =
                (Card){steps[round / COUNT(counts)] * (uint64_t)random_int(&random, 0, 63), i};
            sort_add_key(&buffers, cards[i].key);
        }
        sort_in_place(&buffers, cards, sizeof(Card));
        for (int i = 1; i < count; i++) {
            assert_true(cards[i - 1].key < cards[i].key ||
                        (cards[i - 1].key == cards[i].key && cards[i - 1].added < cards[i].added));
        }
    }
    sort_buffers_free(&buffers);
}

TEST(the_keys_of_floats_have_the_order_of_the_floats)
{
    const float rising[] = {-INFINITY, -3e30f, -1, -1e-30f, 0, 1e-30f, 1, 1.5f, INFINITY};
    for (int i = 1; i < COUNT(rising); i++) {
        assert_true(sort_key_of_float(rising[i - 1]) < sort_key_of_float(rising[i]));
    }
    assert_int_equal(sort_key_of_float(-0.0f), sort_key_of_float(0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_come_in_order_of_key_and_equal_ones_keep_their_order),
        cmocka_unit_test(the_keys_of_floats_have_the_order_of_the_floats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
