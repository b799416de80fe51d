#pragma once

#include "base/names.h"

// clang-format off
#define SCENES(X) X(SCENE_CRYPT, sce_crypt)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;
#define INPUTS(ROW) ROW(INPUT_CLICK, MOUSE(LEFT)) ROW(INPUT_CONFIRM, KEY(SPACE), PAD(A)) \
    ROW(INPUT_UP, KEY(W), KEY(UP), AXIS(LEFTY, -1), TOUCH(UP))                           \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), AXIS(LEFTY, 1), TOUCH(DOWN))                      \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))                     \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;
#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;
#define MODELS(X) X(MODEL_CUBE, model_cube) X(MODEL_PROP, model_prop, MeshData)
typedef enum { MODELS(AS_ENUM) MODEL_COUNT } Model;
#define MATERIALS(X) X(MATERIAL_WALL, .texture = "wall.png", .normals = "wall_normals.png", .shine = 0.1f) \
    X(MATERIAL_FLOOR, .texture = "floor.png", .normals = "floor_normals.png", .shine = 0.35f)              \
    X(MATERIAL_RUNE, .texture = "floor.png", .normals = "floor_normals.png", .emission = "rune.png")
#define IMAGES(X) X(IMAGE_NONE, "") X(IMAGE_FLAME, "flame.png")
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;
#define SCREEN_EFFECTS(X) X(FX_BLOOM, .shader = "stock/bloom")
typedef enum { SCREEN_EFFECTS(AS_ENUM) FX_COUNT } ScreenEffectId;
#define LAYERS(X) X(LAYER_WALL) X(LAYER_CRYSTAL)
BITS(Layer, LAYERS);
// clang-format on
