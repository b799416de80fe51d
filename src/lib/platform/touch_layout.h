// A gamepad on a touch screen. Bind its buttons in INPUTS, as TOUCH(A), and its sticks as
// TOUCH_AXIS(LEFTX, -1). A touch anywhere else is the left mouse button.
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
    TOUCH_LEFT_STICK,
    TOUCH_RIGHT_STICK,
    TOUCH_COUNT
} TouchButton;

typedef struct {
    const char *label;
    vec2s anchor; // The corner of the window that it is anchored to, as in Canvas.
    Rect face;    // What is drawn. A stick is at full tilt at its edge.
    Rect reach;   // The area that a finger can press. If it is left out, that is the face.
} TouchLayout;
