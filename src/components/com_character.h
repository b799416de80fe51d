// A root entity that runs, jumps and falls, in 2D or 3D. It walks up slopes and steps, stands on
// ledges, and rides on what moves or turns. Its Collide gives its shape, and says what stops it.
// docs/characters.md has the rules.
//
//     ADD(hero, Collide, .size = {10, 14}, .blocked_by = LAYER_WALL, .ledges = LAYER_PLANK);
//     ADD(hero, Character, .gravity = 900);
//
//     character->velocity.x = stick.x * 100; // In the hero's control.
//     if (wants_to_jump && ref_get(world, character->ground)) { character->velocity.y = 300; }
#pragma once

#include "com_collide.h"
#include "mover.h"

#define STEEPEST_SLOPE 85.0f // Degrees. A walk up a wall would be endlessly fast.

typedef struct {
    vec3s velocity;  // Units a second, relative to its ground. What it hits takes from it.
    float gravity;   // Downward, in units a second squared.
    float max_fall;  // Its fastest fall, in units a second. 0 is no limit.
    float max_slope; // Degrees. It slides down what is steeper.
    float step;      // The tallest that it walks up or down.
    bool dropping;   // It falls through ledges.
    Action on_crush; // When something that moves presses it against a wall. That is `other`.

    // What the last tick found.
    Ref ground;          // ref_get() gives 0 while it is in the air.
    vec3s ground_normal; // Zero in the air.
    vec3s wall_normal;   // Of a wall that stopped it, or zero.
    float landing;       // How fast it was falling, if it landed.
    bool crushed;

    // For riding on a ground that moves.
    vec3s place;    // Its feet, in the world.
    vec3s foothold; // The same point, in the ground's own axes.
    vec3s bearing;  // The world's X, in the ground's own axes.
    vec3s carried;  // The ground's velocity, which it keeps through a jump.
} Character;
#define CHARACTER_FIELDS                                                                           \
    FIELD(Character, velocity), FIELD_OR(Character, gravity, GRAVITY), FIELD(Character, max_fall), \
        FIELD_OR(Character, max_slope, 50), FIELD(Character, step), FIELD(Character, dropping),    \
        FIELD_ENUM(Character, on_crush, ACTIONS), FIELD_REF(Character, ground),                    \
        FIELD(Character, ground_normal), FIELD(Character, wall_normal), FIELD(Character, landing), \
        FIELD(Character, crushed), FIELD(Character, place), FIELD(Character, foothold),            \
        FIELD(Character, bearing), FIELD(Character, carried)

// A mover for an entity, with its shape where it is now.
Mover character_mover(const Game *game, Entity e);

// Moves by one tick of `velocity`, among colliders that stand still. It changes only its arguments,
// so a bot can look ahead with a copy:
//
//     Character copy = world->character[e];
//     Mover mover = character_mover(game, e);
//     for (int i = 0; i < 30; i++) { character_step(game, &copy, &mover); }
//     const vec3s then = mover.cast.shape.center;
void character_step(const Game *game, Character *character, Mover *mover);
