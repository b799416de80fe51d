// The `transform` workloads: moves a random share of the roots of ten-node trees, four deep, and
// brings the world matrices up to date.
#include "builder.h"
#include "shuffle.h"
#include "workload.h"

#include "base/memory.h"

#include <stdlib.h>

static void move_roots(Shuffle *shuffle)
{
    World *world = &shuffle->world;
    const Entity *roots = shuffle_next(shuffle);
    world->ticks++;
    for (int i = 0; i < shuffle->batch_size; i++) {
        world->transform[roots[i]].position.x += TICK;
        transform_touch(world, roots[i]);
    }
}

static void frame_plain(void *state)
{
    Shuffle *shuffle = state;
    move_roots(shuffle);
    for (Entity e = 1; e <= shuffle->world.last; e++) {
        if (has(&shuffle->world, e, HAS_TRANSFORM | HAS_DIRTY)) {
            transform_update_tree(&shuffle->world, e);
        }
    }
}

static void frame_each(void *state)
{
    Shuffle *shuffle = state;
    move_roots(shuffle);
    transform_update_dirty(&shuffle->world); // No variant looks for direct writes.
}

static void *start(const Workload *workload)
{
    static const int parents[] = {0, 0, 1, 2, 2, 1, 0, 6, 7, 0}; // The first is the root.
    Shuffle *shuffle = memory_new(sizeof(Shuffle));
    World *world = &shuffle->world;
    world_seed(world, 1);
    while (world->count < workload->entities) {
        Builder nodes[COUNT(parents)];
        for (int i = 0; i < COUNT(parents); i++) {
            const vec3s position = random_vec3(&world->layout, 10);
            const vec3s angles = random_vec3(&world->layout, 180);
            nodes[i] = i ? spawn_child(nodes[parents[i]]) : spawn(world);
            ADD(nodes[i], Transform, position, rotation_degrees(angles.x, angles.y, angles.z));
        }
        shuffle_add(shuffle, nodes[0].entity);
    }
    shuffle->batch_size = shuffle->count * workload->percent / 100;
    transform_update(world);
    return shuffle;
}

// Halfway between two ticks, so that the matrix from before the move counts too.
static uint64_t finish(void *state)
{
    Shuffle *shuffle = state;
    uint64_t checksum = 0;
    for (Entity e = 1; e <= shuffle->world.last; e++) {
        const mat4s matrix = transform_blended(&shuffle->world, e, 0.5f);
        for (int i = 0; i < 16; i++) {
            checksum = hash_number(checksum, (uint64_t)llroundf(matrix.raw[i / 4][i % 4] * 1e4f));
        }
    }
    free(shuffle);
    return checksum;
}

const Variant trees_variants[] = {
    {"plain", start, frame_plain, finish}, {"each", start, frame_each, finish}, {0}};
