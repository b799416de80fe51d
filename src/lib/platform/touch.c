#include "platform/touch.h"

// The right edge is clear from y = 100 to 150, where the web page has its full-screen button.
const TouchLayout touch_layout[TOUCH_COUNT] = {
    [TOUCH_LEFT] = {"←", {-1, 1}, {12, 256, 48, 48}, {0, 190, 68, 171}},
    [TOUCH_RIGHT] = {"→", {-1, 1}, {108, 256, 48, 48}, {100, 190, 100, 171}},
    [TOUCH_UP] = {"↑", {-1, 1}, {60, 208, 48, 48}, {0, 190, 200, 66}},
    [TOUCH_DOWN] = {"↓", {-1, 1}, {60, 304, 48, 48}, {0, 304, 200, 57}},
    [TOUCH_A] = {"A", {1, 1}, {560, 256, 64, 64}, {546, 244, 95, 117}},
    [TOUCH_B] = {"B", {1, 1}, {478, 284, 56, 56}, {450, 274, 96, 87}},
    [TOUCH_X] = {"X", {1, 1}, {478, 216, 56, 48}, {466, 204, 80, 70}},
    [TOUCH_Y] = {"Y", {1, 1}, {564, 184, 56, 48}, {546, 172, 95, 72}},
    [TOUCH_START] = {"II", {1, -1}, {600, 8, 32, 32}, {580, 0, 61, 60}},
};

uint32_t touch_buttons_at(vec2s point, vec2s window_size)
{
    const vec2s at = canvas_from_window(point, window_size);
    const vec2s margin = canvas_margin(window_size);
    uint32_t buttons = 0;
    for (int i = 0; i < TOUCH_COUNT; i++) {
        const vec2s shift = glms_vec2_mul(margin, touch_layout[i].anchor);
        buttons |= (uint32_t)rect_contains(touch_layout[i].reach, glms_vec2_sub(at, shift)) << i;
    }
    return buttons;
}
