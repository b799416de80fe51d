// The game's lists of ids. The world stores these small ids, never pointers, and files store their
// names. To add a scene, model, sound, clip, blueprint or chain, define it in any .c file and give
// it a row here: the id, and then its name in C.
#pragma once

#include "base/names.h"

// clang-format off

// The first is where the game starts.
#define SCENES(X)               \
    X(SCENE_TITLE, sce_title)   \
    X(SCENE_TOWN, sce_town)     \
    X(SCENE_POSTER, sce_poster) \
    X(SCENE_STORE, sce_store)   \
    X(SCENE_DESERT, sce_desert) \
    X(SCENE_MINE, sce_mine)     \
    X(SCENE_ENDING, sce_ending)
typedef enum { SCENES(AS_ENUM) SCENE_COUNT } Scene;

// Screens are shown over a scene. All but the first pause the world.
#define SCREENS(X) \
    X(SCREEN_NONE) X(SCREEN_PAUSE) X(SCREEN_OPTIONS) X(SCREEN_SCORES) X(SCREEN_SEED) \
    X(SCREEN_RESTART) X(SCREEN_RUNS) X(SCREEN_REWARD) X(SCREEN_DEAD)
typedef enum { SCREENS(AS_ENUM) } Screen;

// Each action has up to 12 bindings, which docs/input.md explains. Rows use ROW, since X
// would clash with KEY(X).
#define INPUTS(ROW)                                                                              \
    ROW(INPUT_UP, KEY(W), KEY(UP), PAD(DPAD_UP), AXIS(LEFTY, -1))                                \
    ROW(INPUT_DOWN, KEY(S), KEY(DOWN), PAD(DPAD_DOWN), AXIS(LEFTY, 1))                           \
    ROW(INPUT_LEFT, KEY(A), KEY(LEFT), PAD(DPAD_LEFT), AXIS(LEFTX, -1))                          \
    ROW(INPUT_RIGHT, KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT), AXIS(LEFTX, 1))                        \
    ROW(INPUT_AIM_UP, AXIS(RIGHTY, -1))                                                          \
    ROW(INPUT_AIM_DOWN, AXIS(RIGHTY, 1))                                                         \
    ROW(INPUT_AIM_LEFT, AXIS(RIGHTX, -1))                                                        \
    ROW(INPUT_AIM_RIGHT, AXIS(RIGHTX, 1))                                                        \
    ROW(INPUT_CLICK, MOUSE(LEFT))                                                                \
    ROW(INPUT_FIRE, MOUSE(RIGHT), AXIS(TRIGGERRIGHT, 1), TOUCH(A))                               \
    ROW(INPUT_DODGE, KEY(SPACE), KEY(LSHIFT), WHEEL(-1), PAD(A), AXIS(TRIGGERLEFT, 1), TOUCH(B)) \
    ROW(INPUT_THROW, KEY(E), KEY(Q), WHEEL(1), PAD(RIGHTSHOULDER), PAD(LEFTSHOULDER), TOUCH(X))  \
    ROW(INPUT_RELOAD, KEY(R), MOUSE(MIDDLE), PAD(X), TOUCH(Y))                                   \
    ROW(INPUT_CONFIRM, KEY(RETURN), KEY(KP_ENTER), KEY(SPACE), PAD(A))                           \
    ROW(INPUT_BACK, KEY(ESCAPE), PAD(B))                                                         \
    ROW(INPUT_PAUSE, KEY(ESCAPE), PAD(START))                                                    \
    ROW(INPUT_ERASE, KEY(BACKSPACE))
typedef enum { INPUTS(AS_ENUM) INPUT_COUNT } InputAction;

// What triggers, weapons and chains can ask for. actions.c carries them out.
#define ACTIONS(X) \
    X(ACTION_NONE) X(ACTION_RUN_CHAIN) X(ACTION_TALK) X(ACTION_FIRED) X(ACTION_RELOAD) \
    X(ACTION_BULLET_LANDS) X(ACTION_EXPLODE) X(ACTION_CRUMBLE) X(ACTION_ALERT) X(ACTION_WIND_UP) \
    X(ACTION_ENRAGE) X(ACTION_HERO_HEALTH) X(ACTION_ENEMY_HEALTH) X(ACTION_HERO_DIES) \
    X(ACTION_ENEMY_DIES) X(ACTION_BOSS_DIES) X(ACTION_HUSH) X(ACTION_DRESS)
typedef enum { ACTIONS(AS_ENUM) } Action;

// Only those that are spawned by id need a row. The rest are called directly.
#define BLUEPRINTS(X)                             \
    X(BLUEPRINT_NONE, blu_none)                   \
    X(BLUEPRINT_HERO_BULLET, blu_hero_bullet)     \
    X(BLUEPRINT_ENEMY_BULLET, blu_enemy_bullet)   \
    X(BLUEPRINT_RIFLE_BULLET, blu_rifle_bullet)   \
    X(BLUEPRINT_SWIPE, blu_swipe)                 \
    X(BLUEPRINT_DYNAMITE, blu_dynamite)           \
    X(BLUEPRINT_SMOKE, blu_smoke)                 \
    X(BLUEPRINT_MARKER, blu_marker)
typedef enum { BLUEPRINTS(AS_ENUM) } Blueprint;

#define MODELS(X)                           \
    X(MODEL_CUBE, model_cube)               \
    X(MODEL_TORSO, model_torso)             \
    X(MODEL_LIMB, model_limb)               \
    X(MODEL_HEAD, model_head)               \
    X(MODEL_HAT, model_hat)                 \
    X(MODEL_WEAPON, model_weapon)           \
    X(MODEL_RING, model_ring)               \
    X(MODEL_ARROW, model_arrow)             \
    X(MODEL_GOLD, model_gold)               \
    X(MODEL_CAMPFIRE, model_campfire)       \
    X(MODEL_GROUND, model_ground)           \
    X(MODEL_RAILS, model_rails)             \
    X(MODEL_CACTUS, model_cactus)           \
    X(MODEL_ROCK, model_rock)               \
    X(MODEL_CLIFF, model_cliff)             \
    X(MODEL_SCRUB, model_scrub)             \
    X(MODEL_TUMBLEWEED, model_tumbleweed)   \
    X(MODEL_MINE_MOUTH, model_mine_mouth)   \
    X(MODEL_MINE_WALL, model_mine_wall)     \
    X(MODEL_WEAK_WALL, model_weak_wall)     \
    X(MODEL_CRYSTAL, model_crystal)         \
    X(MODEL_LAMP, model_lamp)               \
    X(MODEL_BARREL, model_barrel)           \
    X(MODEL_CART, model_cart)               \
    X(MODEL_SKULL, model_skull)             \
    X(MODEL_BUILDING, model_building)       \
    X(MODEL_FENCE, model_fence)             \
    X(MODEL_GATE, model_gate)               \
    X(MODEL_WAGON, model_wagon)             \
    X(MODEL_HORSE, model_horse)             \
    X(MODEL_WATER_TOWER, model_water_tower) \
    X(MODEL_HORIZON, model_horizon)         \
    X(MODEL_POSTER, model_poster)           \
    X(MODEL_SHOP, model_shop)
typedef enum { MODELS(AS_ENUM) MODEL_COUNT } Model;

#define PARTS(X) \
    X(PART_NONE) X(PART_BODY) X(PART_HEAD) X(PART_HAT) X(PART_LEFT_ARM) X(PART_RIGHT_ARM) \
    X(PART_LEFT_LEG) X(PART_RIGHT_LEG)
typedef enum { PARTS(AS_ENUM) PART_COUNT } Part;

#define CLIPS(X)                  \
    X(CLIP_NONE, clip_none)       \
    X(CLIP_IDLE, clip_idle)       \
    X(CLIP_WALK, clip_walk)       \
    X(CLIP_STROLL, clip_stroll)   \
    X(CLIP_WAVE, clip_wave)       \
    X(CLIP_AIM, clip_aim)         \
    X(CLIP_SHOOT, clip_shoot)     \
    X(CLIP_RAISE, clip_raise)     \
    X(CLIP_THROW, clip_throw)     \
    X(CLIP_RELOAD, clip_reload)   \
    X(CLIP_DODGE, clip_dodge)     \
    X(CLIP_HIT, clip_hit)         \
    X(CLIP_ROAR, clip_roar)       \
    X(CLIP_DEATH, clip_death)     \
    X(CLIP_SPIN, clip_spin)       \
    X(CLIP_TUMBLE, clip_tumble)   \
    X(CLIP_TOSS, clip_toss)
typedef enum { CLIPS(AS_ENUM) } Clip;

#define SOUNDS(X)                                                                 \
    X(SOUND_NONE, sound_none)             X(SOUND_CLICK, sound_click)             \
    X(SOUND_FOCUS, sound_focus)           X(SOUND_DENIED, sound_denied)           \
    X(SOUND_BUY, sound_buy)               X(SOUND_STEP, sound_step)               \
    X(SOUND_SHOT, sound_shot)             X(SOUND_ENEMY_SHOT, sound_enemy_shot)   \
    X(SOUND_RIFLE_SHOT, sound_rifle_shot) X(SOUND_RIFLE_AIM, sound_rifle_aim)     \
    X(SOUND_RICOCHET, sound_ricochet)     X(SOUND_HIT, sound_hit)                 \
    X(SOUND_HURT, sound_hurt)             X(SOUND_DEATH, sound_death)             \
    X(SOUND_RELOAD, sound_reload)         X(SOUND_RELOADED, sound_reloaded)       \
    X(SOUND_DODGE, sound_dodge)           X(SOUND_SWIPE, sound_swipe)             \
    X(SOUND_THROW, sound_throw)           X(SOUND_FUSE, sound_fuse)               \
    X(SOUND_EXPLOSION, sound_explosion)   X(SOUND_RUBBLE, sound_rubble)           \
    X(SOUND_GOLD, sound_gold)             X(SOUND_HEAL, sound_heal)               \
    X(SOUND_FIRE, sound_fire)             X(SOUND_WIND, sound_wind)               \
    X(SOUND_DRIPS, sound_drips)           X(SOUND_TALK, sound_talk)               \
    X(SOUND_ALERT, sound_alert)           X(SOUND_GATE, sound_gate)               \
    X(SOUND_PAPER, sound_paper)           X(SOUND_ROAR, sound_roar)               \
    X(SOUND_REWARD, sound_reward)         X(SOUND_LOSE, sound_lose)               \
    X(SOUND_WIN, sound_win)               X(SOUND_MUSIC_TITLE, sound_music_title) \
    X(SOUND_MUSIC_TOWN, sound_music_town) X(SOUND_MUSIC_STORE, sound_music_store) \
    X(SOUND_MUSIC_MINE, sound_music_mine) X(SOUND_MUSIC_BOSS, sound_music_boss)   \
    X(SOUND_MUSIC_DESERT, sound_music_desert)
typedef enum { SOUNDS(AS_ENUM) SOUND_COUNT } Sound;

// Bullets fly over a fence, and not through a wall. They hit the hero only while he is exposed.
#define LAYERS(X) \
    X(LAYER_WALL) X(LAYER_FENCE) X(LAYER_HERO) X(LAYER_EXPOSED) X(LAYER_ENEMY) X(LAYER_FOLK)
BITS(Layer, LAYERS);

#define FLAGS(X)        \
    X(FLAG_ON_THE_HUNT) \
    X(FLAG_TRIAL) /* It began by --scene, and must not replace a saved run or a score. */
BITS(Flag, FLAGS);

// com_attributes.h explains the columns.
#define ATTRIBUTES(X)                                                                 \
    X(ATTRIBUTE_NONE, "#")                                                            \
    X(ATTRIBUTE_MAX_HP, "# toughness", HOME(HEALTH, health, max), .most = MOST_HP)    \
    X(ATTRIBUTE_HP, "# health", HOME(HEALTH, health, hp), .cap = ATTRIBUTE_MAX_HP)    \
    X(ATTRIBUTE_DAMAGE, "# damage", HOME(SHOOT, shoot, damage), .most = MOST_DAMAGE)  \
    X(ATTRIBUTE_HASTE, "#% quicker", HOME(SHOOT, shoot, haste), .most = MOST_HASTE)   \
    X(ATTRIBUTE_GOLD, "$#", HOME(POCKETS, pockets, gold))                             \
    X(ATTRIBUTE_TONIC, "# tonic", HOME(POCKETS, pockets, tonic), .most = MOST_TONIC)  \
    X(ATTRIBUTE_DYNAMITE, "# dynamite", HOME(POCKETS, pockets, dynamite), .most = MOST_DYNAMITE) \
    X(ATTRIBUTE_HAT, "hat #", HOME(POCKETS, pockets, hat), .most = MOST_HAT)
typedef enum { ATTRIBUTES(AS_ENUM) ATTRIBUTE_COUNT } Attribute;

// rules.c defines these.
#define CHAINS(X)                                                                             \
    X(CHAIN_NONE, chain_none)                   X(CHAIN_CAMPFIRE, chain_campfire)             \
    X(CHAIN_COIN, chain_coin)                   X(CHAIN_INGOTS, chain_ingots)                 \
    X(CHAIN_FIND_DYNAMITE, chain_find_dynamite) X(CHAIN_DRINK_TONIC, chain_drink_tonic)       \
    X(CHAIN_SEE_SHERIFF, chain_see_sheriff)     X(CHAIN_TAKE_BOUNTY, chain_take_bounty)       \
    X(CHAIN_ENTER_STORE, chain_enter_store)     X(CHAIN_LEAVE_TOWN, chain_leave_town)         \
    X(CHAIN_GATE_IS_SHUT, chain_gate_is_shut)   X(CHAIN_ENTER_MINE, chain_enter_mine)         \
    X(CHAIN_BUY_TONIC, chain_buy_tonic)         X(CHAIN_BUY_DYNAMITE, chain_buy_dynamite)     \
    X(CHAIN_BUY_SLUGS, chain_buy_slugs)         X(CHAIN_BUY_OIL, chain_buy_oil)               \
    X(CHAIN_BUY_LEATHER, chain_buy_leather)     X(CHAIN_BUY_HAT, chain_buy_hat)               \
    X(CHAIN_CLOSE_BOUNTY, chain_close_bounty)   X(CHAIN_REWARD_1, chain_reward_1)             \
    X(CHAIN_REWARD_2, chain_reward_2)           X(CHAIN_REWARD_3, chain_reward_3)             \
    X(CHAIN_REWARD_4, chain_reward_4)           X(CHAIN_REWARD_5, chain_reward_5)
typedef enum { CHAINS(AS_ENUM) CHAIN_COUNT } Chain;

// The styles of scene_transition() and scene_reveal(). docs/shaders.md has more.
#define TRANSITIONS(X) X(TRANSITION_FADE, .shader = "")
typedef enum { TRANSITIONS(AS_ENUM) TRANSITION_COUNT } TransitionStyle;

// clang-format on
