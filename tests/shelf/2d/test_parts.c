// Tweens, maps as spawners, and touch buttons.
#include "complete_tables.h"
#include "files.h"

#include "devices.h"

TEST(tables_are_complete)
{
    assert_tables_complete();
}

TEST(curves_match_the_standard_formulas)
{
    // Robert Penner's equations at a time of 0.3: IN, OUT and IN_OUT of each family.
    static const float expected[] = {
        0.3f,     0.1090f,  0.4540f, 0.2061f, 0.09f,   0.51f,   0.18f,    0.027f,
        0.657f,   0.108f,   0.0081f, 0.7599f, 0.0648f, 0.0024f, 0.8319f,  0.0389f,
        0.0078f,  0.875f,   0.0313f, 0.0461f, 0.7141f, 0.1f,    -0.0802f, 0.9071f,
        -0.0788f, -0.0039f, 0.875f,  0.0239f, 0.0694f, 0.6806f, 0.045f};
    assert_int_equal(COUNT(expected), EASE_COUNT);
    for (int curve = 0; curve < EASE_COUNT; curve++) {
        assert_near(ease(curve, 0.3f), expected[curve], 1e-4);
        assert_true(ease(curve, -1) == 0 && ease(curve, 0) == 0 && ease(curve, NAN) == 0);
        assert_true(ease(curve, 1) == 1 && ease(curve, 2) == 1);
        assert_near(ease(curve, 0.9999f), 1, 0.02);
    }
}

TEST(a_tween_waits_moves_and_ends_once)
{
    const Builder mover = spawn(world);
    ADD(mover, Tween, TWEEN_POSITION, EASE_IN_QUAD, {2}, {10}, .delay = 0.5f, .on_end = ACTION_END);
    step(30);
    assert_near(position_of(world, mover.entity).x, 2, 0);
    step(30);
    assert_near(position_of(world, mover.entity).x, 4, 1e-5);
    step(29);
    assert_int_equal(game->state.dispatched, 0);
    step(100);
    assert_near(position_of(world, mover.entity).x, 10, 0);
    assert_int_equal(game->state.dispatched, 1);
    assert_false(has(world, mover.entity, HAS_TWEEN));

    ADD(mover, Tween, TWEEN_POSITION, .to = {5}, .ticks = INT32_MAX); // As a file could set it.
    step(1);
    assert_int_equal(world->tween[mover.entity].ticks, INT32_MAX);
}

TEST(tweens_repeat_and_stop_with_their_target)
{
    const Builder target = spawn(world);
    const Builder fader = spawn(world);
    const Sprite *sprite = ADD(target, Sprite, 0);
    const Tween *loop = ADD(spawn(world), Tween, .to = {1}, .repeat = REPEAT_LOOP);
    ADD(fader, Tween, TWEEN_OPACITY, .to = {1}, .repeat = REPEAT_YOYO,
        .target = ref_to(world, target.entity));
    step(75);
    assert_near(loop->value.x, 0.25, 1e-5);
    assert_near(sprite->opacity, 0.75, 1e-5);
    entity_destroy(world, target.entity);
    step(1);
    assert_false(has(world, fader.entity, HAS_TWEEN));
    assert_near(world->sprite[0].opacity + sprite->opacity, 0, 0);
}

static void aim(Builder spawned, const TiledObject *object)
{
    spawned.world->move[spawned.entity].direction =
        VEC3(0.02f, tiled_number(object->properties, "climb", 0));
}

TEST(a_spawned_walker_slides_along_a_wall_in_the_plane)
{
    write_map(LAYER("", "1,1,1,1,0,0,0,0") //
              "<objectgroup><object id='1' type='Walker' gid='4' x='4' y='22' width='4' height='4'>"
              "<properties><property name='climb' type='float' value='1'/></properties></object>"
              "</objectgroup>");
    tilemap_spawn(game, MAP_TEST, VEC3(0), aim);
    const Entity walker = entity_with(world, HAS_MOVE);
    assert_true(glms_vec3_eqv(position_of(world, walker), VEC3(6, -20, 0)));
    assert_false(maps_get(game, MAP_TEST)->map.objects[0].visible);
    step(60);
    assert_near(glms_vec3_distance(position_of(world, walker), VEC3(7.8f, -5, 0)), 0, 0.05);
}

TEST(a_bad_map_is_refused_by_name)
{
    static const char text[] =
        "<map orientation='oblique' width='1' height='1' tilewidth='4' tileheight='4'/>";
    write_file("map.tmx", text, strlen(text));
    stderr_begin();
    assert_int_equal(tilemap_spawn(game, MAP_TEST, VEC3(0), NULL), 0);
    const char *said = stderr_end();
    assert_contains(said, "map.tmx");
    assert_contains(said, "oblique");
}

static const vec2s window_size = {800, 360}; // 80 wider than the canvas on each side.

static void finger(Uint32 type, int id, float x, float y)
{
    const SDL_Event event = {
        .tfinger = {type, .fingerId = id, .x = x / window_size.x, .y = y / window_size.y}};
    devices_handle(game, &event, window_size);
}

static void assert_held(uint32_t actions)
{
    game_step(game, devices_input(game));
    for (int action = 0; action < INPUT_COUNT; action++) {
        assert_int_equal(input_held(&game->input, action), actions >> action & 1);
    }
}

TEST(fingers_hold_slide_and_share_buttons)
{
    assert_held(0);
    assert_int_equal(game->resources->canvas.count, 0);
    finger(SDL_FINGERDOWN, 1, 30, 280);
    finger(SDL_FINGERDOWN, 2, 760, 280);
    finger(SDL_FINGERDOWN, 3, 770, 290);
    assert_held(1 << INPUT_LEFT | 1 << INPUT_CONFIRM);
    assert_int_equal(game->resources->canvas.count, 4 * 6); // A panel and a glyph, if it is bound.

    finger(SDL_FINGERUP, 1, 30, 280);
    finger(SDL_FINGERMOTION, 2, 130, 220); // Its slot is now behind a free one.
    assert_held(1 << INPUT_RIGHT | 1 << INPUT_UP | 1 << INPUT_CONFIRM);
    finger(SDL_FINGERUP, 2, 0, 0);
    finger(SDL_FINGERUP, 3, 770, 290);
    assert_held(0);

    const SDL_Event key = {.key = {SDL_KEYDOWN, .state = 1, .keysym = {SDL_SCANCODE_Q}}};
    devices_handle(game, &key, window_size);
    assert_held(0);
    assert_int_equal(game->resources->canvas.count, 0);
}

TEST(a_touch_clicks_only_where_there_is_no_button)
{
    assert_held(0);
    finger(SDL_FINGERDOWN, 1, 760, 280);
    assert_held(1 << INPUT_CONFIRM);
    finger(SDL_FINGERUP, 1, 760, 280);
    assert_held(0);
    finger(SDL_FINGERDOWN, 1, 660, 280); // B isn't bound.
    assert_held(0);
    assert_held(1 << INPUT_CLICK);
    assert_int_equal(game->input.device, DEVICE_TOUCH);
}

TEST(a_flat_gun_fans_out_in_the_plane_toward_the_pointer)
{
    ADD(spawn_at(world, VEC3(10, 20, 0)), Camera, .height = 180);
    Entity targets[3];
    for (int i = 0; i < 3; i++) {
        const Builder target = spawn_at(world, VEC3((float)(40 * i - 40), 40, 0));
        ADD(target, Collide, .size = {4, 4}, .layer = LAYER_SPIKES);
        ADD(target, Health, 5);
        targets[i] = target.entity;
    }
    const Builder gun = spawn(world);
    ADD(gun, Collide, .size = {4, 4});
    step(1);
    const vec3s above = camera_unproject(world, VEC2(300, 140));
    assert_near(glms_vec3_distance(above, VEC3(0, 40, 0)), 0, 1e-3);
    ADD(gun, Shoot, BLUEPRINT_BULLET, .count = 3, .spread = GLM_PI_4f, .target = above,
        .trigger = true);
    step(3);
    EACH (world, shot, HAS_PROJECTILE) { // A sprite points along +X.
        assert_near(
            glms_vec3_dot(matrix_column(&world->matrix[shot], 0), world->move[shot].direction), 1,
            1e-5);
    }
    step(30);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(world->health[targets[i]].hp, 4);
    }
}

TEST(a_misspelt_class_warns_with_the_nearest_name)
{
    write_map(LAYER("class='spieks'", "0,0,0,0,0,0,0,0")
                  LAYER("class='scenery'",
                        "0,0,0,0,0,0,0,0") "<objectgroup><object type='wakler'/><object "
                                           "type='wakler'/><object type='wal'/>"
                                           "<object type='dragon'/><object type='Walker'/><object "
                                           "type='wall'/><object/></objectgroup>");
    stderr_begin();
    tilemap_spawn(game, MAP_TEST, VEC3(0), NULL);
    const char *said = stderr_end();
    assert_contains(said, "map.tmx: an object's class \"wakler\" is in neither BLUEPRINTS nor "
                          "LAYERS; the nearest is \"walker\"");
    assert_contains(said, "the nearest is \"wall\"");
    assert_contains(said, "the nearest is \"spikes\"");
    assert_contains(said, "\"dragon\" is in neither BLUEPRINTS nor LAYERS\n");
    assert_int_equal(count_occurrences(said, "\n"), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(tables_are_complete),
        FILED(curves_match_the_standard_formulas),
        FILED(a_tween_waits_moves_and_ends_once),
        FILED(tweens_repeat_and_stop_with_their_target),
        FILED(a_spawned_walker_slides_along_a_wall_in_the_plane),
        FILED(a_flat_gun_fans_out_in_the_plane_toward_the_pointer),
        FILED(a_bad_map_is_refused_by_name),
        FILED(fingers_hold_slide_and_share_buttons),
        FILED(a_touch_clicks_only_where_there_is_no_button),
        FILED(a_misspelt_class_warns_with_the_nearest_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
