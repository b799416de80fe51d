// Hit-stop and slow motion.
// Label: render
#include "flight.h"

#include "app/app.h"

static App app;

static void open_app(void)
{
    Error error;
    recorder_close(&app);
    app = (App){.game = game, .build = "test"};
    assert_true(recorder_open(&app, &error));
}

// Shows frames at 120 a second. Returns the time of the last picture, in ticks.
static double show(int frames)
{
    for (int i = 0; i < frames; i++) {
        app_run_ticks(&app, 1.0 / 120);
    }
    return game->ticks - 1 + app.pacer.owed;
}

static void tap_confirm(void)
{
    for (int is_up = 0; is_up < 2; is_up++) {
        const SDL_Event event = {.key = {is_up ? SDL_KEYUP : SDL_KEYDOWN, .state = !is_up,
                                         .keysym = {SDL_SCANCODE_Z, SDLK_z}}};
        devices_handle(game, &event, VEC2(WIDTH, HEIGHT));
    }
}

TEST(a_hit_stop_holds_the_picture_and_keeps_a_press)
{
    open_app();
    show(20);
    hit_stop(game, 0.104f);
    hit_stop(game, 0.02f);
    for (int i = 0; i < 12; i++) {
        assert_near(show(1), 10, 0);
        if (i == 3) {
            tap_confirm();
        }
    }
    assert_near(show(1), 10.5, 1e-6);
    assert_true(input_pressed(&game->input, INPUT_CONFIRM));
    assert_near(show(2), 11.5, 1e-6);
    assert_false(input_pressed(&game->input, INPUT_CONFIRM));
}

TEST(slow_motion_is_even_waits_for_a_pause_and_eases_back)
{
    open_app();
    slow_motion(game, 0.3f, 2);
    const double start = show(2);
    for (int i = 1; i <= 120; i++) {
        assert_near(show(1), start + 0.15 * i, 1e-4);
    }
    game->state.paused = true;
    const double paused = show(8);
    assert_near(show(600), paused + 300, 1e-4);
    game->state.paused = false;
    const double resumed = show(2);
    assert_near(show(100), resumed + 15, 1e-4);
    const double recovered = show(60);
    assert_near(show(10), recovered + 5, 1e-4);
    assert_true(bytes_are_zero(&world->slow_motion, sizeof(SlowMotion)));
}

// The same blow lands in each run.
static void begin_with_a_blow(void)
{
    end_game(NULL);
    begin(1, SCENE_EMPTY);
    open_app();
    add_camera(0);
    const Builder hero = spawn(world);
    ADD(hero, EmitParticles, .speed = 50);
    trail_start(world, hero.entity, (Trail){GREEN});
    camera_follow(world, hero.entity, (CameraFollow){.bounds.half = {400, 400}});
    screen_effect(game, FX_SHOCK_WAVE, .seconds = 3);
    slow_motion(game, 0.2f, 1);
    hit_stop(game, 0.1f);
}

TEST(a_slowed_run_replays_with_no_clock)
{
    begin_with_a_blow();
    app.flags.record = "blow";
    replay_start(&app.recording, game, SCENE_EMPTY, "test");
    for (int i = 0; i < 24; i++) {
        tap_confirm();
        show(5);
    }
    assert_in_range(game->ticks, 10, 12);
    replay_finish(&app.recording, game);
    Replay recording = app.recording;
    const uint64_t hash = game_hash(game);

    begin_with_a_blow();
    while (game->ticks < recording.ticks) {
        game_step(game, replay_input(&recording, game));
    }
    assert_true(input_pressed(&game->input, INPUT_CONFIRM));
    assert_int_equal(game_hash(game), hash);
    replay_free(&recording);
}

TEST(no_stop_or_speed_can_hang_the_game)
{
    open_app();
    stderr_begin();
    hit_stop(game, NAN);
    hit_stop(game, 80);
    slow_motion(game, 0, INFINITY);
    const char *said = stderr_end();
    assert_contains(said, "hit_stop() takes seconds, up to 1, and was given 80");
    assert_contains(said, "slow_motion() takes a speed from 0.05 to 1, and was given 0");
    const double start = show(125);
    assert_near(show(120), start + 3, 1e-4);
    scene_repeat(game);
    const double next = show(41);
    assert_near(show(120), next + 60, 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(a_hit_stop_holds_the_picture_and_keeps_a_press),
        FILED(slow_motion_is_even_waits_for_a_pause_and_eases_back),
        FILED(a_slowed_run_replays_with_no_clock),
        FILED(no_stop_or_speed_can_hang_the_game),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
