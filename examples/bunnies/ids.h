#pragma once

#include "base/names.h"

#define SCENES(X)               \
    X(SCENE_MEADOW, sce_meadow) \
    X(SCENE_SWARM, sce_swarm)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

#define INPUTS(ROW)               \
    ROW(INPUT_CLICK, MOUSE(LEFT)) \
    ROW(INPUT_CONFIRM, KEY(SPACE), PAD(A))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;

#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define IMAGES(X)     \
    X(IMAGE_NONE, "") \
    X(IMAGE_BUNNIES, "bunnies.png", .cell = {12, 15})
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;
