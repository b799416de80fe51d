#include "platform/touch.h"

enum {
    DRAG_COUNTS = 3, // Mouse counts for each canvas unit that a finger moves.
    TAP_WOBBLE = 6,  // Canvas units. A finger that moves less is a tap, and turns no camera.
    STICKS = 1 << TOUCH_LEFT_STICK | 1 << TOUCH_RIGHT_STICK,
};
#define STICK_DEAD_ZONE 0.15f // Of full tilt.

// A point of the window, in the coordinates of an anchored button.
static vec2s anchored(const TouchLayout *layout, vec2s point, vec2s window_size)
{
    const vec2s shift = glms_vec2_mul(canvas_margin(window_size), layout->anchor);
    return glms_vec2_sub(canvas_from_window(point, window_size), shift);
}

static uint32_t buttons_at(const TouchScreen *screen, vec2s point, vec2s window_size)
{
    uint32_t buttons = 0;
    for (int i = 0; i < TOUCH_COUNT; i++) {
        const TouchLayout *layout = &screen->shown[i];
        buttons |= (uint32_t)rect_contains(layout->reach, anchored(layout, point, window_size))
                   << i;
    }
    return buttons;
}

static vec2s stick_tilt(const TouchLayout *stick, vec2s point, vec2s window_size)
{
    const Rect face = stick->face;
    const vec2s middle = {face.x + face.width / 2, face.y + face.height / 2};
    const vec2s way = glms_vec2_sub(anchored(stick, point, window_size), middle);
    const float tilt = face.width > 0 ? glms_vec2_norm(way) / (face.width / 2) : 0;
    return glms_vec2_scale_as(way, glm_clamp_zo((tilt - STICK_DEAD_ZONE) / (1 - STICK_DEAD_ZONE)));
}

Finger *touch_finger(TouchScreen *screen, FingerRole role)
{
    for (int i = 0; i < MAX_FINGERS; i++) {
        if (screen->fingers[i].role == role) {
            return &screen->fingers[i];
        }
    }
    return NULL;
}

static void lift_finger(Finger *finger, TouchChange *change)
{
    if (finger) {
        change->releases |= finger->role == FINGER_POINTER;
        *finger = (Finger){0};
    }
}

// A button wins over a stick that reaches under it. The newest finger that lands on neither takes
// the pointer.
static void land_finger(TouchScreen *screen, Finger landed, TouchChange *change)
{
    const uint32_t buttons = landed.buttons & ~(uint32_t)STICKS;
    landed.role = buttons ? FINGER_BUTTONS : landed.buttons ? FINGER_STICK : FINGER_POINTER;
    landed.buttons = buttons ? buttons : landed.buttons;
    if (landed.role == FINGER_POINTER) {
        lift_finger(touch_finger(screen, FINGER_POINTER), change);
        change->points = true;
    }
    Finger *unused = touch_finger(screen, FINGER_UNUSED);
    if (unused) {
        *unused = landed;
    }
}

static void move_finger(Finger *finger, Finger moved, vec2s window_size, TouchChange *change)
{
    const vec2s drag =
        glms_vec2_divs(glms_vec2_sub(moved.at, finger->at), canvas_scale(window_size));
    finger->drags |= glms_vec2_norm(drag) > TAP_WOBBLE || finger->role == FINGER_STICK;
    finger->at = finger->drags ? moved.at : finger->at;
    if (finger->role == FINGER_BUTTONS) {
        finger->buttons = moved.buttons & ~(uint32_t)STICKS;
    } else if (finger->role == FINGER_POINTER) {
        change->points = true;
        change->look = glms_vec2_scale(drag, finger->drags ? DRAG_COUNTS : 0);
    }
}

TouchChange touch_handle(TouchScreen *screen, const SDL_TouchFingerEvent *event, vec2s window_size)
{
    const vec2s point = glms_vec2_mul(VEC2(event->x, event->y), window_size);
    const Finger now = {.id = event->fingerId, point, buttons_at(screen, point, window_size)};
    TouchChange change = {0};
    for (Finger *finger = screen->fingers; finger < screen->fingers + MAX_FINGERS; finger++) {
        if (finger->role && finger->id == now.id && event->type == SDL_FINGERMOTION) {
            move_finger(finger, now, window_size, &change);
        } else if (finger->id == now.id) { // Also before a landing, in case its lift was lost.
            lift_finger(finger, &change);
        }
    }
    if (event->type == SDL_FINGERDOWN) {
        land_finger(screen, now, &change);
    }
    for (Finger *finger = screen->fingers; finger < screen->fingers + MAX_FINGERS; finger++) {
        change.held |= finger->buttons;
        if (finger->role == FINGER_STICK) {
            const int side = finger->buttons & 1U << TOUCH_RIGHT_STICK ? 1 : 0;
            change.tilts[side] =
                stick_tilt(&screen->shown[TOUCH_LEFT_STICK + side], finger->at, window_size);
        }
    }
    return change;
}
