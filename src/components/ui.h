// Immediate-mode widgets. Call them in a tick: each draws itself on the canvas and says whether
// it was used. The pointer, the keys and a gamepad all work, through INPUT_CLICK, INPUT_CONFIRM and
// INPUT_UP, DOWN, LEFT and RIGHT. The colours are the UI_ constants in game.h.
//
//     if (BUTTON(game, {260, 200, 120, 22}, "Play")) { scene_change(game, SCENE_TOWN); }
#pragma once

#include "gfx/canvas.h"
#include "types.h"

enum { MAX_WIDGETS = 32 };

typedef struct {
    Rect rect;
    const char *label;
    const char *note; // A price or a value, at the right end. The label then moves to the left.
    bool disabled;
    bool pointer_only; // It never takes the focus, so it can share the screen with play.
} UiButton;

#define BUTTON(game, ...) ui_button(game, (UiButton){__VA_ARGS__})
bool ui_button(Game *game, UiButton button);

// A note that doesn't fit beside its label goes under it, and both shrink if the button is too low
// for that. This is the height, at least the button's own, at which they keep their size.
float ui_button_height(UiButton button);

// For a value from 0 to 1.
void ui_slider(Game *game, Rect rect, const char *label, float *value);

// Whether the widget that was added last has the focus.
bool ui_last_has_focus(const Game *game);

// What happened in this tick, for a game that wants to play a sound. A later value in the list
// overrides an earlier.
typedef enum { UI_QUIET, UI_MOVED, UI_USED, UI_REFUSED } UiEvent;

typedef struct {
    int focus;             // Widgets are numbered in the order of the calls.
    int count;             // So far in this tick.
    int dragged;           // One more than the number of the slider that the pointer holds, or 0.
    int page;              // For the game to use, in a menu that is too long for the screen.
    vec2s pointer;         // To tell whether it has moved.
    bool over_widget;      // The pointer is over one of this tick's widgets so far.
    bool pointer_is_taken; // It was over a widget in the last tick, so play should ignore clicks.
} Ui;
#define UI_FIELDS                                                                             \
    FIELD_UP_TO(Ui, focus, INT16_MAX), FIELD_UP_TO(Ui, count, INT16_MAX), FIELD(Ui, dragged), \
        FIELD_UP_TO(Ui, page, INT16_MAX), FIELD(Ui, pointer), FIELD(Ui, over_widget),         \
        FIELD(Ui, pointer_is_taken)

typedef struct {
    UiEvent event;
    bool pointer_moved;
    int count;
    struct {
        Rect rect;
        uint64_t label; // A hash.
    } enabled[MAX_WIDGETS];
} Widgets;
void widgets_free(Widgets *widgets);
