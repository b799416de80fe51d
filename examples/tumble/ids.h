#pragma once

#include "base/names.h"

// clang-format off
#define SCENES(X) X(SCENE_GORGE, sce_gorge)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;
#define INPUTS(ROW) ROW(INPUT_CLICK, MOUSE(LEFT)) ROW(INPUT_AGAIN, KEY(R), PAD(B), TOUCH(B)) \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))                         \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;
#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;
#define LAYERS(X) X(LAYER_ROCK) X(LAYER_WOOD) X(LAYER_CAR) X(LAYER_TYRE) X(LAYER_STONE) X(LAYER_PUMPKIN)
BITS(Layer, LAYERS);
