// All that a tick learns from the player. A tick never asks SDL about keys or the window, so a
// replay or a bot can stand in for the player. Actions are the rows of INPUTS in ids.h.
#pragma once

#include "base/names.h"
#include "math/vec.h"

enum { MAX_INPUTS = 31, MAX_INPUT_PLAYERS = 4, MIN_HELD_VALUE = 128 };

#define DEVICES(X)     \
    X(DEVICE_MOUSE)    \
    X(DEVICE_KEYBOARD) \
    X(DEVICE_GAMEPAD)  \
    X(DEVICE_TOUCH)
typedef enum { DEVICES(AS_ENUM) } Device;

// One player's own share of an Input. Only the part `players` fills it in and reads it.
typedef struct {
    uint8_t values[MAX_INPUTS];
    bool unplugged;
    uint32_t pressed;
    Device device;
    int key_set; // Which share of the keyboard, as in KEY_FOR().
} InputShare;

typedef struct {
    uint8_t values[MAX_INPUTS]; // 255 for a button that is down. A stick gives what lies between.
    uint32_t pressed;           // A bit for each action that went down. One tick sees each press.
    vec2s pointer;              // On the canvas, which a wide or tall window reaches beyond.
    vec2s margin;               // How far it reaches, for anchored widgets. A bot leaves it at 0.
    vec2s look;                 // A captured mouse's or a finger's move, in mouse counts, Y down.
    Device device;              // The last one used.
    uint32_t typed;             // A character, or 0. See resources->wants_text.
    int wheel;                  // Notches that the mouse's wheel turned. Up is positive.
    bool focus_lost;
    bool rebound; // The options menu got the key that it was waiting for. No replay says which.
    InputShare players[MAX_INPUT_PLAYERS];
} Input;

static inline bool input_held(const Input *input, int action)
{
    return input->values[action] >= MIN_HELD_VALUE;
}

static inline bool input_pressed(const Input *input, int action)
{
    return input->pressed >> action & 1;
}

// Four actions as a stick: X is right, Y is up, and the length is at most 1.
static inline vec2s input_stick(const Input *input, int left, int right, int down, int up)
{
    const vec2s stick = {(float)(input->values[right] - input->values[left]) / 255,
                         (float)(input->values[up] - input->values[down]) / 255};
    return glms_vec2_norm2(stick) > 1 ? glms_vec2_normalize(stick) : stick;
}

// For a bot: presses or releases a button.
static inline void input_hold(Input *input, int action, bool down)
{
    input->values[action] = down ? 255 : 0;
}

// For a bot: tilts one axis of a stick, from -1 for all of `less` to 1 for all of `more`.
static inline void input_tilt(Input *input, int less, int more, float amount)
{
    input->values[amount < 0 ? less : more] = (uint8_t)(255 * fminf(fabsf(amount), 1));
}
