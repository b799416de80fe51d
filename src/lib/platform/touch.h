// A gamepad on a touch screen. Bind its buttons in INPUTS, as TOUCH(A), and show them with
// sys_touch or ui_touch_button(). A touch anywhere else is the left mouse button, so menus need
// nothing more.
#pragma once

#include "gfx/canvas.h"

typedef enum {
    TOUCH_LEFT,
    TOUCH_RIGHT,
    TOUCH_UP,
    TOUCH_DOWN,
    TOUCH_A,
    TOUCH_B,
    TOUCH_X,
    TOUCH_Y,
    TOUCH_START,
    TOUCH_COUNT
} TouchButton;

typedef struct {
    const char *label;
    vec2s anchor; // The corner of the window that it is anchored to, as in Canvas.
    Rect face;    // What is drawn.
    Rect reach;   // The area that a finger can press. The arrows' areas overlap, for diagonals.
} TouchLayout;

extern const TouchLayout touch_layout[TOUCH_COUNT];

// A bit for each button under a point of the window.
uint32_t touch_buttons_at(vec2s point, vec2s window_size);
