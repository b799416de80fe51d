#include "platform/fingers.h"

enum { TAP_WOBBLE = 6 }; // Canvas units. A finger that moves less is a tap, and turns no camera.

// Both return the finger's index in the list, or -1.
static int find_role(const Fingers *fingers, FingerRole role)
{
    for (int i = 0; i < MAX_FINGERS; i++) {
        if (fingers->list[i].role == role) {
            return i;
        }
    }
    return -1;
}

static int find_id(const Fingers *fingers, SDL_FingerID id)
{
    for (int i = 0; i < MAX_FINGERS; i++) {
        if (fingers->list[i].role != FINGER_UNUSED && fingers->list[i].id == id) {
            return i;
        }
    }
    return -1;
}

static void lift(Fingers *fingers, int index, Gesture *gesture)
{
    if (index >= 0) {
        gesture->lifted |= fingers->list[index].role == FINGER_POINTER;
        fingers->list[index] = (Finger){0};
    }
}

// The newest finger that lands off the buttons takes the pointer.
static void land(Fingers *fingers, SDL_FingerID id, uint32_t under, Gesture *gesture)
{
    if (!under) {
        lift(fingers, find_role(fingers, FINGER_POINTER), gesture);
        gesture->landed = gesture->moved = true;
    }
    const int index = find_role(fingers, FINGER_UNUSED);
    if (index >= 0) {
        fingers->list[index] =
            (Finger){under ? FINGER_BUTTONS : FINGER_POINTER, id, gesture->point, under};
    }
}

static void slide(Finger *finger, uint32_t under, float scale, Gesture *gesture)
{
    if (finger->role == FINGER_BUTTONS) {
        finger->buttons = under;
        return;
    }
    gesture->moved = true;
    const vec2s drag = glms_vec2_divs(glms_vec2_sub(gesture->point, finger->at), scale);
    finger->drags |= glms_vec2_norm(drag) > TAP_WOBBLE;
    if (finger->drags) {
        gesture->drag = drag;
        finger->at = gesture->point;
    }
}

Gesture fingers_handle(Fingers *fingers, const SDL_TouchFingerEvent *event, vec2s window_size,
                       uint32_t buttons)
{
    Gesture gesture = {.point = glms_vec2_mul(VEC2(event->x, event->y), window_size)};
    const uint32_t under = touch_buttons_at(gesture.point, window_size) & buttons;
    const int index = find_id(fingers, event->fingerId);
    if (event->type != SDL_FINGERMOTION) { // Also before a landing, in case its lift was lost.
        lift(fingers, index, &gesture);
    } else if (index >= 0) {
        slide(&fingers->list[index], under, canvas_scale(window_size), &gesture);
    }
    if (event->type == SDL_FINGERDOWN) {
        land(fingers, event->fingerId, under, &gesture);
    }
    return gesture;
}

uint32_t fingers_buttons(const Fingers *fingers)
{
    uint32_t held = 0;
    for (int i = 0; i < MAX_FINGERS; i++) {
        held |= fingers->list[i].buttons;
    }
    return held;
}

bool fingers_hold_pointer(const Fingers *fingers)
{
    return find_role(fingers, FINGER_POINTER) >= 0;
}
