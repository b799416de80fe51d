// What is there to be seen and heard, short of drawing it: cameras, culling, picking, clips,
// particles and sound.
#include "stage.h"

#include "base/assets.h"

TEST(a_camera_eases_its_zoom_and_only_the_picture_shakes)
{
    const Entity camera = add_camera().entity;
    camera_shake(world, 5);
    camera_shake(world, 1);
    const Frame frame = {.canvas_size = {CANVAS_WIDTH, CANVAS_HEIGHT}, .blend = 1};
    assert_near(world->camera[camera].shake, 5, 0);
    assert_true(glms_vec3_norm(camera_view_for(game, &frame).center) > 0);
    assert_near(camera_project(world, VEC3(10, 20, 0)).x, 330, 1e-3);
    assert_near(camera_project(world, VEC3(10, 20, 0)).y, 160, 1e-3);
    game->resources->options.shake = false;
    assert_near(glms_vec3_norm(camera_view_for(game, &frame).center), 0, 0);

    world->camera[camera].wanted_height = 100;
    step(1);
    assert_near(world->camera[camera].height, 350, 9);
    step(300);
    assert_near(world->camera[camera].height, 100, 0.1);
    assert_near(world->camera[camera].shake, 0, 0);
}

static uint32_t bits_at(Entity e, float x, float y)
{
    transform_set_position(world, e, VEC3(x, y, 0));
    step(2);
    return world->signature[e] & (HAS_RENDER | HAS_LIGHT | HAS_SHAKE | HAS_DRAW);
}

TEST(cull_restores_only_what_it_cleared)
{
    add_camera();
    const Builder lamp = place(0, 0, 0);
    ADD(lamp, Render, 0);
    ADD(lamp, Light, 0);
    ADD(lamp, Draw, 0);
    cull(lamp, HAS_RENDER | HAS_LIGHT | HAS_SHAKE);
    const uint32_t all = HAS_RENDER | HAS_LIGHT | HAS_DRAW;
    const float radius = world->cull[lamp.entity].radius;
    const float x = CANVAS_WIDEST / 2.0f + radius;
    const float y = CANVAS_TALLEST / 2.0f + radius;
    assert_int_equal(bits_at(lamp.entity, x + 1, 0), HAS_DRAW);
    assert_int_equal(bits_at(lamp.entity, x - 1, 1 - y), all);
    assert_int_equal(bits_at(lamp.entity, 0, -y - 1), HAS_DRAW);

    cull_switch_off(world, lamp.entity, HAS_LIGHT);
    assert_int_equal(bits_at(lamp.entity, 0, 0), HAS_RENDER | HAS_DRAW);
    world->signature[lamp.entity] &= ~HAS_RENDER;
    assert_int_equal(bits_at(lamp.entity, x + 1, 0), HAS_DRAW);
    assert_int_equal(bits_at(lamp.entity, 0, 0), HAS_DRAW);
}

static Entity point_at(vec3s point)
{
    game_step(game, (Input){.pointer = camera_project(world, point)});
    return ref_get(world, world->selection.entity);
}

TEST(the_pointer_picks_the_nearest_and_finds_the_ground)
{
    const Builder camera = spawn_at(world, VEC3(5, 0, 5));
    ADD(camera, Camera, 0);
    transform_set_rotation(world, camera.entity, rotation_degrees(-30, 45, 0));
    const Builder far = place(0, 0, 0);
    const Builder near = place(6, 0, 6);
    ADD(far, Select, 0);
    ADD(near, Select, 0);
    assert_int_equal(point_at(VEC3(0, 1, 0)), near.entity);
    assert_int_equal(point_at(VEC3(-3, 7.5f, -3)), far.entity);
    assert_int_equal(point_at(VEC3(25, 0, -3)), 0);
    const vec3s ground = selection_at_height(&world->selection, 0);
    assert_near(glms_vec3_distance(ground, VEC3(25, 0, -3)), 0, 1e-3);
}

typedef struct {
    Entity root, arm, leg;
} Figure;

static Figure add_figure(void)
{
    const Builder root = place(0, 0, 0);
    const Builder arm = spawn_child(root);
    const Builder leg = spawn_child(root);
    animate(arm, PART_ARM, VEC3(3, 0, 0), CLIP_NONE);
    animate(leg, PART_LEG, VEC3(0), CLIP_NONE);
    return (Figure){root.entity, arm.entity, leg.entity};
}

TEST(a_loop_goes_through_its_keys_and_round_again)
{
    const Figure figure = add_figure();
    const float heights[] = {5, 10, 5, 0, 5};
    for (int i = 0; i < COUNT(heights); i++) {
        animate_loop(world, figure.root, CLIP_WALK); // Asking again doesn't restart it.
        step(30);
        assert_near(position_of(world, figure.leg).y, heights[i], 0.3); // It eases, so it lags.
    }
    animate_loop(world, figure.root, CLIP_NONE);
    step(30);
    assert_at(figure.arm, 3, 0, 0);
    assert_at(figure.leg, 0, 0, 0);
}

TEST(a_clip_played_once_takes_only_its_own_parts_and_gives_them_back)
{
    const Figure figure = add_figure();
    animate_loop(world, figure.root, CLIP_WALK);
    animate_once(world, figure.root, CLIP_WAVE);
    step(30);
    assert_near(matrix_column(&world->matrix[figure.arm], 2).x, 1, 1e-3);
    assert_near(position_of(world, figure.leg).y, 5, 0.3);
    step(60);
    assert_near(matrix_column(&world->matrix[figure.arm], 2).x, 0, 1e-3);
    assert_at(figure.arm, 3, 0, 1);
}

TEST(a_clip_that_holds_stays_on_its_last_key)
{
    const Figure figure = add_figure();
    animate_once(world, figure.root, CLIP_FALL);
    step(100);
    animate_once(world, figure.root, CLIP_WAVE);
    step(30);
    assert_at(figure.arm, 3, -4, 0);
}

TEST(particles_fly_outlast_their_emitter_and_leave_no_trace)
{
    const Builder emitter = spawn_at(world, VEC3(7, 0, 0));
    ADD(emitter, EmitParticles, .color = 0xff0000, .lifespan = 2, .velocity = {0, 0, 6},
        .gravity = 10);
    step(30);
    entity_destroy(world, emitter.entity);
    assert_in_range(world->particles.count, 5, 6);
    const Particle first = world->particles.list[0];
    assert_near(first.position.x, 7, 0);
    assert_near(first.position.y, -1.25, 0.1);
    assert_near(first.position.z, 3, 0.01);
    assert_int_equal(first.end_color, 0xff0000);
    step(121);
    assert_int_equal(world->particles.count, 0);
    assert_true(bytes_are_zero(world->particles.list, sizeof world->particles.list));
}

TEST(a_burst_has_the_defaults_that_its_braces_leave_out)
{
    particles_emit(world, (vec3s){0, 0, 0}, 1, (EmitParticles){0xff0000, .end_color = 0x000000});
    particles_emit(world, VEC3(0), 1, (EmitParticles){0xff0000, .size = 0});
    const Particle *list = world->particles.list;
    assert_true(list[0].size == 1 && list[0].end_color == COLOR_BLACK);
    assert_true(list[1].size == 0 && list[1].end_color == 0xff0000);
}

TEST(an_emitter_keeps_its_rate_while_it_turns)
{
    const Builder emitter = place(0, 0, 0);
    ADD(emitter, Aim, .direction = {1, 0, 0});
    ADD(emitter, EmitParticles, .lifespan = 99, .interval = 0.025f);
    step(300);
    assert_in_range(world->particles.count, 200, 201);

    world->emit_particles[emitter.entity].wait = -INFINITY; // As a file could set it.
    step(1);
    assert_in_range(world->particles.count, 201, 202);
}

TEST(too_many_particles_warn_once)
{
    stderr_begin();
    for (int i = 0; i < 3; i++) {
        particles_emit(world, VEC3(0), MAX_PARTICLES - 1,
                       (EmitParticles){.size = 1, .lifespan = 1});
        step(1);
    }
    assert_int_equal(count_occurrences(stderr_end(), "MAX_PARTICLES"), 1);
    assert_int_equal(world->particles.count, MAX_PARTICLES);
}

static void start_sound(void)
{
    ADD(spawn(world), Listener, .range = 600);
    add_camera();
    game->resources->mixer = mixer_new();
}

// The peaks on the left (x) and on the right (y).
static vec2s listen(int ticks)
{
    vec2s peaks = {0};
    for (int tick = 0; tick < ticks; tick++) {
        vec2s samples[SAMPLE_RATE / TICKS_PER_SECOND];
        step(1);
        mixer_render(game->resources->mixer, (float *)samples, COUNT(samples));
        for (int i = 0; i < COUNT(samples); i++) {
            peaks = VEC2(fmaxf(peaks.x, fabsf(samples[i].x)), fmaxf(peaks.y, fabsf(samples[i].y)));
        }
    }
    return peaks;
}

static vec2s hear_once(Sound sound, float x)
{
    ADD(place(x, 0, 0), Audio, sound);
    const vec2s peaks = listen(120);
    assert_near(listen(10).x, 0, 1e-4);
    return peaks;
}

TEST(notes_wav_and_ogg_play_once_and_are_panned_and_faded_by_place)
{
    assets_add_folder(SOURCE_ASSETS "/../tests/lib/fixtures");
    start_sound();
    stderr_begin();
    audio_play(game, SOUND_WAV);
    audio_play(game, SOUND_OGG);
    assert_string_equal(stderr_end(), ""); // A missing file would play a beep, and pass.
    listen(120);
    for (Sound sound = SOUND_BEEP; sound <= SOUND_OGG; sound++) {
        const vec2s middle = hear_once(sound, 0);
        const vec2s left = hear_once(sound, -300);
        const vec2s right = hear_once(sound, 300);
        assert_true(middle.x > 0.05f);
        assert_near(middle.y, middle.x, 1e-3);
        assert_true(left.x > 2 * left.y && right.y > 2 * right.x);
        assert_true(glms_vec2_norm(left) < glms_vec2_norm(middle));
        assert_near(hear_once(sound, 2000).y, 0, 1e-4);
    }
}

TEST(the_nearest_of_several_listeners_hears_each_sound)
{
    start_sound();
    const vec2s alone = hear_once(SOUND_BEEP, -200);
    ADD(place(5000, 0, 0), Listener, .range = 600);
    assert_true(alone.x > 0.02f && alone.x > alone.y);
    assert_near(hear_once(SOUND_BEEP, -200).x, alone.x, 1e-3);
    assert_near(hear_once(SOUND_BEEP, 5200).y, alone.x, 1e-3);
    assert_near(hear_once(SOUND_BEEP, 2500).x, 0, 1e-4);
}

TEST(a_loop_follows_its_entity_and_ends_with_it)
{
    start_sound();
    const Builder fire = place(-300, 0, 0);
    ADD(fire, Audio, SOUND_BEEP, .loop = true);
    const vec2s left = listen(60);
    transform_set_position(world, fire.entity, VEC3(300, 0, 0));
    listen(30);
    const vec2s right = listen(30);
    assert_true(left.x > 2 * left.y && right.y > 2 * right.x);
    entity_destroy(world, fire.entity);
    listen(60);
    assert_near(listen(10).y, 0, 1e-4);
}

TEST(a_loop_fades_in_the_time_that_it_is_given)
{
    start_sound();
    const Builder tune = spawn(world);
    ADD(tune, Audio, SOUND_BEEP, .loop = true, .everywhere = true, .fade = 0);
    assert_near(listen(2).x, 0.125, 0.005);
    world->audio[tune.entity].fade = 3;
    listen(1);
    entity_destroy(world, tune.entity);
    listen(120);
    assert_near(listen(2).x, 0.125 / 2, 0.005); // Two thirds through, at equal power.
}

TEST(a_tune_is_heard_everywhere_and_carries_on_into_the_next_scene)
{
    const Audio tune = {SOUND_BEEP, .volume = 1, .loop = true, .everywhere = true};
    float peaks[2];
    for (int changes = 0; changes < 2; changes++) {
        mixer_close(game->resources->mixer);
        game_begin(game, SCENE_EMPTY);
        start_sound();
        add_Audio(place(9000, 0, 0), tune);
        listen(50);
        if (changes) {
            game_begin(game, SCENE_NEXT);
            add_Audio(place(0, 0, 0), tune);
        }
        peaks[changes] = listen(12).x;
    }
    assert_true(peaks[0] > 0.05f);
    assert_near(peaks[1], peaks[0], 0);
}

TEST(a_sound_needs_no_entity_and_an_effect_can_play_one)
{
    start_sound();
    audio_play(game, SOUND_BEEP);
    assert_true(listen(60).x > 0.05f);
    chain_run(game, CHAIN_COIN, 0, place(300, 0, 0).entity);
    const vec2s right = listen(60);
    assert_true(right.y > 0.01f && right.y > 2 * right.x);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_camera_eases_its_zoom_and_only_the_picture_shakes),
        STAGED(cull_restores_only_what_it_cleared),
        STAGED(the_pointer_picks_the_nearest_and_finds_the_ground),
        STAGED(a_loop_goes_through_its_keys_and_round_again),
        STAGED(a_clip_played_once_takes_only_its_own_parts_and_gives_them_back),
        STAGED(a_clip_that_holds_stays_on_its_last_key),
        STAGED(particles_fly_outlast_their_emitter_and_leave_no_trace),
        STAGED(a_burst_has_the_defaults_that_its_braces_leave_out),
        STAGED(an_emitter_keeps_its_rate_while_it_turns),
        STAGED(too_many_particles_warn_once),
        STAGED(notes_wav_and_ogg_play_once_and_are_panned_and_faded_by_place),
        STAGED(the_nearest_of_several_listeners_hears_each_sound),
        STAGED(a_loop_follows_its_entity_and_ends_with_it),
        STAGED(a_loop_fades_in_the_time_that_it_is_given),
        STAGED(a_tune_is_heard_everywhere_and_carries_on_into_the_next_scene),
        STAGED(a_sound_needs_no_entity_and_an_effect_can_play_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
