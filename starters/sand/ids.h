// The game's lists of ids. The world stores these small ids, never pointers. To add a scene or a
// sound, define it in any .c file and give it a row here: the id, and then its name in C.
#pragma once

#include "base/names.h"

// clang-format off

// The first is where the game starts.
#define SCENES(X)             \
    X(SCENE_TITLE, sce_title) \
    X(SCENE_BOARD, sce_board)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

// Each action has up to 12 bindings, which docs/input.md explains. Rows use ROW, since X
// would clash with KEY(X).
#define INPUTS(ROW)                                                       \
    ROW(INPUT_UP, KEY(W), KEY(UP), PAD(DPAD_UP), AXIS(LEFTY, -1))         \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), PAD(DPAD_DOWN), AXIS(LEFTY, 1))    \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), PAD(DPAD_LEFT), AXIS(LEFTX, -1))   \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT), AXIS(LEFTX, 1)) \
    ROW(INPUT_CLICK, MOUSE(LEFT))                                         \
    ROW(INPUT_CONFIRM, KEY(RETURN), KEY(SPACE), PAD(A))                   \
    ROW(INPUT_ERASE, MOUSE(RIGHT), KEY(X), PAD(B))                        \
    ROW(INPUT_NEXT, WHEEL(-1), KEY(E), PAD(RIGHTSHOULDER))                \
    ROW(INPUT_PREVIOUS, WHEEL(1), KEY(Q), PAD(LEFTSHOULDER))              \
    ROW(INPUT_PAUSE, KEY(ESCAPE), PAD(START))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

// What systems can ask of the game. game_dispatch() carries them out.
#define ACTIONS(X)  \
    X(ACTION_NONE)  \
    X(ACTION_DISCOVER)
typedef enum { ACTIONS(AS_ENUM) } Action;

// Only blueprints that are spawned by id need a row.
#define BLUEPRINTS(X)           \
    X(BLUEPRINT_NONE, blu_none) \

typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define SOUNDS(X)                      \
    X(SOUND_NONE, sound_none)          \
    X(SOUND_CLICK, sound_click)        \
    X(SOUND_POUR, sound_pour)          \
    X(SOUND_DISCOVER, sound_discover)  \
    X(SOUND_WIN, sound_win)            \
    X(SOUND_MUSIC, sound_music)
typedef enum { SOUNDS(AS_ENUM) } Sound;

// rules.c says how each behaves.
#define TILE_MATERIALS(X) \
    X(MATERIAL_AIR) X(MATERIAL_SAND) X(MATERIAL_WATER) X(MATERIAL_STONE) X(MATERIAL_PLANT) \
    X(MATERIAL_FIRE) X(MATERIAL_LAVA) X(MATERIAL_STEAM)
typedef enum { TILE_MATERIALS(AS_ENUM) TILE_MATERIAL_COUNT } TileMaterial;

// clang-format on
