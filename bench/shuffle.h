// A world, and some of its entities in a shuffled order, to be dealt a hand in each frame. The
// order is drawn in advance, so that no frame pays for random numbers.
#pragma once

#include "entity.h"

typedef struct {
    World world;
    Entity cards[MAX_ENTITIES];
    int count;
    int hand_size;
    int dealt;
} Deck;

static inline void deck_add(Deck *deck, Entity e)
{
    const int slot = random_int(&deck->world.layout, 0, deck->count);
    deck->cards[deck->count++] = deck->cards[slot];
    deck->cards[slot] = e;
}

// The next `hand_size` entities.
static inline Entity *deck_deal(Deck *deck)
{
    if (deck->dealt + deck->hand_size > deck->count) {
        deck->dealt = 0;
    }
    deck->dealt += deck->hand_size;
    return &deck->cards[deck->dealt - deck->hand_size];
}
