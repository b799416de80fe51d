// What the tools keep from one build of the game's code to the next.
#pragma once

#include "base/file.h"
#include "base/names.h"
#include "kit/crash_site.h"
#include "kit/gif.h"
#include "kit/gui.h"
#include "kit/watcher.h"
#include "platform/controls.h"
#include "platform/window.h"

#define DEV_TOOLS(X)    \
    X(DEV_NO_TOOL)      \
    X(DEV_INSPECTOR)    \
    X(DEV_LEVEL_EDITOR) \
    X(DEV_ANIMATIONS)
typedef enum { DEV_TOOLS(AS_ENUM) } DevTool;
typedef enum { INSPECT_ENTITIES, INSPECT_SCENE, INSPECT_SYSTEMS, INSPECT_PAGE_COUNT } InspectorPage;

typedef struct {
    InspectorPage page;
    uint32_t selected[2]; // A Ref.
    bool must_show_selected;
    char filter[64];
    float scrolls[INSPECT_PAGE_COUNT], fields_scroll;
    bool overlays[8]; // Whether each row of DEV_OVERLAYS is switched on.
} DevInspector;

// What the old code hands to the new code at a reload. The functions are the old code's, and only
// they know the layout of `dev` and `game`.
typedef struct {
    void *dev;
    const void *game;
    uint64_t layout; // A hash of the Game's layout. If it is unchanged, the bytes can be copied.
    struct cJSON *(*describe)(const void *game);
    void (*release)(void *dev);

    struct cJSON *options;
    char save_folder[MAX_PATH_BYTES];
    Window window;
    Controls controls;
    struct Mixer *mixer;
    bool fullscreen;
    uint32_t ticks;
} ReloadState;

typedef struct {
    DevTool tool;
    DevInspector inspector;
    bool is_paused, is_slow;

    FileWatcher watcher;
    uint64_t products[3];   // The hashes of the files that the running code came from.
    char build_fault[2048]; // Empty unless the last build failed.
    Error crash;            // Empty unless the game is paused after one.
    CrashSite crash_site;
    int crash_signal; // 0 for an endless loop.
    int loops_broken;
    const void *app; // The App that is running, for a signal's handler.
    ReloadState reload;
    GifWriter *gif; // For --gif, or NULL.

    Error notice;
    double notice_until;
} DevSession;

extern DevSession dev_session;

// Shows a message in the window for a few seconds, and prints it on standard error.
void dev_notice(const char *format, ...) PRINTF_LIKE(1);

// Draws the notice, and whatever is wrong with the code or the assets, above `bottom`.
void dev_notices_draw(float bottom);
