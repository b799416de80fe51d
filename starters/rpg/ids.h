// The ids that the code defines. Files in assets/ name a row by what follows its first
// underscore, so ATTRIBUTE_MAX_HP is "max_hp". Monsters, items and levels need no row.
#pragma once

#include "base/names.h"

// clang-format off

// The first is where the game starts. Every level is played in the second.
#define SCENES(X) X(SCENE_TITLE, sce_title) X(SCENE_PLAY, sce_play)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

// Screens are shown over a scene. All but SCREEN_NONE and SCREEN_WON pause the world.
#define SCREENS(X)                                                                               \
    X(SCREEN_NONE) X(SCREEN_PAUSE) X(SCREEN_PACK) X(SCREEN_SHOP) X(SCREEN_FAINTED) X(SCREEN_WON) \
    X(SCREEN_OPTIONS)
typedef enum { SCREENS(AS_ENUM) } Screen;

// Each action has up to 12 bindings, which docs/input.md explains. Rows use ROW, since X
// would clash with KEY(X).
#define INPUTS(ROW)                                                                     \
    ROW(INPUT_UP, KEY(W), KEY(UP), PAD(DPAD_UP), AXIS(LEFTY, -1), TOUCH(UP))            \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), PAD(DPAD_DOWN), AXIS(LEFTY, 1), TOUCH(DOWN))     \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), PAD(DPAD_LEFT), AXIS(LEFTX, -1), TOUCH(LEFT))    \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT), AXIS(LEFTX, 1), TOUCH(RIGHT)) \
    ROW(INPUT_TURN_LEFT, KEY(Q), PAD(LEFTSHOULDER), AXIS(RIGHTX, -1))                   \
    ROW(INPUT_TURN_RIGHT, KEY(E), PAD(RIGHTSHOULDER), AXIS(RIGHTX, 1))                  \
    ROW(INPUT_SWING, KEY(J), KEY(X), MOUSE_ONLY(LEFT), PAD(X), TOUCH(A))                \
    ROW(INPUT_CAST, KEY(K), KEY(C), MOUSE(RIGHT), PAD(B), TOUCH(X))                     \
    ROW(INPUT_PACK, KEY(TAB), KEY(I), PAD(Y), TOUCH(Y))                                 \
    ROW(INPUT_CLICK, MOUSE(LEFT))                                                       \
    ROW(INPUT_CONFIRM, KEY(SPACE), KEY(RETURN), PAD(A), TOUCH(B))                       \
    ROW(INPUT_PAUSE, KEY(ESCAPE), PAD(START), TOUCH(START))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

// What triggers, health, chains and dialogue can ask for. actions.c carries them out.
#define ACTIONS(X) \
    X(ACTION_NONE) X(ACTION_TOUCH) X(ACTION_FLINCH) X(ACTION_DIE) X(ACTION_QUAKE) X(ACTION_RUN)
typedef enum { ACTIONS(AS_ENUM) } Action;

// The numbers that chains pay, grant and change. The text shows an amount in place of its #.
#define ATTRIBUTES(X)                                                                      \
    X(ATTRIBUTE_NONE, "#")                                                                 \
    X(ATTRIBUTE_MAX_HP, "# max health", HOME(HEALTH, health, max))                         \
    X(ATTRIBUTE_HP, "# health", HOME(HEALTH, health, hp), .cap = ATTRIBUTE_MAX_HP)         \
    X(ATTRIBUTE_MAX_ENERGY, "# max energy", HOME(HERO, hero, max_energy))                  \
    X(ATTRIBUTE_ENERGY, "# energy", HOME(HERO, hero, energy), .cap = ATTRIBUTE_MAX_ENERGY) \
    X(ATTRIBUTE_COOLDOWN, "# ticks", HOME(HERO, hero, cooldown))                           \
    X(ATTRIBUTE_STRENGTH, "# strength", HOME(HERO, hero, strength))                        \
    X(ATTRIBUTE_GOLD, "# gold", HOME(HERO, hero, gold))                                    \
    X(ATTRIBUTE_EXPERIENCE, "# experience", HOME(HERO, hero, experience))                  \
    X(ATTRIBUTE_RANK, "level #", HOME(HERO, hero, rank))
typedef enum { ATTRIBUTES(AS_ENUM) } Attribute;

// Only a flag that C reads needs a row. Files can name other flags freely.
#define FLAGS(X) X(FLAG_CAN_CAST)
BITS(Flag, FLAGS);

// Chains and blueprints may be written in C too, but this game has them all in assets/.
#define CHAINS(X) X(CHAIN_NONE, chain_none)
typedef enum { CHAINS(AS_ENUM) } Chain;
#define BLUEPRINTS(X) X(BLUEPRINT_NONE, blu_none)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

// Both are built in.
#define MODELS(X) X(MODEL_CUBE, model_cube) X(MODEL_PLANE, model_plane, MeshData)
typedef enum { MODELS(AS_ENUM) MODEL_COUNT } Model;

// MATERIAL_LIT and MATERIAL_UNLIT are built in. MaterialData, in render/renderer.h, has the options.
#define MATERIALS(X)                                      \
    X(MATERIAL_WATER, .shader = "ripples")                \
    X(MATERIAL_LAVA, .shader = "ripples", .unlit = true)  \
    X(MATERIAL_SHINGLES, .texture = "images/shingles.png", .pixelated = true, .two_sided = true)

#define SOUNDS(X)                                                       \
    X(SOUND_NONE, sound_none)       X(SOUND_CLICK, sound_click)         \
    X(SOUND_SWING, sound_swing)     X(SOUND_HIT, sound_hit)             \
    X(SOUND_HURT, sound_hurt)       X(SOUND_POP, sound_pop)             \
    X(SOUND_COIN, sound_coin)       X(SOUND_HEAL, sound_heal)           \
    X(SOUND_SPELL, sound_spell)     X(SOUND_REFUSE, sound_refuse)       \
    X(SOUND_CLANK, sound_clank)     X(SOUND_FANFARE, sound_fanfare)     \
    X(SOUND_BATTLE, sound_battle)   X(SOUND_DAYLIGHT, sound_daylight)   \
    X(SOUND_DARKNESS, sound_darkness)
typedef enum { SOUNDS(AS_ENUM) SOUND_COUNT } Sound;

#define LAYERS(X) X(LAYER_LEVEL) X(LAYER_PROP) X(LAYER_HERO) X(LAYER_FOLK) X(LAYER_FOE)
BITS(Layer, LAYERS);

// Pictures for Sprite.image. This game's sprites name theirs in `region` or in an Animation.
#define IMAGES(X) X(IMAGE_PLACEHOLDER, "")
typedef enum { IMAGES(AS_ENUM) IMAGE_COUNT } ImageId;

// The styles of scene_transition() and scene_reveal(). docs/shaders.md has more.
#define TRANSITIONS(X) X(TRANSITION_FADE, .shader = "")
typedef enum { TRANSITIONS(AS_ENUM) TRANSITION_COUNT } TransitionStyle;

// clang-format on
