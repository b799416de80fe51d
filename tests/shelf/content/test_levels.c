// Levels in a world: their objects, and walking on them.
#include "files.h"

#define assert_at(e, ...) \
    assert_near(glms_vec3_distance(position_of(world, e), VEC3(__VA_ARGS__)), 0, 0.06)

#define OBJECT(name, class, members, properties)                          \
    "{'type': 'object', 'name': '" name "', " members ", 'properties': [" \
    "{'key': 'class', 'value': '" class "'}, " properties "]},"
#define AT_ORIGIN "'location': [0, 0, 0]"

static void define_walker(void)
{
    put_json(
        "entities/walker.json",
        "{'components': [{'type': 'health', 'properties': {'hp': 3, 'max': 20}},"
        "{'type': 'sprite'}, {'type': 'navigate'}, {'type': 'move', 'properties': {'speed': 5}},"
        "{'type': 'collide', 'properties': {'size': [0.6, 1.5, 0.6], 'standing': true,"
        " 'dynamic': true, 'layer': ['hero'], 'blocked_by': ['level', 'crate']}}]}");
}

// A map of columns, with a space after each row. A digit is the height of a floor, and a dot is a
// hole. # is a wall, and = is a kerb: one higher than a 1, and no floor.
static void put_map(const char *name, const char *map)
{
    static char cells[1 << 15];
    char *end = cells;
    const int width = (int)strcspn(map, " ") + 1;
    for (int i = 0; map[i]; i++) {
        const bool floor = map[i] > '0' && map[i] <= '9';
        const int height = floor ? map[i] - '0' : map[i] == '#' ? 4 : map[i] == '=' ? 2 : 0;
        for (int y = 0; y < height; y++) {
            end += sprintf(end, "{'x':%d,'y':%d,'z':%d,'floor':%s,'faces':[0,0,0,0,0,0]},",
                           i % width, y, i / width, floor ? "true" : "false");
        }
    }
    put_json(
        where_is("levels/%s.json", name).text,
        "{'tilesets': [{'type': 'palette'}], 'layers': [{'parts': [{'size': 16, 'cells': [%s]}]}]}",
        cells);
}

static Entity walker_on(const char *map, vec3s position)
{
    define_walker();
    put_map("map", map);
    enter_level("map");
    return class_spawn(game, "walker", position);
}

TEST(version_1_of_the_format_still_loads)
{
    define_walker();
    put_image("images/tiles.png", "rrgg rrgg");
    assert_string_equal(
        checked(level_check, FIXTURES "/levels/version_1.json"),
        "{\"format\": \"level\", \"cells\": 4, \"objects\": 2, \"triangles\": 28}\n");
    assert_true(entity_with(world, HAS_CAMERA));

    assert_near(level_number(game, "ambient_intensity", 1), 0.25, 0);
    assert_near(level_number(game, "depth", 0), 3, 0);
    assert_near(level_number(game, "indoors", 0), 1, 0);
    stderr_begin();
    const float title = level_number(game, "title", -1);
    assert_contains(stderr_end(), "properties.title: expected a number, found \"Cellar\"");
    assert_near(title, -1, 0);
    assert_string_equal(level_text(game, "title", ""), "Cellar");
    assert_string_equal(level_text(game, "music", "none"), "none");

    vec3s arrival;
    assert_false(level_entrance(game, "2", &arrival));
    assert_true(level_entrance(game, "1", &arrival) && glms_vec3_eqv(arrival, VEC3(0.5f, 4, 3.5f)));
    const Entity guard = entity_with(world, HAS_HEALTH);
    assert_true(class_is(world, guard, "walker"));
    assert_at(guard, 2.5f, 4, 2.5f);
    assert_true(world->health[guard].hp == 9 && world->health[guard].max == 20);
    assert_at(ref_get(world, world->look_at[guard].target), 0.5f, 4, 3.5f);
    const LevelObject *object = &level_data(game)->objects[1];
    assert_true(object->color == 0xff0000 && object->size.y == 2);

    // A ray meets cells of any size, and those of a hidden layer too.
    const OctreeHit top = level_pick(game, VEC3(5, 10, 1), VEC3(0, -10, 0));
    assert_true(top.cube.size == 2 && top.cube.corner[0] == 4 && top.normal.y == 1);
    assert_near(top.share, 0.8, 1e-6);
    const OctreeHit side = level_pick(game, VEC3(10, 4.5f, 0.5f), VEC3(-10, 0, 0));
    assert_true(side.cube.corner[0] == 1 && side.normal.x == 1);
    assert_false(collide_way_is_clear(game, VEC3(9, 1, 1), VEC3(5, 1, 1), 1, LAYER_LEVEL));
    assert_true(collide_way_is_clear(game, VEC3(9, 1, 1), VEC3(5, 1, 1), 1, LAYER_CRATE));
    assert_true(collide_way_is_clear(game, VEC3(9, 3, 1), VEC3(5, 3, 1), 1, LAYER_LEVEL));
}

TEST(objects_refer_to_each_other_in_any_order)
{
    define_walker();
    put_json("levels/pair.json", "{'objects': [%s %s]}",
             OBJECT("ann", "walker", AT_ORIGIN, "{'key': 'lookAt.target', 'value': 'bob'}"),
             OBJECT("bob", "walker", "'location': [5, 0, 0], 'visible': false",
                    "{'key': 'lookAt.target', 'value': 'ann'}"));
    enter_level("pair");
    const Entity ann = entity_with(world, HAS_SPRITE);
    const Entity bob = ref_get(world, world->look_at[ann].target);
    assert_at(bob, 5, 0, 0);
    assert_int_equal(ref_get(world, world->look_at[bob].target), ann);
    assert_true(has(world, bob, HAS_COLLIDE) && !has(world, bob, HAS_SPRITE));
}

static void assert_refused(const char *name, const char *cause)
{
    Error error;
    const uint64_t hash = game_hash(game);
    assert_false(level_spawn(game, name, &error));
    assert_contains(error.text, cause);
    assert_int_equal(game_hash(game), hash);
    assert_int_equal(level_data(game)->cells_count, 2);
}

TEST(a_failed_load_changes_nothing)
{
    Error error;
    walker_on("11", VEC3(1, 1, 0.5f));
    assert_refused("absent", "levels/absent.json: not found");
    assert_refused("", "a level's name needs 1 to 31 bytes");
    put_json("levels/cut.json", "{'objects': [");
    assert_refused("cut", "levels/cut.json: line 1, column 14");
    put_json("levels/late.json", "{'objects': [%s %s]}", OBJECT("a", "walker", AT_ORIGIN, ""),
             OBJECT("b", "walker", AT_ORIGIN, "{'key': 'health.hp', 'value': 'lots'}"));
    assert_refused("late", "levels/late.json: objects[1].health.hp: expected a whole number");
    assert_false(level_can_spawn(game, "late", &error));

    put_json("levels/cut.json", "{'objects': [%s]}", OBJECT("a", "walker", AT_ORIGIN, ""));
    while (world->count < MAX_ENTITIES - 1) {
        spawn(world);
    }
    assert_refused("cut", "it needs 2 entities, and MAX_ENTITIES leaves room for 1");
    assert_true(level_can_spawn(game, "cut", &error));
}

TEST(a_walker_falls_slides_along_walls_and_takes_steps)
{
    const Entity e = walker_on("####### 111123# 111123# ==1111#", VEC3(0.5f, 3, 1.5f));
    idle(0.5f);
    assert_true(position_of(world, e).y == 1);
    world->move[e].direction = VEC3(0, 0, 1);
    idle(1);
    assert_at(e, 0.5f, 1, 2.7f);
    world->move[e].direction = VEC3(0.7f, 0, -0.7f);
    idle(3);
    assert_at(e, 5.7f, 3, 1.3f);
    world->move[e].direction = VEC3(0, 0, 1);
    idle(0.45f);
    world->move[e].direction = VEC3(0);
    idle(0.5f);
    assert_true(position_of(world, e).y == 1);
    world->move[e].direction = VEC3(0, 0, -1); // Back up is two cells.
    idle(1);
    assert_at(e, 5.7f, 1, 3.3f);
}

TEST(a_walker_stops_at_an_edge_with_nothing_below_and_slides_along_it)
{
    const Entity e = walker_on("31.1 11.1", VEC3(0.5f, 3, 0.5f));
    world->move[e].direction = VEC3(1, 0, 0); // A drop to lower ground is no edge.
    idle(1);
    assert_near(position_of(world, e).x, 2, 0.1);
    world->move[e].direction = VEC3(0.7f, 0, 0.7f);
    idle(1);
    assert_at(e, 2, 1, 2);
}

TEST(the_default_entrance_has_the_id_0_or_else_is_the_first)
{
    for (int last = 0; last < 2; last++) {
        put_json("levels/two.json",
                 "{'objects': [{'type': 'enter', 'id': 'west', 'location': [1, 0, 0]},"
                 "{'type': 'enter', 'id': %d, 'location': [2, 0, 0]}]}",
                 last);
        start(NULL);
        enter_level("two");
        vec3s arrival = {0};
        assert_true(level_entrance(game, "", &arrival));
        assert_near(arrival.x, last == 0 ? 2 : 1, 0);
    }
}

TEST(a_slow_walker_takes_a_step_too)
{
    const Entity e = walker_on("122", VEC3(0.6f, 1, 0.5f));
    world->move[e].direction = VEC3(0.05f, 0, 0);
    idle(2);
    assert_at(e, 1.1f, 2, 0.5f);
}

TEST(a_fast_box_stops_at_a_cell_and_touches_the_level)
{
    put_map("map", "111#1");
    enter_level("map");
    const Builder bolt = spawn_at(world, VEC3(0.5f, 2, 0.5f));
    ADD(bolt, Collide, .size = {0.2f, 0.2f, 0.2f}, .hits = LAYER_LEVEL, .swept = true);
    ADD(bolt, Move, {1, 0, 0}, .speed = 600);
    idle(3 * TICK);
    assert_at(built(bolt), 2.9f, 2, 0.5f);
    assert_int_equal(world->contacts.count, 1);
    assert_int_equal(ref_get(world, world->contacts.list[0].other), world->level.entity.entity);

    entity_destroy(world, world->level.entity.entity);
    idle(TICK);
    assert_true(position_of(world, built(bolt)).x > 10);
}

TEST(a_rigid_body_lands_on_cells_and_slides_over_their_seams)
{
    put_map("map", "11111111# 11111111#");
    enter_level("map");
    const Builder crate = spawn_at(world, VEC3(0.5f, 6, 1));
    ADD(crate, Collide, .layer = LAYER_CRATE);
    RigidBody *body = ADD(crate, RigidBody, 0);
    idle(1);
    assert_at(built(crate), 0.5f, 1.5f, 1);
    assert_int_equal(ref_get(world, body->ground), world->level.entity.entity);
    body->velocity.x = 6; // Friction takes 12 from it in a second.
    idle(1);
    assert_at(built(crate), 1.95f, 1.5f, 1);
    body->velocity.x = 300;
    idle(1);
    assert_at(built(crate), 7.5f, 1.5f, 1);
}

TEST(a_level_keeps_the_rigid_body_that_its_scene_gave_it)
{
    put_map("map", "11111111# 11111111#");
    enter_level("map");
    ADD(builder_for(world, world->level.entity.entity), RigidBody, BODY_STATIC, .friction = 0);
    const Builder crate = spawn_at(world, VEC3(0.5f, 1.5f, 1));
    ADD(crate, Collide, .layer = LAYER_CRATE);
    ADD(crate, RigidBody, .velocity = {4, 0, 0});
    idle(1);
    assert_at(built(crate), 4.5f, 1.5f, 1);
}

TEST(paths_keep_to_floors_and_go_by_the_stairs)
{
    const Entity e = walker_on("11#11.133.1 "
                               "11#11.133.1 "
                               "11#11=122.1 "
                               "11111=111.1 "
                               "111111111.1 "
                               "111111111.1",
                               VEC3(0.5f, 1, 0.5f));
    assert_false(navigate_can_reach(game, e, VEC3(10.5f, 1, 0.5f)));
    navigate_to(world, e, VEC3(8, 3, 0.5f));
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND && world->navigate[e].walking; tick++) {
        idle(TICK);
        assert_true(position_of(world, e).y >= 1);
    }
    assert_at(e, 8, 3, 0.5f);
    assert_int_equal(world->navigate[e].sidesteps, 0);
}

TEST(paths_follow_a_change_of_level)
{
    const Entity e = walker_on("1111111 1111111", VEC3(0.5f, 1, 1));
    assert_true(navigate_can_reach(game, e, VEC3(6.5f, 1, 1)));
    put_map("split", "111#111 111#111");
    enter_level("split");
    assert_false(navigate_can_reach(game, e, VEC3(6.5f, 1, 1)));
}

TEST(a_walker_goes_through_a_dug_wall_and_over_a_built_bridge)
{
    const Entity e = walker_on("11#1.11 11#1.11", VEC3(0.5f, 1, 1));
    const vec3s goal = {6.5f, 1, 1};
    for (int z = 0; z < 2; z++) {
        assert_true(level_set(game, VEC3(4, 0, (float)z), (LevelBlock){.floor = true}));
    }
    assert_false(navigate_can_reach(game, e, goal));
    for (int i = 0; i < 6; i++) {
        assert_true(level_clear(game, VEC3(2, (float)(1 + i % 3), i < 3 ? 0 : 1)));
        assert_true(level_set(game, VEC3(2, 0, i < 3 ? 0 : 1), (LevelBlock){.floor = true}));
    }
    assert_true(navigate_can_reach(game, e, goal));
    navigate_to(world, e, goal);
    idle(2);
    assert_at(e, 6.5f, 1, 1);
    level_restore(game);
    assert_false(navigate_can_reach(game, e, VEC3(0.5f, 1, 1)));
}

TEST(a_saved_world_finds_its_level_again)
{
    const Entity e = walker_on("11#12 11#11 11111 11111", VEC3(0.5f, 1, 0.5f));
    navigate_to(world, e, VEC3(4.5f, 2, 0.5f));
    idle(0.5f);
    assert_true(world_save(game, "slot"));
    idle(3);
    assert_at(e, 4.5f, 2, 0.5f);
    const uint64_t hash = game_hash(game);

    start(NULL);
    assert_true(world_load(game, "slot"));
    idle(3);
    assert_int_equal(game_hash(game), hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(version_1_of_the_format_still_loads),
        FILED(objects_refer_to_each_other_in_any_order),
        FILED(a_failed_load_changes_nothing),
        FILED(a_walker_falls_slides_along_walls_and_takes_steps),
        FILED(a_walker_stops_at_an_edge_with_nothing_below_and_slides_along_it),
        FILED(the_default_entrance_has_the_id_0_or_else_is_the_first),
        FILED(a_slow_walker_takes_a_step_too),
        FILED(a_fast_box_stops_at_a_cell_and_touches_the_level),
        FILED(a_rigid_body_lands_on_cells_and_slides_over_their_seams),
        FILED(a_level_keeps_the_rigid_body_that_its_scene_gave_it),
        FILED(paths_keep_to_floors_and_go_by_the_stairs),
        FILED(paths_follow_a_change_of_level),
        FILED(a_walker_goes_through_a_dug_wall_and_over_a_built_bridge),
        FILED(a_saved_world_finds_its_level_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
