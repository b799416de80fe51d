// Platformer physics for a root entity with a Collide: it falls, walls stop it, and ledges stop it
// only from above. Any collider that isn't dynamic can be a wall or a ledge.
#pragma once

#include "math/box.h"
#include "types.h"

#define FALL_SPEED 320.0f // The fastest fall, in pixels a second.

typedef struct {
    vec2s velocity; // Pixels a second.
    bool dropping;  // It passes down through ledges.
    bool grounded;
    bool blocked; // A wall stopped it sideways in the last step.
    float impact; // How fast it was falling, if it landed in the last step.
} Body;
#define BODY_FIELDS                                                                            \
    FIELD(Body, velocity), FIELD(Body, dropping), FIELD(Body, grounded), FIELD(Body, blocked), \
        FIELD(Body, impact)

// Moves `box` by one tick. It changes nothing else, so the bot can use it to look ahead.
void body_step(const Game *game, Body *body, Box *box);
