// The hero: a Character that the player runs and jumps with, and the parts of its figure.
#pragma once

#include "types.h"

#define PLAYER_HEIGHT 0.9f
#define PLAYER_MAX_FALL 22 // Metres a second.
#define PLAYER_BLOCKED_BY (LAYER_LAND | LAYER_PLATFORM | LAYER_CRATE)

typedef struct {
    float grace;      // Coyote time: seconds left to jump after leaving the ground.
    float jump_wish;  // Jump buffer: seconds for which a press waits for a landing.
    bool rising;      // In a jump, which letting go of the button cuts short.
    bool flapped;     // It has used its second jump.
    vec3s safe_place; // Where it comes back after a fall.

    vec3s heading; // The way that it turns to face. Zero leaves it as it is.
    float stretch; // Above 0 it is tall and thin, and below 0 squashed.
    float stride;  // Radians: how far through its steps it is.
    Ref body, wings[2], feet[2], shadow;
} Player;
#define PLAYER_FIELDS                                                                              \
    FIELD(Player, grace), FIELD(Player, jump_wish), FIELD(Player, rising), FIELD(Player, flapped), \
        FIELD(Player, safe_place), FIELD(Player, heading), FIELD(Player, stretch),                 \
        FIELD(Player, stride), FIELD_REF(Player, body), FIELD_REF(Player, wings),                  \
        FIELD_REF(Player, feet), FIELD_REF(Player, shadow)
