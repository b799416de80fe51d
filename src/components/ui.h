// Immediate-mode widgets. Call them in a tick: each draws itself on the canvas and says whether it
// was used. The pointer, the keys and a gamepad all work, through INPUT_CLICK, INPUT_CONFIRM and
// INPUT_UP, DOWN, LEFT and RIGHT. docs/ui.md is the manual, and core.h has ui_reset() and
// ui_find().
//
//     if (BUTTON(game, {260, 200, 120, 22}, "Play")) { scene_change(game, SCENE_TOWN); }
//
//     UI_COLUMN (game, .panel = true, .width = 200) {
//         ui_label(game, (UiText){UI_ACCENT, .size = 24}, "%d coins", coins);
//         game->quit |= BUTTON(game, .label = "Quit");
//     }
//
// A font is a row of FONTS, and needs the part ui_fonts. A skin, an icon or an image is a row of
// IMAGES, and needs ui_images. A skin or an icon of 0 is none.
#pragma once

#include "widgets/looks.h"
#include "widgets/state.h"

// Boxes. The body runs once, and all is placed and drawn when the outermost box ends. `break` and
// `continue` end the box. With nothing to set, write UI_ROW (game, 0).

typedef enum { UI_STRETCH, UI_START, UI_MIDDLE, UI_END } UiAlign;

typedef struct {
    vec2s anchor; // Of the outermost box: {-1, -1} is the window's top left, and {0, 0} its middle.
    vec2s at;     // Of the outermost box: its top left on the canvas, to place it by hand.
    vec2s offset; // Moves it, and nothing else.
    float width, height; // With none, it is as large as its content, as far as there is room.
    bool grow;           // It takes a share of the spare room in its parent.
    float gap;           // Between its children: 4 by default. Below 0, they overlap.
    float padding;       // Round them: by default, 8 with a panel or a skin, and otherwise 0.
    int columns;         // Of a grid.
    UiAlign align;       // Places each child across a row or a column, or in its cell of a grid.
    UiAlign justify;     // Places them all along a row or a column, if none grows.
    bool scrolls;        // Up and down. With no height, it shrinks to fit the canvas.

    bool panel;  // It has the theme's panel behind it.
    int skin;    // Or this nine-slice image.
    Color color; // Tints the skin, or fills the box.

    bool selectable;   // It takes the focus and clicks, as a button does. See ui_box_used().
    int drag;          // It can be dragged, as the item with this number. -1, the default, is none.
    int drop;          // Items can be dropped on it, as the target with this number. The same.
    float lift;        // How far it rises while it has the focus.
    const char *label; // For ui_find().

    Rect viewport; // Of the outermost box: a camera's, to which `anchor` and `at` then refer.
} UiBox;

#define UI_COLUMN(game, ...) UI_BOX(game, UI_NAME_AT(__LINE__), 1, __VA_ARGS__)
#define UI_ROW(game, ...) UI_BOX(game, UI_NAME_AT(__LINE__), INT16_MAX, __VA_ARGS__)
#define UI_GRID(game, ...) UI_BOX(game, UI_NAME_AT(__LINE__), 2, __VA_ARGS__)

// Takes the spare room in a row or a column, which pushes the rest apart.
void ui_spacer(Game *game);

// Inside a box that is selectable: whether it was clicked or confirmed.
bool ui_box_used(const Game *game);

// Whether an item was dropped on a target in this tick.
bool ui_dropped(const Game *game, int *item, int *target);

// The item that is being dragged, or -1. Cancelling puts it back.
int ui_carried(const Game *game);
void ui_cancel_drag(Game *game);

// Things to look at. They go in a box.

// Text in printf's format. It wraps at the width that its box gives it.
#define ui_label(...) ui_label_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)

// The same, about the last widget or box. It shows once the pointer or the focus rests there.
#define ui_tooltip(...) ui_tooltip_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)

// The number of characters and icons in a text with markup: the `visible` that shows it all.
int ui_markup_length(const char *text);

// Makes a text safe to put among markup. Use it for whatever a player typed.
typedef struct {
    char text[1024];
} UiPlainText;
UiPlainText ui_plain(const char *text);

typedef struct {
    int image, cell;
    vec2s size; // With none, its own. With only a width or a height, it keeps its shape.
    Color tint;
} UiImage;
#define UI_IMAGE(game, ...) ui_image(game, INITIALIZER(__VA_ARGS__), (UiImage){__VA_ARGS__})

typedef struct {
    float value; // From 0 to 1.
    Color color; // The theme's accent by default.
    const char *label;
    Rect rect; // As for a button.
} UiBar;
#define UI_BAR(game, ...) ui_bar(game, INITIALIZER(__VA_ARGS__), (UiBar){__VA_ARGS__})

// Room for a drawing of your own. `paint` is called with `value` once its place is known.
typedef void UiPaint(Game *game, Rect rect, int value);
void ui_drawing(Game *game, vec2s size, UiPaint *paint, int value);

// Things to use. Each macro ends with the members of a UiButton.

typedef struct {
    Rect rect; // In a box, only its size counts. With no width or height, it fits its content.
    const char *label;
    const char *note; // A price or a value, at the right end. The label then moves to the left.
    bool disabled;
    bool pointer_only; // It never takes the focus, so it can share the screen with play.
    int icon, cell;    // Before the label.
} UiButton;

// A note that doesn't fit beside its label goes under it. Both shrink if the button is too low.
#define BUTTON(game, ...) ui_button(game, (UiButton){__VA_ARGS__})
bool ui_button(Game *game, UiButton button);

// Each of these returns whether it changed the value. A slider's is from 0 to 1, in tenths. A
// choice's is an index into `names`, which ends with NULL.
#define UI_SLIDER(game, value, ...) ui_slider_with(game, value, (UiButton){__VA_ARGS__})
#define UI_CHECKBOX(game, value, ...) ui_checkbox(game, value, (UiButton){__VA_ARGS__})
#define UI_CHOICE(game, index, names, ...) ui_choice(game, index, names, (UiButton){__VA_ARGS__})
void ui_slider(Game *game, Rect rect, const char *label, float *value);

// Whether the widget that was added last has the focus.
bool ui_last_has_focus(const Game *game);

// For a widget of your own: while the last one has the focus, Left and Right give -1 and 1 here,
// and don't move the focus.
int ui_sideways(Game *game);

// What happened in this tick, for a game that wants to play a sound. A later value in the list
// overrides an earlier.
typedef enum { UI_QUIET, UI_MOVED, UI_USED, UI_REFUSED } UiEvent;

// A resource.
typedef struct {
    UiEvent event;
    bool pointer_moved; // In this tick.
    UiTheme theme;      // A change lasts until the end of the open box, or else of the tick.
    struct UiTree *tree;
} Widgets;
void widgets_free(Widgets *widgets);

// The parts of the macros above. A box's second loop is the one that `break` leaves.
#define UI_NAME_AT(line) UI_NAME(line)
#define UI_NAME(line) ui_box_##line
#define UI_BOX(game, once, columns, ...)                                                           \
    for (bool once = ui_open(game, columns, INITIALIZER(__VA_ARGS__), (UiBox){__VA_ARGS__}); once; \
         once = ui_close(game))                                                                    \
        for (; once; once = false)
bool ui_open(Game *game, int columns, const char *call, UiBox written); // Returns true.
bool ui_close(Game *game);                                              // Returns false.
void ui_label_written(const char *call, Game *game, UiText written, const char *format, ...)
    PRINTF_LIKE(4);
void ui_tooltip_written(const char *call, Game *game, UiText written, const char *format, ...)
    PRINTF_LIKE(4);
void ui_image(Game *game, const char *call, UiImage written);
void ui_bar(Game *game, const char *call, UiBar written);
bool ui_slider_with(Game *game, float *value, UiButton button);
bool ui_checkbox(Game *game, bool *value, UiButton button);
bool ui_choice(Game *game, int *index, const char *const *names, UiButton button);
