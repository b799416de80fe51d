// EACH and EACH_RUN against the plain loop. CMakeLists.txt builds it for each set of instructions.
// It needs only a World, so that test_query_neon.sh can build it with no library but C's.
#include "test.h"

#include "builder.h"
#include "each_run.h"
#include "query.h"

#undef IS_LARGE_WORLD
#define IS_LARGE_WORLD true // A world this small would skip EACH_AHEAD.

static World the_world;
static World *const world = &the_world;
static Random dice;

static void fill(int count, uint32_t bits)
{
    world_clear(world);
    for (int i = 0; i < count; i++) {
        world->signature[entity_create(world)] = bits;
    }
}

// The plain loop: the first match after `e`, or 0.
static Entity next_match(Entity e, uint32_t mask)
{
    while (++e <= world->last) {
        if (has(world, e, mask)) {
            return e;
        }
    }
    return 0;
}

static void compare_loops(uint32_t mask)
{
    Entity last = 0;
    EACH (world, e, mask) {
        assert_int_equal(e, next_match(last, mask));
        EACH_AHEAD (e, ahead) {
            assert_in_range(ahead, e, ENTITY_SLOTS - 1);
        }
        last = e;
    }
    assert_int_equal(next_match(last, mask), 0);

    last = 0;
    EACH_RUN (world, run, mask) {
        assert_true(run.first < run.end);
        assert_true(last == 0 || run.first > last + 1); // Runs that touch must be one.
        for (size_t e = run.first; e < run.end; e++) {
            assert_int_equal(e, next_match(last, mask));
            last = (Entity)e;
        }
    }
    assert_int_equal(next_match(last, mask), 0);
    assert_int_equal(entity_with(world, mask), next_match(0, mask));
}

TEST(each_bit_of_each_word_counts)
{
    for (int i = 0; i < 64 * 32; i++) {
        uint32_t words[65]; // From the second, so that they aren't aligned.
        memset(words, 0xff, sizeof words);
        words[1 + i / 32] ^= 1U << i % 32;
        assert_int_equal(match_64(words + 1, UINT32_MAX), ~((uint64_t)1 << i / 32));
        assert_int_equal(match_64(words + 1, words[1 + i / 32]), UINT64_MAX);
    }
}

TEST(a_world_may_lie_wherever_malloc_puts_it)
{
    assert_in_range(_Alignof(World), 1, 16);
}

TEST(both_loops_agree_with_the_plain_one_at_every_size_and_density)
{
    const float densities[] = {0, 0.02f, 0.5f, 0.98f, 1};
    for (int count = 0; count <= MAX_ENTITIES; count++) {
        fill(count, 0);
        for (int i = 0; i < COUNT(densities); i++) {
            const uint32_t mask = random_bits(&dice) | 1U << count % 32;
            for (int e = 0; e <= count; e++) { // Slot 0 too, where a failed blueprint may write.
                world->signature[e] = random_bits(&dice);
                world->signature[e] |= random_chance(&dice, densities[i]) ? mask : 0;
            }
            compare_loops(mask);
        }
    }
}

TEST(a_run_may_start_and_end_on_either_side_of_a_block)
{
    const int edges[] = {1, 2, 63, 64, 65, 127, 128, 129, 192, 255, 256};
    for (int i = 0; i < COUNT(edges); i++) {
        for (int j = i + 1; j < COUNT(edges); j++) {
            fill(MAX_ENTITIES, HAS_BELL);
            for (int e = edges[i]; e < edges[j]; e++) {
                world->signature[e] = HAS_TAG;
            }
            compare_loops(HAS_TAG);
            compare_loops(HAS_BELL);
        }
    }
}

TEST(break_continue_and_nesting_work_as_in_a_for_loop)
{
    fill(200, HAS_TAG);
    int pairs = 0;
    EACH (world, a, HAS_TAG) {
        if (a % 2) {
            continue;
        }
        if (a > 100) {
            break;
        }
        EACH (world, b, HAS_TAG) {
            if (b > a) {
                break;
            }
            pairs++;
        }
    }
    assert_int_equal(pairs, 50 * 51); // 2 + 4 + ... + 100

    int visits = 0;
    EACH (world, e, HAS_TAG) {
        visits++;
        if (e == 63) { // The last of its span.
            break;
        }
    }
    assert_int_equal(visits, 63);

    for (Entity e = 40; e <= 200; e += 40) {
        world->signature[e] = 0;
    }
    pairs = 0;
    EACH_RUN (world, a, HAS_TAG) {
        if (a.first == 1) {
            continue;
        }
        EACH_RUN (world, b, HAS_TAG) {
            pairs += (int)(b.end - b.first);
        }
        if (a.first == 81) {
            break;
        }
    }
    assert_int_equal(pairs, 2 * 195);
}

TEST(each_skips_what_the_body_destroys_or_switches_off)
{
    for (int round = 0; round < 50; round++) {
        fill(MAX_ENTITIES - round, HAS_TAG);
        Entity last = 0;
        EACH (world, e, HAS_TAG) {
            assert_int_equal(e, next_match(last, HAS_TAG));
            last = e;
            const Entity near = e + (Entity)random_int(&dice, 0, 3);
            entity_destroy(world, MIN(near, MAX_ENTITIES));
            world->signature[random_int(&dice, 1, MAX_ENTITIES)] &= ~HAS_TAG;
            spawn(world); // A stranger, in the slot that was just freed.
        }
        assert_int_equal(next_match(last, HAS_TAG), 0);
    }
}

TEST(a_body_that_spawns_matches_still_visits_each_old_entity_once)
{
    fill(70, HAS_TAG);
    EACH (world, e, HAS_TAG) {
        world->tag[e].value++;
        ADD(spawn(world), Tag, 0);
    }
    for (Entity e = 1; e <= 70; e++) {
        assert_int_equal(world->tag[e].value, 1);
    }
    compare_loops(HAS_TAG);
}

TEST(a_run_may_destroy_its_own_entities)
{
    fill(MAX_ENTITIES, HAS_TAG);
    world->signature[100] = HAS_BELL;
    EACH_RUN (world, run, HAS_TAG) {
        for (size_t e = run.first; e < run.end; e++) {
            entity_destroy(world, (Entity)e);
        }
    }
    assert_int_equal(world->count, 1);
}

TEST(each_ahead_gives_every_scattered_match_once_before_its_turn)
{
    fill(250, HAS_TRANSFORM);
    for (Entity e = 3; e <= world->last; e += 3) {
        world->signature[e] = 0;
    }
    int given[256] = {0};
    EACH (world, e, HAS_TRANSFORM) {
        EACH_AHEAD (e, ahead) {
            assert_in_range(ahead, e, world->last);
            assert_true(has(world, ahead, HAS_TRANSFORM));
            given[ahead]++;
        }
        assert_int_equal(given[e], 1);
    }

    fill(250, HAS_TRANSFORM);
    EACH (world, e, HAS_TRANSFORM) {
        EACH_AHEAD (e, ahead) {
            assert_in_range(ahead, e, MIN(e + PREFETCH_LEAD, world->last));
        }
    }
}

int main(void)
{
#ifdef INSTRUCTIONS
    assert_string_equal(MATCH_INSTRUCTIONS, INSTRUCTIONS);
#endif
    print_message("Instructions: %s\n", MATCH_INSTRUCTIONS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bit_of_each_word_counts),
        cmocka_unit_test(a_world_may_lie_wherever_malloc_puts_it),
        cmocka_unit_test(both_loops_agree_with_the_plain_one_at_every_size_and_density),
        cmocka_unit_test(a_run_may_start_and_end_on_either_side_of_a_block),
        cmocka_unit_test(break_continue_and_nesting_work_as_in_a_for_loop),
        cmocka_unit_test(each_skips_what_the_body_destroys_or_switches_off),
        cmocka_unit_test(a_body_that_spawns_matches_still_visits_each_old_entity_once),
        cmocka_unit_test(a_run_may_destroy_its_own_entities),
        cmocka_unit_test(each_ahead_gives_every_scattered_match_once_before_its_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
