// Characters that find their way over meshes, and really walk it.
#include "storeys.h"

// Each test of walking is run with a box and with a capsule.
static const CollideShape shapes[] = {COLLIDE_BOX, COLLIDE_CAPSULE};

typedef struct {
    float length, lowest, highest;
    float landing;        // The hardest, as a speed.
    int airborne, slowed; // Ticks.
} Walk;

static Entity begin_on_ground(vec3s feet, CollideShape shape)
{
    game_begin(game, SCENE_EMPTY);
    add_box(VEC3(0, -0.5f, 0), VEC3(24, 1, 24));
    return add_guard(feet, shape);
}

static Walk walk_on(Entity e)
{
    Walk walk = {.lowest = INFINITY, .highest = -INFINITY};
    for (int tick = 0; world->navigate[e].walking; tick++) {
        const vec3s from = position_of(world, e);
        idle(TICK);
        const vec3s at = position_of(world, e);
        const float stride = level_distance(from, at);
        if (tick > 60 * TICKS_PER_SECOND) {
            FAIL("it is still walking, at %g %g %g", at.x, at.y, at.z);
        }
        walk.length += stride;
        walk.lowest = fminf(walk.lowest, at.y);
        walk.highest = fmaxf(walk.highest, at.y);
        walk.landing = fmaxf(walk.landing, world->character[e].landing);
        walk.airborne += !ref_get(world, world->character[e].ground);
        walk.slowed += stride < 0.9f * world->navigate[e].speed * TICK;
    }
    return walk;
}

static Walk walk_toward(Entity e, vec3s place)
{
    idle(0.5f);
    navigate_to(world, e, place);
    return walk_on(e);
}

#define assert_by(e, place, distance) \
    assert_near(glms_vec3_distance(position_of(world, e), place), 0, distance)

static Walk walk_to(Entity e, vec3s place)
{
    assert_true(navigate_can_reach(game, e, place));
    const Walk walk = walk_toward(e, place);
    assert_by(e, place, 0.01);
    assert_int_equal(world->navigate[e].sidesteps, 0);
    assert_int_equal(walk.airborne, 0);
    return walk;
}

// Its floor is from 2 to 8 along X, and from -3 to 3 along Z.
static void add_balcony(void)
{
    add_slab(VEC3(5, STOREY, 0), VEC3(6, 0.2f, 6), 0);
}

TEST(it_goes_up_a_ramp_to_the_floor_above_and_down_again)
{
    for (int i = 0; i < COUNT(shapes); i++) {
        const Entity e = begin_on_ground(VEC3(5, 0, 0), shapes[i]);
        add_balcony();
        assert_false(navigate_can_reach(game, e, VEC3(5, STOREY, 0)));
        add_ramp(VEC3(-4, 0, 0), VEC3(2, STOREY, 0), 1.5f);
        assert_in_range(walk_to(e, VEC3(5, STOREY, 0)).length, 16, 20);
        assert_in_range(walk_to(e, VEC3(5, 0, 0)).length, 16, 20);
    }
}

TEST(it_takes_stairs_from_their_foot_and_never_snags_on_their_side)
{
    for (int i = 0; i < 12; i++) {
        const Entity e = begin_on_ground(VEC3(0), shapes[i % 2]);
        const vec3s way = level_turn(VEC3(1, 0, 0), 0.27f * (float)i);
        const vec3s top = vec3_along(VEC3(0, STOREY, 0), way, 2);
        add_stairs(glms_vec3_scale(way, -2.5f), top, 1.2f, 16);
        add_slab(vec3_along(top, way, 1), VEC3(2, STOREY, 2), yaw_between(VEC3(0), way));
        transform_teleport(world, e, level_turn(glms_vec3_scale(way, 1.5f), 1.3f));
        assert_in_range(walk_to(e, vec3_along(top, way, 1)).slowed, 0, 12);
    }
}

TEST(it_climbs_two_turns_of_a_spiral_stair)
{
    for (int i = 0; i < COUNT(shapes); i++) {
        const Entity e = begin_on_ground(VEC3(-5, 0, 4), shapes[i]);
        add_slab(VEC3(0, 8, 0), VEC3(0.4f, 8, 0.4f), 20);
        vec3s top = {0};
        for (int step = 1; step <= 32; step++) {
            const float yaw = 22.5f * (float)step;
            top = VEC3(1.2f * sinf(glm_rad(yaw)), STOREY * (float)step / 16,
                       1.2f * cosf(glm_rad(yaw)));
            add_slab(top, VEC3(0.85f, 0.1f, 2), yaw);
        }
        add_slab(VEC3(1.5f, top.y, 1.2f), VEC3(3, 0.1f, 2), 0);
        walk_to(e, VEC3(2, top.y, 1.2f));
        walk_to(e, VEC3(-5, 0, 4));
    }
}

TEST(it_goes_straight_under_a_bridge_or_over_it)
{
    for (int i = 0; i < COUNT(shapes); i++) {
        const Entity e = begin_on_ground(VEC3(0.3f, 0, -7), shapes[i]);
        add_ramp(VEC3(-8, 0, 0), VEC3(-3, 2.2f, 0), 2);
        add_ramp(VEC3(8, 0, 0), VEC3(3, 2.2f, 0), 2);
        add_slab(VEC3(0, 2.2f, 0), VEC3(5.96f, 0.2f, 2), 0); // With seams.
        const Walk under = walk_to(e, VEC3(-1, 0, 7));
        assert_near(under.length, hypot(1.3, 14), 0.01);
        assert_near(under.highest, 0, 0.01);
        walk_to(e, VEC3(-9, 0, 0));
        walk_to(e, VEC3(-2, 2.2f, 0));
        assert_near(walk_to(e, VEC3(9, 0, 0)).length, 11, 0.01);
    }
}

TEST(its_own_height_step_and_slope_say_where_it_can_go)
{
    const Entity e = begin_on_ground(VEC3(0), COLLIDE_CAPSULE);
    const vec3s places[] = {{-8, 0, 0}, {0, 0.4f, 8}, {5, STOREY, 0}};
    add_slab(VEC3(-8, 1.9f, 0), VEC3(5, 0.2f, 5), 10);
    add_slab(places[1], VEC3(4, 0.4f, 4), 30);
    add_balcony();
    add_ramp(VEC3(5, 0, -5), VEC3(5, STOREY, -3), 2); // 56 degrees.
    for (int i = 0; i < COUNT(places); i++) {
        assert_false(navigate_can_reach(game, e, places[i]));
    }
    world->collide[e].size.y = 1.6f;
    world->character[e].step = 0.41f;
    world->character[e].max_slope = 60;
    for (int i = 0; i < COUNT(places); i++) {
        walk_to(e, places[i]);
    }
}

TEST(with_no_step_it_takes_a_ramp_but_not_a_kerb)
{
    const Entity e = begin_on_ground(VEC3(0, 0, 2), COLLIDE_BOX);
    world->character[e].step = 0;
    add_box(VEC3(0, 0.04f, 8), VEC3(4, 0.08f, 4));
    add_balcony();
    add_ramp(VEC3(-4, 0, 0), VEC3(2, STOREY, 0), 1.5f);
    assert_false(navigate_can_reach(game, e, VEC3(0, 0.08f, 8)));
    walk_to(e, VEC3(5, STOREY, 0));
}

TEST(it_passes_a_doorway_a_little_wider_than_itself_at_any_angle)
{
    for (int i = 0; i < 24; i++) {
        const bool is_box = i < 4; // A box is wider from the side, so its walls aren't turned.
        const vec3s along = level_turn(VEC3(1, 0, 0), (float)i * (is_box ? GLM_PIf / 2 : 0.3f));
        const vec3s across = level_turn(along, GLM_PIf / 2);
        const vec3s start = vec3_along(glms_vec3_scale(along, 3), across, 1.5f);
        const vec3s goal = vec3_along(start, across, -4);
        for (int is_wide = 0; is_wide < 2; is_wide++) {
            const Entity e = begin_on_ground(start, shapes[!is_box]);
            add_wall_with_door(glms_vec3_scale(along, -20), glms_vec3_scale(along, 20),
                               0.5f + 0.001f * (float)i, is_wide ? 1 : 0.78f);
            assert_int_equal(navigate_can_reach(game, e, goal), is_wide);
            assert_true(!is_wide || walk_to(e, goal).length < 10);
        }
    }
}

TEST(it_keeps_to_a_narrow_walkway_round_a_corner)
{
    for (int i = 0; i < COUNT(shapes); i++) {
        const Entity e = begin_on_ground(VEC3(-8, 0.5f, 0), shapes[i]);
        add_slab(VEC3(-4, 0.5f, 0), VEC3(9, 0.5f, 1), 0);
        add_slab(VEC3(0, 0.5f, 4), VEC3(1, 0.5f, 9), 0);
        assert_false(navigate_can_reach(game, e, VEC3(-4, 0, 4)));
        const Walk walk = walk_to(e, VEC3(0, 0.5f, 8));
        assert_near(walk.lowest, 0.5, 0.01);
        assert_near(walk.length, 15.7, 0.3);
    }
}

TEST(a_way_round_a_wall_is_nearly_taut)
{
    const Entity e = begin_on_ground(VEC3(-9, 0, -5), COLLIDE_CAPSULE);
    add_wall(VEC3(0, 0, -12), VEC3(0, 0, 4), 3);
    const double taut = hypot(9, 9.4) + hypot(8, 7.4);
    assert_near(walk_to(e, VEC3(8, 0, -3)).length, taut, 0.05 * taut);
}

TEST(it_goes_as_near_as_it_can_to_what_it_cannot_reach)
{
    const Entity e = begin_on_ground(VEC3(-8, 0, 0), COLLIDE_CAPSULE);
    add_balcony();
    walk_toward(e, VEC3(5, STOREY, 1));
    assert_by(e, VEC3(5, 0, 1), 0.1);
    assert_false(navigate_can_reach(game, e, VEC3(500, 0, 1)));
    assert_int_equal(walk_toward(e, VEC3(500, 0, 1)).airborne, 0);
    assert_by(e, VEC3(11.7f, 0, 1), 0.15);

    add_wall(VEC3(0, 0, -12), VEC3(0, 0, 12), 3); // The floor beyond it is as near as its own.
    assert_true(navigate_can_reach(game, e, VEC3(0.05f, 0, 0)));
    assert_false(navigate_can_reach(game, e, VEC3(-0.05f, 0, 0)));
}

TEST(hulls_and_round_shapes_are_floors_and_walls_too)
{
    game_begin(game, SCENE_EMPTY);
    const Builder mound = spawn_at(world, VEC3(0, -4, 0));
    ADD(mound, Collide, {10, 10, 10}, LAYER_GROUND, .shape = COLLIDE_SPHERE);
    const Entity cone =
        add_mesh(MODEL_CONE, VEC3(7, 0.5f, 0), VEC3(5, 1, 5), rotation_degrees(0, 0, 0));
    world->collide[cone].shape = COLLIDE_HULL;
    add_box(VEC3(0, -0.5f, 0), VEC3(INFINITY, 1, 24));
    const Builder pillar = spawn_at(world, VEC3(-6, 0, 0));
    ADD(pillar, Collide, {2, 9, 2}, LAYER_GROUND, .shape = COLLIDE_CAPSULE);
    const Entity e = add_guard(VEC3(-9, 0, 0), COLLIDE_CAPSULE);
    assert_in_range(walk_toward(e, VEC3(0, 1, 0)).slowed, 0, 8);
    assert_by(e, VEC3(0, 1, 0), 0.02);
    walk_toward(e, VEC3(7, 1, 0));
    assert_by(e, VEC3(7, 1, 0), 0.02);
}

TEST(it_steps_up_the_cells_of_a_level_and_goes_under_them)
{
    put_json(
        "levels/bare.json",
        "{'tilesets': [{'type': 'palette'}], 'layers': [{'parts': [{'size': 16, 'cells': []}]}]}");
    for (int i = 0; i < COUNT(shapes); i++) {
        const Entity e = begin_on_ground(VEC3(6.5f, 0, 1), shapes[i]);
        enter_level("bare");
        const vec3s top = {6.5f, 3, 5};
        for (int k = 0; k < 14; k++) { // A stair of three cells, and then a bridge.
            assert_false(k < 6 && navigate_can_reach(game, e, top));
            const vec3s cell = {floorf((float)k / 2) + 1, (float)MIN(k / 2, 2), (float)(4 + k % 2)};
            assert_true(level_set(game, cell, (LevelBlock){.floor = true}));
        }
        assert_near(walk_to(e, VEC3(6.5f, 0, 9)).length, 8, 0.01);
        walk_toward(e, top);
        assert_by(e, top, 0.01);
    }
}

TEST(a_search_past_the_limit_says_so_and_the_walk_goes_on_in_stages)
{
    const Entity e = begin_on_ground(VEC3(0), COLLIDE_CAPSULE);
    add_box(VEC3(0, -0.5f, 0), VEC3(1000, 1, 1000));
    navigate_floors_of(game, e)->map.limit = 6;
    stderr_begin();
    assert_false(navigate_can_reach(game, e, VEC3(70, 0, 0)));
    assert_non_null(strstr(stderr_end(), "MAX_PATH_TILES"));
    assert_in_range(navigate_floors_of(game, e)->map.tiles_count, 6, 40);
    walk_toward(e, VEC3(70, 0, 0));
    assert_by(e, VEC3(70, 0, 0), 0.01);
}

TEST(bad_places_are_unreachable_and_a_walker_with_no_floor_stands_still)
{
    const Entity e = begin_on_ground(VEC3(1, 0, 1), COLLIDE_CAPSULE);
    const vec3s places[] = {{NAN, 0, 0}, {0, INFINITY, 0}, {1e30f, 0, -1e30f}};
    for (int i = 0; i < COUNT(places); i++) {
        assert_false(navigate_can_reach(game, e, places[i]));
        assert_true(vec3_is_finite(navigate_next_corner(game, e, places[i])));
    }
    add_box(VEC3(1, 2, 1), VEC3(0.2f, 4, 0.2f)); // The top of a post is no floor.
    transform_teleport(world, e, VEC3(1, 4, 1));
    walk_toward(e, VEC3(5, 0, 5));
    assert_by(e, VEC3(1, 4, 1), 0.01);
}

TEST(a_flat_character_is_told_that_it_needs_a_move)
{
    const Entity e = begin_on_ground(VEC3(0), COLLIDE_BOX);
    world->collide[e].size.z = 0;
    navigate_to(world, e, VEC3(5, 0, 0));
    stderr_begin();
    idle(TICK);
    assert_non_null(strstr(stderr_end(), "no Move"));
}

TEST(it_follows_a_door_and_builds_only_the_tiles_round_it)
{
    const Entity e = begin_on_ground(VEC3(-9, 0, 3), COLLIDE_CAPSULE);
    const vec3s goal = {9, 0, 3};
    const vec3s doorway = add_wall_with_door(VEC3(3, 0, -12), VEC3(3, 0, 12), 0.625f, 1.2f);
    const Entity door = add_box(doorway, VEC3(0.1f, 5, 1.2f));
    assert_false(navigate_can_reach(game, e, goal));
    transform_teleport(world, door, VEC3(3, 6, 3));
    assert_true(navigate_can_reach(game, e, goal));

    navigate_to(world, e, goal);
    idle(1);
    const uint32_t builds = navigate_floors_of(game, e)->map.builds;
    transform_teleport(world, door, doorway); // It shuts in front of the guard.
    assert_in_range(walk_on(e).slowed, 0, 4);
    assert_by(e, VEC3(2.5f, 0, 3), 0.1);
    assert_int_equal(navigate_floors_of(game, e)->map.builds, builds + 1);

    entity_destroy(world, door);
    walk_to(e, goal);
}

TEST(it_turns_to_face_its_way_only_if_asked)
{
    const Entity e = begin_on_ground(VEC3(0), COLLIDE_CAPSULE);
    walk_to(e, VEC3(3, 0, 0));
    assert_near(world->transform[e].rotation.w, 1, 0);
    world->navigate[e].turn_speed = 90;
    navigate_to(world, e, VEC3(-9, 0, 0));
    for (int i = 1; i <= 3; i++) {
        idle(0.5f);
        const vec3s ahead = glms_quat_rotatev(world->transform[e].rotation, VEC3(0, 0, 1));
        assert_near(yaw_between(VEC3(0), ahead), MAX(-45 * i, -90), 0.1);
    }
    navigate_stop(world, e);
    const vec3s stopped = position_of(world, e);
    idle(0.5f);
    assert_by(e, stopped, 1e-4);
}

TEST(it_waits_until_it_has_landed_and_may_be_centred_on_its_position)
{
    const Entity e = begin_on_ground(VEC3(0, 9, 0), COLLIDE_CAPSULE);
    world->collide[e].standing = false;
    navigate_to(world, e, VEC3(6, 0.9f, 0));
    walk_on(e);
    assert_by(e, VEC3(6, 0.9f, 0), 0.01);
}

TEST(two_that_meet_on_a_walkway_step_aside_but_not_off_it)
{
    const Entity guards[] = {begin_on_ground(VEC3(-5, 2, 0), COLLIDE_CAPSULE),
                             add_guard(VEC3(5, 2, 0), COLLIDE_CAPSULE)};
    add_slab(VEC3(0, 2, 1), VEC3(12, 0.2f, 3), 0);
    for (int i = 0; i < 2; i++) {
        world->collide[guards[i]].layer = LAYER_HERO;
        world->collide[guards[i]].blocked_by |= LAYER_HERO;
        world->collide[guards[i]].dynamic = true;
        navigate_to(world, guards[i], position_of(world, guards[1 - i]));
    }
    idle(6);
    assert_by(guards[0], VEC3(5, 2, 0), 0.01);
    assert_by(guards[1], VEC3(-5, 2, 0), 0.01);
}

// Returns the chaser. The prey runs up to the balcony.
static Entity begin_chase(void)
{
    const Entity e = begin_on_ground(VEC3(9, 0, 6), COLLIDE_CAPSULE);
    add_balcony();
    add_stairs(VEC3(-3, 0, 0), VEC3(2, STOREY, 0), 1.5f, 15);
    world->navigate[e].chases = LAYER_HERO;
    world->navigate[e].speed = 3;
    navigate_to(world, add_prey(VEC3(7, 0, 0)), VEC3(7, STOREY, 2));
    return e;
}

TEST(a_chaser_follows_its_prey_upstairs_unless_the_walk_is_too_long)
{
    const Entity e = begin_chase();
    idle(10);
    assert_by(e, VEC3(7, STOREY, 2), 0.01);
    const Entity idler = add_guard(VEC3(7, 0, 2), COLLIDE_CAPSULE);
    world->navigate[idler].chases = LAYER_HERO;
    world->navigate[idler].range = 12;
    idle(1);
    assert_by(idler, VEC3(7, 0, 2), 0.01);
}

TEST(a_snapshot_in_mid_walk_plays_the_same_with_any_caches)
{
    begin_chase();
    const Entity crate = add_box(VEC3(0, 0.5f, 2), VEC3(1, 1, 3));
    idle(1.1f);
    Game *snapshot = memory_new(sizeof *game);
    *snapshot = *game;
    uint64_t hashes[3];
    for (int run = 0; run < COUNT(hashes); run++) { // As it was, then rewound, and then dropped.
        *game = *snapshot;
        for (int i = 0; i < 12; i++) {
            if (run == 2) {
                game_drop_caches(game);
            }
            if (i == 4) {
                entity_destroy(world, crate);
            }
            idle(0.3f);
        }
        hashes[run] = game_hash(game);
        assert_int_equal(hashes[run], hashes[0]);
    }
    free(snapshot);
}

static vec3s turned(vec3s place, float angle)
{
    return glms_vec3_add(level_turn(place, angle), VEC3(0, place.y, 0));
}

// Three floors, turned as a whole, with walls, doorways and clutter. Returns the turn.
static float add_random_house(Random *random)
{
    const float turn = random_float(random, 0, 7);
    for (int floor = 0; floor < 3; floor++) {
        const float y = STOREY * (float)floor;
        const float side = floor % 2 ? 1 : -1;
        for (int i = 0; i < 9; i++) {
            const vec3s top = {4 * (float)(i % 3 - 1), y + random_float(random, -0.02f, 0.02f),
                               4 * floorf((float)i / 3 - 1)};
            if (i % 3 != 1 || random_int(random, 0, 3)) { // Or else it is a hole.
                add_slab(turned(top, turn), VEC3(3.97f, 0.2f, 4.05f),
                         yaw_between(VEC3(0), turned(VEC3(0, 0, 1), turn)));
            }
        }
        const float width = random_float(random, 1, 2);
        const float run = random_float(random, 2.2f, 4);
        const vec3s from = turned(VEC3(side * 7, y, -run), turn);
        const vec3s to = turned(VEC3(side * 7, y + STOREY, run), turn);
        if (floor < 2) {
            if (random_int(random, 0, 1)) {
                add_ramp(from, to, width);
            } else {
                add_stairs(from, to, width, random_int(random, 13, 18));
            }
            const vec3s landing = {2, 0.2f, 2};
            const vec3s way = level_direction(from, to);
            add_slab(vec3_along(from, way, -1), landing, yaw_between(from, to));
            add_slab(vec3_along(to, way, 1), landing, yaw_between(from, to));
        }
        const vec3s end = turned(VEC3(8, y, 0), random_float(random, 0, 7));
        const float share = random_float(random, 0.3f, 0.7f);
        add_wall_with_door(end, VEC3(-end.x, y, -end.z), share, random_float(random, 0.8f, 1.8f));
        for (int i = 0; i < 6; i++) {
            vec3s at = random_vec3(random, 6);
            at.y = y + random_float(random, -0.3f, 1);
            const vec3s size = glms_vec3_adds(random_vec3(random, 0.7f), 0.9f);
            const vec3s angles = random_vec3(random, 60);
            if (i % 3) {
                add_mesh(i % 2 ? MODEL_CUBE : MODEL_CONE, at, size,
                         rotation_degrees(i > 3 ? angles.x : 0, angles.y, 0));
            } else {
                add_box(at, size);
            }
        }
    }
    return turn;
}

static vec3s random_place(Random *random)
{
    vec3s place = random_vec3(random, 5);
    place.y = STOREY * (float)random_int(random, 0, 2);
    return place;
}

TEST(in_random_houses_every_goal_that_is_called_reachable_is_reached)
{
    enum { HOUSES = 12 };
    int reached = 0;
    int climbs = 0;
    for (uint32_t seed = 1; seed <= HOUSES; seed++) {
        Random random = {seed};
        game_begin(game, SCENE_EMPTY);
        const vec3s start = turned(VEC3(-7, 0, -4.4f), add_random_house(&random));
        const Entity e = add_guard(start, shapes[seed % 2]);
        world->character[e].step = seed % 10 != 5 ? random_float(&random, 0.24f, 0.45f) : 0;
        const Entity prey = add_prey(start);
        world->signature[prey] &= ~HAS_CHARACTER;
        world->collide[prey].blocked_by = 0;
        idle(0.5f);
        for (int i = 0; i < 6; i++) {
            const vec3s from = position_of(world, e);
            const vec3s goal = random_place(&random);
            const bool can_reach = navigate_can_reach(game, e, goal);
            transform_teleport(world, prey, goal);
            navigate_to(world, e, goal);
            world->navigate[e].chases = can_reach && i % 2 ? LAYER_HERO : 0;
            const Walk walk = walk_on(e);
            const vec3s at = position_of(world, e);
            // A goal in the air is reached from the floor below it.
            const bool arrived =
                level_distance(at, goal) < 1.2f && at.y - goal.y < 1.2f && goal.y - at.y < 3.1f;
            if ((can_reach && !arrived) || walk.landing > 5) { // That is a fall of 0.6.
                FAIL("seed %u, goal %d: it ends at %g %g %g, and landed at %g", seed, i, at.x, at.y,
                     at.z, walk.landing);
            }
            navigate_stop(world, e);
            reached += can_reach;
            climbs += can_reach && fabsf(from.y - goal.y) > 2;
        }
    }
    assert_true(reached >= 2 * HOUSES && climbs >= HOUSES / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(it_goes_up_a_ramp_to_the_floor_above_and_down_again),
        FILED(it_takes_stairs_from_their_foot_and_never_snags_on_their_side),
        FILED(it_climbs_two_turns_of_a_spiral_stair),
        FILED(it_goes_straight_under_a_bridge_or_over_it),
        FILED(its_own_height_step_and_slope_say_where_it_can_go),
        FILED(with_no_step_it_takes_a_ramp_but_not_a_kerb),
        FILED(it_passes_a_doorway_a_little_wider_than_itself_at_any_angle),
        FILED(it_keeps_to_a_narrow_walkway_round_a_corner),
        FILED(a_way_round_a_wall_is_nearly_taut),
        FILED(it_goes_as_near_as_it_can_to_what_it_cannot_reach),
        FILED(hulls_and_round_shapes_are_floors_and_walls_too),
        FILED(it_steps_up_the_cells_of_a_level_and_goes_under_them),
        FILED(a_search_past_the_limit_says_so_and_the_walk_goes_on_in_stages),
        FILED(bad_places_are_unreachable_and_a_walker_with_no_floor_stands_still),
        FILED(a_flat_character_is_told_that_it_needs_a_move),
        FILED(it_follows_a_door_and_builds_only_the_tiles_round_it),
        FILED(it_turns_to_face_its_way_only_if_asked),
        FILED(it_waits_until_it_has_landed_and_may_be_centred_on_its_position),
        FILED(two_that_meet_on_a_walkway_step_aside_but_not_off_it),
        FILED(a_chaser_follows_its_prey_upstairs_unless_the_walk_is_too_long),
        FILED(a_snapshot_in_mid_walk_plays_the_same_with_any_caches),
        FILED(in_random_houses_every_goal_that_is_called_reachable_is_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
