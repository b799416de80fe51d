#include "core.h"

void sce_empty(Game *game)
{
    (void)game;
}

void blu_walker(Builder walker)
{
    ADD(walker, Collide, .size = {2, 2}, .blocked_by = LAYER_WALL, .dynamic = true);
    ADD(walker, Move, .speed = 90);
}

void blu_bullet(Builder shot)
{
    ADD(shot, Projectile, 0);
    ADD(shot, Move, .speed = 240);
    ADD(shot, Collide, .size = {2, 2}, .hits = LAYER_SPIKES, .swept = true);
}

void game_start(Game *game)
{
    (void)game;
}

void game_tick(Game *game)
{
    RUN(sys_control_projectile);
    RUN(sys_navigate);
    RUN(sys_particles);
    RUN(sys_move);
    RUN(sys_tween);
    RUN(sys_sprite);
    RUN(sys_transform);
    RUN(sys_collide);
    RUN(sys_shoot);
    RUN(sys_touch);
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_draw_tilemaps);
    DRAW(sys_draw_texts);
    DRAW(sys_draw_sprites);
    DRAW(sys_draw_particles);
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    (void)action, (void)self, (void)other;
    game->state.dispatched++;
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)game, (void)bot, (void)input;
}
