// Pausing, stepping, slow motion, rewinding and saving replays: their keys, and their bar.
#include "dev.h"

#include <time.h>

#define SLOW_SPEED 0.2
#define REWIND_SPEED 2.0

static void save_replay(Dev *dev, App *app)
{
    char date[32];
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", gmtime(&now));
    char path[MAX_PATH_BYTES];
    SDL_snprintf(path, sizeof path, "%s/replays/%s-%s-%u.replay", PROJECT, app ? "run" : "crash",
                 date, dev->app.game->ticks);
    Error error;
    if (file_make_folder(PROJECT "/replays", &error) &&
        history_save(&dev->history, app, path, &error)) {
        dev_notice("saved %s", path + sizeof PROJECT);
    } else {
        dev_notice("%s", error.text);
    }
}

void save_crash_replay(void *dev)
{
    save_replay(dev, NULL);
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
        save_replay(dev, &dev->app);
        return true;
    default:
        return false;
    }
}

double time_pass(Dev *dev, double seconds)
{
    const int steps = dev->steps;
    dev->steps = 0;
    if (!dev_session.is_paused) {
        return dev_session.is_slow ? seconds * SLOW_SPEED : seconds;
    }
    if (SDL_GetKeyboardState(NULL)[SDL_GetScancodeFromKey(SDLK_F8)]) {
        const double ticks = ceil(fmin(seconds, 1) * REWIND_SPEED * TICKS_PER_SECOND);
        history_seek(&dev->history, &dev->app, dev->app.game->ticks - (int64_t)ticks);
    }
    dev->app.pacer.owed = 0.999; // The picture is then of the newest tick, and not a blend.
    return (double)steps / TICKS_PER_SECOND;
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
                   {"F9 replay", SDLK_F9}};
    for (int i = 0; i < COUNT(buttons); i++) {
        if (gui_button(gui_cut(&row, 56), buttons[i].is_lit, buttons[i].label)) {
            time_take_key(dev, buttons[i].key);
        }
    }

    const uint32_t oldest = history_oldest(&dev->history, game);
    const uint32_t newest = game->resources->unrepeatable ? oldest : dev->history.newest;
    const float span = (float)(newest - oldest);
    float share = span > 0 ? (float)(game->ticks - oldest) / span : 1;
    if (gui_slider(gui_cut(&row, row.width - 110), (uintptr_t)dev, &share)) {
        dev_session.is_paused = true;
        history_seek(&dev->history, &dev->app, oldest + llroundf(share * span));
    }
    gui_text(row, GUI_DIM, "%.1f s, tick %u", ((double)game->ticks - newest) * TICK, game->ticks);
}
