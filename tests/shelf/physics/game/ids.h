#pragma once

#include "base/names.h"

// clang-format off

#define SCENES(X) X(SCENE_EMPTY, sce_empty)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

#define INPUTS(ROW)                                                \
    ROW(INPUT_UP, KEY(UP))         ROW(INPUT_DOWN, KEY(DOWN))      \
    ROW(INPUT_LEFT, KEY(LEFT))     ROW(INPUT_RIGHT, KEY(RIGHT))    \
    ROW(INPUT_CLICK, MOUSE(LEFT))  ROW(INPUT_CONFIRM, KEY(RETURN))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

// Each is counted in the State. Only the last two do anything else.
#define ACTIONS(X)                                                              \
    X(ACTION_NONE) X(ACTION_ENTER) X(ACTION_STAY) X(ACTION_EXIT) X(ACTION_RING) \
    X(ACTION_RING_LATER) X(ACTION_DESTROY)
typedef enum { ACTIONS(AS_ENUM) ACTION_COUNT } Action;

#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none) X(BLUEPRINT_CRATE, blu_crate)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define LAYERS(X) X(LAYER_GROUND) X(LAYER_CRATE) X(LAYER_HERO) X(LAYER_LEDGE)
BITS(Layer, LAYERS);

// clang-format on
