// Turns SDL's events into an Input for each tick, through a table of bindings.
#pragma once

#include "platform/input.h"
#include "platform/keyboard.h"
#include "platform/touch.h"

#include <SDL.h>

enum { MAX_BINDINGS = 12, MAX_KEY_SETS = MAX_INPUT_PLAYERS };

typedef enum {
    SOURCE_NONE,
    SOURCE_KEY,
    SOURCE_MOUSE,
    SOURCE_MOUSE_ONLY,
    SOURCE_WHEEL,
    SOURCE_PAD,
    SOURCE_AXIS,
    SOURCE_TOUCH,
    SOURCE_TOUCH_AXIS
} Source;

typedef struct {
    Source source;
    int code;
    int sign;    // Which way an axis or the wheel goes.
    int key_set; // Whose key it is, when players share the keyboard.
} Binding;

typedef struct {
    Binding rows[MAX_INPUTS][MAX_BINDINGS];
} Keymap;

// Keys are named by their place on a US keyboard, so KEY(W) is the same physical key on AZERTY.
// A stick has a round dead zone, and each trigger has its own. A touch presses MOUSE(LEFT) too, but
// not MOUSE_ONLY(LEFT). KEY_FOR(1, UP) is a key of a second player on the same keyboard.
// clang-format off
#define KEY(name) {SOURCE_KEY, SDL_SCANCODE_##name}
#define KEY_FOR(key_set, name) {SOURCE_KEY, SDL_SCANCODE_##name, 0, key_set}
#define MOUSE(name) {SOURCE_MOUSE, SDL_BUTTON_##name}
#define MOUSE_ONLY(name) {SOURCE_MOUSE_ONLY, SDL_BUTTON_##name}
#define WHEEL(sign) {SOURCE_WHEEL, 0, sign}
#define PAD(name) {SOURCE_PAD, SDL_CONTROLLER_BUTTON_##name}
#define AXIS(name, sign) {SOURCE_AXIS, SDL_CONTROLLER_AXIS_##name, sign}
#define TOUCH(name) {SOURCE_TOUCH, TOUCH_##name}
#define TOUCH_AXIS(name, sign) {SOURCE_TOUCH_AXIS, SDL_CONTROLLER_AXIS_##name, sign}
// clang-format on

typedef struct Controls {
    Keymap keymap;

    uint8_t values[MAX_INPUTS][MAX_BINDINGS];
    bool down[MAX_INPUTS];
    uint8_t presses[MAX_INPUTS]; // Presses that no tick has seen yet.
    vec2s pointer, margin;
    vec2s click; // Where the pointer was at a click that no tick has seen yet.
    bool clicked;
    vec2s tap; // Where a finger landed that has not clicked yet.
    bool tapped;
    bool captured;
    bool relative; // SDL has been asked for its relative mouse mode.
    vec2s look;    // Movement that no tick has seen yet.
    int wheel;
    char typed[256]; // UTF-8 that no tick has seen yet.
    bool takes_text; // While it is set, a key that types text presses no action.
    bool listens;    // While it is set, a press goes to `heard`, and to no action.
    Binding heard;   // The first such press, until a tick has seen it.
    KeyLayout layout;
    Device device;
    bool focus_lost;
    SDL_JoystickID gamepad_in_use;
    Sint16 axes[SDL_CONTROLLER_AXIS_MAX];          // Of the gamepad in use, before any dead zone.
    SDL_JoystickID player_pads[MAX_INPUT_PLAYERS]; // Or -1, for a player who holds none.
    TouchScreen touch;
} Controls;

// `window_size` is in the units of mouse events, from SDL_GetWindowSize().
void controls_handle(Controls *controls, const SDL_Event *event, vec2s window_size);

// A captured mouse is hidden and stays in the window. It moves `look`, and not the pointer.
void controls_capture_mouse(Controls *controls, bool captured);

// Lets go of all that is held. Call it after a change to the keymap.
void controls_release(Controls *controls);

// Call it once for each tick.
Input controls_take(Controls *controls);
