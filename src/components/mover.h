// Move and slide: the one routine that moves a shape among colliders. sys_collide uses it for what
// is `blocked_by` something, and com_character for what runs and jumps. It changes only the Mover,
// so a bot can use it to look ahead. Bring the colliders up to date first.
#pragma once

#include "colliders.h"

enum { MAX_MOVER_HITS = 8 };

typedef struct {
    Entity entity;
    uint32_t layer;
    vec3s point, normal;
} MoverHit;

typedef struct {
    ColliderCast cast; // Its shape is where the mover is so far. It says what blocks it, too.

    // For mover_walk().
    float least_up; // The cosine of the steepest slope that it can stand on.
    float step;     // The tallest that it can walk up.
    bool standing;  // It can walk up what has a `step` of its own, too.
    bool grounded;  // It stood on something before this move, so it may step up.
    float snap;     // How far it drops to stay on the ground.

    // The results.
    Entity ground;
    vec3s ground_normal;
    MoverHit hits[MAX_MOVER_HITS];
    int hits_count;
} Mover;

// A mover with an entity's Collide, where it is now.
Mover mover_for(const Game *game, Entity e, ColliderKinds kinds);

// The shortest move that takes one shape out of another, or zero.
vec3s mover_way_out(const Convex *shape, const Convex *other);

// Pushes it out of the fixed colliders that it is inside. Returns false if it can't, or is only
// pinched between two.
bool mover_get_out(const Game *game, Mover *mover);

// Goes as far as it can, and then along what it hit.
void mover_slide(const Game *game, Mover *mover, vec3s motion);

// The same for one with feet. It keeps its speed up slopes and steps, stands still on a slope, and
// slides down only what is too steep.
void mover_walk(const Game *game, Mover *mover, vec3s motion);

// The point below its middle, level with its lowest.
vec3s mover_feet(const Mover *mover);
