#include "core.h"

void sce_empty(Game *game)
{
    (void)game;
}

void game_start(Game *game)
{
    (void)game;
}

void game_tick(Game *game)
{
    RUN(sys_lifespan);
    RUN(sys_navigate);
    RUN(sys_sprite);
    RUN(sys_animation);
    RUN(sys_drift);
    RUN(sys_move);
    RUN(sys_transform);
    RUN(sys_rigid_body);
    RUN(sys_transform);
    RUN(sys_stand);
    RUN(sys_collide);
    RUN(sys_trigger);
    RUN(sys_health);
    RUN(sys_look_at);
    RUN(sys_transform);
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_draw_level);
    DRAW(sys_draw_billboards);
    DRAW(sys_render);
    DRAW(sys_draw_sprites);
    DRAW(sys_draw_particles);
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    game->state.dispatched[action]++;
    game->state.self = self;
    game->state.other = other;
    if (action == ACTION_DESTROY) {
        entity_destroy(&game->world, self);
    }
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)game, (void)bot, (void)input;
}
