#include "core.h"

void sce_only(Game *game)
{
    (void)game;
}

void game_tick(Game *game)
{
    RUN(sys_navigate);
    RUN(sys_move);
    RUN(sys_collide);
}

void game_draw(const Game *game, Frame *frame)
{
    (void)game, (void)frame;
}
