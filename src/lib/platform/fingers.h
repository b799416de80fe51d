// Follows the fingers on a touch screen. The place where a finger lands decides whether it controls
// the touch buttons or the pointer, so a drag across a button doesn't press it.
#pragma once

#include "platform/touch.h"

#include <SDL.h>

enum { MAX_FINGERS = 10 };

typedef enum { FINGER_UNUSED, FINGER_BUTTONS, FINGER_POINTER } FingerRole;

typedef struct {
    FingerRole role;
    SDL_FingerID id;
    vec2s at;         // In the window: where `drag` was last measured from.
    uint32_t buttons; // A bit for each TouchButton that it holds.
    bool drags;       // It has moved too far for a tap.
} Finger;

typedef struct {
    Finger list[MAX_FINGERS];
} Fingers;

// What one event did to the pointer. A landing can also lift the finger that had it.
typedef struct {
    bool lifted, landed, moved;
    vec2s point; // In the window.
    vec2s drag;  // Canvas units.
} Gesture;

// `buttons` has a bit for each TouchButton that can be pressed.
Gesture fingers_handle(Fingers *fingers, const SDL_TouchFingerEvent *event, vec2s window_size,
                       uint32_t buttons);

// A bit for each TouchButton that is held.
uint32_t fingers_buttons(const Fingers *fingers);

bool fingers_hold_pointer(const Fingers *fingers);
