#pragma once

#include "base/names.h"

// clang-format off

#define SCENES(X) X(SCENE_PIER, sce_pier)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

#define INPUTS(ROW)                                                       \
    ROW(INPUT_UP, KEY(W), KEY(UP), PAD(DPAD_UP), AXIS(LEFTY, -1))         \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), PAD(DPAD_DOWN), AXIS(LEFTY, 1))    \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), PAD(DPAD_LEFT), AXIS(LEFTX, -1))   \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT), AXIS(LEFTX, 1)) \
    ROW(INPUT_CLICK, MOUSE(LEFT))                                         \
    ROW(INPUT_CONFIRM, KEY(SPACE), KEY(RETURN), PAD(A))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

// The commands that the story may use: <<cast_off>> dispatches ACTION_CAST_OFF.
#define ACTIONS(X) \
    X(ACTION_NONE) X(ACTION_LIGHT_LANTERN) X(ACTION_BOARD) X(ACTION_CAST_OFF) X(ACTION_THE_END)
typedef enum { ACTIONS(AS_ENUM) } Action;

#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

// The speaker Quill gets IMAGE_PORTRAIT_QUILL. Each clip is a mood, with the mouth shut and open.
#define IMAGES(X)                                                               \
    X(IMAGE_NONE, "")                                                           \
    X(IMAGE_PORTRAIT_QUILL, "images/quill.png", .cell = {72, 72},               \
      .clips = SHEET_CLIPS({"calm", 0, 1}, {"glad", 2, 3}, {"stern", 4, 5}))    \
    X(IMAGE_PORTRAIT_FENN, "images/fenn.png", .cell = {72, 72},                 \
      .clips = SHEET_CLIPS({"sly", 0, 1}, {"glad", 2, 3}, {"sad", 4, 5}))       \
    X(IMAGE_PANEL, "images/panel.png", .border = {6, 6, 6, 6})                  \
    X(IMAGE_COIN, "images/coin.png")                                            \
    X(IMAGE_LAKE, "images/lake.png")                                            \
    X(IMAGE_FOX, "images/fox.png")                                              \
    X(IMAGE_FERRY, "images/ferry.png")                                          \
    X(IMAGE_GLOW, "images/glow.png")
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;

// clang-format on
