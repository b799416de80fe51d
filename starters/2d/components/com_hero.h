// The player's fox. Its first child has its Sprite, so that squashing doesn't move its feet.
#pragma once

#include "com_character.h"
#include "platform/input.h"

// How it feels. Speeds are in pixels a second, and a tile is 16 pixels.
#define RUN_SPEED 105.0f
#define GROUND_GRIP 1100.0f // Acceleration, in pixels a second squared.
#define AIR_GRIP 750.0f
#define JUMP_SPEED 308.0f // A full jump clears three tiles,
#define HOP_SPEED 103.0f  // and letting go of the button slows the rise to this.
#define FALL_SPEED 320.0f // The fastest fall.
enum {
    COYOTE_TICKS = 6, // A jump still works this long after running off an edge.
    BUFFER_TICKS = 7, // A press this long before landing still counts.
    HERO_HEARTS = 3,
};

typedef struct {
    int coyote; // Ticks left of COYOTE_TICKS and BUFFER_TICKS.
    int buffer;
    bool rising; // In a jump, not a bounce, so letting go of the button cuts it short.
    bool jumped; // In this tick.
    vec3s home;  // Where it wakes after fainting.
} Hero;
#define HERO_FIELDS                                                                     \
    FIELD(Hero, coyote), FIELD(Hero, buffer), FIELD(Hero, rising), FIELD(Hero, jumped), \
        FIELD(Hero, home)

// Turns one tick's input into velocity. It changes nothing else, so the bot can look ahead.
void hero_steer(Hero *hero, Character *body, const Input *input);
