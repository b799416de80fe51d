// A whole tick of a game that has rigid bodies.
#include "core.h"

void sce_empty(Game *game)
{
    (void)game;
}

void game_tick(Game *game)
{
    RUN(sys_transform);
    RUN(sys_rigid_body);
    RUN(sys_transform);
    RUN(sys_collide);
}
