// A level from one glTF file.
#include "gltf_writer.h"

// Its mesh is a floor that reaches 10 along X and Z.
static Entity spawn_level(const char *nodes, GltfSetup *setup)
{
    FLOATS(3, 0, 0, 0, 0, 0, 10, 10, 0, 0);
    put_gltf("m",
             TRIANGLE_MESH
             ", 'nodes': [%s], 'extensions': {'KHR_lights_punctual': {'lights': ["
             "{'type': 'point', 'intensity': 5435, 'color': [1, 0.2159, 0]},"
             "{'type': 'spot', 'intensity': 5435, 'range': 9, 'spot': {'outerConeAngle': 0.5236}},"
             "{'type': 'directional', 'intensity': 2200}]}},"
             "'cameras': [{'type': 'perspective', 'perspective': {'yfov': 0.7854, 'znear': 1}},"
             "{'type': 'orthographic', 'orthographic': {'ymag': 4, 'zfar': 50}}]",
             nodes);
    return gltf_spawn(game, MODEL_GLTF, VEC3(0, 100, 0), LAYER_GROUND, setup);
}

static Entity named(const char *name)
{
    const Entity e = named_find(world, name);
    assert_true(e);
    return e;
}

static Hit drop_at(float x, float z)
{
    return collide_ray(game, VEC3(x, 150, z), VEC3(0, -1, 0), 100, UINT32_MAX);
}

TEST(nodes_keep_their_names_and_tree_and_their_meshes_are_solid)
{
    const Entity root = spawn_level(
        "{'name': 'Floor', 'mesh': 0, 'translation': [0, 1, 0], 'children': [1]},"
        "{'name': 'A name that is too long for it', 'mesh': 0, 'translation': [0, 2, 0], 'scale': "
        "[-2, 1, 1]},"
        "{'name': 'Crate.003', 'mesh': 0, 'translation': [20, 0, 0]},"
        "{'name': 'Grass', 'translation': [40, 0, 0], 'extras': {'solid': false, 'groups': 6}, "
        "'children': [4]},"
        "{'name': 'Tuft', 'mesh': 0},"
        "{'name': 'Bar', 'mesh': 0, 'translation': [60, 0, 0], 'extras': {'Class': 'hero', "
        "'visible': 0}}",
        NULL);
    const Entity floor = named("Floor");
    const Entity above = named("A name that is too long");
    assert_int_equal(world->node[floor].parent, root);
    assert_int_equal(world->node[above].parent, floor);
    assert_int_equal(world->render[above].variant, world->render[floor].variant);
    assert_int_equal(drop_at(1, 1).entity, floor);
    assert_vec3(drop_at(-15, 1).point, -15, 103, 1);
    assert_int_equal(world->collide[floor].layer, LAYER_GROUND);
    assert_int_equal(world->collide[drop_at(21, 1).entity].layer, LAYER_CRATE);
    assert_int_equal(drop_at(41, 1).entity, 0);
    assert_true(has(world, named("Tuft"), HAS_RENDER));
    assert_int_equal(world->render[named("Tuft")].groups, 6);
    assert_int_equal(world->render[floor].groups, 0);
    assert_int_equal(world->collide[drop_at(61, 1).entity].layer, LAYER_HERO);
    assert_false(has(world, named("Bar"), HAS_RENDER));
}

#define NAMED_MESH(name, accessor) \
    "{'name': '" name "', 'primitives': [{'attributes': {'POSITION': " #accessor "}}]}"

// Accessor N is a floor at the height N.
static void put_floors(const char *meshes, const char *nodes)
{
    for (int y = 0; y < 4; y++) {
        FLOATS(3, 0, y, 0, 0, y, 10, 10, y, 0);
    }
    put_gltf("m", "'meshes': [%s], 'nodes': [%s]", meshes, nodes);
}

TEST(a_saved_world_finds_its_meshes_in_a_later_export)
{
    put_floors(NAMED_MESH("Slab", 1) "," NAMED_MESH("Slab", 2) "," NAMED_MESH("Roof", 3),
               "{'name': 'A', 'mesh': 0}, {'name': 'B', 'mesh': 0, 'translation': [20, 0, 0]},"
               "{'name': 'C', 'mesh': 1, 'translation': [40, 0, 0]},"
               "{'name': 'D', 'mesh': 2, 'translation': [60, 0, 0]}");
    gltf_spawn(game, MODEL_GLTF, VEC3(0, 100, 0), LAYER_GROUND, NULL);
    assert_true(world_save(game, "slot"));
    put_floors(NAMED_MESH("New", 0) "," NAMED_MESH("Slab", 1) "," NAMED_MESH("Slab", 2),
               "{'name': 'E', 'mesh': 0}, {'name': 'F', 'mesh': 0}, {'name': 'B', 'mesh': 1},"
               "{'name': 'C', 'mesh': 2}");
    stderr_begin();
    assert_true(world_load(game, "slot"));
    assert_vec3(drop_at(1, 1).point, 1, 101, 1);
    assert_vec3(drop_at(21, 1).point, 21, 101, 1);
    assert_vec3(drop_at(41, 1).point, 41, 102, 1);
    assert_int_equal(drop_at(61, 1).entity, 0);
    assert_contains(stderr_end(), "m.gltf: a mesh that the world uses has been deleted or renamed");
}

TEST(meshes_and_nodes_with_the_same_names_stay_apart)
{
    put_floors(NAMED_MESH("M", 0) "," NAMED_MESH("M", 1) "," NAMED_MESH("M", 2),
               "{'mesh': 0}, {'mesh': 1, 'translation': [20, 0, 0]},"
               "{'mesh': 2, 'translation': [40, 0, 0]}");
    gltf_spawn(game, MODEL_GLTF, VEC3(0, 100, 0), LAYER_GROUND, NULL);
    for (int i = 0; i < 3; i++) {
        assert_near(drop_at(20 * i + 1, 1).point.y, 100 + i, 1e-3);
    }
}

TEST(a_hidden_node_is_left_out_but_one_that_shares_its_mesh_is_not)
{
    put_floors(NAMED_MESH("Slab", 1),
               "{'name': 'hand', 'mesh': 0}, {'mesh': 0, 'translation': [20, 0, 0]}");
    stderr_begin(); // The row hides "hand", and also names a file of clips.
    gltf_spawn(game, MODEL_MOVES, VEC3(0, 100, 0), LAYER_GROUND, NULL);
    assert_contains(stderr_end(), "moves.gltf");
    assert_int_equal(drop_at(1, 1).entity, 0);
    assert_vec3(drop_at(21, 1).point, 21, 101, 1);
}

static void set_health(Builder spawned, const GltfNode *node)
{
    if (strcmp(gltf_text(node, "rank", ""), "captain") == 0) {
        spawned.world->health[spawned.entity].hp = (int)gltf_number(node, "hp", 1);
    }
}

TEST(a_class_spawns_its_blueprint_as_a_root_in_the_nodes_place)
{
    stderr_begin();
    spawn_level("{'translation': [5, 0, 0], 'rotation': [0, 0.70711, 0, 0.70711], 'children': [1]},"
                "{'name': 'Guard.001', 'mesh': 0, 'translation': [0, 0, 2], 'children': [2]},"
                "{'name': 'Hat', 'mesh': 0},"
                "{'name': 'Bob', 'extras': {'class': 'guard', 'rank': 'captain', 'hp': 7}},"
                "{'name': 'door', 'mesh': 0, 'scale': [1, 2, 1], 'children': [5]},"
                "{'name': 'Knob', 'mesh': 0}, {'name': 'Ann', 'extras': {'class': 'gaurd'}}",
                set_health);
    assert_string_equal(stderr_end(), "warning: m.gltf: Ann's class \"gaurd\" is in neither "
                                      "BLUEPRINTS nor LAYERS; the nearest is \"guard\"\n");
    const Entity guard = named("Guard.001");
    assert_int_equal(world->node[guard].parent, 0);
    assert_vec3(position_of(world, guard), 7, 100, 0);
    assert_vec3(matrix_column(&world->matrix[guard], 2), 1, 0, 0);
    assert_int_equal(world->render[guard].model, MODEL_CONE);
    assert_int_equal(named_find(world, "Hat"), 0);
    assert_int_equal(world->health[guard].hp, 3);
    assert_int_equal(world->health[named("Bob")].hp, 7);

    const Entity door = named("door");
    assert_int_equal(world->health[door].hp, 9);
    assert_int_equal(world->render[door].model, MODEL_GLTF);
    assert_vec3(world->transform[door].scale, 1, 2, 1);
    assert_int_equal(world->node[named("Knob")].parent, door);
    assert_int_equal(entity_with(world, HAS_COLLIDE), 0);
}

#define LIT(index) "'extensions': {'KHR_lights_punctual': {'light': " #index "}}"
#define LIGHTS_AND_CAMERAS                                 \
    "{'name': 'Lamp', " LIT(0) "}, {'name': 'Spot', " LIT( \
        1) "},"                                            \
           "{'rotation': [-0.70711, 0, 0, 0.70711], " LIT( \
               2) "},"                                     \
                  "{'name': 'Eye', 'camera': 0}, {'name': 'Map', 'camera': 1}"

TEST(lights_and_cameras_come_too)
{
    spawn_level(LIGHTS_AND_CAMERAS, NULL);
    const Light *lamp = &world->light[named("Lamp")]; // 100 watts in Blender.
    assert_int_equal(lamp->color, 0xff8000);
    assert_near(lamp->range, 6.5, 0.05);
    assert_near(lamp->strength, 0.77, 0.01);
    assert_true(lamp->cone == 0 && !lamp->shadows);
    const Light *spot = &world->light[named("Spot")];
    assert_near(spot->cone, 60, 0.01);
    assert_near(spot->range, 9, 0);
    assert_vec3(spot->toward, 0, 0, -1);
    assert_vec3(world->sky.toward_sun, 0, 1, 0);
    assert_int_equal(world->sky.sun, 0xffffff);
    assert_int_equal(entity_with(world, HAS_CAMERA), named("Eye"));
    assert_near(world->camera[named("Eye")].fov, 45, 0.01);
    assert_near(world->camera[named("Map")].height, 8, 0);
    assert_false(has(world, named("Map"), HAS_CAMERA));
}

TEST(a_camera_of_the_games_own_comes_first)
{
    ADD(spawn(world), Camera, 0);
    spawn_level(LIGHTS_AND_CAMERAS, NULL);
    assert_false(has(world, named("Eye"), HAS_CAMERA));
}

TEST(a_bad_file_shows_the_placeholder_and_a_full_world_gets_no_half_level)
{
    stderr_begin();
    const Entity root = spawn_level("{'mesh': 7}", NULL);
    assert_contains(stderr_end(), "m.gltf: it isn't valid glTF");
    assert_true(has(world, root, HAS_RENDER));

    while (world->count < MAX_ENTITIES - 3) {
        spawn(world);
    }
    stderr_begin();
    assert_int_equal(spawn_level("{'name': 'Guard'}, {'mesh': 0}, {'mesh': 0}", NULL), 0);
    assert_contains(stderr_end(), "MAX_ENTITIES");
    assert_int_equal(world->count, MAX_ENTITIES - 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(nodes_keep_their_names_and_tree_and_their_meshes_are_solid),
        FILED(a_saved_world_finds_its_meshes_in_a_later_export),
        FILED(meshes_and_nodes_with_the_same_names_stay_apart),
        FILED(a_hidden_node_is_left_out_but_one_that_shares_its_mesh_is_not),
        FILED(a_class_spawns_its_blueprint_as_a_root_in_the_nodes_place),
        FILED(lights_and_cameras_come_too),
        FILED(a_camera_of_the_games_own_comes_first),
        FILED(a_bad_file_shows_the_placeholder_and_a_full_world_gets_no_half_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
