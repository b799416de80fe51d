#pragma once

#include "base/names.h"

// clang-format off

#define SCENES(X) X(SCENE_EMPTY, sce_empty)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

#define INPUTS(ROW)                                                     \
    ROW(INPUT_UP, TOUCH(UP))       ROW(INPUT_DOWN, KEY(DOWN))           \
    ROW(INPUT_LEFT, TOUCH(LEFT))   ROW(INPUT_RIGHT, TOUCH(RIGHT))       \
    ROW(INPUT_CLICK, MOUSE(LEFT))  ROW(INPUT_CONFIRM, KEY(Z), TOUCH(A))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

#define ACTIONS(X) X(ACTION_NONE) X(ACTION_END)
typedef enum { ACTIONS(AS_ENUM) } Action;

#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none) X(BLUEPRINT_WALKER, blu_walker) X(BLUEPRINT_BULLET, blu_bullet)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define LAYERS(X) X(LAYER_WALL) X(LAYER_SPIKES)
BITS(Layer, LAYERS);

// files.h writes these.
#define IMAGES(X)                                                  \
    X(IMAGE_QUARTERS, "quarters.png") X(IMAGE_SHEET, "sheet.json") \
    X(IMAGE_SKIN, "quarters.png", .border = {4, 4, 3, 3})          \
    X(IMAGE_CELLS, "quarters.png", .cell = {4, 4},                 \
      .clips = SHEET_CLIPS({"walk_right", 1, 3, .milliseconds = 50}))
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;

#define FONTS(X) X(FONT_BUILT_IN, "") X(FONT_FILE, "font.ttf")
typedef enum { FONTS(AS_ENUM) FONT_COUNT } FontId;

#define MAPS(X)                                                                     \
    X(MAP_TEST, "map.tmx")                                                          \
    X(MAP_TILESET, "tiles.tsx", .cell = {4, 4})                                     \
    X(MAP_BLOCKS, "", .cell = {6, 6}, .tiles = MAP_TILES({"wall", 1, .color = 0x806040})) \
    X(MAP_MADE, "quarters.png", .cell = {4, 4}, .layers = 2,                        \
      .tiles = MAP_TILES({"wall", 1, 2}, {"spikes", 3}))
typedef enum { MAPS(AS_ENUM) MAP_COUNT } MapId;

// clang-format on
