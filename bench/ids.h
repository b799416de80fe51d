// The minimum that the core needs. The benchmark has no assets, and spawns nothing by id.
#pragma once

#include "base/names.h"

// clang-format off

#define SCENES(X) X(SCENE_CROWD, sce_crowd)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

#define INPUTS(ROW) \
    ROW(INPUT_UP, KEY(UP)) \
    ROW(INPUT_DOWN, KEY(DOWN)) \
    ROW(INPUT_LEFT, KEY(LEFT)) \
    ROW(INPUT_RIGHT, KEY(RIGHT)) \
    ROW(INPUT_CLICK, MOUSE(LEFT)) \
    ROW(INPUT_CONFIRM, KEY(RETURN))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

typedef enum { ACTION_NONE } Action;

#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define LAYERS(X) X(LAYER_WALL) X(LAYER_WALKER)
BITS(Layer, LAYERS);

// clang-format on
