// What the tools keep from one build of the game's code to the next.
#pragma once

#include "base/file.h"
#include "base/names.h"
#include "kit/gui.h"
#include "kit/watcher.h"
#include "platform/controls.h"
#include "platform/window.h"

#define TOOLS(X)         \
    X(TOOL_NONE)         \
    X(TOOL_INSPECTOR)    \
    X(TOOL_LEVEL_EDITOR) \
    X(TOOL_ANIMATIONS)
typedef enum { TOOLS(AS_ENUM) } Tool;
typedef enum { PAGE_ENTITIES, PAGE_SCENE, PAGE_SYSTEMS, PAGE_COUNT } Page;

typedef struct {
    Page page;
    uint32_t selected[2]; // A Ref.
    bool must_show_selected;
    char filter[64];
    float scrolls[PAGE_COUNT], fields_scroll;
    bool overlays[8]; // Whether each row of DEV_OVERLAYS is switched on.
} Inspector;

// What the old code leaves to the new. The functions are the old code's, and only they can make
// sense of `dev` and `game`.
typedef struct {
    void *dev;
    const void *game;
    uint64_t shape; // Of the Game. If the new code's is the same, the bytes can be copied.
    struct cJSON *(*describe)(const void *game);
    void (*release)(void *dev);

    struct cJSON *options;
    char save_folder[MAX_PATH_BYTES];
    Window window;
    Controls controls;
    struct Mixer *mixer;
    bool fullscreen;
    uint32_t ticks;
} Heirloom;

typedef struct {
    Gui gui;
    Tool tool;
    Inspector inspector;
    bool is_paused, is_slow;

    Watcher watcher;
    uint64_t products[3];   // The hashes of the files that the running code came from.
    char build_fault[2048]; // Empty unless the last build failed.
    Heirloom heirloom;

    Error notice;
    double notice_until;
} Session;

Session *session_get(void);

// Says something in the window for a few seconds, and on standard error.
void notice(const char *format, ...) PRINTF_LIKE(1);

// Draws the notice, and whatever is wrong with the code or the assets, above `bottom`.
void notices_draw(float bottom);
