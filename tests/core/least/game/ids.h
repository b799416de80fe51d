// The lists of a game that defines none of the optional hooks.
#pragma once

#include "base/names.h"

#define SCENES(X) X(SCENE_ONLY, sce_only)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

// clang-format off
#define INPUTS(ROW)                                                \
    ROW(INPUT_UP, KEY(UP))         ROW(INPUT_DOWN, KEY(DOWN))      \
    ROW(INPUT_LEFT, KEY(LEFT))     ROW(INPUT_RIGHT, KEY(RIGHT))    \
    ROW(INPUT_CLICK, MOUSE(LEFT))  ROW(INPUT_CONFIRM, KEY(RETURN)) \
    ROW(INPUT_JUMP, KEY(SPACE))
// clang-format on
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

typedef enum { ACTION_NONE, ACTION_JUMP } Action;

#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;
