// Steers a Move: strolls near home, and goes for the hero on sight. With a Navigate it walks round
// what is in the way. Villagers, monsters, missiles and coins differ only in these numbers.
#pragma once

#include "types.h"

typedef struct {
    float roam;      // How far from home it strolls.
    float sight;     // From how far it sees the hero. With 0 it is peaceful.
    float keep_away; // It comes no closer than this.
    float weave;     // How far it swerves from side to side, in radians.
    bool darts;      // It takes aim once, and flies straight.
    float interval;  // Seconds between attacks, while it sees the hero.
    float lunge;     // In an attack, it leaps this far at the hero,
    char act[32];    // and runs this chain, from itself to the hero.
    float charge;    // Seconds since the last attack.
    float rest;      // Seconds until its next stroll.
    vec3s home;      // If this is left out, it is the entity's starting place.
} Brain;
#define BRAIN_FIELDS                                                                       \
    FIELD(Brain, roam), FIELD(Brain, sight), FIELD(Brain, keep_away), FIELD(Brain, weave), \
        FIELD(Brain, darts), FIELD_OR(Brain, interval, 2), FIELD(Brain, lunge),            \
        FIELD_NAME(Brain, act), FIELD(Brain, charge), FIELD(Brain, rest), FIELD(Brain, home)

// It stands still before a leap, so that the player can see it coming.
static inline bool brain_is_winding_up(const Brain *brain)
{
    return brain->lunge > 0 && brain->charge > brain->interval - 0.45f;
}
