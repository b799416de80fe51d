#include "devices.h"

// The arrows' reaches overlap, for diagonals. The right edge is clear from y = 100 to 150, where
// the web page has its full-screen button.
// clang-format off
#ifndef TOUCH_LAYOUT
#define TOUCH_LAYOUT(X)                                                          \
    X(TOUCH_LEFT, "←", {-1, 1}, {12, 256, 48, 48}, {0, 190, 68, 171})            \
    X(TOUCH_RIGHT, "→", {-1, 1}, {108, 256, 48, 48}, {100, 190, 100, 171})       \
    X(TOUCH_UP, "↑", {-1, 1}, {60, 208, 48, 48}, {0, 190, 200, 66})              \
    X(TOUCH_DOWN, "↓", {-1, 1}, {60, 304, 48, 48}, {0, 304, 200, 57})            \
    X(TOUCH_A, "A", {1, 1}, {560, 256, 64, 64}, {546, 244, 95, 117})             \
    X(TOUCH_B, "B", {1, 1}, {478, 284, 56, 56}, {450, 274, 96, 87})              \
    X(TOUCH_X, "X", {1, 1}, {478, 216, 56, 48}, {466, 204, 80, 70})              \
    X(TOUCH_Y, "Y", {1, 1}, {564, 184, 56, 48}, {546, 172, 95, 72})              \
    X(TOUCH_START, "II", {1, -1}, {600, 8, 32, 32}, {580, 0, 61, 60})            \
    X(TOUCH_LEFT_STICK, "Stick", {-1, 1}, {36, 232, 96, 96}, {0, 190, 200, 171})      \
    X(TOUCH_RIGHT_STICK, "Right stick", {1, 1}, {340, 240, 96, 96}, {320, 204, 136, 157})
#endif
// clang-format on
#define AS_TOUCH_LAYOUT(id, ...) [id] = {__VA_ARGS__},
const TouchLayout touch_layout[TOUCH_COUNT] = {TOUCH_LAYOUT(AS_TOUCH_LAYOUT)};

#define LAYOUT_SCALE MIN(CANVAS_WIDTH / 640.0f, CANVAS_HEIGHT / 360.0f)

static Rect on_canvas(Rect rect, vec2s anchor)
{
    const float scale = LAYOUT_SCALE;
    return (Rect){rect.x * scale + (CANVAS_WIDTH - 640 * scale) * (anchor.x + 1) / 2,
                  rect.y * scale + (CANVAS_HEIGHT - 360 * scale) * (anchor.y + 1) / 2,
                  rect.width * scale, rect.height * scale};
}

TouchLayout touch_place(TouchButton button)
{
    const TouchLayout row = touch_layout[button];
    return (TouchLayout){row.label, row.anchor, on_canvas(row.face, row.anchor),
                         on_canvas(row.reach.width > 0 ? row.reach : row.face, row.anchor)};
}

// In rows of one unit, since the core draws only rectangles.
static void draw_disc(Canvas *canvas, vec2s center, float radius, Color color)
{
    for (int row = -(int)radius; row < (int)radius; row++) {
        const float half = roundf(sqrtf(radius * radius - glm_pow2((float)row + 0.5f)));
        canvas_rect(canvas, (Rect){center.x - half, center.y + (float)row, 2 * half, 1}, color);
    }
}

static void draw_stick(Canvas *canvas, Rect face, vec2s tilt)
{
    const vec2s center = {face.x + face.width / 2, face.y + face.height / 2};
    const vec2s knob = glms_vec2_add(center, glms_vec2_scale(tilt, face.width / 4));
    draw_disc(canvas, center, face.width / 2, color_fade(0xffffff, 0.25f));
    draw_disc(canvas, center, face.width * 0.48f, color_fade(0x000000, 0.4f));
    draw_disc(canvas, knob, face.width / 4, color_fade(0xffffff, 0.6f));
}

static void draw_face(Canvas *canvas, Rect face, const char *label, float scale, bool held)
{
    const Color ink = held ? 0x202020 : color_fade(0xffffff, 0.85f);
    canvas_panel(canvas, face, color_fade(held ? 0xffffff : 0x000000, 0.4f), ink);
    canvas_text(canvas,
                VEC2(face.x + face.width / 2, face.y + (face.height - scale * FONT_HEIGHT) / 2 - 1),
                (TextStyle){ink, .align = ALIGN_CENTER, .scale = scale}, "%s", label);
}

void ui_touch_button(Game *game, TouchButton button, const char *label)
{
    bool bound = false;
    bool held = false;
    vec2s tilt = {0};
    for (int i = 0; i < INPUT_COUNT * MAX_BINDINGS; i++) {
        const int action = i / MAX_BINDINGS;
        const Binding binding = default_keymap.rows[action][i % MAX_BINDINGS];
        const bool is_axis = binding.source == SOURCE_TOUCH_AXIS;
        if (is_axis ? TOUCH_LEFT_STICK + binding.code / 2 == (int)button
                    : binding.source == SOURCE_TOUCH && binding.code == (int)button) {
            bound = true;
            held |= input_held(&game->input, action);
            tilt.raw[binding.code % 2] += (float)(binding.sign * game->input.values[action]) / 255;
        }
    }
    if (bound && !touch_layout[button].label) {
        log_warning_once("INPUTS binds a touch button or stick that has no row in TOUCH_LAYOUT");
    } else if (bound) {
        const TouchLayout place = game->resources->controls->touch.shown[button] =
            touch_place(button);
        Canvas *canvas = &game->resources->canvas;
        const vec2s anchor = canvas->anchor;
        canvas->anchor = place.anchor;
        if (game->input.device == DEVICE_TOUCH && button >= TOUCH_LEFT_STICK) {
            draw_stick(canvas, place.face, tilt);
        } else if (game->input.device == DEVICE_TOUCH) {
            draw_face(canvas, place.face, label ? label : place.label,
                      (label ? 1.0f : 2.0f) * LAYOUT_SCALE, held);
        }
        canvas->anchor = anchor;
    }
}

void ui_touch_arrows(Game *game)
{
    for (TouchButton arrow = TOUCH_LEFT; arrow <= TOUCH_DOWN; arrow++) {
        ui_touch_button(game, arrow, NULL);
    }
}
