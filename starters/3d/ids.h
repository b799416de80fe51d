// The game's lists of ids. The world stores these small ids, never pointers. To add a scene, model,
// sound or blueprint, define it in any .c file and give it a row here: the id, and its name in C.
#pragma once

#include "base/names.h"

// clang-format off

// The first is where the game starts.
#define SCENES(X)                 \
    X(SCENE_TITLE, sce_title)     \
    X(SCENE_ISLANDS, sce_islands) \
    X(SCENE_CROWD, sce_crowd)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

// Screens are shown over a scene. The pause menu and the map pause the world.
#define SCREENS(X) X(SCREEN_NONE) X(SCREEN_PAUSE) X(SCREEN_MAP) X(SCREEN_WON)
typedef enum { SCREENS(AS_ENUM) } Screen;

// Each action has up to 12 bindings, which docs/input.md explains. Rows use ROW, since X
// would clash with KEY(X).
#define INPUTS(ROW)                                                                     \
    ROW(INPUT_UP, KEY(W), KEY(UP), PAD(DPAD_UP), AXIS(LEFTY, -1), TOUCH(UP))            \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), PAD(DPAD_DOWN), AXIS(LEFTY, 1), TOUCH(DOWN))     \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), PAD(DPAD_LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))    \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT)) \
    ROW(INPUT_LOOK_UP, KEY(I), AXIS(RIGHTY, -1))                                        \
    ROW(INPUT_LOOK_DOWN, KEY(K), AXIS(RIGHTY, 1))                                       \
    ROW(INPUT_LOOK_LEFT, KEY(J), KEY(Q), AXIS(RIGHTX, -1))                              \
    ROW(INPUT_LOOK_RIGHT, KEY(L), KEY(E), AXIS(RIGHTX, 1))                              \
    ROW(INPUT_JUMP, KEY(SPACE), PAD(A), TOUCH(A))                                       \
    ROW(INPUT_VIEW, KEY(V), PAD(Y), TOUCH(X))                                           \
    ROW(INPUT_MAP, KEY(M), KEY(TAB), PAD(X), TOUCH(Y))                                  \
    ROW(INPUT_CLICK, MOUSE(LEFT))                                                       \
    ROW(INPUT_CONFIRM, KEY(RETURN), KEY(SPACE), PAD(A))                                 \
    ROW(INPUT_PAUSE, KEY(ESCAPE), PAD(START), TOUCH(START))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

// What triggers, tasks and spawners can ask for. actions.c carries them out.
#define ACTIONS(X) \
    X(ACTION_NONE) X(ACTION_COLLECT) X(ACTION_BOUNCE) X(ACTION_SPLASH) X(ACTION_RESPAWN) \
    X(ACTION_CRUSH) X(ACTION_TALK) X(ACTION_HUSH) X(ACTION_TOSS) X(ACTION_ARRIVE) \
    X(ACTION_FIREWORK) X(ACTION_WIN)
typedef enum { ACTIONS(AS_ENUM) } Action;

// Only those that are spawned by id need a row. The rest are called directly.
#define BLUEPRINTS(X)           \
    X(BLUEPRINT_NONE, blu_none) \
    X(BLUEPRINT_APPLE, blu_apple)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

// A model's function fills in Voxels, or a MeshData if its row says so. The first five are built in.
#define MODELS(X)                               \
    X(MODEL_CUBE, model_cube)                   \
    X(MODEL_SPHERE, model_sphere, MeshData)     \
    X(MODEL_CYLINDER, model_cylinder, MeshData) \
    X(MODEL_CONE, model_cone, MeshData)         \
    X(MODEL_PLANE, model_plane, MeshData)       \
    X(MODEL_CHICK, model_chick, MeshData)       \
    X(MODEL_WING, model_wing, MeshData)         \
    X(MODEL_TREE, model_tree, MeshData)         \
    X(MODEL_FLOWERS, model_flowers, MeshData)   \
    X(MODEL_MUSHROOM, model_mushroom, MeshData) \
    X(MODEL_CLOUD, model_cloud, MeshData)       \
    X(MODEL_STAR, model_star, MeshData)         \
    X(MODEL_ISLAND, model_island)               \
    X(MODEL_PEEP, model_peep)                   \
    X(MODEL_LIGHTHOUSE, model_lighthouse)
typedef enum { MODELS(AS_ENUM) MODEL_COUNT } Model;

// MATERIAL_LIT and MATERIAL_UNLIT are built in. MaterialData, in render/renderer.h, has the options.
#define MATERIALS(X)                                                   \
    X(MATERIAL_WOOD, .texture = "images/crate.png", .pixelated = true) \
    X(MATERIAL_CLOUD, .shader = "cloud")                               \
    X(MATERIAL_WATER, .shader = "water")

#define SOUNDS(X)                                                       \
    X(SOUND_NONE, sound_none)         X(SOUND_CLICK, sound_click)       \
    X(SOUND_JUMP, sound_jump)         X(SOUND_FLAP, sound_flap)         \
    X(SOUND_LAND, sound_land)         X(SOUND_STAR, sound_star)         \
    X(SOUND_TWINKLE, sound_twinkle)   X(SOUND_BOUNCE, sound_bounce)     \
    X(SOUND_SPLASH, sound_splash)     X(SOUND_CHIRP, sound_chirp)       \
    X(SOUND_FIREWORK, sound_firework) X(SOUND_WIN, sound_win)           \
    X(SOUND_MUSIC, sound_music)
typedef enum { SOUNDS(AS_ENUM) SOUND_COUNT } Sound;

// Land is safe to respawn on. A platform may move or vanish.
#define LAYERS(X) X(LAYER_LAND) X(LAYER_PLATFORM) X(LAYER_PLAYER) X(LAYER_CRATE) X(LAYER_APPLE) X(LAYER_STAR)
BITS(Layer, LAYERS);

// clang-format on
