// Entities from JSON.
#include "files.h"

#include "complete_tables.h"
#include "data/json.h"

static Error error;
static int allocations;

#ifdef COUNT_ALLOCATIONS
// NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker's --wrap chooses these names.
void *__real_calloc(size_t count, size_t size), *__real_realloc(void *memory, size_t size);
void *__wrap_calloc(size_t count, size_t size), *__wrap_realloc(void *memory, size_t size);

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocations++;
    return __real_realloc(memory, size);
}
// NOLINTEND(clang-diagnostic-reserved-identifier)
#endif

// Tests write ' for ".
static const char *quoted(const char *text)
{
    static char json[1 << 14];
    snprintf(json, sizeof json, "%s", text);
    for (char *at = json; (at = strchr(at, '\'')); at++) {
        *at = '"';
    }
    return json;
}

static const char *define(const char *name, const char *text)
{
    const Where file = where_is("entities/%s.json", name);
    put_json(file.text, "%s", text);
    return scratch_path(file.text);
}

static Entity child_of(Entity e)
{
    return world->node[e].first_child;
}

static void define_lamp(void)
{
    define("lamp", "{'components': [{'type': 'health', 'properties': {'hp': 4, 'armor': 1}},"
                   "                {'type': 'transform', 'properties': {'position': [0, 1, 0]}}],"
                   " 'children': [{'name': 'eye', 'components': ["
                   "     {'type': 'lookAt', 'properties': {'target': 'lamp'}}]}]}");
}

TEST(tables_are_complete)
{
    assert_tables_complete();
}

TEST(sprites_and_a_games_own_components_load_alike)
{
    define("bat", "{'name': 'bat', 'components': [{'type': 'transform'},"
                  "{'type': 'sprite', 'properties': {'region': 'bat', 'width': 16, 'height': 16,"
                  "                                  'billboard': 'Y'}},"
                  "{'type': 'animation', 'properties': {'animations': 'bat'}},"
                  "{'type': 'health', 'properties': {'hp': 3, 'max': 3}},"
                  "{'type': 'damageOnHit', 'properties': {'min': 1, 'max': 2}}], 'children': []}");
    stderr_begin();
    const Entity bat = class_spawn(game, "bat", VEC3(1, 2, 3));
    assert_string_equal(stderr_end(), "");
    assert_int_equal(world->signature[bat], HAS_TRANSFORM | HAS_CLASS | HAS_SPRITE | HAS_ANIMATION |
                                                HAS_HEALTH | HAS_DAMAGE_ON_HIT);
    assert_string_equal(world->sprite[bat].region, "bat");
    assert_int_equal(world->damage_on_hit[bat].max, 2);
    assert_true(class_is(world, bat, "bat"));
    assert_near(position_of(world, bat).z, 3, 0);
}

static bool check_class(Game *checker, const char *path, Error *fault)
{
    return class_check(checker, path, fault) != 0;
}

TEST(version_1_loads_and_is_checked)
{
    const char *line = checked(check_class, FIXTURES "/entities/version_1.json");
    const Entity tower = entity_with(world, HAS_CLASS);
    assert_contains(line, quoted("{'format':'entity','name':'tower','entities':2,'components':{"
                                 "'transform':{'position':[0,2,0],"));
    assert_contains(line, quoted("'health':{'hp':9,"));
    assert_false(has(world, tower, HAS_COLLIDE));
    assert_int_equal(world->collide[tower].layer, LAYER_CRATE);
    assert_int_equal(ref_get(world, world->look_at[child_of(tower)].target), tower);
}

TEST(a_file_is_known_whatever_the_case_of_its_names)
{
    define("loud", "{'FORMAT': 'Entity', 'Components' : [{'Type': 'drift'}]}");
    assert_true(has(world, class_spawn(game, "loud", VEC3(0)), HAS_DRIFT));
}

TEST(defaults_fill_in_and_a_zero_survives)
{
    define("zero", "{'components': [{'type': 'health'}, {'type': 'tour'},"
                   "  {'type': 'LOOK_AT', 'properties': {'Quickness': 0.0}}]}");
    define("more", "{'extends': 'zero', 'components': [{'type': 'look_at'}]}");
    const Entity e = class_spawn(game, "more", VEC3(0));
    assert_int_equal(world->health[e].hp, 1);
    assert_near(world->tour[e].home.wait, 2, 0);
    assert_near(world->look_at[e].quickness, 0, 0);
    assert_contains(checked(check_class, scratch_path("entities/more.json")), "\"name\":\"more\"");
}

TEST(black_is_a_colour_even_where_none_is_allowed)
{
    define("soot", "{'components': [{'type': 'render', 'properties': {'xray': '#000000'}},"
                   "  {'type': 'emit_particles', 'properties': {'end_color': [0, 0, 0]}}]}");
    const Entity e = class_spawn(game, "soot", VEC3(0));
    assert_int_equal(world->render[e].xray, COLOR_BLACK);
    assert_int_equal(world->emit_particles[e].end_color, COLOR_BLACK);
}

TEST(classes_extend_and_nest)
{
    define_lamp();
    assert_true(file_make_folder(scratch_path("entities/cave"), &error));
    define("cave/pair", "{'extends': 'lamp', 'name': 'pair',"
                        " 'components': [{'type': 'health', 'properties': {'hp': 7}}],"
                        " 'children': [{'class': 'lamp', 'components': [{'type': 'drift'}]}]}");
    const Entity pair = class_spawn(game, "cave\\pair", VEC3(5, 5, 5));
    const Entity lamp = world->node[child_of(pair)].next;
    assert_int_equal(world->count, 4);
    assert_true(class_is(world, pair, "cave/pair") && class_is(world, lamp, "lamp"));
    assert_false(has(world, child_of(pair), HAS_CLASS));
    assert_int_equal(world->health[pair].hp, 7);
    assert_int_equal(world->health[pair].armor, 1);
    assert_int_equal(world->health[lamp].hp, 4);
    assert_true(has(world, lamp, HAS_DRIFT));
    assert_near(position_of(world, lamp).y, 7, 0);
    assert_int_equal(ref_get(world, world->look_at[child_of(pair)].target), pair);
    assert_int_equal(ref_get(world, world->look_at[child_of(lamp)].target), lamp);
    assert_false(has(world, class_spawn(game, "lamp", VEC3(0)), HAS_DRIFT));
}

static bool prepare(Prefab *prefab, const char *overrides)
{
    cJSON *json = cJSON_Parse(quoted(overrides));
    assert_non_null(json);
    const PrefabPlacement objects[] = {{"first", "lamp", {1, 0, 0}, json, "map: objects[0]"},
                                       {"second", "lamp", {2, 0, 0}, NULL, "map: objects[1]"},
                                       {"marker", NULL, {3, 0, 0}, NULL, "map: objects[2]"}};
    const bool ok = class_prepare(game, objects, COUNT(objects), prefab, &error);
    cJSON_Delete(json);
    return ok;
}

static void spawn_objects(const Prefab *prefab, Entity roots[3])
{
    assert_true(prefab_spawn(world, prefab, VEC3(0)));
    for (int i = 0, root = 0; i < 3; i++, root = prefab->nodes[root].end) {
        roots[i] = prefab->nodes[root].entity;
    }
}

TEST(objects_override_fields_and_refer_to_later_ones)
{
    define_lamp();
    Prefab prefab;
    assert_true(prepare(&prefab, "{'class': 'lamp', 'health.hp': 0, 'eye.lookAt.offset.y': 4,"
                                 " 'collide.layer': 'hero', 'tour.friends': ['eye', null, 'first'],"
                                 " 'tour.stops.1.at': 'marker', 'tour.home.at': 'second'}"));
    assert_int_equal(world->count, 0);
    for (int round = 0; round < 2; round++) {
        Entity roots[3];
        spawn_objects(&prefab, roots);
        const Tour *tour = &world->tour[roots[0]];
        assert_int_equal(world->health[roots[0]].hp, 0);
        assert_int_equal(world->health[roots[1]].hp, 4);
        assert_int_equal(world->collide[roots[0]].layer, LAYER_HERO);
        assert_near(world->look_at[child_of(roots[0])].offset.y, 4, 0);
        assert_int_equal(ref_get(world, tour->friends[0]), child_of(roots[0]));
        assert_int_equal(tour->friends[1].entity, 0);
        assert_int_equal(ref_get(world, tour->friends[2]), roots[0]);
        assert_int_equal(ref_get(world, tour->home.at), roots[1]);
        assert_int_equal(ref_get(world, tour->stops[1].at), roots[2]);
        assert_int_equal(ref_get(world, world->look_at[child_of(roots[1])].target), roots[1]);
        assert_true(glms_vec3_eqv(position_of(world, roots[1]), VEC3(2, 1, 0)));
    }
    prefab_free(&prefab);
}

TEST(rotations_may_be_in_degrees)
{
    define("lamp",
           "{'components': [{'type': 'transform', 'properties': {'rotation': [30, 0, 0]}}]}");
    Prefab prefab;
    Entity roots[3];
    assert_true(prepare(&prefab, "{'transform.rotation.y': 450}"));
    spawn_objects(&prefab, roots);
    prefab_free(&prefab);
    assert_near(glms_quat_dot(world->transform[roots[0]].rotation, rotation_degrees(30, 90, 0)), 1,
                1e-6);
    assert_near(world->transform[roots[1]].rotation.x, sinf(glm_rad(15)), 1e-6);
    assert_false(prepare(&prefab, "{'transform.rotation.y': 'left'}"));
    assert_contains(error.text, "rotation.y: expected a number of degrees");
    assert_false(prepare(&prefab, "{'transform.rotation': [0, 90]}"));
    assert_contains(error.text, "rotation: expected 3 numbers (degrees");
}

TEST(bad_overrides_warn_or_fail)
{
    define_lamp();
    Prefab prefab;
    stderr_begin();
    assert_true(prepare(&prefab, "{'helth.hp': 1, 'health.hq': 1, 'transform.scale.w': 1,"
                                 " 'look_at.target': 'secnd'}"));
    const char *said = stderr_end();
    assert_contains(said, quoted("'helth' is unknown, and ignored; the nearest is 'health'"));
    assert_contains(said, quoted("'hq' is unknown, and ignored; the nearest is 'hp'"));
    assert_contains(said, quoted("scale has no part 'w'"));
    assert_contains(said, quoted("objects[0]: look_at refers to 'secnd', but no entity has that "
                                 "name; the nearest is 'second'"));
    assert_true(prefab_spawn(world, &prefab, VEC3(0)));
    assert_true(bytes_are_zero(&world->look_at[1].target, sizeof(Ref)));
    prefab_free(&prefab);

    assert_false(prepare(&prefab, "{'health.hp': 'many'}"));
    assert_contains(error.text, "map: objects[0].health.hp: expected a whole number");
}

TEST(a_missing_class_gives_a_placeholder)
{
    define("haunt", "{'children': [{'class': 'ghost'}]}");
    stderr_begin();
    const Entity ghost = child_of(class_spawn(game, "haunt", VEC3(0)));
    assert_int_equal(world->signature[ghost], HAS_TRANSFORM | HAS_CLASS);
    const char *path = define("placeholder", "{'components': [{'type': 'drift'}]}");
    const Entity imp = class_spawn(game, "imp", VEC3(0));
    remove(path);
    class_spawn(game, "imp", VEC3(0));
    const char *said = stderr_end();
    assert_contains(said, "haunt.json: children[0].class: entities/ghost.json: not found");
    assert_int_equal(count_occurrences(said, "warning"), 2);
    assert_true(class_is(world, imp, "imp") && has(world, imp, HAS_DRIFT));
}

TEST(faults_name_their_place_and_change_nothing)
{
    static const char *const cases[][2] = {
        {"{'name': }", "bad.json: line 1, column 10"},
        {"[]", "bad.json: expected an object"},
        {"{'version': 2}", "bad.json: it has version 2, from a newer game"},
        {"{'format': 'level'}", "bad.json: format: expected 'entity'"},
        {"{'components': {}}", "bad.json: components: expected a list"},
        {"{'components': [{}]}", "components[0].type: expected a component"},
        {"{'components': [{'type': 'drift'}, {'type': 'Drift'}]}", "'Drift' is given twice"},
        {"{'name': 'a', 'Name': 'b'}", "name: it is given twice"},
        {"{'children': [{}, {'components': [{'type': 'health', 'properties': {'hp': 1.5}}]}]}",
         "bad.json: children[1].components[0].properties.hp: expected a whole number"},
        {"{'components': [{'type': 'look_at', 'properties': {'target': [1, 1]}}]}",
         "target: expected an entity"},
        {"{'components': [{'type': 'tour', 'properties': {'friends': ['a', 'b', 'c', 'd']}}]}",
         "a list of up to 3 names"},
        {"{'class': 'a', 'extends': 'b'}", "keep one"},
        {"{'extends': ''}", "name of 1 to 31 bytes"},
        {"{'extends': 'a_name_that_is_just_one_too_long'}", "name of 1 to 31 bytes"},
        {"{'extends': 'bad'}", "cycle: bad > bad"},
        {"{'children': [{'class': 'loop'}]}", "loop.json: extends: the classes make a cycle: "
                                              "bad > loop > bad"},
    };
    define("loop", "{'extends': 'bad'}");
    const uint64_t hash = game_hash(game);
    for (int i = 0; i < COUNT(cases); i++) {
        define("bad", cases[i][0]);
        assert_false(class_load(game, "bad", &error));
        assert_contains(error.text, quoted(cases[i][1]));
    }
    stderr_begin();
    assert_int_equal(class_spawn(game, "bad", VEC3(0)), 0);
    assert_int_equal(class_spawn(game, "bad", VEC3(0)), 0);
    assert_int_equal(count_occurrences(stderr_end(), "warning"), 1);
    assert_int_equal(game_hash(game), hash);
}

// Defines NAME0 to NAME`last`, each from the one before it.
static void define_series(const char *series, int last, bool doubles)
{
    for (int i = 0; i <= last; i++) {
        char name[32], text[128];
        snprintf(name, sizeof name, "%s%d", series, i);
        snprintf(text, sizeof text,
                 doubles ? "{'extends': '%s%d', 'children': [{'class': '%s%d'}]}"
                         : "{'extends': '%s%d'}",
                 series, i - 1, series, i - 1);
        define(name, i ? text : "{}");
    }
}

TEST(limits_hold_whatever_was_loaded_before)
{
    define_series("deep", MAX_CLASS_DEPTH, false);
    define_series("wide", 11, true);
    for (int round = 0; round < 2; round++) {
        assert_false(class_load(game, "deep32", &error));
        assert_contains(error.text, "deeper than the limit of 32");
        assert_true(class_load(game, "deep31", &error));
        assert_false(class_load(game, "wide11", &error));
        assert_contains(error.text, "than the limit of 1024");
        assert_true(class_load(game, "wide10", &error));
    }
    Prefab prefab;
    const PrefabPlacement wide = {.class_name = "wide10", .where = "map"};
    assert_false(class_prepare(game, (PrefabPlacement[]){wide, wide}, 2, &prefab, &error));
    assert_contains(error.text, "MAX_ENTITIES");

    assert_true(class_spawn(game, "wide10", VEC3(0)));
    const uint64_t hash = game_hash(game);
    stderr_begin();
    assert_int_equal(class_spawn(game, "wide10", VEC3(0)), 0);
    assert_contains(stderr_end(), "MAX_ENTITIES");
    assert_int_equal(game_hash(game), hash);
}

TEST(a_loaded_class_spawns_with_no_file_and_no_allocation)
{
    const char *path = define("spark", "\xef\xbb\xbf{ // As people write.\r\n'children': [{},],}");
    assert_true(class_load(game, "spark", &error));
    remove(path);
    allocations = 0;
    for (int i = 0; i < 100; i++) {
        class_spawn(game, "spark", VEC3(0));
    }
    assert_int_equal(allocations, 0);
    assert_int_equal(world->count, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(tables_are_complete),
        FILED(sprites_and_a_games_own_components_load_alike),
        FILED(version_1_loads_and_is_checked),
        FILED(a_file_is_known_whatever_the_case_of_its_names),
        FILED(defaults_fill_in_and_a_zero_survives),
        FILED(black_is_a_colour_even_where_none_is_allowed),
        FILED(classes_extend_and_nest),
        FILED(objects_override_fields_and_refer_to_later_ones),
        FILED(rotations_may_be_in_degrees),
        FILED(bad_overrides_warn_or_fail),
        FILED(a_missing_class_gives_a_placeholder),
        FILED(faults_name_their_place_and_change_nothing),
        FILED(limits_hold_whatever_was_loaded_before),
        FILED(a_loaded_class_spawns_with_no_file_and_no_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
