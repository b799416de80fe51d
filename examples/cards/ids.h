#pragma once

#include "base/names.h"

// clang-format off
#define SCENES(X) X(SCENE_DUEL, sce_duel)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;
#define INPUTS(ROW)                                               \
    ROW(INPUT_UP, KEY(UP), PAD(DPAD_UP), AXIS(LEFTY, -1))         \
    ROW(INPUT_DOWN, KEY(DOWN), PAD(DPAD_DOWN), AXIS(LEFTY, 1))    \
    ROW(INPUT_LEFT, KEY(LEFT), PAD(DPAD_LEFT), AXIS(LEFTX, -1))   \
    ROW(INPUT_RIGHT, KEY(RIGHT), PAD(DPAD_RIGHT), AXIS(LEFTX, 1)) \
    ROW(INPUT_CLICK, MOUSE(LEFT)) ROW(INPUT_CONFIRM, KEY(RETURN), KEY(SPACE), PAD(A))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;
#define ACTIONS(X) X(ACTION_NONE)
typedef enum { ACTIONS(AS_ENUM) } Action;
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;
#define FONTS(X) X(FONT_BUILT_IN, "") X(FONT_BOLD, "fonts/bold.ttf")
typedef enum { FONTS(AS_ENUM) FONT_COUNT } FontId;
#define IMAGES(X)                                                                               \
    X(IMAGE_NONE, "") X(IMAGE_ROOM, "ui/room.png") X(IMAGE_ART, "ui/art.png", .cell = {44, 28}) \
    X(IMAGE_HEART, "ui/heart.png") X(IMAGE_MANA, "ui/mana.png")                                 \
    X(IMAGE_PANEL, "ui/panel.png", .border = {6, 6, 6, 6})                                      \
    X(IMAGE_CARD, "ui/card.png", .border = {6, 6, 6, 6})                                        \
    X(IMAGE_BUTTON, "ui/button.png", .border = {4, 4, 4, 4})                                    \
    X(IMAGE_LIT, "ui/lit.png", .border = {4, 4, 4, 4})
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;
