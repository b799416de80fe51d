#pragma once

#include "base/names.h"

// clang-format off
#define SCENES(X) X(SCENE_RACE, sce_race)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;
#define INPUTS(ROW) ROW(INPUT_UP, KEY(W), KEY_FOR(1, UP), PAD(A), TOUCH(A))                   \
    ROW(INPUT_DOWN, KEY(S), KEY_FOR(1, DOWN), PAD(B), TOUCH(B)) ROW(INPUT_CLICK, MOUSE(LEFT)) \
    ROW(INPUT_LEFT, KEY(A), KEY_FOR(1, LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))                   \
    ROW(INPUT_RIGHT, KEY(D), KEY_FOR(1, RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT))                 \
    ROW(INPUT_CONFIRM, KEY(SPACE), KEY_FOR(1, RETURN), PAD(START), TOUCH(START))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;
#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;
#define MODELS(X) X(MODEL_CUBE, model_cube) X(MODEL_PLANE, model_plane, MeshData) \
    X(MODEL_ISLAND, model_island, MeshData) X(MODEL_KART, model_kart, MeshData)
typedef enum { MODELS(AS_ENUM) MODEL_COUNT } Model;
