#include "tuning.h"

// clang-format off
const RoleTuning role_tuning[ROLE_COUNT] = {
    //                   hp  damage speed range distance circling wind-up cooldown
    [ROLE_TUMBLEWEED] = { 0,  0,     15},
    [ROLE_GUNMAN]     = {30, 10,     19,   46,   30,      1,       0.35f,  1.2f, BLUEPRINT_ENEMY_BULLET, SOUND_ENEMY_SHOT},
    [ROLE_RIFLEMAN]   = {20, 18,     18,   54,   46,      0.2f,    0.95f,  1.5f, BLUEPRINT_RIFLE_BULLET, SOUND_RIFLE_SHOT},
    [ROLE_RUSHER]     = {30, 14,     36,   11,   0,       0,       0.2f,   0.8f, BLUEPRINT_SWIPE, SOUND_SWIPE},
    [ROLE_DYNAMITER]  = {30, 22,     16,   46,   36,      0.5f,    0.5f,   2.4f, BLUEPRINT_DYNAMITE, SOUND_THROW},
    [ROLE_BOSS]       = { 0, 10,     17,   54,   28,      0.8f,    0.45f,  1.1f, BLUEPRINT_ENEMY_BULLET, SOUND_RIFLE_SHOT},
};

#define MIX(gunmen, riflemen, rushers, dynamiters) \
    {[ROLE_GUNMAN] = (gunmen), [ROLE_RIFLEMAN] = (riflemen), [ROLE_RUSHER] = (rushers), [ROLE_DYNAMITER] = (dynamiters)}

const BountyTuning bounty_tuning[BOUNTIES] = {
    // desert mine toughness damage haste boss helpers
    {  16,    10,  100,      100,   0,    260,  1, CHAIN_REWARD_1, MIX(6, 1, 2, 0)},
    {  22,    14,  115,      110,   10,   460,  2, CHAIN_REWARD_2, MIX(5, 2, 2, 1)},
    {  28,    18,  140,      130,   20,   700,  2, CHAIN_REWARD_3, MIX(4, 2, 3, 2)},
    {  34,    22,  175,      150,   30,   1000, 3, CHAIN_REWARD_4, MIX(4, 3, 3, 2)},
    {  40,    26,  210,      170,   40,   1400, 3, CHAIN_REWARD_5, MIX(3, 3, 3, 3)},
};

const BossAttack boss_attacks[BOSS_ATTACKS] = {
    {BLUEPRINT_ENEMY_BULLET, 3,  0.3f},
    {BLUEPRINT_ENEMY_BULLET, 5,  0.3f},
    {BLUEPRINT_ENEMY_BULLET, 14, 2 * GLM_PIf / 14},
    {BLUEPRINT_DYNAMITE,     3,  0.8f},
};
// clang-format on
