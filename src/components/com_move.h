// Moves an entity in its parent's space. Controllers steer it by writing `direction`. After a spawn
// or a teleport it waits for one tick.
#pragma once

#include "types.h"

// A push fades at this rate a second, so a push of distance * PUSH_DRAG goes about that distance.
#define PUSH_DRAG 6.0f

typedef struct {
    vec3s direction; // A length of 1 is full speed. It stays until it is changed.
    float speed;     // Units a second.
    vec3s push;      // A velocity that fades: a knockback, a recoil or a throw.
} Move;
#define MOVE_FIELDS FIELD(Move, direction), FIELD_OR(Move, speed, 25), FIELD(Move, push)
