// The clips of glTF models: how they are sampled, mixed and drawn, and what hangs from them.
// Label: render
#include "gltf_writer.h"
#include "screen.h"

#include "gltf/triangles.h"

#define CHANNEL(sampler, node, path) \
    "{'sampler': " #sampler ", 'target': {'node': " #node ", 'path': '" path "'}}"
#define CLIP(name, input, output, curve, channels)                                    \
    "{'name': '" name "', 'samplers': [{'input': " #input ", 'output': " #output ", " \
    "'interpolation': '" curve "'}], 'channels': [" channels "]}"

// A triangle whose top follows the spine and whose right corner half does, and another in the hand.
static Entity add_figure(Model model)
{
    add_triangle();
    add_accessor(VIEW(uint8_t, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0), BYTE, "VEC4", 3, "");
    FLOATS(4, 1, 0, 0, 0, 3, 3, 0, 0, 0.5f, 0, 0, 0);
    FLOATS(16, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, // The hips, and then the spine.
           1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1);
    FLOATS(1, 2, 3);                             // 4: a second that begins late.
    FLOATS(3, 0, 0, 0, 6, 0, 0);                 // 5
    FLOATS(3, 0, 0, 6, 0, 0, 6);                 // 6
    FLOATS(4, 0, 0, 0, 1, 0, 0, -0.866f, -0.5f); // 7: 120 degrees, with its sign turned.
    FLOATS(3, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0); // 8: with tangents.
    FLOATS(3, 0, 4, 0, 0, 4, 0);                                     // 9
    // clang-format off
    put_gltf("m", "'nodes': [{'name': 'hips', 'children': [1]},"
        "{'name': 'spine', 'translation': [0, 1, 0], 'children': [2]},"
        "{'name': 'hand', 'translation': [2, 0, 0], 'mesh': 1},"
        "{'mesh': 0, 'skin': 0, 'translation': [50, 0, 0]}],"
        "'skins': [{'joints': [0, 1], 'inverseBindMatrices': 3}], 'meshes': ["
        "{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}}]},"
        "{'primitives': [{'attributes': {'POSITION': 0}}]}], 'animations': ["
        CLIP("Rig|Walk", 4, 5, "LINEAR", CHANNEL(0, 0, "translation")) ","
        CLIP("Stand", 4, 6, "LINEAR", CHANNEL(0, 0, "translation")) ","
        CLIP("Bend", 4, 7, "LINEAR", CHANNEL(0, 1, "rotation")) ","
        CLIP("Hop", 4, 5, "STEP", CHANNEL(0, 0, "translation")) ","
        CLIP("Curve", 4, 8, "CUBICSPLINE", CHANNEL(0, 0, "translation")) ","
        CLIP("Stretch", 4, 9, "LINEAR", CHANNEL(0, 0, "translation") "," CHANNEL(0, 1, "translation")) "]");
    // clang-format on
    const Builder figure = spawn(world);
    ADD(figure, Render, model);
    return built(figure);
}

static vec3s joint_at(Entity e, const char *joint)
{
    const mat4s matrix = pose_joint(game, e, joint);
    return matrix_column(&matrix, 3);
}

static void step(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_step(game, (Input){0});
    }
}

TEST(keys_are_linear_stepped_or_cubic_and_rotations_go_the_short_way)
{
    const Entity e = add_figure(MODEL_GLTF);
    assert_vec3(joint_at(e, "hand"), 2, 1, 0);
    animate_play(world, e, "Walk", .start = 0.25f);
    assert_vec3(joint_at(e, "hips"), 1.5f, 0, 0);
    animate_play(world, e, "Hop", .start = 0.99f, .fade = 0);
    assert_vec3(joint_at(e, "hips"), 0, 0, 0);
    animate_play(world, e, "Curve", .start = 0.5f, .fade = 0);
    assert_vec3(joint_at(e, "hips"), 1, 2, 0);
    animate_play(world, e, "Bend", .start = 0.25f, .fade = 0); // 30 degrees.
    assert_vec3(joint_at(e, "hand"), 1.732f, 2, 0);
}

TEST(weights_are_normalised_and_a_skinned_mesh_ignores_its_node)
{
    const Entity e = add_figure(MODEL_GLTF);
    animate_play(world, e, "Stretch");
    joint_at(e, "hips");
    MeshData mesh = {0};
    gltf_add_model(&mesh, gltf_get(game, MODEL_GLTF));
    assert_vec3(mesh.vertices[0].position, 2, 8, 0); // The hand's.
    assert_vec3(mesh.vertices[3].position, 0, 4, 0);
    assert_vec3(mesh.vertices[4].position, 1, 5.5f, 0);
    assert_vec3(mesh.vertices[5].position, 0, 8, 0);
    mesh_data_free(&mesh);
}

TEST(a_loop_wraps_at_its_speed_and_dispatches_each_cue_and_end)
{
    const Entity e = add_figure(MODEL_GLTF);
    for (int i = 0; i < 70; i++) {
        animate_play(world, e, "Walk", .speed = 2, .on_end = ACTION_EXIT, .on_cue = ACTION_RING,
                     .cue = 0.1f);
        step(1);
    }
    assert_vec3(joint_at(e, "hips"), 2, 0, 0);
    assert_int_equal(game->state.dispatched[ACTION_EXIT], 2);
    assert_int_equal(game->state.dispatched[ACTION_RING], 3);
    assert_int_equal(game->state.self, e);
    const float still = 0;
    animate_play(world, e, e ? "Walk" : "Stand", .speed = still);
    step(9);
    assert_vec3(joint_at(e, "hips"), 2, 0, 0);
    animate_play(world, e, "Walk", .speed = -1);
    step(30);
    assert_vec3(joint_at(e, "hips"), 5, 0, 0);
}

TEST(a_clip_played_once_holds_its_end_until_it_is_reversed_or_restarted)
{
    const Entity e = add_figure(MODEL_GLTF);
    for (int i = 0; i < 90; i++) {
        animate_play(world, e, "Walk", .once = true, .on_end = ACTION_EXIT, .on_cue = ACTION_RING,
                     .cue = 7);
        assert_true(i > 58 || animate_is_playing(world, e, "Walk"));
        step(1);
    }
    assert_false(animate_is_playing(world, e, "Walk"));
    assert_vec3(joint_at(e, "hips"), 6, 0, 0);
    assert_int_equal(game->state.dispatched[ACTION_EXIT], 1);
    assert_int_equal(game->state.dispatched[ACTION_RING], 1);
    animate_play(world, e, "Walk", .once = true, .speed = -1);
    step(15);
    assert_vec3(joint_at(e, "hips"), 4.5f, 0, 0);
    animate_play(world, e, "Walk", .once = true, .restart = true, .fade = 0);
    assert_vec3(joint_at(e, "hips"), 0, 0, 0);
    animate_play(world, e, "Walk", .once = true, .restart = true, .fade = 0, .speed = -1,
                 .on_end = ACTION_DESTROY);
    step(10);
    assert_vec3(joint_at(e, "hips"), 5, 0, 0);
    step(55);
    assert_false(entity_alive(world, e));
}

TEST(a_cross_fade_takes_its_time_and_never_jumps)
{
    const Entity e = add_figure(MODEL_GLTF);
    animate_play(world, e, "Stand");
    assert_vec3(joint_at(e, "hips"), 0, 0, 6); // The first clip doesn't fade in.
    animate_play(world, e, "Stretch", .fade = 1);
    step(15);
    assert_vec3(joint_at(e, "hips"), 0, 1, 4.5f);
    step(45);
    assert_vec3(joint_at(e, "hips"), 0, 4, 0);

    static const char *const clips[] = {"Stand", "Stretch", ""};
    Random random = {7};
    for (int i = 0; i < 600; i++) {
        const vec3s before = joint_at(e, "hips");
        if (random_chance(&random, 0.3f)) {
            animate_play(world, e, RANDOM_PICK(&random, clips), .fade = 0.5f);
        }
        step(1);
        assert_near(glms_vec3_distance(joint_at(e, "hips"), before), 0, hypotf(4, 6) / 30 + 1e-3);
    }
}

TEST(the_upper_layer_moves_only_its_joints_and_gives_them_back)
{
    const Entity e = add_figure(MODEL_GLTF);
    animate_play(world, e, "Stand");
    animate_play(world, e, "Stretch", .from = "spine", .once = true, .fade = 0.5f);
    step(15);
    assert_vec3(joint_at(e, "spine"), 0, 2.5f, 6);
    step(30);
    assert_vec3(joint_at(e, "hips"), 0, 0, 6);
    assert_vec3(joint_at(e, "hand"), 2, 4, 6);
    assert_true(animate_is_playing(world, e, "Stretch") && animate_is_playing(world, e, "Stand"));
    step(50);
    assert_vec3(joint_at(e, "hand"), 2, 1, 6);

    animate_play(world, e, "Stretch", .from = "spine");
    step(200);
    assert_vec3(joint_at(e, "hand"), 2, 4, 6);
    animate_stop(world, e, "Stretch");
    step(10);
    assert_vec3(joint_at(e, "hand"), 2, 1, 6);
}

TEST(a_socket_follows_its_joint_and_all_of_it_is_saved)
{
    const Entity e = add_figure(MODEL_GLTF);
    transform_set_position(world, e, VEC3(10, 0, 0));
    const Builder sword = spawn_child(builder_for(world, e));
    ADD(sword, Socket, "hand", .offset = {1, 0, 0});
    animate_play(world, e, "Bend");
    step(45); // 90 degrees.
    assert_vec3(position_of(world, sword.entity), 10, 4, 0);
    assert_vec3(matrix_column(&world->matrix[sword.entity], 0), 0, 1, 0);

    animate_play(world, e, "Walk", .fade = 1, .on_end = ACTION_RING);
    animate_play(world, e, "Stretch", .from = "spine", .once = true);
    step(5);
    assert_true(world_save(game, "slot"));
    step(70);
    const uint64_t hash = game_hash(game);
    assert_true(world_load(game, "slot"));
    game_drop_caches(game);
    step(70);
    assert_true(game_hash(game) == hash);
}

TEST(a_wrong_name_gives_the_nearest_and_the_game_goes_on)
{
    const Entity e = add_figure(MODEL_GLTF);
    stderr_begin();
    animate_play(world, e, "Stend", .once = true, .on_end = ACTION_RING);
    step(3);
    assert_vec3(joint_at(e, "hnd"), 0, 0, 0);
    assert_string_equal(
        stderr_end(),
        "warning: m.gltf: it has no clip \"Stend\"; the nearest is \"Stand\"\n"
        "warning: m.gltf: it has no joint or node \"hnd\"; the nearest is \"hand\"\n");
    assert_int_equal(game->state.dispatched[ACTION_RING], 1);
}

TEST(a_row_hides_nodes_and_takes_clips_from_another_file)
{
    FLOATS(1, 0);
    FLOATS(3, 0, 0, 9);
    put_gltf("moves", "'nodes': [{'name': 'tail'}, {'name': 'hips'}], 'animations': [" CLIP(
                          "Sit", 0, 1, "LINEAR",
                          CHANNEL(0, 0, "scale") "," CHANNEL(0, 1, "translation")) "]");
    const Entity e = add_figure(MODEL_MOVES);
    animate_play(world, e, "Sit");
    step(2);
    assert_vec3(joint_at(e, "hand"), 2, 1, 9);
    MeshData mesh = model_triangles(game, MODEL_MOVES, 0, true);
    assert_int_equal(mesh.indices_count, 3);
    mesh_data_free(&mesh);
}

// In a picture where a unit is 8 pixels, and the origin is 4 units left of the middle.
static bool is_covered(float x, float y)
{
    uint8_t bytes[4];
    glReadPixels(32 + (int)(8 * x), 36 + (int)(8 * y), 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    return bytes[0] > 100;
}

TEST(the_gpu_shows_each_copy_in_its_own_pose_with_one_draw_and_one_for_shadows)
{
    world->sky = (Sky){{0, 1, 1}, 0x404040, 0xffffff, 0xffffff};
    ADD(spawn_at(world, VEC3(4, 0, 0)), Camera, .height = 9);
    animate_play(world, add_figure(MODEL_GLTF), "Walk");
    for (int i = 0; i < 199; i++) { // Their clip brings them into view.
        const Builder copy = spawn_at(world, VEC3(0, -7.5f - (float)i / 1000, 0));
        ADD(copy, Render, MODEL_GLTF);
        animate_play(world, copy.entity, "Stretch", .start = (float)i);
    }
    step(30);
    const Frame frame = draw(128, 72, QUALITY_LOW);
    assert_true(is_covered(3.2f, 0.2f) && is_covered(5.2f, 1.2f));
    assert_false(is_covered(0.7f, 0.1f) || is_covered(2.6f, 1.1f));
    assert_true(is_covered(0.3f, -1.8f) && is_covered(2.2f, 0.6f));
    assert_int_equal(frame.triangles, 2 * 2 * 200);
    assert_int_equal(frame.draw_calls, 2);
}

TEST(the_palette_tints_and_fades_a_model_that_has_no_paint)
{
    world->sky = (Sky){.sky = 0xffffff, .bounce = 0xffffff};
    ADD(spawn_at(world, VEC3(4, 0, 0)), Camera, .height = 9);
    Color *tint = world->render[add_figure(MODEL_GLTF)].palette;
    const Color tints[] = {0, 0x00ffff, 0xff0000, color_fade(0xff0000, 0.3f)};
    for (int i = 0; i < COUNT(tints); i++) {
        *tint = tints[i];
        step(1);
        draw(128, 72, QUALITY_LOW);
        assert_int_equal(is_covered(0.2f, 0.2f), i % 2 == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(keys_are_linear_stepped_or_cubic_and_rotations_go_the_short_way),
        FILED(weights_are_normalised_and_a_skinned_mesh_ignores_its_node),
        FILED(a_loop_wraps_at_its_speed_and_dispatches_each_cue_and_end),
        FILED(a_clip_played_once_holds_its_end_until_it_is_reversed_or_restarted),
        FILED(a_cross_fade_takes_its_time_and_never_jumps),
        FILED(the_upper_layer_moves_only_its_joints_and_gives_them_back),
        FILED(a_socket_follows_its_joint_and_all_of_it_is_saved),
        FILED(a_wrong_name_gives_the_nearest_and_the_game_goes_on),
        FILED(a_row_hides_nodes_and_takes_clips_from_another_file),
        FILED(the_palette_tints_and_fades_a_model_that_has_no_paint),
        FILED(the_gpu_shows_each_copy_in_its_own_pose_with_one_draw_and_one_for_shadows),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
