#pragma once

#include "base/names.h"

// clang-format off
#define SCENES(X) X(SCENE_CAVE, sce_cave)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;
#define INPUTS(ROW)                                                    \
    ROW(INPUT_UP, KEY(W), KEY(UP), AXIS(LEFTY, -1), TOUCH(UP))         \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), AXIS(LEFTY, 1), TOUCH(DOWN))    \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))   \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT)) \
    ROW(INPUT_JUMP, KEY(SPACE), PAD(A), TOUCH(A))                      \
    ROW(INPUT_BUILD, KEY(X), PAD(X), TOUCH(B)) ROW(INPUT_CLICK, MOUSE(LEFT))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;
#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;
#define LAYERS(X) X(LAYER_WALL) X(LAYER_MOLE)
BITS(Layer, LAYERS);
#define IMAGES(X) X(IMAGE_NONE, "") X(IMAGE_SPRITES, "sprites.png", .cell = {16, 16}, \
    .clips = SHEET_CLIPS({"stand", 0, 0}, {"walk", 1, 2}, {"dig", 3, 4}, {"fly", 5, 6}))
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;
#define MAPS(X) X(MAP_MINE, "mine.tsx", .cell = {16, 16}, .layers = 2)
typedef enum { MAPS(AS_ENUM) MAP_COUNT } MapId;
// clang-format on
