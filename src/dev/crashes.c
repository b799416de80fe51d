// Says where the game has crashed or is stuck. If the tools can go on, it then pauses at the tick
// before.
#include "dev.h"

#include "kit/guard.h"
#include "recorder/crash.h"

#include <signal.h>
#include <stdio.h>

// Each break doubles it, so a frame that is only slow gets through in the end.
enum { STUCK_SECONDS = 4, MAX_DOUBLINGS = 8 };

static const char *cause_text(void)
{
    switch (dev_session.crash_signal) {
    case SIGSEGV:
        return "a bad pointer or index, or endless recursion";
    case SIGFPE:
        return "a whole number was divided by zero";
    case SIGABRT:
        return "abort() was called, as by a failed assert()";
    default:
        return "the processor refused an instruction";
    }
}

static int stuck_seconds(void)
{
    return STUCK_SECONDS << MIN(dev_session.loops_broken, MAX_DOUBLINGS);
}

// It prints the report, and leaves it in dev_session.crash.
static void report(Dev *dev)
{
    const Game *game = dev->app.game;
    const char *system = game && game->resources->system ? game->resources->system : "the game";
    const uint32_t tick = game ? game->ticks : 0;
    Error *text = &dev_session.crash;
    const bool is_new = !text->text[0];
    if (dev_session.crash_signal) {
        fail(text, "%s crashed in tick %u: %s", system, tick, cause_text());
    } else {
        fail(text, "%s was stuck in tick %u for %d seconds", system, tick, stuck_seconds());
    }
    crash_site_describe(&dev_session.crash_site, text);
    fprintf(stderr, "dev: %s\n", text->text);
    if (is_new && dev->app.recorder && !dev->app.flags.headless && !dev->app.flags.replay) {
        time_save_replay(dev, true);
    }
}

// Before the recorder is open, there is no game to go on with.
static void escape_if_started(void)
{
    if (((const App *)dev_session.app)->recorder) {
        guard_escape();
    }
}

static void on_crash(void *dev, int signal_number)
{
    dev_session.crash_site = crash_site_take();
    dev_session.crash_signal = signal_number;
    escape_if_started();
    report(dev);
}

static void on_stuck(int signal_number)
{
    (void)signal_number;
    dev_session.crash_site = crash_site_take();
    dev_session.crash_signal = 0;
    if (crash_site_is_ours(&dev_session.crash_site)) { // Otherwise it waits for the next signal.
        escape_if_started();
    }
}

void crashes_catch(Dev *dev)
{
    dev_session.crash_site = crash_site_take();
    dev_session.app = &dev->app;
    crash_call(on_crash, dev);
}

static void go_back(Dev *dev)
{
    App *app = &dev->app;
    app->game->resources->system = NULL;
    if (dev->goal) { // It was in time_bar.c's fast_forward().
        resources_unmute(app->game->resources, dev->muted);
    }
    game_drop_caches(app->game); // One may be half updated.
    canvas_clear(&app->game->resources->canvas);
    if (dev->stage == DEV_TICKING && app->ticks == dev->ticks_before) {
        history_undo_tick(&dev->history, app);
    } else if (dev->stage == DEV_DRAWING && !dev_session.is_paused) {
        history_seek(&dev->history, app, (int64_t)app->game->ticks - 1);
    } else if (dev->stage == DEV_DRAWING) {
        dev->undrawable_step = app->game->resources->steps;
    } else {
        dev_edited(dev);
    }
}

void crashes_survive(Dev *dev, void (*function)(void *dev))
{
    if (!dev->survives) {
        function(dev);
        return;
    }
    dev->stage = DEV_BETWEEN;
    guard_set_watchdog(stuck_seconds(), on_stuck);
    const bool is_whole = guard_call(function, dev);
    guard_set_watchdog(0, NULL);
    if (!is_whole) {
        report(dev);
        crash_cancel_alarm();
        crashes_catch(dev);
        go_back(dev);
        dev_session.loops_broken += !dev_session.crash_signal;
        dev->goal = dev->steps = 0;
        dev_session.is_paused = true;
    }
}
