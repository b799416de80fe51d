// Flips Render on a random share of the entities, and then visits all that have it: about half.
#include "builder.h"
#include "loops.h"
#include "shuffle.h"
#include "workload.h"

#include "base/memory.h"

#include <stdlib.h>

static void flip(Shuffle *shuffle)
{
    const Entity *batch = shuffle_next(shuffle);
    const int flips = shuffle->batch_size;
    for (int i = 0; i < flips; i++) {
        shuffle->world.signature[batch[i]] ^= HAS_RENDER;
    }
}

// clang-format off
#define AS_FRAME(variant, LOOP)                              \
    static void frame_##variant(void *state)                 \
    {                                                        \
        Shuffle *shuffle = state;                            \
        World *world = &shuffle->world;                      \
        flip(shuffle);                                       \
        LOOP (world, e, HAS_PLACE | HAS_RENDER) {            \
            world->render[e].value += world->place[e].value; \
        }                                                    \
    }
// clang-format on
LOOPS(AS_FRAME)

static void *start(const Workload *workload)
{
    Shuffle *shuffle = memory_new(sizeof(Shuffle));
    World *world = &shuffle->world;
    world_seed(world, 1);
    for (int i = 0; i < workload->entities; i++) {
        const Builder thing = spawn(world);
        ADD(thing, Place, random_bits(&world->layout));
        if (random_chance(&world->layout, 0.5f)) {
            ADD(thing, Render, 0);
        }
        shuffle_add(shuffle, thing.entity);
    }
    shuffle->batch_size = shuffle->count * workload->percent / 100;
    return shuffle;
}

static uint64_t finish(void *state)
{
    Shuffle *shuffle = state;
    uint64_t checksum = 0;
    for (Entity e = 1; e <= shuffle->world.last; e++) {
        checksum = hash_number(checksum, shuffle->world.render[e].value);
    }
    free(shuffle);
    return checksum;
}

#define AS_VARIANT(variant, LOOP) {#variant, start, frame_##variant, finish},
const Variant toggle_variants[] = {LOOPS(AS_VARIANT){0}};
