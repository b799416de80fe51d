#pragma once

#include "base/names.h"

// clang-format off
#define SCENES(X) X(SCENE_GARDEN, sce_garden)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;
#define INPUTS(ROW)                                                    \
    ROW(INPUT_UP, KEY(W), KEY(UP), AXIS(LEFTY, -1), TOUCH(UP))         \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), AXIS(LEFTY, 1), TOUCH(DOWN))    \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))   \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT)) \
    ROW(INPUT_CLICK, MOUSE(LEFT)) ROW(INPUT_CONFIRM, KEY(SPACE), PAD(A), TOUCH(A))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;
#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;
#define MODELS(X) X(MODEL_CUBE, model_cube) X(MODEL_SPHERE, model_sphere, MeshData) \
    X(MODEL_GARDEN, model_garden, MeshData) X(MODEL_HERO, model_hero, MeshData)
typedef enum { MODELS(AS_ENUM) MODEL_COUNT } Model;
#define LAYERS(X) X(LAYER_GROUND) X(LAYER_PROP) X(LAYER_HERO) X(LAYER_GEM)
BITS(Layer, LAYERS);
// clang-format on
