// Paths and chases in XY, among entities and tiles.
#include "cave.h"

enum { SIDE = 14, UNREACHED = 1000 };

static int steps[SIDE][SIDE]; // From a tile, along rows and columns.

static void flood(int x, int y, int count)
{
    if (!rock[y][x] && count < steps[y][x]) {
        steps[y][x] = count;
        flood(x + 1, y, count + 1);
        flood(x - 1, y, count + 1);
        flood(x, y + 1, count + 1);
        flood(x, y - 1, count + 1);
    }
}

static void count_steps_from(int x, int y)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        steps[i / SIDE][i % SIDE] = UNREACHED;
    }
    flood(x, y, 0);
}

static float distance_to(Entity e, vec3s place)
{
    return glms_vec3_distance(position_of(world, e), place);
}

static Entity add_wall(float x, float y, float width, float height)
{
    const Builder wall = spawn_at(world, VEC3(x, y, 0));
    ADD(wall, Collide, .size = {width, height}, .layer = LAYER_WALL);
    return wall.entity;
}

// One tick, in which no wall may push a walker by more than `slack`.
static void step_freely(float slack)
{
    static vec3s before[ENTITY_SLOTS];
    EACH (world, e, HAS_NAVIGATE) {
        before[e] = position_of(world, e);
    }
    step(1);
    EACH (world, e, HAS_NAVIGATE) {
        const Move *move = &world->move[e];
        const vec3s meant = vec3_along(before[e], move->direction, move->speed * TICK);
        assert_near(distance_to(e, meant), 0, slack);
    }
}

// Returns how far it went.
static float walk(Entity e, vec3s destination)
{
    const float width = world->move[e].speed / 8;
    float length = 0;
    step(1);
    navigate_to(world, e, destination);
    for (int tick = 0; world->navigate[e].walking; tick++) {
        const vec3s from = position_of(world, e);
        step_freely(width / 50);
        length += distance_to(e, from);
        assert_true(tick < 3000);
    }
    return length;
}

static uint32_t count_searches(void)
{
    uint32_t count = 0;
    for (int i = 0; i < game->resources->paths.grids_count; i++) {
        count += game->resources->paths.grids[i].points.search;
    }
    return count;
}

TEST(any_shape_goes_round_a_wall_at_any_scale_and_in_either_plane)
{
    const float scales[] = {0.01f, 1, 1000};
    for (int i = 0; i < 3 * 8; i++) {
        begin(1, SCENE_EMPTY);
        const float u = scales[i / 8];
        const Entity wall = add_wall(5 * u, 0, u / 10, 8 * u);
        const Entity e = add_walker(VEC3(0), u);
        Collide *collide = &world->collide[e];
        switch (i % 8) {
        case 1:
            collide->shape = COLLIDE_SPHERE;
            break;
        case 2:
            collide->shape = COLLIDE_CAPSULE;
            collide->size.y = 2 * u;
            break;
        case 3:
            ADD(((Builder){world, e}), Collide, .shape = COLLIDE_POLYGON, .size = {1, 1},
                .blocked_by = LAYER_WALL, .dynamic = true, .corners = 3,
                .points = {{0, 0}, {u, 0}, {0, u}});
            break;
        case 4:
            collide->turns = true;
            world->transform[e].rotation = rotation_degrees(0, 0, 30);
            break;
        case 5:
            collide->standing = true;
            collide->offset.x = u;
            break;
        case 6:
            world->collide[wall].shape = COLLIDE_SPHERE;
            world->collide[wall].size = VEC3(7 * u, 7 * u, 0);
            break;
        case 7:
            world->collide[wall].size = VEC3(u / 10, 100 * u, 8 * u);
            collide->size.z = u;
            break;
        default:
            break;
        }
        const vec3s goal = {10 * u, 0, 0};
        assert_near(walk(e, goal) / u, 14.5, 2);
        assert_near(distance_to(e, goal) / u, 0, 0.01);
    }
}

TEST(a_walker_that_fits_a_tile_goes_wherever_a_flood_of_tiles_does)
{
    const int sizes[][2] = {{12, 16}, {14, 16}, {16, 16}, {7, 7}, {10, 12}, {20, 24}, {5, 16}};
    int outcomes[2] = {0};
    for (uint32_t seed = 0; seed < 3 * COUNT(sizes); seed++) {
        const int *size = sizes[seed % COUNT(sizes)];
        Random random = {seed};
        scatter_rock(&random, SIDE, 33);
        rock[7][7] = false;
        const vec3s corner = random_vec3(&random, 500);
        enter_cave(SIDE, size[1], VEC3(corner.x, corner.y, 0));
        count_steps_from(7, 7);
        const Entity e = add_walker(tile_middle(7, 7), (float)size[0]);
        int far = 7 * SIDE + 7;
        for (int i = 0; i < SIDE * SIDE; i++) {
            const int count = steps[i / SIDE][i % SIDE];
            if (!rock[i / SIDE][i % SIDE]) {
                const bool reached = navigate_can_reach(game, e, tile_middle(i % SIDE, i / SIDE));
                assert_int_equal(reached, count < UNREACHED);
                far = reached && count > steps[far / SIDE][far % SIDE] ? i : far;
                outcomes[reached]++;
            }
        }
        const vec3s goal = tile_middle(far % SIDE, far / SIDE);
        const int by_rows_and_columns = steps[far / SIDE][far % SIDE] * size[1];
        assert_true(walk(e, goal) <= (float)by_rows_and_columns + 0.1f);
        assert_near(distance_to(e, goal), 0, 0.1);
    }
    assert_true(outcomes[false] > 100 && outcomes[true] > 100);
}

TEST(so_does_one_among_entities_that_are_laid_like_tiles)
{
    scatter_rock(&(Random){3}, SIDE, 30);
    rock[7][7] = false;
    count_steps_from(7, 7);
    cave.tile = 24;
    cave.corner = VEC3(-31.7f, 5.2f, 0);
    add_wall(-100, 0, 5, 5); // The odd one out.
    for (int i = 0; i < SIDE * SIDE; i++) {
        const vec3s at = tile_middle(i % SIDE, i / SIDE);
        if (rock[i / SIDE][i % SIDE]) {
            add_wall(at.x, at.y, 24, 24);
        }
    }
    const Entity e = add_walker(tile_middle(7, 7), 22);
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (steps[i / SIDE][i % SIDE] < UNREACHED) {
            assert_true(navigate_can_reach(game, e, tile_middle(i % SIDE, i / SIDE)));
            count++;
        }
    }
    assert_true(count > 50);
}

// A wall down column 6, with a door that begins at row 9.
static void enter_two_rooms(int door)
{
    scatter_rock(&(Random){1}, SIDE, 0);
    for (int y = 0; y < SIDE; y++) {
        rock[y][6] = y < 9 || y >= 9 + door;
    }
    enter_cave(SIDE, 16, VEC3(3.3f, -7.1f, 0));
}

TEST(each_size_of_walker_takes_the_doors_that_it_fits_and_keeps_its_own_grid)
{
    for (int door = 1; door <= 3; door++) {
        enter_two_rooms(door);
        const float widths[] = {14, 18, 30, 34, 46};
        for (int i = 0; i < COUNT(widths); i++) {
            const Entity e = add_walker(tile_middle(3, 3), widths[i]);
            walk(e, tile_middle(10, 3));
            assert_int_equal(distance_to(e, tile_middle(10, 3)) < 1, widths[i] < 16 * (float)door);
        }
        assert_int_equal(game->resources->paths.grids_count, COUNT(widths));
    }
}

TEST(a_chaser_comes_through_a_dug_tile_and_a_filled_one_shuts_it_in_again)
{
    enter_two_rooms(0);
    const Entity prey = add_prey(tile_middle(10, 3));
    const Entity e = add_chaser(tile_middle(3, 3), 14);
    step(30);
    assert_false(world->navigate[e].walking);
    assert_true(tilemap_set(game, cave.map, 0, (MapCell){6, 8}, 0));
    assert_true(navigate_can_reach(game, prey, tile_middle(3, 3)));
    step(150);
    assert_near(distance_to(e, tile_middle(10, 3)), 0, 0.1);

    assert_true(tilemap_set(game, cave.map, 0, (MapCell){6, 8}, 1));
    assert_false(navigate_can_reach(game, prey, tile_middle(3, 3)));
    transform_teleport(world, prey, tile_middle(3, 3));
    step(30);
    assert_near(distance_to(e, tile_middle(10, 3)), 0, 0.1);
}

TEST(a_tall_walker_fits_a_shaft_as_wide_as_itself)
{
    scatter_rock(&(Random){1}, SIDE, 0);
    for (int x = 0; x < SIDE; x++) {
        rock[6][x] = x != 9;
    }
    enter_cave(SIDE, 16, VEC3(0));
    const Entity e = add_walker(tile_middle(3, 3), 12);
    world->collide[e].size.y = 28;
    walk(e, tile_middle(3, 10));
    assert_near(distance_to(e, tile_middle(3, 10)), 0, 0.1);
}

TEST(a_search_for_a_sealed_place_in_a_wide_world_stops_at_the_limit_and_says_so)
{
    add_wall(-1e6f, -1e6f, 1, 1);
    add_wall(1e6f, 1e6f, 1, 1);
    add_wall(100, 0, 100, 100);
    const Entity e = add_walker(VEC3(0), 12);
    stderr_begin();
    assert_false(navigate_can_reach(game, e, VEC3(100, 0, 0)));
    navigate_to(world, e, VEC3(NAN, 0, 0));
    const char *warnings = stderr_end();
    assert_contains(warnings, "MAX_PATH_POINTS");
    assert_contains(warnings, "finite");
    assert_false(world->navigate[e].walking);
    assert_int_equal(game->resources->paths.grids[0].points.visited, MAX_PATH_POINTS);
    walk(e, VEC3(200, 0, 0));
    assert_near(distance_to(e, VEC3(200, 0, 0)), 0, 0.1);
}

TEST(chasers_from_every_tile_share_one_search_and_never_touch_a_wall)
{
    for (uint32_t seed = 0; seed < 2; seed++) {
        scatter_rock(&(Random){seed + 5}, SIDE, 30);
        rock[7][7] = false;
        enter_cave(SIDE, 16, VEC3(0.7f, 5, 0));
        count_steps_from(7, 7);
        add_prey(tile_middle(7, 7));
        Entity chasers[SIDE * SIDE] = {0};
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (!rock[i / SIDE][i % SIDE]) {
                chasers[i] = add_chaser(tile_middle(i % SIDE, i / SIDE), seed ? 14 : 12);
            }
        }
        step(1);
        for (int tick = 0; tick < 300; tick++) {
            step_freely(0.2f);
        }
        int arrived = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            const bool has_way = steps[i / SIDE][i % SIDE] < UNREACHED;
            const vec3s end = has_way ? tile_middle(7, 7) : tile_middle(i % SIDE, i / SIDE);
            assert_true(!chasers[i] || distance_to(chasers[i], end) < 0.1f);
            arrived += has_way;
        }
        assert_true(arrived > 50);
        assert_in_range(count_searches(), 1, 300 / CHASE_TICKS + 1);
    }
}

TEST(a_chaser_keeps_its_speed_round_corners)
{
    enter_two_rooms(1);
    add_prey(tile_middle(8, 2));
    const Entity e = add_chaser(tile_middle(4, 2), 14);
    step(CHASE_TICKS);
    int slow_ticks = 0;
    for (int tick = 0; distance_to(e, tile_middle(8, 2)) > 2; tick++) {
        step(1);
        assert_true(world->navigate[e].walking && tick < 150);
        slow_ticks += glms_vec3_norm(world->move[e].direction) < 0.99f;
    }
    assert_in_range(slow_ticks, 0, 5);
}

TEST(a_chaser_takes_the_nearest_by_the_walk_within_its_range_until_it_is_called_off)
{
    enter_two_rooms(1);
    add_prey(tile_middle(7, 2));
    const Entity same_room = add_prey(tile_middle(1, 7));
    const Entity e = add_chaser(tile_middle(5, 2), 12);
    const Entity idler = add_chaser(tile_middle(5, 2), 12);
    world->navigate[idler].range = 5 * 16;
    step(90);
    assert_near(distance_to(e, tile_middle(1, 7)), 0, 0.1);
    assert_near(distance_to(idler, tile_middle(5, 2)), 0, 0);

    entity_destroy(world, same_room);
    step(180);
    assert_near(distance_to(e, tile_middle(7, 2)), 0, 0.1);
    walk(e, tile_middle(11, 11));
    step(30);
    assert_near(distance_to(e, tile_middle(11, 11)), 0, 0.1);
}

TEST(chasers_that_block_each_other_all_get_through_a_door)
{
    enter_two_rooms(1);
    add_prey(tile_middle(12, 2));
    for (int i = 0; i < 12; i++) {
        const Entity e = add_chaser(tile_middle(2 + i % 3, 7 + i / 3), 12);
        world->collide[e].layer = LAYER_WALL;
    }
    step(600);
    EACH (world, e, HAS_NAVIGATE) {
        assert_true(position_of(world, e).x > tile_middle(6, 0).x);
    }
}

// The prey runs to and fro, and a gate comes and goes.
static void play_chase(Entity prey, Entity gate, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        navigate_to(world, prey, tile_middle(world->ticks / 100 % 2 ? 2 : 11, 2));
        world->collide[gate].layer = world->ticks / 37 % 2 ? LAYER_WALL : 0;
        step(1);
    }
}

TEST(play_goes_the_same_way_after_a_rewind_whatever_the_grids_hold)
{
    enter_two_rooms(3);
    const Entity gate = add_wall(tile_middle(6, 9).x, tile_middle(6, 9).y - 8, 16, 32);
    const Entity prey = add_prey(tile_middle(3, 3));
    for (int i = 0; i < 40; i++) { // They are of more kinds than there are grids to keep.
        add_chaser(tile_middle(2 + i % 3, 2 + i / 5), 4 + 0.25f * (float)(i % 7));
        world->collide[add_chaser(tile_middle(9, 2 + i / 5), 12)].blocked_by |= (uint32_t)i << 2;
    }
    play_chase(prey, gate, 33);
    Game *snapshot = memory_new(sizeof *snapshot);
    *snapshot = *game;
    play_chase(prey, gate, 60);
    const uint64_t hash = game_hash(game);
    for (int emptied = 0; emptied < 2; emptied++) {
        *game = *snapshot;
        if (emptied) {
            paths_free(&game->resources->paths);
            game->resources->paths = (Paths){0};
        }
        play_chase(prey, gate, 60);
        assert_int_equal(game_hash(game), hash);
    }
    free(snapshot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(any_shape_goes_round_a_wall_at_any_scale_and_in_either_plane),
        FILED(a_walker_that_fits_a_tile_goes_wherever_a_flood_of_tiles_does),
        FILED(so_does_one_among_entities_that_are_laid_like_tiles),
        FILED(each_size_of_walker_takes_the_doors_that_it_fits_and_keeps_its_own_grid),
        FILED(a_chaser_comes_through_a_dug_tile_and_a_filled_one_shuts_it_in_again),
        FILED(a_tall_walker_fits_a_shaft_as_wide_as_itself),
        FILED(a_search_for_a_sealed_place_in_a_wide_world_stops_at_the_limit_and_says_so),
        FILED(chasers_from_every_tile_share_one_search_and_never_touch_a_wall),
        FILED(a_chaser_keeps_its_speed_round_corners),
        FILED(a_chaser_takes_the_nearest_by_the_walk_within_its_range_until_it_is_called_off),
        FILED(chasers_that_block_each_other_all_get_through_a_door),
        FILED(play_goes_the_same_way_after_a_rewind_whatever_the_grids_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
