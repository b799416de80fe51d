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

// Each is counted in the State. Only ACTION_DESTROY does anything else.
#define ACTIONS(X)                                                              \
    X(ACTION_NONE) X(ACTION_ENTER) X(ACTION_STAY) X(ACTION_EXIT) X(ACTION_RING) \
    X(ACTION_DESTROY)
typedef enum { ACTIONS(AS_ENUM) ACTION_COUNT } Action;

#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none) X(BLUEPRINT_GUARD, blu_guard) X(BLUEPRINT_DOOR, blu_door)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define MODELS(X)                                            \
    X(MODEL_CUBE, model_cube)           X(MODEL_STAIRS, model_stairs) \
    X(MODEL_CONE, model_cone, MeshData) X(MODEL_PLANE, model_plane, MeshData) \
    X(MODEL_FILE, model_file, MeshData) X(MODEL_GLTF, GLTF("m.gltf")) \
    X(MODEL_MOVES, GLTF("m.gltf", .hide = {"hand"}, .clips = {"moves.gltf"}))
typedef enum { MODELS(AS_ENUM) MODEL_COUNT } Model;

#define LAYERS(X) X(LAYER_GROUND) X(LAYER_CRATE) X(LAYER_HERO) X(LAYER_LEVEL)
BITS(Layer, LAYERS);

// Pictures for Sprite.image. This game's sprites name theirs in `region` or in an Animation.
#define IMAGES(X) X(IMAGE_NONE, "")
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;

// clang-format on
