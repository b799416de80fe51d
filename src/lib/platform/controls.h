// Turns SDL's events into an Input for each tick, through a table of bindings.
#pragma once

#include "platform/input.h"
#include "platform/keyboard.h"
#include "platform/touch.h"

#include <SDL.h>

enum { MAX_BINDINGS = 6, MAX_FINGERS = 10 };

typedef enum {
    SOURCE_NONE,
    SOURCE_KEY,
    SOURCE_MOUSE,
    SOURCE_MOUSE_ONLY,
    SOURCE_WHEEL,
    SOURCE_PAD,
    SOURCE_AXIS,
    SOURCE_TOUCH
} Source;

typedef struct {
    Source source;
    int code;
    int sign; // Which way an axis or the wheel goes.
} Binding;

// Keys are named by their place on a US keyboard, so KEY(W) is the same physical key on AZERTY.
// ui_hint() names them for the player. A stick has a round dead zone, and each trigger has its own.
// A touch presses MOUSE(LEFT) too, but not MOUSE_ONLY(LEFT).
// clang-format off
#define KEY(name) {SOURCE_KEY, SDL_SCANCODE_##name}
#define MOUSE(name) {SOURCE_MOUSE, SDL_BUTTON_##name}
#define MOUSE_ONLY(name) {SOURCE_MOUSE_ONLY, SDL_BUTTON_##name}
#define WHEEL(sign) {SOURCE_WHEEL, 0, sign}
#define PAD(name) {SOURCE_PAD, SDL_CONTROLLER_BUTTON_##name}
#define AXIS(name, sign) {SOURCE_AXIS, SDL_CONTROLLER_AXIS_##name, sign}
#define TOUCH(name) {SOURCE_TOUCH, TOUCH_##name}
// clang-format on

// The place where a finger lands decides whether it controls the touch buttons or the pointer, so a
// drag across a button doesn't press it.
typedef enum { FINGER_UNUSED, FINGER_BUTTONS, FINGER_POINTER } FingerRole;

typedef struct {
    FingerRole role;
    SDL_FingerID id;
    vec2s at;         // In the window: where its drag was last measured from.
    uint32_t buttons; // A bit for each TouchButton that it holds.
    bool drags;       // It has moved too far for a tap.
} Finger;

typedef struct {
    Binding bindings[MAX_INPUTS][MAX_BINDINGS];

    uint8_t values[MAX_INPUTS][MAX_BINDINGS];
    bool down[MAX_INPUTS];
    uint8_t presses[MAX_INPUTS]; // Presses that no tick has seen yet.
    vec2s pointer, margin;
    vec2s click; // Where the pointer was at a click that no tick has seen yet.
    bool clicked;
    vec2s tap; // Where a finger landed that has not clicked yet.
    bool tapped;
    bool captured;
    bool relative;   // SDL has been asked for its relative mouse mode.
    vec2s look;      // Movement that no tick has seen yet.
    char typed[256]; // UTF-8 that no tick has seen yet.
    bool takes_text; // While it is set, a key that types text presses no action.
    KeyLayout layout;
    Device device;
    bool focus_lost;
    SDL_JoystickID gamepad_in_use;
    Sint16 axes[SDL_CONTROLLER_AXIS_MAX]; // Of the gamepad in use, before any dead zone.
    Finger fingers[MAX_FINGERS];
    uint32_t hidden_buttons; // A bit for each TouchButton.
} Controls;

// `window_size` is in the units of mouse events, from SDL_GetWindowSize().
void controls_handle(Controls *controls, const SDL_Event *event, vec2s window_size);

// A captured mouse is hidden and stays in the window. It moves `look`, and not the pointer.
void controls_capture_mouse(Controls *controls, bool captured);

// Says which touch buttons are on the screen, with a bit for each. The others ignore touches.
void controls_show_buttons(Controls *controls, uint32_t buttons);

// Call it once for each tick.
Input controls_take(Controls *controls);
