#pragma once

#include "base/names.h"

// clang-format off
#define SCENES(X) X(SCENE_CRYPT, sce_crypt)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;
#define INPUTS(ROW)                                                    \
    ROW(INPUT_UP, KEY(W), KEY(UP), AXIS(LEFTY, -1), TOUCH(UP))         \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), AXIS(LEFTY, 1), TOUCH(DOWN))    \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))   \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT)) \
    ROW(INPUT_CLICK, MOUSE(LEFT))                                      \
    ROW(INPUT_CONFIRM, KEY(SPACE), PAD(A), TOUCH(A))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;
#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;
#define IMAGES(X) X(IMAGE_NONE, "") X(IMAGE_FLOOR, "floor.png") \
    X(IMAGE_CRYSTAL, "crystal.png", .cell = {32, 36}) X(IMAGE_BITS, "bits.png", .cell = {16, 16})
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;
#define SPRITE_SHADERS(X) X(SHADER_FLASH, .shader = "stock/flash")
#define SCREEN_EFFECTS(X) X(FX_SHOCK_WAVE, .shader = "stock/shock_wave") X(FX_BLOOM, .shader = "stock/bloom")
typedef enum { SCREEN_EFFECTS(AS_ENUM) FX_COUNT } ScreenEffectId;
#define TRANSITIONS(X) X(TRANSITION_IRIS, .shader = "stock/iris")
typedef enum { TRANSITIONS(AS_ENUM) TRANSITION_COUNT } TransitionStyle;
// clang-format on
