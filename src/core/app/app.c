#include "app/app.h"

#include "base/memory.h"
#include "gfx/surface.h"
#include "platform/host.h"
#include "platform/interrupt.h"

#include <glad/gl.h>

bool app_is_over(const App *app)
{
    const Game *game = app->game;
    const bool out_of_time =
        app->flags.has_ticks ? app->ticks >= app->flags.ticks : game->resources->bot_gave_up;
    return app->closed || game->quit || out_of_time ||
           (app->flags.autoplay && game->outcome != OUTCOME_PLAYING);
}

static void check_replay(App *app)
{
    const Game *game = app->game;
    const bool quit_early = game->quit && game->ticks < app->playing.ticks;
    if (replay_verify(&app->playing, game) && !quit_early) {
        return;
    }
    app->diverged = true;
    (app->is_same_build ? log_error : log_warning)(
        quit_early ? "%s: the game quit at tick %u, before the replay's end%s"
                   : "%s: the checkpoint at tick %u differs%s",
        app->flags.replay, game->ticks, app->is_same_build ? "" : "; another build recorded it");
}

void app_tick(App *app)
{
    Game *game = app->game;
    const Input input = app->flags.replay     ? replay_input(&app->playing, game)
                        : app->flags.autoplay ? bot_input(game, &app->bot)
                                              : devices_input(game);
    if (app->tools) {
        app->tools->before_tick(app);
    }
    recorder_before_tick(app, input);
    const double start = host_now();
    game_step(game, input);
    app->pacer.tick_seconds = host_now() - start;
    app->ticks++;
    if (app->flags.stats) {
        APPEND(app->stats.ticks.seconds, (float)app->pacer.tick_seconds);
        stats_add_scene(&app->stats, game->scene);
    }
    if (app->flags.record) {
        replay_record(&app->recording, game);
    }
    recorder_after_tick(app);
    if (app->flags.replay && !app->diverged) {
        check_replay(app);
    }
}

static void draw(App *app, unsigned target, int width, int height, float blend)
{
    const double start = host_now();
    Frame frame = frame_begin(target, width, height);
    if (app->flags.check) { // No black bars, since a map may have any shape.
        frame =
            (Frame){target, width, height, 0, 0, width, height, app->game->resources->check_canvas};
        frame_bind(&frame);
    }
    frame.quality = app->game->resources->options.quality;
    frame.blend = blend;
    if (app->tools && !target) {
        app->tools->paint(app, &frame);
    } else {
        game_paint(app->game, &frame);
    }
    if (app->flags.stats) {
        glFinish(); // Wait for the GPU, so that the time includes the drawing.
        stats_add_frame(&app->stats, &frame, host_now() - start);
    }
}

// Applies a changed option to the window. Otherwise it copies the window's state to the option.
static void sync_fullscreen(App *app)
{
    bool *option = &app->game->resources->options.fullscreen;
    if (*option != app->fullscreen) {
        window_set_fullscreen(&app->window, *option);
    }
    *option = app->fullscreen = window_is_fullscreen(&app->window);
}

static void handle_events(App *app)
{
    Controls *controls = app->game->resources->controls;
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(app->window.sdl, &width, &height);
        if (!app->tools || !app->tools->take_event(app, &event)) {
            devices_handle(app->game, &event, VEC2((float)width, (float)height));
        }
        app->closed |= event.type == SDL_QUIT;
    }
    const bool is_player = flags_have_player(&app->flags) && !app->tools_have_mouse;
    controls_capture_mouse(controls, is_player && app->game->resources->capture_mouse);
    controls->focus_lost |= window_lost_mouse(&app->window);
    window_take_text(app->game->resources->wants_text || app->tools_have_mouse);
    typing_follow(app->game, app->window.sdl);
    sync_fullscreen(app);
}

void app_run_ticks(App *app, double elapsed)
{
    float *stop = &app->game->resources->pace.stop;
    *stop = fmaxf(*stop - (float)elapsed, 0);
    if (app->tools) {
        elapsed = app->tools->begin_frame(app, elapsed);
    }
    elapsed *= 1 - app->game->resources->pace.slowing;
    int due = pacer_advance(&app->pacer, elapsed, TICKS_PER_SECOND);
    while (due-- > 0 && *stop == 0 && !app_is_over(app)) {
        app_tick(app);
    }
    app->pacer.owed = *stop > 0 ? 1 : app->pacer.owed; // A hit-stop shows the newest tick.
}

static void run_frame(App *app)
{
    const double start = host_now();
    double elapsed = app->last_frame > 0 ? start - app->last_frame : TICK;
    app->last_frame = start;
    handle_events(app);
    app_run_ticks(app, elapsed);
    speakers_update(app->game->resources);

    int width = 0;
    int height = 0;
    window_pixels(&app->window, &width, &height);
    if (width > 0 && height > 0) {
        int window_width = 0;
        SDL_GetWindowSize(app->window.sdl, &window_width, NULL);
        canvas_shape.density = (float)width / (float)MAX(window_width, 1);
        draw(app, 0, width, height, (float)app->pacer.owed);
        SDL_GL_SwapWindow(app->window.sdl);
    }
    // Limit the frame rate when vsync is off or the window is minimised. With vsync, it won't
    // sleep. A browser waits between frames by itself.
    const double spare = 0.9 / window_refresh_rate(&app->window) - (host_now() - start);
    if (!IN_BROWSER && spare > 0.001) {
        SDL_Delay((Uint32)(spare * 1000));
    }
}

bool app_step(App *app)
{
    app->closed |= interrupt_is_pending();
    if (app->stays_open ? app->closed : app_is_over(app)) {
        return false;
    }
    if (app->flags.headless) {
        app_tick(app);
    } else {
        run_frame(app);
    }
    return true;
}

static bool take_screenshot(App *app, Error *error)
{
    const int width = app->flags.width;
    const int height = app->flags.height;
    const char *const others[] = {app->flags.replay, app->flags.record, app->flags.check};
    for (int i = 0; i < COUNT(others); i++) {
        if (others[i] && file_is_same(app->flags.screenshot, others[i])) {
            return fail(error, "%s: the screenshot would replace this file", others[i]);
        }
    }
    Surface surface = {0};
    if (!surface_fit(&surface, width, height, 0)) {
        return fail(error, "%s: the driver can't draw %dx%d", app->flags.screenshot, width, height);
    }
    draw(app, surface.framebuffer, width, height, 1);
    const bool ok = surface_save_png(&surface, app->flags.screenshot, error);
    surface_free(&surface);
    return ok;
}

bool app_save_recording(App *app, Error *error)
{
    const Flags *flags = &app->flags;
    replay_finish(&app->recording, app->game);
    if (flags->replay && app->recording.ticks < app->playing.ticks &&
        file_is_same(flags->record, flags->replay)) {
        return fail(error,
                    "%s is left as it is: it has %u ticks, and the new recording only %u. To "
                    "shorten it, --record to another file",
                    flags->record, app->playing.ticks, app->recording.ticks);
    }
    recorder_add_trace(app);
    return replay_save(&app->recording, flags->record, error);
}

static void write_results(App *app)
{
    if (app->game->resources->bot_gave_up && !app->flags.has_ticks) {
        log_warning("the bot gave up after %u ticks; --ticks sets how long it plays", app->ticks);
    }
    Error error;
    if (app->flags.record && !app_save_recording(app, &error)) {
        log_error("%s", error.text);
        app->failed = true;
    }
    if (app->flags.screenshot && !take_screenshot(app, &error)) {
        log_error("%s", error.text);
        app->failed = true;
    }
    if (app->flags.stats) {
        stats_print(&app->stats, app->game);
    }
    app->failed |= app->diverged && app->is_same_build;
}

int app_close(App *app)
{
    app->closed |= interrupt_is_pending(); // It may have come during the last step.
    if (!app->failed) {
        write_results(app);
    }
    recorder_close(app);
    speakers_close(app->game->resources);
    game_free(app->game); // Before the window, whose context its meshes need.
    window_close(&app->window);
    replay_free(&app->playing);
    replay_free(&app->recording);
    stats_free(&app->stats);
    SDL_Quit();
    if (app->flags.headless) { // A run that was cut short must not exit as if it had succeeded.
        interrupt_pass_on();
    }
    return app->failed ? 1 : 0;
}
