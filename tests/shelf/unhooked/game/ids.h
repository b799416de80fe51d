// Each list of a part has only the rows that `jam take` gives it.
#pragma once

#include "base/names.h"

#define SCENES(X) X(SCENE_ONLY, sce_only)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

// clang-format off
#define INPUTS(ROW)                                                \
    ROW(INPUT_UP, KEY(UP))         ROW(INPUT_DOWN, KEY(DOWN))      \
    ROW(INPUT_LEFT, KEY(LEFT))     ROW(INPUT_RIGHT, KEY(RIGHT))    \
    ROW(INPUT_CLICK, MOUSE(LEFT))  ROW(INPUT_CONFIRM, KEY(RETURN)) \
    ROW(INPUT_JUMP, KEY(SPACE), PAD(A), TOUCH(A), TOUCH(B))
#define TOUCH_LAYOUT(X) X(TOUCH_A, "Hop", {-1, -1}, {10, 20, 40, 40})
// clang-format on
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;

#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define ATTRIBUTES(X) X(ATTRIBUTE_NONE, "#")
typedef enum { ATTRIBUTES(AS_ENUM) } Attribute;

#define CHAINS(X) X(CHAIN_NONE, chain_none)
typedef enum { CHAINS(AS_ENUM) } Chain;

#define FLAGS(X) X(FLAG_STARTED)
BITS(Flag, FLAGS);

#define LAYERS(X) X(LAYER_WALL)
BITS(Layer, LAYERS);

#define SCREENS(X) X(SCREEN_NONE)
typedef enum { SCREENS(AS_ENUM) } Screen;

#define SOUNDS(X) X(SOUND_NONE, sound_silence)
typedef enum { SOUNDS(AS_ENUM) SOUND_COUNT } Sound;
