// find_entities() against a plain scan, in worlds that keep changing.
#include "play.h"

#include <stdio.h>

static const char *const classes[] = {"bat", "rat", "slime"};
static Random dice;

// In quarters, so that the scan's arithmetic is exact, and edges are hit often.
static float quarters(int reach)
{
    return (float)random_int(&dice, -4 * reach, 4 * reach) / 4;
}

static vec3s anywhere(void)
{
    vec3s at;
    for (int i = 0; i < 3; i++) {
        at.raw[i] = quarters(i == 1 ? 1 : 12);
    }
    return at;
}

static void give_any_class(Builder builder)
{
    Class *class_of = ADD(builder, Class, 0);
    snprintf(class_of->name, sizeof class_of->name, "%s", RANDOM_PICK(&dice, classes));
}

static void change_something(void)
{
    const Entity e = (Entity)random_int(&dice, 1, (int)world->last + 1);
    switch (entity_alive(world, e) ? random_int(&dice, 0, 6) : 0) {
    case 0: {
        const Builder made = spawn_at(world, anywhere());
        if (random_chance(&dice, 0.7f)) {
            give_any_class(made);
        }
    } break;
    case 1:
        entity_destroy(world, e);
        break;
    case 2:
        transform_set_position(world, e, anywhere());
        break;
    case 3:
        transform_set_position(world, spawn_child(builder_for(world, e)).entity, anywhere());
        break;
    case 4:
        transform_update(world);
        break;
    default:
        world->signature[e] ^= RANDOM_PICK(&dice, ((uint32_t[]){HAS_HEALTH, HAS_DRIFT, HAS_CLASS}));
    }
}

static FindQuery any_search(void)
{
    FindQuery find = {.at = anywhere()};
    find.has = random_chance(&dice, 0.3f) ? HAS_HEALTH : 0;
    find.lacks = random_chance(&dice, 0.2f) ? HAS_DRIFT : 0;
    find.class_name = random_chance(&dice, 0.4f) ? RANDOM_PICK(&dice, classes) : NULL;
    find.radius = random_chance(&dice, 0.4f) ? fabsf(quarters(9)) : INFINITY;
    find.half =
        random_chance(&dice, 0.3f) ? glms_vec3_abs(anywhere()) : glms_vec3_broadcast(INFINITY);
    find.cell = random_chance(&dice, 0.2f) ? RANDOM_PICK(&dice, ((float[]){0.5f, 2, 3, 8})) : 0;
    return find;
}

static bool scan_accepts(FindQuery find, Entity e)
{
    const vec3s at = world->snap_tick[e] == UINT32_MAX ? position_of(world, e)
                                                       : matrix_column(&world->matrix[e], 3);
    bool ok = entity_alive(world, e) && has(world, e, find.has) &&
              !(find.lacks && has(world, e, find.lacks));
    ok &= !find.class_name ||
          (has(world, e, HAS_CLASS) && strcmp(world->class_of[e].name, find.class_name) == 0);
    ok &= glms_vec3_distance2(at, find.at) <= find.radius * find.radius;
    for (int i = 0; i < 3; i++) {
        ok &= fabsf(at.raw[i] - find.at.raw[i]) <= find.half.raw[i];
        ok &= find.cell == 0 || floorf(at.raw[i] / find.cell) == floorf(find.at.raw[i] / find.cell);
    }
    return ok;
}

static int compare_with_scan(FindQuery find)
{
    static Entity found[MAX_ENTITIES];
    const int count = find_entities(game, find, found, MAX_ENTITIES);
    int expected = 0;
    for (Entity e = 1; e <= world->last; e++) {
        if (scan_accepts(find, e) && (expected >= count || found[expected++] != e)) {
            FAIL("on seed %u, entity %u is missed, or out of order", game->seed, e);
        }
    }
    assert_int_equal(count, expected);
    return count;
}

TEST(every_search_equals_a_plain_scan)
{
    enum { ROUNDS = 60, SEARCHES = 20 };
    for (uint32_t seed = 0; seed < 8; seed++) {
        begin(seed, SCENE_EMPTY);
        dice = random_stream(seed, "find");
        while (world->count < 400) {
            give_any_class(spawn_at(world, anywhere()));
        }
        int matches = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = random_int(&dice, 1, 6); i > 0; i--) {
                change_something();
            }
            for (int i = 0; i < SEARCHES; i++) {
                matches += compare_with_scan(any_search());
            }
        }
        assert_true(matches > ROUNDS * SEARCHES);
        assert_true(game->resources->finder.indexed > ROUNDS * SEARCHES / 3);
    }
}

TEST(odd_places_and_small_arrays)
{
    begin(1, SCENE_EMPTY);
    for (int i = 0; i < 200; i++) {
        spawn_at(world, VEC3(i < 2 ? 1e30f : i < 4 ? NAN : 0, 0, 0));
    }
    transform_update(world);
    Entity found[5];
    for (int i = 0; i < 5; i++) { // With no index, and then with one.
        assert_int_equal(FIND(game, found, .at = {1e30f}, .radius = 1), 2);
        assert_int_equal(FIND(game, found, .at = {NAN}, .radius = 1), 0);
        assert_int_equal(FIND(game, found, .radius = -1), 0);
        assert_int_equal(FIND(game, found, .class_name = "none"), 0);
        assert_int_equal(FIND(game, found, .radius = INFINITY), 5);
        assert_int_equal(FIND(game, found, .cell = 1), 5);
        assert_int_equal(found[4], 9);
    }
    game_begin(game, SCENE_EMPTY);
    assert_int_equal(FIND(game, found, .cell = 1), 0);
}

TEST(a_radius_of_zero_is_zero_and_a_newcomer_is_found_where_it_is)
{
    begin(1, SCENE_EMPTY);
    const Entity near = built(spawn_at(world, VEC3(5, 0, 0)));
    spawn_at(world, VEC3(6, 0, 0));
    Entity found[4];
    const float shrunk = 0;
    assert_int_equal(FIND(game, found, .at = {5, 0, 0}), 2);
    assert_int_equal(FIND(game, found, .at = {0, 0, 0}, .radius = shrunk), 0);
    assert_int_equal(FIND(game, found, .at = {0, 0, 0}, .half = {0}), 0);
    assert_int_equal(FIND(game, found, 0, 0, NULL, {5, 0, 0}, shrunk), 1);
    assert_int_equal(found[0], near);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_radius_of_zero_is_zero_and_a_newcomer_is_found_where_it_is),
        PLAYED(every_search_equals_a_plain_scan),
        PLAYED(odd_places_and_small_arrays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
