// The fingers on a touch screen: which buttons they hold, how they tilt the sticks, and which one
// is the pointer. touch_buttons.h puts the buttons on the screen.
#pragma once

#include "platform/touch_layout.h"

#include <SDL_events.h>

enum { MAX_FINGERS = 10 };

// The place where a finger lands decides its role, so a drag across a button doesn't press it.
typedef enum { FINGER_UNUSED, FINGER_BUTTONS, FINGER_STICK, FINGER_POINTER } FingerRole;

typedef struct {
    FingerRole role;
    SDL_FingerID id;
    vec2s at;         // In the window: where its drag was last measured from.
    uint32_t buttons; // A bit for each TouchButton that it holds.
    bool drags;       // It has moved too far for a tap.
} Finger;

typedef struct {
    TouchLayout shown[TOUCH_COUNT]; // In canvas units. All zeros for one that isn't on the screen.
    Finger fingers[MAX_FINGERS];
} TouchScreen;

typedef struct {
    uint32_t held;  // A bit for each TouchButton.
    vec2s tilts[2]; // Of the two sticks, with Y down and a length of at most 1.
    bool releases;  // The finger that was the pointer no longer is.
    bool points;    // The event's finger is the pointer.
    vec2s look;     // Its drag, in mouse counts.
} TouchChange;

TouchChange touch_handle(TouchScreen *screen, const SDL_TouchFingerEvent *event, vec2s window_size);

// Returns NULL if no finger has the role.
Finger *touch_finger(TouchScreen *screen, FingerRole role);
