// The numbers that decide how Dry Gulch plays. tuning.c has the tables. Distances are world units
// (a tile is 8, and a figure about 12 tall), and times are seconds.
#pragma once

#include "com_control_ai.h"

enum {
    BOUNTIES = 5,

    HERO_HP = 100,
    HERO_DAMAGE = 10,
    HERO_BULLETS = 6,
    HERO_GOLD = 30,
    HERO_DYNAMITE = 2,
    DYNAMITE_DAMAGE = 45,
    WALL_ARMOR = 24, // Over any bullet's damage, and under dynamite's.
    WALL_HP = 20,

    COINS_ON_THE_WAY = 10, // In each desert and mine.
    COINS_ELSEWHERE = 8,
    INGOTS = 8,
    CAMPFIRE_HP = 60,
    TONIC_HP = 40,
    TONIC_AT_HP = 30, // He drinks one at this or less, even after a blow that would kill.

    PRICE_TONIC = 50,
    PRICE_DYNAMITE = 15,
    PRICE_SLUGS = 150,
    PRICE_OIL = 110,
    PRICE_LEATHER = 120,
    PRICE_HAT = 60,

    SLUGS_DAMAGE = 3,
    OIL_HASTE = 15,
    LEATHER_HP = 20,

    MOST_HP = 180,
    MOST_DAMAGE = 22,
    MOST_HASTE = 45,
    MOST_TONIC = 3,
    MOST_DYNAMITE = 6,
    MOST_HAT = 4,

    SCORE_BOUNTY = 1000,
    SCORE_KILL = 20,
    SCORE_HAT = 150, // Each dollar that is left counts 1.
};

#define COIN_GOLD 5
#define INGOTS_GOLD 20
#define REWARD_GOLD(bounty) (100 + 50 * (bounty)) // For bounty 0 to 4.

#define HERO_SPEED 31.0f
#define HERO_COOLDOWN 0.27f
#define HERO_RELOAD 1.0f
#define HERO_RANGE 56.0f          // From how far he shoots at an enemy that was clicked.
#define HERO_IMMUNE_SECONDS 0.35f // He can't be hurt again for this long.
#define DODGE_SPEED 68.0f
#define DODGE_SECONDS 0.36f // He can't be hurt in it.
#define DODGE_COOLDOWN 0.85f

#define BULLET_WIDTH 1.4f
#define BULLET_HEIGHT 5.0f
#define HERO_BULLET_SPEED 125.0f
#define ENEMY_BULLET_SPEED 48.0f
#define RIFLE_BULLET_SPEED 170.0f
#define ENEMY_BULLET_RANGE 85.0f
#define BULLET_KNOCK 2.5f
#define AXE_KNOCK 6.0f
#define BLAST_KNOCK 12.0f
#define THROW_RANGE 46.0f
#define THROW_COOLDOWN 0.6f
#define FUSE_SECONDS 1.25f
#define BLAST_RADIUS 15.0f

#define VIEW_HEIGHT 80.0f

#define ENEMY_SIGHT 54.0f // The view reaches farther, so no shot comes from off the screen.
#define ENEMY_MEMORY 5.0f // It hunts for this long after losing sight of the hero.
#define ENEMY_REACTION 0.4f
#define ENRAGED_PACE 1.35f
#define ENRAGED_HASTE 30 // Per cent.
#define AIM_LOCK 0.3f    // For this long before a shot, the aim no longer follows the hero.

typedef struct {
    int hp;
    int damage;
    float speed;
    float range;    // It attacks from within this,
    float distance; // and tries to stay this far away.
    float circling; // How much it goes sideways meanwhile, from 0 to 1.
    float wind_up;  // How long it warns of an attack before making it.
    float cooldown;
    Blueprint bullet;
    Sound sound;
} RoleTuning;
extern const RoleTuning role_tuning[ROLE_COUNT];

typedef struct {
    int desert_enemies;
    int mine_enemies;
    int toughness; // Per cent of the hit points in role_tuning.
    int damage;    // Per cent of the damage.
    int haste;     // Per cent by which they shoot faster.
    int boss_hp;
    int boss_helpers;
    Chain reward;
    int mix[ROLE_COUNT]; // The odds of each role.
} BountyTuning;
extern const BountyTuning bounty_tuning[BOUNTIES];

// The boss begins with the first attack. Once enraged, he cycles through the others.
enum { BOSS_ATTACKS = 4 };
typedef struct {
    Blueprint bullet;
    int count;
    float spread; // Radians between them.
} BossAttack;
extern const BossAttack boss_attacks[BOSS_ATTACKS];
