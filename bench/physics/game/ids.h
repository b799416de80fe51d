// The lists that the core needs, with as little in them as it allows.
#pragma once

#include "base/names.h"

#define SCENES(X) X(SCENE_EMPTY, sce_empty)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

#define INPUTS(ROW) ROW(INPUT_CONFIRM, KEY(RETURN))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;

#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define LAYERS(X) X(LAYER_SOLID)
BITS(Layer, LAYERS);
