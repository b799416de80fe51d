// The five small components that a quest is written with. Each holds the names of chains, flags,
// classes or levels.
#pragma once

#include "types.h"

// Chains that run with the entity as their source, and the hero as their target.
typedef struct {
    char title[64];    // The heading of its dialogue.
    char verb[32];     // The prompt for on_use.
    char on_use[32];   // The hero stands near, and presses the button.
    char on_touch[32]; // It needs a Trigger whose on_enter is "touch".
    char on_death[32]; // It needs a Health whose on_death is "die".
} Rules;
#define RULES_FIELDS                                                              \
    FIELD_TEXT(Rules, title), FIELD_TEXT(Rules, verb), FIELD_NAME(Rules, on_use), \
        FIELD_NAME(Rules, on_touch), FIELD_NAME(Rules, on_death)

// Leads to an `enter` object of a level. It needs a Trigger whose on_enter is "touch".
typedef struct {
    char level[32];
    char entrance[32]; // If empty, the default: id 0, or else the first.
} Door;
#define DOOR_FIELDS FIELD_NAME(Door, level), FIELD_NAME(Door, entrance)

// A level is made afresh at each visit, but flags last. This entity is gone while its flag is set.
typedef struct {
    char flag[32];
    char leaves[32]; // A class to take its place, if any.
} Once;
#define ONCE_FIELDS FIELD_TEXT(Once, flag), FIELD_NAME(Once, leaves)

// A quest marker. Only a level's first goal whose flag isn't set yet shows its Sprite.
typedef struct {
    char until[32];
    char text[64];
    Ref target;   // It hovers over this one, if there is one,
    float height; // this far up.
} Goal;
#define GOAL_FIELDS                                                           \
    FIELD_TEXT(Goal, until), FIELD_TEXT(Goal, text), FIELD_REF(Goal, target), \
        FIELD_OR(Goal, height, 2.2f)

// A button in the shop of this entity's parent.
typedef struct {
    char label[64];
    char note[64];
    char chain[32];
} Ware;
#define WARE_FIELDS FIELD_TEXT(Ware, label), FIELD_TEXT(Ware, note), FIELD_NAME(Ware, chain)
