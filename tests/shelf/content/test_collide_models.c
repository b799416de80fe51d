// Colliders that take their shape from a model, and what is under the pointer.
#include "files.h"

static Entity add_model(vec3s at, Model model, uint32_t variant, CollideShape shape)
{
    const Builder builder = spawn_at(world, at);
    ADD(builder, Render, model, variant);
    ADD(builder, Collide, .shape = shape, .layer = LAYER_GROUND);
    return built(builder);
}

static float height_at(float x, float z)
{
    const Hit hit = collide_ray(game, VEC3(x, 50, z), VEC3(0, -1, 0), 100, LAYER_GROUND);
    return hit.entity ? hit.point.y : -1;
}

static void put_ramp(int height)
{
    put_json("ramp.obj", "v 0 0 0\nv 0 0 4\nv 4 %d 4\nv 4 %d 0\nf 1 2 3 4\nf 1 1 2\n", height,
             height);
}

TEST(a_mesh_has_the_models_hollows_and_a_hull_spans_them)
{
    add_model(VEC3(0), MODEL_STAIRS, 4, COLLIDE_MESH);
    add_model(VEC3(0, 0, 10), MODEL_STAIRS, 4, COLLIDE_HULL);
    add_model(VEC3(0, 0, 20), MODEL_STAIRS, 2, COLLIDE_MESH);
    add_model(VEC3(0, 0, 30), MODEL_CONE, 0, COLLIDE_MESH);
    add_model(VEC3(0, 3, 40), MODEL_PLANE, 0, COLLIDE_HULL);  // It has no volume.
    add_model(VEC3(0, 0, 50), MODEL_STAIRS, 0, COLLIDE_MESH); // It has no triangles.
    assert_near(height_at(2.5f, 1), 3, 1e-3);
    assert_near(height_at(2.5f, 11), 3.5, 1e-3);
    assert_near(height_at(1.5f, 21), 2, 1e-3);
    assert_near(height_at(2.5f, 21), -1, 0);
    assert_near(height_at(0, 30) - height_at(0.25f, 30), 0.5, 0.01);
    assert_near(height_at(0.2f, 40), 3, 1e-3);
    assert_near(height_at(0, 50), -1, 0);
}

TEST(it_stays_while_the_render_is_switched_off)
{
    const Entity stairs = add_model(VEC3(0), MODEL_STAIRS, 4, COLLIDE_MESH);
    world->signature[stairs] &= ~HAS_RENDER;
    assert_near(height_at(2.5f, 1), 3, 1e-3);
}

TEST(with_no_render_it_warns_and_is_a_box)
{
    ADD(spawn(world), Collide, .size = {2, 6, 2}, .shape = COLLIDE_MESH, .layer = LAYER_GROUND);
    stderr_begin();
    const float height = height_at(0, 0);
    assert_int_equal(count_occurrences(stderr_end(), "needs a Render"), 1);
    assert_near(height, 3, 1e-3);
}

TEST(it_follows_its_file_and_its_version_follows_only_its_triangles)
{
    put_ramp(2);
    const Entity ramp = add_model(VEC3(0), MODEL_FILE, 0, COLLIDE_MESH);
    assert_near(height_at(2, 2), 1, 1e-3);
    assert_int_equal(collide_model(game, ramp)->tree.items_count, 2);
    assert_ptr_equal(collide_model(game, ramp), collide_model(game, ramp));
    const uint64_t version = colliders_version(game);
    game_drop_caches(game);
    assert_int_equal(colliders_version(game), version);

    put_ramp(4);
    game_drop_caches(game); // As the live reload does.
    assert_near(height_at(2, 2), 2, 1e-3);
    assert_int_not_equal(colliders_version(game), version);
}

TEST(in_2d_the_pointer_finds_the_frontmost_even_behind_the_camera)
{
    ADD(spawn_at(world, VEC3(100, 0, 0)), Camera, .height = CANVAS_HEIGHT);
    const Builder floor = spawn_at(world, VEC3(100, 0, -2));
    ADD(floor, Collide, .size = {200, 200}, .layer = LAYER_GROUND);
    const Builder coin = spawn_at(world, VEC3(150, 20, 5));
    ADD(coin, Collide, .shape = COLLIDE_SPHERE, .size = {20, 20}, .layer = LAYER_CRATE);
    transform_update(world);
    const vec2s on_coin = camera_project(world, VEC3(156, 26));
    const Hit hit = collide_pick(game, on_coin, UINT32_MAX);
    assert_int_equal(hit.entity, built(coin));
    assert_near(hit.point.x, 156, 1e-3);
    assert_near(hit.point.y, 26, 1e-3);
    assert_int_equal(collide_pick(game, on_coin, LAYER_GROUND).entity, built(floor));
    assert_int_equal(collide_pick(game, camera_project(world, VEC3(158, 28)), UINT32_MAX).entity,
                     built(floor));
    assert_int_equal(collide_pick(game, VEC2(1, 1), UINT32_MAX).entity, 0);
}

TEST(in_perspective_the_pointer_reaches_as_far_as_the_camera_sees)
{
    ADD(spawn(world), Camera, .fov = 90, .depth = 100);
    const Entity seen = add_model(VEC3(120, 0, -98), MODEL_CUBE, 0, COLLIDE_HULL);
    add_model(VEC3(0, 0, -102), MODEL_CUBE, 0, COLLIDE_HULL);
    add_model(VEC3(0, 0, 5), MODEL_CUBE, 0, COLLIDE_HULL);
    transform_update(world);
    const vec2s aside = camera_project(world, position_of(world, seen));
    assert_int_equal(collide_pick(game, aside, LAYER_GROUND).entity, seen);
    const vec2s middle = {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f};
    assert_int_equal(collide_pick(game, middle, LAYER_GROUND).entity, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(a_mesh_has_the_models_hollows_and_a_hull_spans_them),
        FILED(it_stays_while_the_render_is_switched_off),
        FILED(with_no_render_it_warns_and_is_a_box),
        FILED(it_follows_its_file_and_its_version_follows_only_its_triangles),
        FILED(in_2d_the_pointer_finds_the_frontmost_even_behind_the_camera),
        FILED(in_perspective_the_pointer_reaches_as_far_as_the_camera_sees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
