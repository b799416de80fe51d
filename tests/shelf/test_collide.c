// Collision and triggers.
#include "stage.h"

static bool is_listed(Entity self, Entity other)
{
    for (int i = 0; i < world->contacts.count; i++) {
        const Contact contact = world->contacts.list[i];
        if (ref_get(world, contact.self) == self && ref_get(world, contact.other) == other) {
            return true;
        }
    }
    return false;
}

static bool should_touch(Entity self, Entity other)
{
    bool touches = self != other && world->collide[self].hits & world->collide[other].layer;
    for (int i = 0; i < 3; i++) {
        const float gap = position_of(world, self).raw[i] - position_of(world, other).raw[i];
        touches &=
            2 * fabsf(gap) < world->collide[self].size.raw[i] + world->collide[other].size.raw[i];
    }
    return touches;
}

TEST(contacts_are_those_of_a_plain_scan_in_its_order)
{
    for (uint32_t seed = 0; seed < 10; seed++) {
        game_begin(game, SCENE_EMPTY);
        Random random = {seed};
        for (int i = 0; i < 200; i++) {
            const Builder box = spawn_at(world, random_vec3(&random, 70));
            Collide *collide = ADD(box, Collide, .dynamic = i % 2);
            collide->size = glms_vec3_adds(random_vec3(&random, 9), i < 2 ? 90 : 10);
            collide->layer = (uint32_t)random_int(&random, 0, 7);
            collide->hits = (uint32_t)random_int(&random, 0, 7);
            if (collide->dynamic) {
                ADD(box, Move, .direction = random_vec3(&random, 9));
            }
        }
        for (int tick = 0; tick < 5; tick++) {
            step(1);
            int expected = 0;
            EACH (world, self, HAS_COLLIDE) {
                EACH (world, other, HAS_COLLIDE) {
                    if (should_touch(self, other)) {
                        assert_true(is_listed(self, other));
                        expected++;
                    }
                }
            }
            assert_in_range(expected, 50, MAX_CONTACTS);
            assert_int_equal(world->contacts.count, expected);
            for (int i = 1; i < expected; i++) {
                const Contact *list = world->contacts.list;
                assert_true(contact_order(list[i - 1].self, list[i - 1].other) <
                            contact_order(list[i].self, list[i].other));
            }
            entity_destroy(world, (Entity)random_int(&random, 3, 200));
        }
    }
}

// Walls, and walkers of which some have a margin or are swept.
static void add_crowd(uint32_t seed)
{
    Random random = {seed};
    for (int i = 0; i < 150; i++) {
        const vec3s at = random_vec3(&random, 90);
        if (i % 4 == 0) {
            add_wall(at.x, at.z, 8, 8);
            continue;
        }
        const Builder walker = add_walker(at.x, at.z);
        world->move[walker.entity].direction = level_direction(at, random_vec3(&random, 90));
        Collide *collide = &world->collide[walker.entity];
        collide->hits = LAYER_WALL | LAYER_WALKER;
        collide->margin = i % 7 ? 0 : 3;
        collide->swept = i % 11 == 0;
    }
}

// They touch nothing, but are so many that they decide whether the movers count as a crowd.
static void add_bystanders(uint32_t hits)
{
    for (int i = 0; i < 200; i++) {
        ADD(place(900 + 9 * (float)i, 0, 0), Collide, .layer = LAYER_FENCE, .hits = hits,
            .dynamic = true);
    }
}

TEST(a_crowd_that_skips_searches_meets_all_that_it_would_with_them)
{
    int contacts = 0;
    int skipped[2] = {0};
    for (uint32_t seed = 0; seed < 40; seed++) {
        static Contacts met[2];
        for (int searches = 0; searches < 2; searches++) {
            game_begin(game, SCENE_EMPTY);
            add_crowd(seed);
            add_bystanders(searches ? 0 : LAYER_FENCE);
            step(1 + (int)seed % 8);
            met[searches] = world->contacts;
            const Colliders *colliders = &game->resources->colliders;
            for (int i = 0; i < colliders->movers_count; i++) {
                skipped[searches] += !colliders->movers[i].near;
            }
        }
        assert_int_equal(met[0].count, met[1].count);
        for (int i = 0; i < met[0].count; i++, contacts++) {
            assert_int_equal(contact_order(met[0].list[i].self, met[0].list[i].other),
                             contact_order(met[1].list[i].self, met[1].list[i].other));
        }
    }
    assert_true(contacts > 500 && skipped[0] > 40 * 200 + 500 && skipped[1] == 0);
}

TEST(in_a_crowd_a_child_meets_what_its_parent_is_pushed_toward)
{
    const Builder pushed = add_walker(0, 0);
    add_walker(-1, 0);
    const Builder feeler = spawn_child(pushed);
    ADD(feeler, Transform, .position = {9, 0, 0});
    ADD(feeler, Collide, .layer = LAYER_FENCE, .hits = LAYER_WALL, .dynamic = true);
    const Builder wall = add_wall(11.5f, 0, 2, 2);
    step(1);
    assert_true(is_listed(feeler.entity, wall.entity));
}

TEST(only_the_layers_in_blocked_by_block)
{
    world->collide[add_wall(10, 0, 2, 50).entity].layer = LAYER_FENCE;
    const Entity wall = add_wall(30, 0, 2, 50).entity;
    const Entity walker = add_walker(0, 0).entity;
    world->collide[walker].hits = LAYER_WALL;
    world->move[walker].direction = VEC3(1, 0, 0);
    step(100);
    assert_at(walker, 26.5f, 0, 0);
    assert_true(is_listed(walker, wall));
}

static Entity add_ball(float x, float speed)
{
    const Builder ball = place(x, 0, 0);
    ADD(ball, Collide, .size = {0.7f, 0.7f, 0.7f}, .hits = LAYER_WALL, .blocked_by = LAYER_WALL,
        .dynamic = true, .swept = true);
    ADD(ball, Move, .direction = {1, 0, 0}, .speed = speed);
    return ball.entity;
}

TEST(a_swept_mover_stops_at_the_first_thin_wall_and_can_leave_it)
{
    add_wall(101.3f, 0, 0.1f, 50);
    const Entity wall = add_wall(100.3f, 0, 0.1f, 50).entity;
    for (int i = 0; i < 40; i++) {
        const Entity ball = add_ball(0.37f * (float)i, 700 + 431.3f * (float)i);
        step(10);
        assert_at(ball, 99.9f, 0, 0);
        assert_int_equal(world->contacts.count, 1);
        assert_true(is_listed(ball, wall));
        world->move[ball] = (Move){{-1, 0, 0}, 60};
        step(1);
        assert_at(ball, 98.9f, 0, 0);
        entity_destroy(world, ball);
    }
}

TEST(a_teleport_is_not_swept_but_the_step_after_it_is)
{
    add_wall(50, 0, 1, 50);
    add_wall(105, 0, 1, 50);
    const Entity ball = add_ball(0, 1200);
    step(1);
    transform_teleport(world, ball, VEC3(100, 0, 0));
    step(3);
    assert_at(ball, 104.15f, 0, 0);
}

TEST(a_walker_slides_along_a_row_of_boxes_without_snagging)
{
    const float widths[] = {1, 4, 16.3f};
    for (int i = 0; i < 2 * COUNT(widths); i++) {
        game_begin(game, SCENE_EMPTY);
        const float width = widths[i / 2];
        const float way = i % 2 ? 1 : -1;
        for (int box = -100; box < 100; box++) {
            add_wall(width * (float)box, 507.7f, width, 8);
        }
        const Entity walker = add_walker(0, 501.2f).entity;
        world->move[walker].direction = VEC3(0.25f * way, 0, 3);
        for (int tick = 1; tick <= 400; tick++) {
            step(1);
            assert_at(walker, 0.125f * way * (float)tick, 0, 501.2f);
        }
    }
}

TEST(a_walker_rests_in_an_inner_corner)
{
    for (int i = 0; i < 5; i++) {
        add_wall(20, 20 - 8 * (float)i, 8, 8);
        add_wall(12 - 8 * (float)i, 20, 8, 8);
    }
    const Entity walker = add_walker(0, 3).entity;
    world->move[walker].direction = VEC3(2, 0, 2);
    step(60);
    assert_at(walker, 13.5f, 0, 13.5f);
}

TEST(a_crowd_spreads_out_and_stays_on_the_ground)
{
    for (int i = 0; i < 12; i++) {
        world->collide[add_walker(0, 0).entity].size.y = 2; // The shortest way out would be up.
    }
    step(120);
    EACH (world, a, HAS_COLLIDE) {
        assert_near(position_of(world, a).y, 0, 0);
        EACH (world, b, HAS_COLLIDE) {
            const vec3s depth = box_depth(collide_box(world, a), collide_box(world, b));
            assert_true(a == b || MIN(depth.x, depth.z) < 0.05f);
        }
    }
}

TEST(one_deep_in_a_low_building_comes_out_at_the_side)
{
    add_wall(0, 0, 60, 60);
    const Entity walker = add_walker(10, 0).entity;
    step(1);
    assert_at(walker, 32.5f, 0, 0);
}

TEST(one_that_comes_from_above_lands)
{
    add_wall(0, 0, 60, 60);
    const Entity walker = add_walker(0, 0).entity;
    transform_teleport(world, walker, VEC3(0, 20, 0));
    world->move[walker].direction = VEC3(0, -1, 0);
    step(60);
    assert_at(walker, 0, 10, 0);
}

TEST(a_walker_cannot_shove_another_through_a_wall)
{
    add_wall(20, 0, 1, 50);
    const Entity pinned = add_walker(15, 0).entity;
    const Entity shover = add_walker(0, 0).entity;
    world->move[shover].direction = VEC3(1, 0, 0);
    step(200);
    assert_at(pinned, 17, 0, 0);
    assert_near(position_of(world, shover).x, 12, 0.51); // Within one step.
}

TEST(the_fixed_index_is_built_again_only_when_a_fixed_collider_changes)
{
    const uint32_t *builds = &game->resources->colliders.builds;
    const Entity wall = add_wall(10, 0, 2, 50).entity;
    const Entity other = add_wall(100, 100, 2, 2).entity;
    const Entity walker = add_walker(0, 0).entity;
    world->move[walker].direction = VEC3(1, 0, 0);
    step(60);
    entity_destroy(world, add_walker(50, 50).entity);
    step(1);
    assert_int_equal(*builds, 1);
    assert_at(walker, 6.5f, 0, 0);

    entity_destroy(world, wall);
    step(20);
    assert_int_equal(*builds, 2);
    assert_at(walker, 16.5f, 0, 0);

    transform_set_position(world, other, VEC3(100, 0, -100));
    step(2);
    world->collide[other].size.x = 3;
    step(2);
    world->collide[other].layer = LAYER_FENCE;
    step(2);
    world->signature[other] &= ~HAS_COLLIDE;
    step(2);
    assert_int_equal(*builds, 6);
}

TEST(a_query_after_sys_collide_does_not_depend_on_the_seekers_of_the_tick_before)
{
    const Builder crate = place(0, 0, 0);
    ADD(crate, Collide, .layer = LAYER_WALL, .dynamic = true);
    const Entity walker = add_walker(0, 50).entity;
    step(1);
    entity_destroy(world, walker);
    RUN(sys_collide);
    world->transform[crate.entity].position.x = 30;
    assert_int_equal(collide_ray(game, VEC3(20, 0, 0), VEC3(1, 0, 0), 20, LAYER_WALL).entity,
                     crate.entity);
}

TEST(a_cast_finds_the_nearest_fixed_collider_on_its_layers)
{
    add_wall(60, 0, 2, 10);
    add_wall(30, 0, 2, 10);
    add_walker(10, 0);
    const Box box = {{0}, {1, 1, 1}};
    assert_near(collide_cast(game, box, VEC3(100, 0, 0), LAYER_WALL | LAYER_WALKER), 0.28, 1e-6);
    assert_true(collide_way_is_clear(game, VEC3(0), VEC3(100, 0, 0), 2, LAYER_FENCE));
    assert_true(collide_way_is_clear(game, VEC3(0, 0, 7), VEC3(100, 0, 7), 3, LAYER_WALL));
    assert_false(collide_way_is_clear(game, VEC3(0, 0, 7), VEC3(100, 0, 7), 5, LAYER_WALL));
}

static Builder add_zone(float x)
{
    const Builder zone = place(x, 0, 0);
    ADD(zone, Collide, .size = {10, 10, 10}, .hits = LAYER_WALKER);
    ADD(zone, Trigger, ACTION_ENTER, ACTION_STAY, ACTION_EXIT);
    return zone;
}

static void assert_visits(int enters, int stays, int exits)
{
    assert_dispatched(ACTION_ENTER, enters);
    assert_dispatched(ACTION_STAY, stays);
    assert_dispatched(ACTION_EXIT, exits);
}

TEST(a_trigger_knows_enter_stay_and_exit)
{
    const Entity zone = add_zone(20.25f).entity;
    add_wall(20, 5, 2, 2); // On a layer that the zone doesn't ask for.
    const Entity walker = add_walker(0, 0).entity;
    world->move[walker].direction = VEC3(1, 0, 0);
    step(25);
    assert_visits(0, 0, 0);
    step(1);
    assert_visits(1, 0, 0);
    step(60);
    assert_visits(1, 29, 1);
    assert_int_equal(game->state.self, zone);
    assert_int_equal(game->state.other, walker);
    world->move[walker].direction = VEC3(-1, 0, 0);
    step(100);
    assert_visits(2, 58, 2);
}

TEST(a_visit_that_comes_earlier_in_the_order_disturbs_no_other)
{
    add_zone(0);
    const Entity latecomer = add_walker(0, 100).entity;
    world->collide[latecomer].blocked_by = 0;
    world->collide[add_walker(0, 0).entity].blocked_by = 0;
    step(1);
    transform_teleport(world, latecomer, VEC3(0));
    step(3);
    assert_visits(2, 5, 0);
}

TEST(a_visit_sleeps_while_either_side_is_culled)
{
    const Entity camera = add_camera().entity;
    const Builder sides[] = {add_zone(0), add_walker(0, 0)};
    step(1);
    for (int i = 0; i < COUNT(sides); i++) {
        cull(sides[i], HAS_COLLIDE);
        transform_teleport(world, camera, VEC3(5000, 0, 0));
        step(10);
        transform_teleport(world, camera, VEC3(0));
        step(2);
        assert_visits(1, 2 * (i + 1), 0);
        world->signature[sides[i].entity] &= ~HAS_CULL;
    }
}

TEST(a_newcomer_in_a_reused_slot_is_not_the_old_one)
{
    const Entity zone = add_zone(0).entity;
    const Entity walker = add_walker(0, 0).entity;
    step(1);
    entity_destroy(world, walker);
    assert_int_equal(add_walker(0, 0).entity, walker);
    step(1);
    assert_visits(2, 0, 0);
    entity_destroy(world, zone);
    assert_int_equal(add_zone(0).entity, zone);
    step(1);
    assert_visits(3, 0, 0);
    entity_destroy(world, walker);
    assert_int_equal(add_walker(50, 0).entity, walker);
    step(1);
    assert_visits(3, 0, 0);
    assert_int_equal(world->visits.count, 0);
}

TEST(nothing_fires_for_one_that_an_earlier_action_destroyed)
{
    world->trigger[add_zone(0).entity].on_enter = ACTION_REPLACE_SELF;
    add_walker(-3, 0);
    add_walker(3, 0);
    world->trigger[add_zone(100).entity].on_enter = ACTION_REPLACE_OTHER;
    add_zone(100);
    add_walker(100, 0);
    step(3);
    assert_dispatched(ACTION_REPLACE_SELF, 1);
    assert_dispatched(ACTION_REPLACE_OTHER, 1);
    assert_visits(0, 0, 0);
}

static void add_zones_and_walkers(int count)
{
    for (int i = 0; i < count; i++) {
        add_zone(0);
        world->collide[add_walker(0, 0).entity].blocked_by = 0;
    }
}

TEST(there_is_room_for_four_contacts_an_entity_and_more_warn_once)
{
    add_zones_and_walkers(64);
    step(1);
    assert_true(64 * 64 > 4 * MAX_ENTITIES);
    assert_visits(64 * 64, 0, 0);

    game_begin(game, SCENE_EMPTY);
    game->state = (State){0};
    add_zones_and_walkers(100);
    stderr_begin();
    step(3);
    assert_int_equal(count_occurrences(stderr_end(), "MAX_CONTACTS"), 1);
    assert_int_equal(world->contacts.count, MAX_CONTACTS);
    assert_visits(MAX_CONTACTS, 2 * MAX_CONTACTS, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(contacts_are_those_of_a_plain_scan_in_its_order),
        STAGED(a_crowd_that_skips_searches_meets_all_that_it_would_with_them),
        STAGED(in_a_crowd_a_child_meets_what_its_parent_is_pushed_toward),
        STAGED(only_the_layers_in_blocked_by_block),
        STAGED(a_swept_mover_stops_at_the_first_thin_wall_and_can_leave_it),
        STAGED(a_teleport_is_not_swept_but_the_step_after_it_is),
        STAGED(a_walker_slides_along_a_row_of_boxes_without_snagging),
        STAGED(a_walker_rests_in_an_inner_corner),
        STAGED(a_crowd_spreads_out_and_stays_on_the_ground),
        STAGED(one_deep_in_a_low_building_comes_out_at_the_side),
        STAGED(one_that_comes_from_above_lands),
        STAGED(a_walker_cannot_shove_another_through_a_wall),
        STAGED(the_fixed_index_is_built_again_only_when_a_fixed_collider_changes),
        STAGED(a_query_after_sys_collide_does_not_depend_on_the_seekers_of_the_tick_before),
        STAGED(a_cast_finds_the_nearest_fixed_collider_on_its_layers),
        STAGED(a_trigger_knows_enter_stay_and_exit),
        STAGED(a_visit_that_comes_earlier_in_the_order_disturbs_no_other),
        STAGED(a_visit_sleeps_while_either_side_is_culled),
        STAGED(a_newcomer_in_a_reused_slot_is_not_the_old_one),
        STAGED(nothing_fires_for_one_that_an_earlier_action_destroyed),
        STAGED(there_is_room_for_four_contacts_an_entity_and_more_warn_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
