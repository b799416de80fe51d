// The rules and the feel of the game, with no window.
// Label: play
#include "complete_tables.h"
#include "fingers.h"
#include "play.h"

#include "app/replay.h"
#include "blueprints/blueprints.h"

static Entity player;
static Entity camera;

static vec3s feet(void)
{
    return glms_vec3_sub(position_of(world, player), VEC3(0, PLAYER_HEIGHT / 2, 0));
}

static void put_player(float x, float y, float z)
{
    transform_teleport(world, player, VEC3(x, y + PLAYER_HEIGHT / 2, z));
    idle(0.5f);
}

static void begin_at(float x, float y, float z)
{
    begin(1, SCENE_ISLANDS);
    player = entity_with(world, HAS_PLAYER);
    camera = entity_with(world, HAS_ORBIT);
    put_player(x, y, z);
}

// Returns the highest that the player's feet came.
static float hold(InputAction action, float seconds)
{
    Input input = {0};
    input.values[action] = 255;
    float highest = feet().y;
    for (int i = 0; i < (int)(seconds * TICKS_PER_SECOND); i++) {
        game_step(game, input);
        highest = fmaxf(highest, feet().y);
    }
    return highest;
}

TEST(tables_are_complete)
{
    assert_tables_complete();
}

TEST(the_bot_wins_with_every_star_and_no_warning)
{
    for (uint32_t seed = 0; seed < 5; seed++) {
        stderr_begin();
        begin(seed, seed % 2 ? SCENE_ISLANDS : SCENE_TITLE);
        autoplay(120);
        assert_string_equal(stderr_end(), "");
        if (game->outcome != OUTCOME_WON) {
            const vec3s at = position_of(world, entity_with(world, HAS_PLAYER));
            FAIL("the bot is stuck at %.1f, %.1f, %.1f, in step %d", at.x, at.y, at.z, bot.step);
        }
        assert_true(game->state.stars > 0);
        assert_int_equal(game->state.stars, game->state.all_stars);
    }
    click_button("Play again");
    assert_int_equal(game->state.stars, 0);
    assert_int_equal(game->outcome, OUTCOME_PLAYING);
}

TEST(a_held_jump_is_higher_and_there_is_one_flap)
{
    begin_at(0, 0, 3);
    press(INPUT_JUMP);
    const float tapped = hold(INPUT_CLICK, 1);
    press(INPUT_JUMP);
    const float held = hold(INPUT_JUMP, 0.37f);
    assert_true(held > 1.5f * tapped);
    press(INPUT_JUMP);
    const float flapped = hold(INPUT_JUMP, 0.3f);
    assert_true(flapped > held + 0.5f);
    press(INPUT_JUMP);
    assert_true(hold(INPUT_JUMP, 0.3f) <= flapped);
}

TEST(a_jump_just_past_an_edge_still_counts)
{
    begin_at(0, 0, 6);
    while (ref_get(world, world->character[player].ground)) {
        hold(INPUT_DOWN, 1.5f * TICK);
    }
    idle(3 * TICK);
    press(INPUT_JUMP);
    assert_true(world->character[player].velocity.y > 0);
    assert_false(world->player[player].flapped);
}

TEST(the_mouse_turns_the_camera_and_running_follows_it)
{
    begin_at(0, 0, 3);
    assert_true(game->resources->capture_mouse);
    while (world->orbit[camera].yaw > -89) {
        game_step(game, (Input){.look = {10, 0}});
    }
    hold(INPUT_UP, 0.5f);
    assert_true(feet().x > 2);
    assert_near(feet().z, 3, 0.1);
}

TEST(mouse_look_survives_a_replay)
{
    Replay replay;
    Error error;
    begin(1, SCENE_ISLANDS);
    replay_start(&replay, game, SCENE_ISLANDS, "test");
    for (int i = 0; i < 30; i++) {
        game_step(game, (Input){.look = {i % 3 ? 7 : 0, i % 5 ? 0 : -2}});
        replay_record(&replay, game);
    }
    replay_finish(&replay, game);
    assert_true(replay_save(&replay, scratch_path("look.replay"), &error));
    replay_free(&replay);

    const uint64_t hash = game_hash(game);
    assert_true(replay_load(&replay, scratch_path("look.replay"), &error));
    begin(1, SCENE_ISLANDS);
    while (game->ticks < replay.ticks) {
        game_step(game, replay_input(&replay, game));
    }
    assert_int_equal(game_hash(game), hash);
    replay_free(&replay);
}

TEST(the_camera_never_enters_a_wall)
{
    begin_at(-14, 1, -24.2f); // At the corner of the tall rock.
    float nearest = INFINITY;
    for (int i = 0; i < 1500; i++) {
        game_step(game, (Input){.look = {40, i / 150 % 2 ? 6 : -6}});
        const Convex lens = convex_sphere(position_of(world, camera), 0.2f);
        assert_true(collide_is_clear(game, lens, LAYER_LAND));
        nearest = fminf(nearest, glms_vec3_distance(lens.center, feet()));
    }
    assert_true(nearest < 2);
}

TEST(first_person_looks_out_of_the_hidden_figure)
{
    begin_at(0, 0, 3);
    const Entity figure = ref_get(world, world->player[player].body);
    press(INPUT_VIEW);
    assert_near(level_distance(position_of(world, camera), feet()), 0, 1e-3);
    assert_false(has(world, figure, HAS_RENDER));
    press(INPUT_VIEW);
    idle(1);
    assert_true(level_distance(position_of(world, camera), feet()) > 4);
    assert_true(has(world, figure, HAS_RENDER));
}

TEST(what_falls_in_the_sea_comes_back)
{
    begin_at(0, 0, 6);
    const Entity crate = named_find(world, "crate");
    transform_teleport(world, crate, VEC3(30, 0, 0));
    hold(INPUT_DOWN, 0.9f);
    assert_true(feet().y < -2);
    idle(3);
    assert_near(glms_vec3_distance(feet(), VEC3(0, 0, 6)), 0, 0.05);
    assert_near(level_distance(position_of(world, crate), VEC3(-12, 0, -22)), 0, 0.05);
    assert_true(ref_get(world, world->rigid_body[crate].ground));
}

TEST(a_crate_can_be_pushed_onto_another)
{
    begin_at(-17, 2.2f, -18);
    const vec3s upper = {-13.55f, 2.8f, -18};
    while (feet().x < -14.6f && game->ticks < 600) {
        hold(INPUT_RIGHT, 1.5f * TICK);
    }
    idle(2);
    int stacked = 0;
    EACH (world, e, HAS_RIGID_BODY) {
        const Entity ground = ref_get(world, world->rigid_body[e].ground);
        stacked += world->collide[ground].layer == LAYER_CRATE &&
                   glms_vec3_distance(position_of(world, e), upper) < 0.7f;
    }
    assert_int_equal(stacked, 1);
}

TEST(the_ferry_carries_the_player_through_a_jump_and_crushes_one_who_is_in_its_way)
{
    begin_at(-9, 1, -26);
    const Entity ferry = named_find(world, "ferry");
    put_player(position_of(world, ferry).x, 1, -26);
    idle(1);
    const vec3s seat = glms_vec3_sub(feet(), position_of(world, ferry));
    press(INPUT_JUMP);
    idle(1);
    assert_int_equal(ref_get(world, world->character[player].ground), ferry);
    assert_near(glms_vec3_distance(feet(), glms_vec3_add(position_of(world, ferry), seat)), 0, 0.3);

    world->character[player].gravity = 0; // It hangs beside the island, where the ferry docks.
    put_player(-5.6f, 0.3f, -26);
    for (int tick = 0; tick < 600 && feet().y < 1; tick++) {
        assert_true(feet().x > -5.66f);
        idle(TICK);
    }
    assert_near(level_distance(feet(), VEC3(-7, 1, -26)), 0, 0.01); // A step in from the edge.
}

TEST(the_lighthouse_waits_for_every_star)
{
    begin_at(-3, 9, -41.5f);
    idle(4);
    assert_int_equal(game->outcome, OUTCOME_PLAYING);
    assert_false(has(world, named_find(world, "lamp"), HAS_LIGHT));
}

TEST(pausing_or_the_map_stops_the_world_and_frees_the_mouse)
{
    static const InputAction keys[] = {INPUT_PAUSE, INPUT_MAP};
    begin_at(0, 0, 3);
    for (int i = 0; i < COUNT(keys); i++) {
        press(keys[i]);
        const float ferry = position_of(world, named_find(world, "ferry")).x;
        idle(1);
        assert_near(position_of(world, named_find(world, "ferry")).x, ferry, 0);
        assert_false(game->resources->capture_mouse);
        assert_int_equal(camera_view(world, VEC2(1, 1)).perspective, keys[i] != INPUT_MAP);
        press(keys[i]);
        assert_int_equal(entity_with(world, HAS_CAMERA), camera);
    }
}

TEST(the_crowd_fills_the_world_and_walks_with_most_of_it_culled)
{
    stderr_begin();
    begin(1, SCENE_CROWD);
    idle(3 * TICK);
    assert_string_equal(stderr_end(), "");
    assert_int_equal(world->count, MAX_ENTITIES);
    int moved = 0;
    int shown = 0;
    EACH (world, e, HAS_CULL) {
        moved += has(world, e, HAS_DRIFT | HAS_COLLIDE) && world->moved_tick[e] == world->ticks;
        shown += has(world, e, HAS_RENDER);
    }
    assert_near(moved, MAX_ENTITIES / 10.0, MAX_ENTITIES / 100.0);
    assert_in_range(shown, 500, 5000);
}

static bool survives_culling(Entity e)
{
    RUN(sys_cull);
    return has(world, e, HAS_RENDER);
}

// A world this large has a short cut for roots.
TEST(cull_goes_by_the_world_matrix_of_a_child_and_of_a_root)
{
    begin(1, SCENE_ISLANDS);
    idle(0.5f);
    const Entity cart = spawn_at(world, VEC3(5000, 0, 0)).entity;
    const Builder lamp = spawn_at(world, position_of(world, entity_with(world, HAS_PLAYER)));
    ADD(lamp, Render, 0);
    cull(lamp, HAS_RENDER);
    entity_set_parent(world, lamp.entity, cart);
    transform_update(world);
    assert_false(survives_culling(lamp.entity));
    entity_set_parent(world, lamp.entity, 0);
    assert_false(survives_culling(lamp.entity));
    transform_update(world);
    assert_true(survives_culling(lamp.entity));
    world->transform[lamp.entity].position.x = 5000;
    assert_true(survives_culling(lamp.entity));
    transform_update(world);
    assert_false(survives_culling(lamp.entity));
}

TEST(fingers_are_enough_to_win)
{
    fingers_begin(1, SCENE_TITLE);
    finger_tap_widget("Play");
    fingers_autoplay(180);
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_int_equal(game->state.stars, game->state.all_stars);
    finger_tap_widget("Title"); // It lies where the arrows were.
    assert_int_equal(game->scene, SCENE_TITLE);
}

TEST(fingers_run_look_and_jump_at_once_and_reach_every_screen)
{
    fingers_begin(1, SCENE_ISLANDS);
    fingers_wait(30);
    player = entity_with(world, HAS_PLAYER);
    const Orbit *orbit = &world->orbit[entity_with(world, HAS_ORBIT)];
    const Orbit before = *orbit;
    const vec3s start = feet();
    finger_put(ARROW_FINGER, touch_button_middle(TOUCH_UP));
    finger_put(POINTING_FINGER, VEC2(400, 150));
    fingers_wait(5);
    assert_true(orbit->yaw == before.yaw);
    finger_put(POINTING_FINGER, VEC2(450, 170));
    finger_tap_button(TOUCH_A);
    assert_true(orbit->yaw < before.yaw - 10 && orbit->pitch < before.pitch);
    assert_true(feet().y > start.y + 0.3f && level_distance(feet(), start) > 0.3f);
    fingers_lift_all();

    finger_tap_button(TOUCH_X);
    assert_true(orbit->first_person);
    finger_tap_button(TOUCH_Y);
    assert_int_equal(game->state.screen, SCREEN_MAP);
    finger_tap_button(TOUCH_Y);
    finger_tap_button(TOUCH_START);
    finger_tap_widget("Resume");
    assert_int_equal(game->state.screen, SCREEN_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(tables_are_complete),
        PLAYED(the_bot_wins_with_every_star_and_no_warning),
        PLAYED(a_held_jump_is_higher_and_there_is_one_flap),
        PLAYED(a_jump_just_past_an_edge_still_counts),
        PLAYED(the_mouse_turns_the_camera_and_running_follows_it),
        PLAYED(mouse_look_survives_a_replay),
        PLAYED(the_camera_never_enters_a_wall),
        PLAYED(first_person_looks_out_of_the_hidden_figure),
        PLAYED(what_falls_in_the_sea_comes_back),
        PLAYED(a_crate_can_be_pushed_onto_another),
        PLAYED(the_ferry_carries_the_player_through_a_jump_and_crushes_one_who_is_in_its_way),
        PLAYED(the_lighthouse_waits_for_every_star),
        PLAYED(pausing_or_the_map_stops_the_world_and_frees_the_mouse),
        PLAYED(the_crowd_fills_the_world_and_walks_with_most_of_it_culled),
        PLAYED(cull_goes_by_the_world_matrix_of_a_child_and_of_a_root),
        PLAYED(fingers_are_enough_to_win),
        PLAYED(fingers_run_look_and_jump_at_once_and_reach_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
