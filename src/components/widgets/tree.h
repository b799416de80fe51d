// What the files of the widgets share. Each call adds a node to this tick's tree. A widget outside
// any box is drawn at once. One in a box has no place until the outermost box ends, so it answers
// to input at the place that it had in the last tick, which is its spot.
#pragma once

#include "core.h"

#include <stdarg.h>

enum {
    MAX_UI_NODES = 8 * MAX_WIDGETS,
    UI_EDGE_MARGIN = 8, // Between the outermost box and the edge of the window.
    UI_BAR_ROOM = 8,    // Right of a list's content, where its scroll bar is drawn and can be held.
};

typedef struct UiNode UiNode;
typedef void UiNodePaint(Game *game, const UiNode *node, Rect rect);

struct UiNode {
    UiNodePaint *paint;
    float (*height_at)(const Game *game, const UiNode *node, float width); // NULL if it is fixed.
    UiBox box;           // A node that is no box has no columns, and uses only the size.
    vec2s wanted, least; // Sizes.
    UiText style;
    const char *text, *note;
    const char *shown; // In its control.
    int image, cell;
    float value;
    bool is_dim;                // Its `shown` is.
    int cursor;                 // In a text field's `shown`, or -1.
    UiNodePaint *paint_control; // What a button has at its right end, such as a slider's track.
    float control_width;
    UiPaint *paint_drawing;
    const char *tooltip;
    UiText tooltip_style;

    UiTheme theme;
    UiNode *parent;
    UiNode *end; // Its descendants are the nodes from the next one to just before this.
    UiSpot *spot;
    int list;         // As in a spot, for its children.
    int count_before; // ui.count as it began.
    bool is_lit, is_disabled, is_used;
    float scroll;
    vec2s at, size;  // From its parent's top left.
    Rect rect, clip; // On the canvas, once it is drawn.
    vec2s anchor;
};

#define EACH_UI_CHILD(child, node) \
    for (UiNode *child = (node) + 1; child < (node)->end; child = child->end)

// A column or a row of a box's children.
typedef struct {
    float wanted, least, start, size;
    bool grows;
} UiTrack;

// The text field that is being typed in, for the input method.
typedef struct {
    bool is_active;
    Rect cursor;
    vec2s anchor;
    vec2s told;           // Where in the window SDL last heard that the cursor is.
    char composition[64]; // What the input method has yet to convert. It is only drawn.
} UiTyping;

typedef struct UiTree {
    UiTyping typing;
    UiNode nodes[MAX_UI_NODES], spare_node; // A spare takes what there is no room for.
    UiSpot spots[MAX_WIDGETS], spare_spot;
    UiTrack tracks[MAX_UI_NODES];
    char text[MAX_UI_TEXT];

    struct UiTick { // It starts each tick zeroed.
        int node_count, spot_count, text_size, widget_count;
        UiNode *open, *last, *focused, *carried;
        UiNode *aimed;         // The target that the carried item is over.
        int lost_boxes;        // Open ones that there was no room for.
        int hovered, released; // The numbers of spots. A release is a click that has ended.
        int dropped, target;   // As in a spot.
        Rect clip;             // Set it with ui_set_clip().
        bool is_stale, is_typing, starts_typing;
    } tick;
} UiTree;

// ui.c
UiTree *ui_tree(const Game *game);
void ui_raise_event(Game *game, UiEvent event);
bool ui_uses_keys(const Game *game); // Or a gamepad, rather than a pointer.

// clip.c
void ui_set_clip(Game *game, Rect clip); // What follows shows only inside it. All zero ends that.

// nodes.c
UiNode *ui_node_add(Game *game, UiNode added);
void ui_node_finish(Game *game, UiNode *node);          // Draws one that is outside any box.
const char *ui_keep_text(Game *game, const char *text); // Until the tick ends. NULL stays NULL.
const char *ui_keep_format(Game *game, const char *format, va_list arguments);
UiSpot *ui_node_spot(Game *game, UiNode *node); // Gives it one, if it has none.

typedef struct {
    bool hovered, focused;
    bool clicked, confirmed;
    Rect rect;     // Where the player sees it.
    vec2s pointer; // In the coordinates of `rect`.
} UiSense;
UiSense ui_node_sense(Game *game, UiNode *node, const char *label, bool takes_focus);
bool ui_node_use(Game *game, const UiNode *node, UiSense sense); // One press works one widget.

// spots.c
uint32_t ui_label_hash(const char *label); // It is 0 only for NULL.
vec2s ui_anchored_pointer(const Game *game, vec2s anchor);
Rect ui_rect_within(Rect rect, Rect bounds); // Where they don't meet, it has no area.
const UiSpot *ui_spot_list(const UiSpot *spots, const UiSpot *spot); // That it is in, or NULL.
Rect ui_spot_shown(const UiSpot *spots, const UiSpot *spot);
typedef bool UiSpotTest(const Ui *ui, const UiSpot *spot);
const UiSpot *ui_spot_first(const Ui *ui, UiSpotTest *test);       // These give NULL for none.
const UiSpot *ui_spot_pointed(const Game *game, UiSpotTest *test); // The one in front.
const UiSpot *ui_spot_numbered(const UiScreen *screen, int number);

// focus.c
Input ui_keys(const Game *game); // The input of the players whose turn it is.
void ui_move_focus(Game *game);
const UiSpot *ui_spot_toward(const Game *game, const UiSpot *from, UiSpotTest *test); // By keys.

// layout.c
void ui_lay_out(Game *game, UiNode *root);

// boxes.c
void ui_draw_tree(Game *game, UiNode *node, vec2s origin);
void ui_draw_panel(Canvas *canvas, const UiTheme *theme, Rect rect, Color color); // 0 is its own.
void ui_draw_rim(Canvas *canvas, Rect rect, Color color);

// scroll.c
void ui_scroll_by_pointer(Game *game, vec2s last_pointer);
void ui_scroll_lists(Game *game, UiNode *root);
void ui_draw_scroll_bar(Game *game, const UiNode *list);

// drag.c
void ui_drag_begin(Game *game);
void ui_drag_pick_up(Game *game, UiNode *node, UiSense sense);
void ui_draw_carried(Game *game);

// text.c
UiText ui_style_themed(const UiTheme *theme, UiText written);
vec2s ui_text_size(const Game *game, const UiText *style, const char *text, float width);
void ui_text_draw(Game *game, const UiTheme *theme, const UiText *style, const char *text,
                  Rect rect);
Rect ui_icon_rect(const Game *game, int image, vec2s at, float line_height);

// labels.c
void ui_draw_tooltip(Game *game);

// buttons.c
UiNode *ui_button_add(Game *game, UiButton button, UiNodePaint *paint_control, float control_width);
Rect ui_button_control(const UiNode *node, Rect rect);
