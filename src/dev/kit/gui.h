// The tools' immediate-mode widgets. They are separate from the game's UI, which runs in ticks and
// is recorded. Lengths are in the Gui's own units, from the top left, and a frame is about 480 to
// 720 of them high.
#pragma once

#include "gfx/painter.h"

#include <SDL.h>

#define GUI_ROW 14.0f
#define GUI_PANEL 0x14161a22
#define GUI_BUTTON 0x2e3644
#define GUI_TEXT 0xe4e8f0
#define GUI_DIM 0x909cb0
#define GUI_ACCENT 0xffc850
#define GUI_FAULT 0xff8878

typedef struct {
    // What the user did in this frame. A frame has at most one press, release or key.
    vec2s pointer, moved;
    bool pressed, released, down; // The left button.
    bool right_down;
    float wheel;
    SDL_Keycode key;
    bool with_control;
    bool over_panel; // So far in this frame.

    SDL_Event waiting[256];
    int waiting_count;

    uint64_t held; // The id of the widget that the button went down on.
    float dragged;
    uint64_t typing; // The id of the box that has the keyboard.
    char text[256];
    bool is_all_selected, is_entered, has_box;
    uint64_t unfolded[64];

    Rect panel;
    float *scroll;
    float y; // Of the next row.

    Frame frame;
    vec2s size;
    Painter *painter;
    Canvas canvas;
} Gui;

extern Gui dev_gui; // The only one. It lasts through a reload of the code.

// Queues an event. Returns true while a text box has the keyboard.
bool gui_add_event(const SDL_Event *event);

// `window_size` is in the units of mouse events.
void gui_begin(Painter *painter, const Frame *frame, vec2s window_size);
void gui_end(void);

// Between the Gui's units and a view's, which go from -1 to 1 with Y up.
vec2s gui_to_view(vec2s point);
vec2s gui_from_view(vec2s at);

// A panel is a list of rows. The wheel changes `scroll`, which may be NULL.
void gui_panel(Rect rect, float *scroll);
void gui_panel_end(void);

// The next row. One that is scrolled out of sight has no width, and widgets in it do nothing.
Rect gui_row(float height);

// Takes a part off the left of a row.
Rect gui_cut(Rect *row, float width);

// Paints what is queued.
void gui_flush(void);

void gui_rect(Rect rect, Color color);
void gui_picture(Rect rect, unsigned texture, Rect source); // `source` is in texels.
void gui_text(Rect rect, Color color, const char *format, ...) PRINTF_LIKE(3);

// A line one pixel wide, between two points of a view. It goes under the widgets that are queued.
void gui_line(vec2s from, vec2s to, Color color);

// Wraps the text, and returns its height. With no height in `rect`, it only measures.
float gui_paragraph(Rect rect, Color color, const char *text);

bool gui_clicked(Rect rect);
bool gui_button(Rect rect, bool is_lit, const char *label);
void gui_switch(Rect rect, bool *value, const char *label);

// A row of a list. It has a background only while it is lit or under the pointer.
bool gui_item(Rect rect, bool is_lit, const char *label);

// A heading that opens and closes. Returns whether it is open.
bool gui_fold(Rect rect, uint64_t id, const char *label);
void gui_toggle_fold(uint64_t id);

// From 0 to 1. Returns true while it is held.
bool gui_slider(Rect rect, uint64_t id, float *value);

// A value to click and type over, or to drag sideways.
typedef struct {
    const char *entered; // Or NULL.
    float dragged;
} GuiBoxUse;
GuiBoxUse gui_box(Rect rect, uint64_t id, const char *text);
