// What each material is like, and how they react. rules.c has both tables.
#pragma once

#include "com_flow.h"

typedef struct {
    const char *name;
    Color colors[2]; // Each tile gets a blend of the two.
    bool shimmers;
    Flow flow;      // If this is left out, the tile never moves.
    float lifespan; // Seconds, at most. 0 means for ever.
} MaterialRule;
extern const MaterialRule materials[TILE_MATERIAL_COUNT];

// Where the two of `from` touch, they become the two of `to`.
typedef struct {
    const char *name;
    TileMaterial from[2];
    TileMaterial to[2];
    float chance; // In each tick that they meet.
} Reaction;
extern const Reaction reactions[];
extern const int reaction_count;

// The row of `reactions` for these two, in this order, or -1.
int reaction_between(TileMaterial first, TileMaterial second);

int count_discovered(uint32_t discovered);
