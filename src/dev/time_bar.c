// Pausing, stepping, slow motion, rewinding and saving replays: their keys, and their bar.
#include "dev.h"

#include "platform/host.h"

#define SLOW_SPEED 0.2
#define REWIND_SPEED 2.0
#define FAST_FORWARD_SECONDS 0.1 // Of each frame.

void time_save_replay(Dev *dev, bool has_crashed)
{
    Error error;
    const Path path = dev_new_file(has_crashed ? "crash" : "run", ".replay", dev->app.game->ticks);
    dev_notice_saved(recorder_save(&dev->app, has_crashed, path.text, &error), &path, &error);
}

bool time_take_key(Dev *dev, SDL_Keycode key)
{
    switch (key) {
    case SDLK_F5:
        dev_session.is_paused = !dev_session.is_paused;
        return true;
    case SDLK_F6:
        dev->steps += dev_session.is_paused;
        dev_session.is_paused = true;
        return true;
    case SDLK_F7:
        dev_session.is_slow = !dev_session.is_slow;
        return true;
    case SDLK_F8: // time_pass() keeps rewinding while the key is down.
        dev_session.is_paused = true;
        history_seek(&dev->history, &dev->app, (int64_t)dev->app.game->ticks - 1);
        return true;
    case SDLK_F9:
        time_save_replay(dev, false);
        return true;
    case SDLK_F10:
        clips_save_recent(dev);
        return true;
    default:
        return false;
    }
}

static void fast_forward(Dev *dev)
{
    App *app = &dev->app;
    dev->muted = resources_mute(app->game->resources);
    const double end = host_now() + FAST_FORWARD_SECONDS;
    while (app->game->ticks < dev->goal && host_now() < end) {
        app_tick(app);
    }
    resources_unmute(app->game->resources, dev->muted);
    dev->goal = app->game->ticks < dev->goal ? dev->goal : 0;
}

// A replay can go to any of its ticks, and other play only to those of the history.
static void go_to_tick(Dev *dev, uint32_t tick)
{
    App *app = &dev->app;
    if (tick < history_oldest(&dev->history, app) && dev->history.replay_start.bytes &&
        !app->game->resources->unrepeatable) {
        history_restart_replay(&dev->history, app);
    }
    history_seek(&dev->history, app, tick);
    dev->goal = app->flags.replay && tick > app->game->ticks ? tick : 0;
}

double time_pass(Dev *dev, double seconds)
{
    if (dev->goal) {
        fast_forward(dev);
    }
    dev_session.is_paused |= dev->app.stays_open && dev->app.ticks >= dev->app.flags.ticks;
    const int steps = dev->steps;
    dev->steps = 0;
    if (!dev_session.is_paused) {
        dev_session.crash.text[0] = '\0';
        return dev_session.is_slow ? seconds * SLOW_SPEED : seconds;
    }
    if (SDL_GetKeyboardState(NULL)[SDL_GetScancodeFromKey(SDLK_F8)]) {
        const double ticks = ceil(fmin(seconds, 1) * REWIND_SPEED * TICKS_PER_SECOND);
        history_seek(&dev->history, &dev->app, dev->app.game->ticks - (int64_t)ticks);
    }
    // Not by the pacer, which would drop steps for slow ticks, slow motion or a hit-stop.
    for (int i = 0; i < steps && !app_is_over(&dev->app); i++) {
        app_tick(&dev->app);
    }
    dev->app.pacer.owed = 0.999; // The picture is then of the newest tick, and not a blend.
    return 0;
}

void time_bar(Dev *dev, Rect rect)
{
    const Game *game = dev->app.game;
    gui_panel(rect, NULL);
    Rect row = gui_row(GUI_ROW);
    const struct {
        const char *label;
        SDL_Keycode key;
        bool is_lit;
    } buttons[] = {{"F5 pause", SDLK_F5, dev_session.is_paused},
                   {"F6 step", SDLK_F6},
                   {"F7 slow", SDLK_F7, dev_session.is_slow},
                   {"F8 back", SDLK_F8},
                   {"F9 replay", SDLK_F9},
                   {"F10 GIF", SDLK_F10}};
    for (int i = 0; i < COUNT(buttons); i++) {
        if (gui_button(gui_cut(&row, 56), buttons[i].is_lit, buttons[i].label)) {
            time_take_key(dev, buttons[i].key);
        }
    }

    const App *app = &dev->app;
    const GameCopy *start = &dev->history.replay_start;
    const uint32_t oldest = start->bytes ? start->tick + 1 : history_oldest(&dev->history, app);
    const uint32_t newest = app->flags.replay ? game->ticks + (app->flags.ticks - app->ticks)
                                              : history_newest(&dev->history, app);
    const float span = (float)(newest - oldest);
    float share = span > 0 ? (float)(game->ticks - oldest) / span : 1;
    if (gui_slider(gui_cut(&row, row.width - 110), (uintptr_t)dev, &share)) {
        dev_session.is_paused = true;
        go_to_tick(dev, oldest + (uint32_t)llroundf(share * span));
    }
    gui_text(row, GUI_DIM, "%.1f s, tick %u", ((double)game->ticks - newest) * TICK, game->ticks);
}
