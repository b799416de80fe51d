// Marks the hero, and keeps what his controls have to remember.
#pragma once

#include "types.h"

typedef struct {
    bool armed;       // False in town.
    bool leading;     // The click is still held, so he follows the pointer.
    Ref quarry;       // An enemy that was clicked. He closes in and shoots until it falls.
    float rolling;    // Seconds left of a dodge.
    float roll_wait;  // Seconds until the next dodge,
    float throw_wait; // the next throw,
    float step_wait;  // and the next footstep.
    float facing_aim; // Seconds for which he faces where he shot, not where he walks.
} ControlPlayer;
#define CONTROL_PLAYER_FIELDS                                                                     \
    FIELD(ControlPlayer, armed), FIELD(ControlPlayer, leading), FIELD_REF(ControlPlayer, quarry), \
        FIELD(ControlPlayer, rolling), FIELD(ControlPlayer, roll_wait),                           \
        FIELD(ControlPlayer, throw_wait), FIELD(ControlPlayer, step_wait),                        \
        FIELD(ControlPlayer, facing_aim)

// The direction on the ground that a stick means, as the camera shows it.
vec3s stick_to_ground(const World *world, vec2s stick);

// Whether a bullet could fly from one entity to the other.
bool in_line_of_fire(const Game *game, Entity from, Entity to);
