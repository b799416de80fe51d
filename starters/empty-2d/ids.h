// The game's closed sets. The world stores these small ids, never pointers, and files store their
// names. ./jam take and ./jam new add lists and rows here.
#pragma once

#include "base/names.h"

// clang-format off

// The first is where the game starts.
#define SCENES(X) X(SCENE_MAIN, sce_main)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

// Up to 12 bindings each, as docs/input.md explains. Rows use ROW, since X would clash with
// KEY(X). Menus use these six actions.
#define INPUTS(ROW)                                                                     \
    ROW(INPUT_UP, KEY(W), KEY(UP), PAD(DPAD_UP), AXIS(LEFTY, -1), TOUCH(UP))            \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), PAD(DPAD_DOWN), AXIS(LEFTY, 1), TOUCH(DOWN))     \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), PAD(DPAD_LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))    \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT)) \
    ROW(INPUT_CLICK, MOUSE(LEFT))                                                       \
    ROW(INPUT_CONFIRM, KEY(RETURN), KEY(SPACE), PAD(A))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

// What triggers and timers can ask for. Define game_dispatch() to do them.
#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;

// Only the blueprints that are spawned by id need a row.
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

// clang-format on
