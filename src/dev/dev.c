// The tools' main loop, and their keys.
#include "dev.h"

#include "base/memory.h"
#include "kit/live_assets.h"
#include "kit/profiler.h"
#include "recorder/crash.h"

#include <stdlib.h>

#define BAR_HEIGHT (GUI_ROW + 4)
enum { RESTART_STATUS = 75 }; // ./jam watch then starts the program again.

#ifndef DEV_EDITORS
#define DEV_EDITORS(X)
#endif
#define DECLARE_EDITOR(name) extern const DevEditor name;
DEV_EDITORS(DECLARE_EDITOR)
static const DevEditor *const editors[] = {DEV_EDITORS(AS_ADDRESS) NULL};

static bool is_editing(void)
{
    return dev_session.tool > DEV_INSPECTOR;
}

static bool take_key(Dev *dev, const SDL_KeyboardEvent *event)
{
    const SDL_Keycode key = event->keysym.sym;
    DevTool tool = key == SDLK_F1 ? DEV_INSPECTOR : DEV_NO_TOOL;
    if (editors[0]) {
        tool = key == SDLK_F2 ? DEV_LEVEL_EDITOR : key == SDLK_F3 ? DEV_ANIMATIONS : tool;
    }
    if (event->repeat && key != SDLK_F6) {
        return false;
    }
    if (tool) {
        dev_session.tool = dev_session.tool == tool ? DEV_NO_TOOL : tool;
    } else if (key == SDLK_F4) {
        scene_repeat(dev->app.game);
        game_begin(dev->app.game, dev->app.game->scene);
        dev->steps = 1;
        dev_edited(dev);
    }
    return tool || key == SDLK_F4 || time_take_key(dev, key);
}

// The game gets every key and button release, so that nothing stays held down.
static bool take_event(App *app, const SDL_Event *event)
{
    const bool has_mouse = dev_session.tool || dev_session.is_paused;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT:
        return (event->type == SDL_KEYDOWN && take_key((Dev *)app, &event->key)) ||
               (dev_session.tool && gui_add_event(event)) || is_editing();
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL:
        if (has_mouse) {
            gui_add_event(event);
        }
        return has_mouse;
    case SDL_FINGERDOWN:
        return has_mouse;
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEMOTION:
        gui_add_event(event);
        return false;
    default:
        return false;
    }
}

static double begin_frame(App *app, double seconds)
{
    Dev *dev = (Dev *)app;
    dev->seconds = seconds;
    app->tools_have_mouse = dev_session.tool || dev_session.is_paused;
    app->game->resources->system_ran = dev_session.tool == DEV_INSPECTOR ? profiler_add : NULL;
    assets_reload_saved(dev);
    return is_editing() ? 0 : time_pass(dev, seconds);
}

static void before_tick(App *app)
{
    Dev *dev = (Dev *)app;
    clips_add_tick(dev);
    if (!app->flags.headless) {
        history_record(&dev->history, app);
    }
    dev->stage = DEV_TICKING;
    dev->ticks_before = app->ticks;
    profiler_begin(PROFILER_TICK);
}

// For a game that draws with no camera. Its positions are taken to be on the canvas.
static View canvas_view(const Frame *frame)
{
    return (View){.center = {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f, 0},
                  .right = {1, 0, 0},
                  .up = {0, -1, 0},
                  .back = {0, 0, 1},
                  .size = frame->canvas_size};
}

static void paint(App *app, Frame *frame)
{
    Dev *dev = (Dev *)app;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(app->window.sdl, &width, &height);
    gui_begin(&app->game->resources->painter, frame, VEC2((float)width, (float)height));
    const Rect area = {0, 0, dev_gui.size.x, dev_gui.size.y - BAR_HEIGHT};

    profiler_begin(PROFILER_FRAME);
    Resources *resources = app->game->resources;
    dev->viewport = resources->viewport = (Rect){0, 0, 1, 1};
    if (editors[0] && is_editing()) {
        editors[0]->paint(dev, frame, area);
    } else {
        resources->view = canvas_view(frame);
        if (resources->steps != dev->undrawable_step) {
            dev->stage = DEV_DRAWING;
            game_paint(app->game, frame);
            dev->stage = DEV_BETWEEN;
        }
        dev->view = resources->view;
        dev->viewport = resources->viewport;
        if (dev_session.tool == DEV_INSPECTOR) {
            inspector_draw(dev, frame, area);
        }
        if (app->tools_have_mouse) {
            time_bar(dev, (Rect){0, area.height, area.width, BAR_HEIGHT});
        }
        if (!dev_gui.over_panel) {
            resources->inspected = glms_vec2_div(dev_gui.pointer, dev_gui.size);
        }
    }
    dev_notices_draw(area.height);
    gui_end();
}

void dev_free(Dev *dev)
{
    history_free(&dev->history);
    surface_free(&dev->gif_surface);
    if (editors[0]) {
        editors[0]->release(dev->editor);
    }
}

Path dev_new_file(const char *kind, const char *extension, uint32_t tick)
{
    Error ignored; // Writing the file then fails, and says why.
    file_make_folder(PROJECT "/replays", &ignored);
    Path path;
    SDL_snprintf(path.text, sizeof path.text, "%s/replays/%s-%s-%u%s", PROJECT, kind,
                 recorder_date().text, tick, extension);
    return path;
}

void dev_notice_saved(bool is_saved, const Path *path, const Error *error)
{
    dev_notice("%s%s", is_saved ? "saved " : "",
               is_saved ? path->text + sizeof PROJECT : error->text);
}

static int finish(Dev *dev)
{
    Error error;
    const bool has_lost_gif = dev_session.gif && !clips_close(dev, &error);
    if (has_lost_gif) {
        log_error("%s", error.text);
    }
    watcher_stop(&dev_session.watcher);
    live_assets_close();
    dev_free(dev);
    const int status = app_close(&dev->app) | has_lost_gif;
    free(dev);
    return status;
}

static void open_app(void *dev)
{
    App *app = dev;
    app_open(app, app->flags, app->build);
}

static void step_app(void *dev)
{
    ((Dev *)dev)->is_over = !app_step(dev);
}

static bool start(Dev *dev, bool has_window)
{
    if (has_window) {
        live_assets_open();
    }
    crashes_survive(dev, open_app);
    if (!dev->app.failed && has_window) {
        code_start_watching(dev);
    }
    Error error;
    if (!dev->app.failed && dev->app.flags.gif && !clips_open(dev, &error)) {
        log_error("%s", error.text);
        dev->app.failed = true;
    }
    return !dev->app.failed;
}

int dev_run(Flags flags, const char *build)
{
    if (flags.components) {
        dev_print_components();
        return 0;
    }
    const bool has_window = !flags.headless && !flags.check && window_display_exists();
    const bool is_studied = has_window && flags.replay && !flags.has_ticks && !flags.stats;
    Dev *dev = memory_new(sizeof *dev);
    dev->app = (App){.flags = flags, .build = build};
    dev->survives = is_studied || (has_window && SDL_getenv("WATCH_FOLDER"));
    crashes_catch(dev);
    if (dev_session.reload.dev) {
        code_take_over(dev);
    } else if (!start(dev, has_window)) {
        return finish(dev);
    }
    static const Tools tools = {take_event, begin_frame, before_tick, paint};
    dev->app.tools = &tools;
    dev->app.stays_open = is_studied && dev->app.playing.commit[0];

    ReloadResult result = CODE_SAME;
    while (result == CODE_SAME && !dev->is_over) {
        crashes_survive(dev, step_app);
        result = dev->is_over ? CODE_SAME : code_poll(dev);
    }
    if (result == CODE_LOADED) {
        crash_call(NULL, NULL);
        code_hand_over(dev);
        return 0;
    }
    if (result == CODE_NEEDS_RESTART) {
        code_leave_for_restart(dev);
        finish(dev);
        return RESTART_STATUS;
    }
    return finish(dev);
}
