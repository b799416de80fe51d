#pragma once

#include "base/names.h"

// clang-format off
#define SCENES(X) X(SCENE_ARENA, sce_arena)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;
#define INPUTS(ROW)                                                    \
    ROW(INPUT_UP, KEY(W), KEY(UP), AXIS(LEFTY, -1), TOUCH(UP))         \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), AXIS(LEFTY, 1), TOUCH(DOWN))    \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))   \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT)) \
    ROW(INPUT_CLICK, MOUSE(LEFT)) ROW(INPUT_CONFIRM, KEY(SPACE), PAD(A), TOUCH(A))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;
#define ACTIONS(X) X(ACTION_NONE) X(ACTION_STRIKE)
typedef enum { ACTIONS(AS_ENUM) } Action;
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none) X(BLUEPRINT_HERO, blu_hero) \
    X(BLUEPRINT_FAN, blu_fan) X(BLUEPRINT_PUMPKIN, blu_pumpkin)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;
#define MODELS(X) X(MODEL_CUBE, model_cube) X(MODEL_ARENA, GLTF("models/arena.glb")) \
    X(MODEL_SQUIRE, GLTF("models/squire.glb")) X(MODEL_SWORD, GLTF("models/sword.glb"))
typedef enum { MODELS(AS_ENUM) MODEL_COUNT } Model;
#define LAYERS(X) X(LAYER_GROUND) X(LAYER_PUMPKIN)
BITS(Layer, LAYERS);
// clang-format on
