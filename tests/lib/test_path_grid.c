// The path grid, against costs that are relaxed until they stop changing.
#include "test.h"

#include "math/random.h"
#include "space/path_grid.h"

// The map's middle is the origin, so it lies across four chunks.
enum { HALF = 10, SIDE = 2 * HALF + 1, NEVER = 1 << 20, FAR = 10000000 };

#define AT(array, point) (array)[(point).x + HALF][(point).y + HALF]

static bool blocked[SIDE][SIDE];
static int costs[SIDE][SIDE];
static int questions;

static PathPoint point_number(int i)
{
    return (PathPoint){i / SIDE - HALF, i % SIDE - HALF};
}

static bool is_inside(PathPoint point)
{
    return abs(point.x) <= HALF && abs(point.y) <= HALF;
}

// All is clear outside the map.
static bool is_free(const void *context, PathPoint point)
{
    (void)context;
    questions++;
    return !is_inside(point) || !AT(blocked, point);
}

static PathGrid grid_within(int half, int limit)
{
    return (PathGrid){is_free, NULL, {-half, -half}, {half, half}, limit};
}

static int crow_flight(PathPoint a, PathPoint b)
{
    const int dx = abs(a.x - b.x);
    const int dy = abs(a.y - b.y);
    return 14 * MIN(dx, dy) + 10 * abs(dx - dy);
}

static int step_cost(PathPoint a, PathPoint b)
{
    const PathPoint c = {a.x, b.y};
    const PathPoint d = {b.x, a.y};
    const bool open = is_inside(b) && crow_flight(a, b) <= 14 && is_free(NULL, a) &&
                      is_free(NULL, b) && is_free(NULL, c) && is_free(NULL, d);
    return open ? crow_flight(a, b) : NEVER;
}

static void find_costs(const PathPoint *starts, int count)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        AT(costs, point_number(i)) = NEVER;
    }
    for (int i = 0; i < count; i++) {
        AT(costs, starts[i]) = 0;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < SIDE * SIDE * 9; i++) {
            const PathPoint a = point_number(i / 9);
            const PathPoint b = {a.x + i % 3 - 1, a.y + i % 9 / 3 - 1};
            const int cost = AT(costs, a) < NEVER ? AT(costs, a) + step_cost(a, b) : NEVER;
            if (cost < NEVER && cost < AT(costs, b)) {
                AT(costs, b) = cost;
                changed = true;
            }
        }
    }
}

static PathPoint random_point(Random *random)
{
    return point_number(random_int(random, 0, SIDE * SIDE - 1));
}

static void scatter_walls(Random *random, int percent)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        AT(blocked, point_number(i)) = random_int(random, 0, 99) < percent;
    }
}

static int path_cost(const PathGrid *grid, PathPoint start)
{
    int cost = crow_flight(start, grid->path[0]) ? NEVER : 0;
    for (int i = 1; i < grid->path_count; i++) {
        cost += step_cost(grid->path[i - 1], grid->path[i]);
    }
    assert_true(cost < NEVER);
    return cost;
}

static PathPoint path_end(const PathGrid *grid)
{
    return grid->path[grid->path_count - 1];
}

TEST(paths_are_shortest_cut_no_corner_and_end_as_near_as_they_can)
{
    PathGrid grid = grid_within(HALF, SIDE * SIDE + 1);
    int outcomes[3] = {0};
    for (uint32_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        scatter_walls(&random, 28);
        path_grid_forget(&grid);
        const PathPoint start = random_point(&random);
        find_costs(&start, 1);
        for (int search = 0; search < 20; search++) {
            const PathPoint goal = random_point(&random);
            const PathResult result = path_grid_find(&grid, start, goal);
            assert_int_equal(result, AT(costs, goal) < NEVER ? PATH_FOUND : PATH_NO_WAY);
            assert_int_equal(path_grid_is_free(&grid, goal), !AT(blocked, goal));
            assert_int_equal(path_cost(&grid, start), AT(costs, path_end(&grid)));
            for (int i = 0; i < SIDE * SIDE; i++) {
                const PathPoint other = point_number(i);
                assert_true(AT(costs, other) == NEVER ||
                            crow_flight(other, goal) >= crow_flight(path_end(&grid), goal));
            }
            outcomes[result]++;
        }
    }
    assert_true(outcomes[PATH_NO_WAY] > 200 && outcomes[PATH_FOUND] > 200);
    path_grid_free(&grid);
}

static void flow_to(PathGrid *grid, const PathPoint *goals, int count)
{
    path_grid_begin_flow(grid);
    for (int i = 0; i < count; i++) {
        path_grid_add_goal(grid, goals[i], i);
    }
}

TEST(a_flow_field_leads_by_the_shortest_way_to_the_nearest_goal_in_range)
{
    PathGrid grid = grid_within(HALF, SIDE * SIDE + 1);
    int outcomes[3] = {0};
    for (uint32_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        scatter_walls(&random, 28);
        path_grid_forget(&grid);
        PathPoint goals[3];
        const int count = (int)seed % 4;
        for (int i = 0; i < count; i++) {
            goals[i] = random_point(&random);
        }
        find_costs(goals, count);
        flow_to(&grid, goals, count);
        for (int chaser = 0; chaser < 100; chaser++) {
            const PathPoint from = random_point(&random);
            const int range = chaser % 2 ? 1000 : random_int(&random, 0, 20);
            int id = -1;
            const PathResult result = path_grid_follow(&grid, from, (float)range, 1000, &id);
            assert_int_equal(result, AT(costs, from) <= 10 * range ? PATH_FOUND : PATH_NO_WAY);
            if (result == PATH_FOUND) {
                assert_int_equal(path_cost(&grid, from), AT(costs, from));
                assert_int_equal(crow_flight(path_end(&grid), goals[id]), 0);
            }
            outcomes[result]++;
        }
        assert_true(grid.visited <= SIDE * SIDE);
    }
    assert_true(outcomes[PATH_NO_WAY] > 500 && outcomes[PATH_FOUND] > 500);
    path_grid_free(&grid);
}

TEST(a_field_that_others_have_used_answers_as_a_new_one_does_even_at_its_limit)
{
    Random random = {1};
    scatter_walls(&random, 15);
    const PathPoint goals[] = {{-4, 1}, {5, 5}};
    PathGrid used = grid_within(HALF, 150);
    flow_to(&used, goals, COUNT(goals));
    int outcomes[3] = {0};
    for (int chaser = 0; chaser < 500; chaser++) {
        PathGrid fresh = grid_within(HALF, 150);
        flow_to(&fresh, goals, COUNT(goals));
        const PathPoint from = random_point(&random);
        const float range = random_float(&random, 0, 16);
        int ids[2] = {0};
        const PathResult result = path_grid_follow(&fresh, from, range, 5, &ids[0]);
        assert_int_equal(path_grid_follow(&used, from, range, 5, &ids[1]), result);
        assert_int_equal(ids[0], ids[1]);
        if (result == PATH_FOUND) {
            assert_in_range(used.path_count, 1, 5);
            assert_int_equal(used.path_count, fresh.path_count);
            assert_memory_equal(used.path, fresh.path, (size_t)used.path_count * sizeof *used.path);
        }
        outcomes[result]++;
        path_grid_free(&fresh);
    }
    assert_true(outcomes[PATH_FOUND] > 50 && outcomes[PATH_NO_WAY] > 50);
    assert_true(outcomes[PATH_GAVE_UP] > 50);
    path_grid_free(&used);
}

TEST(work_and_memory_follow_the_search_and_stop_at_the_limit)
{
    scatter_walls(&(Random){1}, 0);
    blocked[HALF][HALF] = true;
    PathGrid grid = grid_within(FAR, 2000);
    questions = 0;
    assert_int_equal(path_grid_find(&grid, (PathPoint){-20, -9}, (PathPoint){20, 9}), PATH_FOUND);
    assert_in_range(questions, 40, 600);
    questions = 0;
    assert_int_equal(path_grid_find(&grid, (PathPoint){-20, -9}, (PathPoint){20, 9}), PATH_FOUND);
    assert_int_equal(questions, 0);

    assert_int_equal(path_grid_find(&grid, (PathPoint){5, 0}, (PathPoint){0, 0}), PATH_GAVE_UP);
    assert_int_equal(grid.visited, 2000);
    assert_int_equal(path_end(&grid).x, 1);
    assert_int_equal(path_grid_find(&grid, grid.low, grid.high), PATH_GAVE_UP);
    assert_int_equal(grid.path_count, 2000);

    for (int x = 0; x < 100000; x += 100) {
        path_grid_find(&grid, (PathPoint){x, 50}, (PathPoint){x + 9, 50});
        assert_true(grid.chunks_count < 140);
    }
    path_grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_shortest_cut_no_corner_and_end_as_near_as_they_can),
        cmocka_unit_test(a_flow_field_leads_by_the_shortest_way_to_the_nearest_goal_in_range),
        cmocka_unit_test(a_field_that_others_have_used_answers_as_a_new_one_does_even_at_its_limit),
        cmocka_unit_test(work_and_memory_follow_the_search_and_stop_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
