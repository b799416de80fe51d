#pragma once

#include "base/names.h"

// clang-format off
#define SCENES(X) X(SCENE_RING, sce_ring)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;
// KEY() is for the first player on the keyboard, and KEY_FOR(1, ...) for the second.
#define INPUTS(ROW)                                                                   \
    ROW(INPUT_UP, KEY(W), KEY_FOR(1, UP), AXIS(LEFTY, -1), TOUCH_AXIS(LEFTY, -1))     \
    ROW(INPUT_DOWN, KEY(S), KEY_FOR(1, DOWN), AXIS(LEFTY, 1), TOUCH_AXIS(LEFTY, 1))   \
    ROW(INPUT_LEFT, KEY(A), KEY_FOR(1, LEFT), AXIS(LEFTX, -1), TOUCH_AXIS(LEFTX, -1)) \
    ROW(INPUT_RIGHT, KEY(D), KEY_FOR(1, RIGHT), AXIS(LEFTX, 1), TOUCH_AXIS(LEFTX, 1)) \
    ROW(INPUT_DASH, KEY(SPACE), KEY_FOR(1, RETURN), PAD(A), TOUCH(A))                 \
    ROW(INPUT_LEAVE, KEY(Q), KEY_FOR(1, BACKSPACE), PAD(B))                           \
    ROW(INPUT_CONFIRM, KEY(SPACE), KEY_FOR(1, RETURN), PAD(A), TOUCH(A))              \
    ROW(INPUT_PAUSE, KEY(ESCAPE), PAD(START), TOUCH(START)) ROW(INPUT_CLICK, MOUSE(LEFT))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;
#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;
