// The entity that the player controls. assets/entities/hero.json has the numbers.
#pragma once

#include "types.h"

#define SWORD_REACH 1.7f // To the edge of a foe.
#define SPELL_REACH 5.0f

typedef struct {
    int strength; // The sword's damage.
    int energy, max_energy;
    int cooldown; // Ticks. The ability's chain sets it, and waits for it.
    int gold, experience, rank;
    char slash[32];        // The class that shows a swing.
    char ability[32];      // A chain, from the hero to the nearest foe,
    char ability_name[32]; // and what the HUD calls it.
    char level_up[32];     // A chain that runs whenever it can. Its cost fills the experience bar.
    float swing;           // Seconds until the sword is ready.
} Hero;
#define HERO_FIELDS                                                                  \
    FIELD_OR(Hero, strength, 1), FIELD(Hero, energy), FIELD(Hero, max_energy),       \
        FIELD(Hero, cooldown), FIELD(Hero, gold), FIELD(Hero, experience),           \
        FIELD_OR(Hero, rank, 1), FIELD_NAME(Hero, slash), FIELD_NAME(Hero, ability), \
        FIELD_TEXT(Hero, ability_name), FIELD_NAME(Hero, level_up), FIELD(Hero, swing)

// How far it is from the hero's middle to the edge of another's Collide.
float hero_gap(const World *world, Entity hero, Entity other);

// The nearest within reach, or 0.
Entity hero_nearest_foe(const Game *game, Entity hero, float reach);
Entity hero_nearest_usable(const Game *game, Entity hero);

// Runs the thing's on_use chain. A villager first stops, and turns to the hero.
void hero_use(Game *game, Entity hero, Entity thing);
