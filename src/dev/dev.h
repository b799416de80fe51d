// The tools of a development build, which docs/live.md describes. main() hands the game to
// dev_run(). The rest of this file is what the tools share.
#pragma once

#include "app/app.h"
#include "history.h"
#include "kit/session.h"

#include "base/path.h"
#include "gfx/surface.h"

// Returns the exit status.
int dev_run(Flags flags, const char *build);

// For --components.
void dev_print_components(void);

typedef struct {
    App app; // First, so that a hook can cast its App to a Dev.
    DevHistory history;
    double seconds; // How long the last frame took.
    double next_poll;
    int steps;             // Ticks to run although the game is paused.
    uint32_t goal;         // The tick that a replay is being fast-forwarded to, or 0.
    MutedResources muted;  // Meanwhile.
    struct Editor *editor; // Or NULL.
    View view;             // Of the last picture. Of several, the one under the pointer.
    Rect viewport;         // Where that view is, in fractions of the picture.
    Surface gif_surface;

    bool is_over;
    bool was_building; // As the last frame began.
    bool survives;     // A crash pauses the game, and doesn't end it.
    enum { DEV_BETWEEN, DEV_TICKING, DEV_DRAWING } stage;
    uint32_t ticks_before;    // app.ticks as the last tick began. It is more once that has ended.
    uint32_t undrawable_step; // Drawing crashes while resources->steps has this value.
} Dev;

// Call it after changing the game by anything but a tick.
static inline void dev_edited(Dev *dev)
{
    dev->app.game->resources->unrepeatable = true;
    dev->app.game->resources->steps++; // So that every cache is refreshed.
    dev->app.is_same_build = false;    // A replay's checkpoints now only warn.
}

// dev.c. Frees what app_close() doesn't.
void dev_free(Dev *dev);

// A path in the project's replays/, which it makes. The second reports how saving there went.
Path dev_new_file(const char *kind, const char *extension, uint32_t tick);
void dev_notice_saved(bool is_saved, const Path *path, const Error *error);

// crashes.c. After the first, a crash says where it was. In the second, it may be survived.
void crashes_catch(Dev *dev);
void crashes_survive(Dev *dev, void (*function)(void *dev));

// clips.c. The first three are for --gif.
bool clips_open(Dev *dev, Error *error);
void clips_add_tick(Dev *dev); // Before the next one.
bool clips_close(Dev *dev, Error *error);
void clips_save_recent(Dev *dev);

// reload_code.c
typedef enum { CODE_SAME, CODE_LOADED, CODE_NEEDS_RESTART } ReloadResult;
void code_start_watching(Dev *dev);
ReloadResult code_poll(Dev *dev);
void code_hand_over(Dev *dev);
void code_take_over(Dev *dev);
void code_leave_for_restart(const Dev *dev);

// reload_assets.c
void assets_reload_saved(Dev *dev);

// The current scene as it would start now, in a Game that shares the resources. Release it with
// free().
Game *scene_sample(const Game *game);

// Takes scene_sample()s from before and after a change of assets, and frees them. If they differ,
// the scene restarts, and this returns true.
bool scene_restart_if_changed(Dev *dev, Game *before, Game *after);

// time_bar.c
double time_pass(Dev *dev, double seconds);
bool time_take_key(Dev *dev, SDL_Keycode key);
void time_bar(Dev *dev, Rect rect);
void time_save_replay(Dev *dev, bool has_crashed);

// inspector.c and overlays.c. `area` is the part of the Gui that they may draw in.
void inspector_draw(Dev *dev, const Frame *frame, Rect area);
Name inspector_label(const World *world, Entity e); // Its number, and its name or the like.
void overlays_draw(const Dev *dev, Entity selected);
Entity inspector_pick(const Dev *dev);
void overlay_line(const Dev *dev, vec3s from, vec3s to, Color color);
void overlay_dot(const Dev *dev, vec3s point, float radius, Color color);

// What the inspector draws over the entities that have a component. To add one, name it in a row of
// DEV_OVERLAYS in world.h: X(collide_overlay).
typedef struct {
    const char *label; // For the switch that shows it on every entity, not only the selected one.
    uint32_t component;
    void (*draw)(const Dev *dev, Entity e, bool is_selected);
    Entity (*pick)(const Dev *dev, vec2s at); // Optional: the entity at a place in the view, or 0.
    void (*draw_scene)(const Dev *dev);       // Optional: what else shows while its switch is on.
} DevOverlay;
int overlays_switch_rows(void);
void overlays_switches(void);

// What F2 and F3 open, if world.h names one in a row of DEV_EDITORS. The first row is used.
typedef struct {
    void (*paint)(Dev *dev, Frame *frame, Rect area); // It draws the whole frame.
    void (*release)(struct Editor *editor);
} DevEditor;
