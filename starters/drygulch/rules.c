// What pickups, doors, purchases and rewards do, as chains of effects.
#include "com_effects.h"
#include "tuning.h"

// clang-format off
#define PAY(dollars) {EFFECT_PAY, .bundle = {{{ATTRIBUTE_GOLD, dollars}}}}
#define GRANT(what, count) {EFFECT_GRANT, .bundle = {{{what, count}}}}
#define ROOM_FOR(what) {EFFECT_REQUIRE_ROOM, .attribute = (what)}
#define PLAY(what) {EFFECT_SOUND, .sound = (what)}
#define USE_UP {EFFECT_DESTROY, AFFECTS_SOURCE}
#define SPELL(number) #number
#define FIND_GOLD(dollars) \
    GRANT(ATTRIBUTE_GOLD, dollars), {EFFECT_MESSAGE, .text = "+$" SPELL(dollars)}, PLAY(SOUND_GOLD)

// Pickups. The source is the thing, and the target is the hero.
const ChainData chain_coin = {{FIND_GOLD(COIN_GOLD), USE_UP}};
const ChainData chain_ingots = {{FIND_GOLD(INGOTS_GOLD), USE_UP}};

const ChainData chain_find_dynamite = {{
    ROOM_FOR(ATTRIBUTE_DYNAMITE),
    GRANT(ATTRIBUTE_DYNAMITE, 1),
    {EFFECT_MESSAGE, .text = "+1 dynamite"},
    PLAY(SOUND_RELOADED),
    USE_UP,
}};

const ChainData chain_campfire = {{
    ROOM_FOR(ATTRIBUTE_HP),
    {EFFECT_CHANGE, .attribute = ATTRIBUTE_HP, .amount = CAMPFIRE_HP},
    {EFFECT_SPAWN, AFFECTS_SOURCE, .blueprint = BLUEPRINT_SMOKE},
    PLAY(SOUND_HEAL),
    USE_UP,
}};

const ChainData chain_drink_tonic = {{
    {EFFECT_PAY, .bundle = {{{ATTRIBUTE_TONIC, 1}}}},
    {EFFECT_CHANGE, .attribute = ATTRIBUTE_HP, .amount = TONIC_HP},
    {EFFECT_MESSAGE, .text = "Tonic!"},
    PLAY(SOUND_HEAL),
}};

// Doors.
const ChainData chain_see_sheriff = {{
    {EFFECT_REQUIRE_FLAG, .flag = FLAG_ON_THE_HUNT, .off = true},
    PLAY(SOUND_PAPER),
    {EFFECT_SCENE, .scene = SCENE_POSTER},
}};

const ChainData chain_take_bounty = {{
    {EFFECT_SET_FLAG, .flag = FLAG_ON_THE_HUNT},
    {EFFECT_SCENE, .scene = SCENE_TOWN},
}};

const ChainData chain_gate_is_shut = {{
    {EFFECT_MESSAGE, .text = "Locked. See the sheriff."},
    PLAY(SOUND_DENIED),
}};

const ChainData chain_enter_store = {{{EFFECT_SCENE, .scene = SCENE_STORE}}};
const ChainData chain_leave_town = {{{EFFECT_SCENE, .scene = SCENE_DESERT}}};
const ChainData chain_enter_mine = {{{EFFECT_SCENE, .scene = SCENE_MINE}}};

// The store.
#define SELL(what, count, price) ROOM_FOR(what), PAY(price), GRANT(what, count), PLAY(SOUND_BUY)
const ChainData chain_buy_tonic = {{SELL(ATTRIBUTE_TONIC, 1, PRICE_TONIC)}};
const ChainData chain_buy_dynamite = {{SELL(ATTRIBUTE_DYNAMITE, 1, PRICE_DYNAMITE)}};
const ChainData chain_buy_slugs = {{SELL(ATTRIBUTE_DAMAGE, SLUGS_DAMAGE, PRICE_SLUGS)}};
const ChainData chain_buy_oil = {{SELL(ATTRIBUTE_HASTE, OIL_HASTE, PRICE_OIL)}};

const ChainData chain_buy_leather = {{
    SELL(ATTRIBUTE_MAX_HP, LEATHER_HP, PRICE_LEATHER),
    GRANT(ATTRIBUTE_HP, LEATHER_HP),
}};

const ChainData chain_buy_hat = {{
    SELL(ATTRIBUTE_HAT, 1, PRICE_HAT),
    {EFFECT_DISPATCH, .action = ACTION_DRESS},
}};

// Rewards.
const ChainData chain_close_bounty = {{
    {EFFECT_SET_FLAG, .flag = FLAG_ON_THE_HUNT, .off = true},
    PLAY(SOUND_REWARD),
    {EFFECT_SCREEN, .screen = SCREEN_REWARD},
}};

#define REWARD(bounty) \
    {{GRANT(ATTRIBUTE_GOLD, REWARD_GOLD(bounty)), {EFFECT_RUN, .chain = CHAIN_CLOSE_BOUNTY}}}
const ChainData chain_reward_1 = REWARD(0);
const ChainData chain_reward_2 = REWARD(1);
const ChainData chain_reward_3 = REWARD(2);
const ChainData chain_reward_4 = REWARD(3);
const ChainData chain_reward_5 = REWARD(4);
// clang-format on
