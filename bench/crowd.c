// Whole ticks of a game with the shelf's systems: walkers that push each other about, on a square
// of tiles of which one in ten is a wall. The square grows with the crowd.
#include "core.h"
#include "workload.h"

#define TILE 2.0f // World units. Walkers and walls are 1 across.

void sce_crowd(Game *game)
{
    World *world = &game->world;
    const int side = (int)sqrtf((float)game->state.entities);
    const float middle = TILE * (float)side / 2;
    const Builder camera = spawn(world);
    ADD(camera, Transform, {middle, 0, middle}, rotation_degrees(-45, 45, 0));
    ADD(camera, Camera, .height = 40);

    for (int i = 0; world->count < game->state.entities; i++) {
        const int row = i / side;
        const Builder thing = spawn_at(world, VEC3(TILE * (float)(i % side), 0, TILE * (float)row));
        ADD(thing, Render, 0);
        ADD(thing, Cull, HAS_RENDER, .radius = TILE);
        const int roll = random_int(&world->layout, 1, 100);
        if (roll <= game->state.percent_walking) {
            const float heading = random_float(&world->layout, 0, 2 * GLM_PIf);
            ADD(thing, Move, level_turn(VEC3(1, 0, 0), heading), .speed = 2);
            ADD(thing, Collide, .layer = LAYER_WALKER, .blocked_by = LAYER_WALL | LAYER_WALKER,
                .dynamic = true);
        } else if (roll > 90) {
            ADD(thing, Collide, .layer = LAYER_WALL);
        }
    }
}

void game_tick(Game *game)
{
    RUN(sys_move);
    RUN(sys_transform);
    RUN(sys_collide);
    RUN(sys_cull);
}

static void *start(const Workload *workload)
{
    Game *game = game_new(1);
    game->state = (State){workload->entities, workload->percent};
    game_begin(game, SCENE_CROWD);
    return game;
}

static void frame(void *game)
{
    game_step(game, (Input){0});
}

static uint64_t finish(void *game)
{
    const uint64_t checksum = game_hash(game);
    game_free(game);
    return checksum;
}

const Variant crowd_variants[] = {{"game", start, frame, finish}, {0}};
