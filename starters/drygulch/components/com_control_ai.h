// The AI of everyone but the hero. Each role's numbers are in tuning.c.
#pragma once

#include "types.h"

#define ROLES(X)       \
    X(ROLE_TOWNSFOLK)  \
    X(ROLE_TUMBLEWEED) \
    X(ROLE_GUNMAN)     \
    X(ROLE_RIFLEMAN)   \
    X(ROLE_RUSHER)     \
    X(ROLE_DYNAMITER)  \
    X(ROLE_BOSS)
typedef enum { ROLES(AS_ENUM) ROLE_COUNT } Role;

typedef struct {
    Role role;
    vec3s home;  // The centre of its wandering.
    float roams; // How far from `home` it wanders.
    float timer; // Seconds until it changes its mind about where to go.
    float side;  // Which way it circles: 1 or -1.

    float alert; // Seconds for which it will hunt without seeing the hero.
    vec3s last_seen;
    float wind_up; // Seconds until the attack that it is warning of.
    int attacks;
    bool enraged; // The boss's second phase.
} ControlAi;
#define CONTROL_AI_FIELDS                                                                  \
    FIELD_ENUM(ControlAi, role, ROLES), FIELD(ControlAi, home), FIELD(ControlAi, roams),   \
        FIELD(ControlAi, timer), FIELD_OR(ControlAi, side, 1), FIELD(ControlAi, alert),    \
        FIELD(ControlAi, last_seen), FIELD(ControlAi, wind_up), FIELD(ControlAi, attacks), \
        FIELD(ControlAi, enraged)
