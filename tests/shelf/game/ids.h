#pragma once

#include "base/names.h"

// clang-format off

#define SCENES(X) X(SCENE_EMPTY, sce_empty) X(SCENE_NEXT, sce_empty)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

#define SCREENS(X) X(SCREEN_NONE) X(SCREEN_SHOP)
typedef enum { SCREENS(AS_ENUM) } Screen;

#define INPUTS(ROW)                                                \
    ROW(INPUT_UP, KEY(UP))         ROW(INPUT_DOWN, KEY(DOWN))      \
    ROW(INPUT_LEFT, KEY(LEFT))     ROW(INPUT_RIGHT, KEY(RIGHT))    \
    ROW(INPUT_CLICK, MOUSE(LEFT))  ROW(INPUT_CONFIRM, KEY(RETURN))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

// Each is counted in the State. Only the last three do anything else.
#define ACTIONS(X)                                                                  \
    X(ACTION_NONE) X(ACTION_ENTER) X(ACTION_STAY) X(ACTION_EXIT) X(ACTION_CHANGE)   \
    X(ACTION_DEATH) X(ACTION_FIRE) X(ACTION_RELOAD) X(ACTION_END)                   \
    X(ACTION_REPLACE_SELF) X(ACTION_REPLACE_OTHER) X(ACTION_RUN_CHAIN)
typedef enum { ACTIONS(AS_ENUM) ACTION_COUNT } Action;

#define BLUEPRINTS(X) \
    X(BLUEPRINT_NONE, blu_none) X(BLUEPRINT_BULLET, blu_bullet) X(BLUEPRINT_BOMB, blu_bomb)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define MODELS(X)                                                         \
    X(MODEL_CUBE, model_cube) X(MODEL_POLE, model_pole)                   \
    X(MODEL_SPHERE, model_sphere, MeshData) X(MODEL_FILE, model_file, MeshData)
typedef enum { MODELS(AS_ENUM) MODEL_COUNT } Model;

#define PARTS(X) X(PART_NONE) X(PART_ARM) X(PART_LEG)
typedef enum { PARTS(AS_ENUM) PART_COUNT } Part;

#define CLIPS(X) \
    X(CLIP_NONE, clip_none) X(CLIP_WALK, clip_walk) X(CLIP_WAVE, clip_wave) X(CLIP_FALL, clip_fall)
typedef enum { CLIPS(AS_ENUM) } Clip;

#define SOUNDS(X) \
    X(SOUND_NONE, sound_none) X(SOUND_BEEP, sound_beep) X(SOUND_WAV, sound_wav) X(SOUND_OGG, sound_ogg)
typedef enum { SOUNDS(AS_ENUM) SOUND_COUNT } Sound;

#define LAYERS(X) X(LAYER_WALL) X(LAYER_FENCE) X(LAYER_WALKER)
BITS(Layer, LAYERS);

#define FLAGS(X) X(FLAG_OPEN) X(FLAG_SEEN)
BITS(Flag, FLAGS);

#define ATTRIBUTES(X)                                                              \
    X(ATTRIBUTE_NONE, "#")                                                         \
    X(ATTRIBUTE_MAX_HP, "# toughness", HOME(HEALTH, health, max))                  \
    X(ATTRIBUTE_HP, "# health", HOME(HEALTH, health, hp), .cap = ATTRIBUTE_MAX_HP) \
    X(ATTRIBUTE_GOLD, "$#", HOME(PURSE, purse, gold))                              \
    X(ATTRIBUTE_KEYS, "# keys", HOME(PURSE, purse, keys), .most = 3)
typedef enum { ATTRIBUTES(AS_ENUM) ATTRIBUTE_COUNT } Attribute;

#define CHAINS(X)                                                           \
    X(CHAIN_NONE, chain_none)         X(CHAIN_COIN, chain_coin)             \
    X(CHAIN_BUY_KEY, chain_buy_key)   X(CHAIN_TWO_TOLLS, chain_two_tolls)   \
    X(CHAIN_DRAIN, chain_drain)       X(CHAIN_SHARE, chain_share)           \
    X(CHAIN_UNLOCK, chain_unlock)     X(CHAIN_GO_THROUGH, chain_go_through) \
    X(CHAIN_HAGGLE, chain_haggle)     X(CHAIN_LOOP, chain_loop)             \
    X(CHAIN_ECHO, chain_echo)
typedef enum { CHAINS(AS_ENUM) CHAIN_COUNT } Chain;

// clang-format on
