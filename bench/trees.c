// The `transform` workloads: moves a random share of the roots of ten-node trees, four deep, and
// brings the world matrices up to date.
#include "builder.h"
#include "deck.h"
#include "workload.h"

#include "base/memory.h"

#include <stdlib.h>

static void move_roots(Deck *deck)
{
    World *world = &deck->world;
    const Entity *roots = deck_deal(deck);
    world->ticks++;
    for (int i = 0; i < deck->hand_size; i++) {
        world->transform[roots[i]].position.x += TICK;
        transform_touch(world, roots[i]);
    }
}

static void frame_plain(void *state)
{
    Deck *deck = state;
    move_roots(deck);
    for (Entity e = 1; e <= deck->world.last; e++) {
        if (has(&deck->world, e, HAS_TRANSFORM | HAS_DIRTY)) {
            transform_update_tree(&deck->world, e);
        }
    }
}

static void frame_each(void *state)
{
    Deck *deck = state;
    move_roots(deck);
    transform_update_dirty(&deck->world); // The other variants don't look for direct writes either.
}

static void *start(const Workload *workload)
{
    static const int parents[] = {0, 0, 1, 2, 2, 1, 0, 6, 7, 0}; // The first is the root.
    Deck *deck = memory_new(sizeof(Deck));
    World *world = &deck->world;
    world_seed(world, 1);
    while (world->count < workload->entities) {
        Builder nodes[COUNT(parents)];
        for (int i = 0; i < COUNT(parents); i++) {
            const vec3s position = random_vec3(&world->layout, 10);
            const vec3s angles = random_vec3(&world->layout, 180);
            nodes[i] = i ? spawn_child(nodes[parents[i]]) : spawn(world);
            ADD(nodes[i], Transform, position, rotation_degrees(angles.x, angles.y, angles.z));
        }
        deck_add(deck, nodes[0].entity);
    }
    deck->hand_size = deck->count * workload->percent / 100;
    transform_update(world);
    return deck;
}

// Halfway between two ticks, so that the matrix from before the move counts too.
static uint64_t finish(void *state)
{
    Deck *deck = state;
    uint64_t checksum = 0;
    for (Entity e = 1; e <= deck->world.last; e++) {
        const mat4s matrix = transform_blended(&deck->world, e, 0.5f);
        for (int i = 0; i < 16; i++) {
            checksum = hash_number(checksum, (uint64_t)llroundf(matrix.raw[i / 4][i % 4] * 1e4f));
        }
    }
    free(deck);
    return checksum;
}

const Variant trees_variants[] = {
    {"plain", start, frame_plain, finish}, {"each", start, frame_each, finish}, {0}};
