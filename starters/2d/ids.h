// The game's lists of ids. The world stores these small ids, never pointers. To add a scene, a
// blueprint or a sound, define it in any .c file and give it a row here. To add an image, a font or
// a map, put the file in assets/ and give it a row.
#pragma once

#include "base/names.h"

// clang-format off

// The first is where the game starts. The levels are played in this order.
#define SCENES(X)               \
    X(SCENE_TITLE, sce_title)   \
    X(SCENE_MEADOW, sce_meadow) \
    X(SCENE_RUINS, sce_ruins)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

// Each action has up to 12 bindings, which docs/input.md explains. Rows use ROW, since X
// would clash with KEY(X).
#define INPUTS(ROW)                                                                     \
    ROW(INPUT_UP, KEY(W), KEY(UP), PAD(DPAD_UP), AXIS(LEFTY, -1))                       \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), PAD(DPAD_DOWN), AXIS(LEFTY, 1), TOUCH(DOWN))     \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), PAD(DPAD_LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))    \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT)) \
    ROW(INPUT_JUMP, KEY(SPACE), KEY(Z), KEY(W), KEY(UP), PAD(A), TOUCH(A))              \
    ROW(INPUT_CLICK, MOUSE(LEFT))                                                       \
    ROW(INPUT_CONFIRM, KEY(RETURN), KEY(KP_ENTER), KEY(SPACE), PAD(A))                  \
    ROW(INPUT_PAUSE, KEY(ESCAPE), PAD(START), TOUCH(START))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

// What triggers, tweens and timers can ask for. actions.c carries them out.
#define ACTIONS(X)                                                                 \
    X(ACTION_NONE) X(ACTION_COLLECT) X(ACTION_MEET_BEETLE) X(ACTION_MEET_HAZARD)   \
    X(ACTION_SPRING) X(ACTION_FAINT) X(ACTION_WAKE) X(ACTION_LIGHT_LAMP)           \
    X(ACTION_LIGHT_BEACON) X(ACTION_NEXT_LEVEL)
typedef enum { ACTIONS(AS_ENUM) } Action;

// An object in a map whose class is "beetle" spawns BLUEPRINT_BEETLE.
#define BLUEPRINTS(X)                   \
    X(BLUEPRINT_NONE, blu_none)         \
    X(BLUEPRINT_HERO, blu_hero)         \
    X(BLUEPRINT_BEETLE, blu_beetle)     \
    X(BLUEPRINT_FIREFLY, blu_firefly)   \
    X(BLUEPRINT_MUSHROOM, blu_mushroom) \
    X(BLUEPRINT_LAMP, blu_lamp)         \
    X(BLUEPRINT_BEACON, blu_beacon)     \
    X(BLUEPRINT_SIGN, blu_sign)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

// A tile whose class is "wall" is a collider on LAYER_WALL.
#define LAYERS(X) X(LAYER_WALL) X(LAYER_LEDGE) X(LAYER_THORNS) X(LAYER_WATER) X(LAYER_HERO)
BITS(Layer, LAYERS);

// A plain image, an Aseprite file, or the JSON that Aseprite exports. For a sheet of equal cells:
// X(IMAGE_HERO, "sprites/hero.png", .cell = {16, 16}, .clips = SHEET_CLIPS({"idle", 0, 3}, ...))
#define IMAGES(X)                          \
    X(IMAGE_NONE, "")                      \
    X(IMAGE_GLOW, "sprites/glow.png")      \
    X(IMAGE_THINGS, "sprites/things.json") \
    X(IMAGE_HERO, "sprites/hero.aseprite")
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;

#define FONTS(X)          \
    X(FONT_BUILT_IN, "")  \
    X(FONT_BOLD, "fonts/bold.ttf")
typedef enum { FONTS(AS_ENUM) FONT_COUNT } FontId;

#define MAPS(X)                      \
    X(MAP_MEADOW, "maps/meadow.tmx") \
    X(MAP_RUINS, "maps/ruins.tmj")
typedef enum { MAPS(AS_ENUM) MAP_COUNT } MapId;

#define SOUNDS(X)                                                     \
    X(SOUND_NONE, sound_none)         X(SOUND_CLICK, sound_click)     \
    X(SOUND_JUMP, sound_jump)         X(SOUND_LAND, sound_land)       \
    X(SOUND_FIREFLY, sound_firefly)   X(SOUND_STOMP, sound_stomp)     \
    X(SOUND_SPRING, sound_spring)     X(SOUND_HURT, sound_hurt)       \
    X(SOUND_FAINT, sound_faint)       X(SOUND_LAMP, sound_lamp)       \
    X(SOUND_BEACON, sound_beacon)     X(SOUND_DUSK, sound_dusk)       \
    X(SOUND_NIGHT, sound_night)
typedef enum { SOUNDS(AS_ENUM) SOUND_COUNT } Sound;

// The styles of scene_transition() and scene_reveal(). docs/shaders.md has more.
#define TRANSITIONS(X) X(TRANSITION_FADE, .shader = "")
typedef enum { TRANSITIONS(AS_ENUM) TRANSITION_COUNT } TransitionStyle;

// clang-format on
