#include "core.h"

void sce_empty(Game *game)
{
    (void)game;
}

void blu_crate(Builder crate)
{
    ADD(crate, Collide, .layer = LAYER_CRATE);
    ADD(crate, RigidBody, 0);
}

void game_tick(Game *game)
{
    RUN(sys_task);
    RUN(sys_toggle);
    RUN(sys_drift);
    RUN(sys_transform);
    RUN(sys_character);
    RUN(sys_joint);
    RUN(sys_rigid_body);
    RUN(sys_transform);
    RUN(sys_collide);
    RUN(sys_trigger);
    RUN(sys_spawn);
    RUN(sys_look_at);
    RUN(sys_orbit);
    RUN(sys_transform);
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    game->state.dispatched[action]++;
    game->state.self = self;
    game->state.other = other;
    if (action == ACTION_RING_LATER) {
        ADD(builder_for(&game->world, self), Task, ACTION_RING, .seconds = 1);
    } else if (action == ACTION_DESTROY) {
        entity_destroy(&game->world, self);
    }
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)game, (void)bot, (void)input;
}
