#pragma once

#include "base/names.h"

// clang-format off

#define SCENES(X) X(SCENE_EMPTY, sce_empty) X(SCENE_OTHER, sce_empty)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

#define INPUTS(ROW)                                                     \
    ROW(INPUT_UP, TOUCH(UP))       ROW(INPUT_DOWN, KEY(DOWN))           \
    ROW(INPUT_LEFT, TOUCH(LEFT))   ROW(INPUT_RIGHT, TOUCH(RIGHT))       \
    ROW(INPUT_CLICK, MOUSE(LEFT))  ROW(INPUT_CONFIRM, KEY(Z), TOUCH(A))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

#define ACTIONS(X) X(ACTION_NONE) X(ACTION_END)
typedef enum { ACTIONS(AS_ENUM) } Action;

#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define LAYERS(X) X(LAYER_WALL) X(LAYER_SPIKES)
BITS(Layer, LAYERS);

#define MODELS(X) X(MODEL_CUBE, model_cube) X(MODEL_PLANE, model_plane, MeshData)
typedef enum { MODELS(AS_ENUM) MODEL_COUNT } Model;

// ../../2d/files.h writes these.
#define IMAGES(X) X(IMAGE_NONE, "") X(IMAGE_QUARTERS, "quarters.png") X(IMAGE_SHEET, "sheet.json")
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;

#define FONTS(X) X(FONT_BUILT_IN, "") X(FONT_FILE, "font.ttf")
typedef enum { FONTS(AS_ENUM) FONT_COUNT } FontId;

#define MAPS(X) X(MAP_TEST, "map.tmx")
typedef enum { MAPS(AS_ENUM) MAP_COUNT } MapId;

#define SPRITE_SHADERS(X)                           \
    X(SHADER_DISSOLVE, .shader = "stock/dissolve") \
    X(SHADER_FLASH, .shader = "stock/flash")       \
    X(SHADER_OUTLINE, .shader = "stock/outline")

#define SCREEN_EFFECTS(X)                          \
    X(FX_EDGES, .shader = "stock/edges")           \
    X(FX_BLOOM, .shader = "stock/bloom")           \
    X(FX_GRADE, .shader = "stock/grade")           \
    X(FX_LUT, .shader = "stock/lut", .texture = "quarters.png") \
    X(FX_SHOCK_WAVE, .shader = "stock/shock_wave") \
    X(FX_PIXELATE, .shader = "stock/pixelate")     \
    X(FX_ABERRATION, .shader = "stock/aberration") \
    X(FX_VIGNETTE, .shader = "stock/vignette")     \
    X(FX_CRT, .shader = "stock/crt")
typedef enum { SCREEN_EFFECTS(AS_ENUM) FX_COUNT } ScreenEffectId;

#define TRANSITIONS(X)                         \
    X(TRANSITION_FADE, .shader = "")           \
    X(TRANSITION_WIPE, .shader = "stock/wipe") \
    X(TRANSITION_IRIS, .shader = "stock/iris")
typedef enum { TRANSITIONS(AS_ENUM) TRANSITION_COUNT } TransitionStyle;

// clang-format on
