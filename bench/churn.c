// Destroys a random share of the world's five-node trees, and spawns as many again.
#include "builder.h"
#include "shuffle.h"
#include "workload.h"

#include "base/memory.h"

#include <stdlib.h>

// Each node holds its own number among all that were ever spawned.
static Entity spawn_tree(World *world)
{
    const Builder root = spawn(world);
    ADD(root, Place, world->spawned);
    for (int i = 1; i < CHURN_NODES; i++) {
        CHILD (root, part) {
            ADD(part, Render, world->spawned);
        }
    }
    return built(root);
}

static void frame(void *state)
{
    Shuffle *shuffle = state;
    Entity *roots = shuffle_next(shuffle);
    for (int i = 0; i < shuffle->batch_size; i++) {
        entity_destroy(&shuffle->world, roots[i]);
    }
    for (int i = 0; i < shuffle->batch_size; i++) {
        roots[i] = spawn_tree(&shuffle->world);
    }
}

static void *start(const Workload *workload)
{
    Shuffle *shuffle = memory_new(sizeof(Shuffle));
    world_seed(&shuffle->world, 1);
    while (shuffle->world.count < workload->entities) {
        shuffle_add(shuffle, spawn_tree(&shuffle->world));
    }
    shuffle->batch_size = shuffle->count * workload->percent / 100;
    return shuffle;
}

static uint64_t finish(void *state)
{
    Shuffle *shuffle = state;
    const World *world = &shuffle->world;
    uint64_t checksum = (uint64_t)world->count;
    for (int i = 0; i < shuffle->count; i++) {
        EACH_IN_TREE (world, e, shuffle->entities[i]) {
            checksum = hash_number(checksum, world->place[e].value + world->render[e].value);
        }
    }
    free(shuffle);
    return checksum;
}

const Variant churn_variants[] = {{"plain", start, frame, finish}, {0}};
