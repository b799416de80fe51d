// A world, and some of its entities in a shuffled order. Each frame takes the next batch of them.
// The order is chosen in advance, so that no frame pays for random numbers.
#pragma once

#include "entity.h"

typedef struct {
    World world;
    Entity entities[MAX_ENTITIES];
    int count;
    int batch_size;
    int taken;
} Shuffle;

static inline void shuffle_add(Shuffle *shuffle, Entity e)
{
    const int slot = random_int(&shuffle->world.layout, 0, shuffle->count);
    shuffle->entities[shuffle->count++] = shuffle->entities[slot];
    shuffle->entities[slot] = e;
}

// The next `batch_size` entities.
static inline Entity *shuffle_next(Shuffle *shuffle)
{
    if (shuffle->taken + shuffle->batch_size > shuffle->count) {
        shuffle->taken = 0;
    }
    shuffle->taken += shuffle->batch_size;
    return &shuffle->entities[shuffle->taken - shuffle->batch_size];
}
