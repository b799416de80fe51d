#include "core.h"

void sce_only(Game *game)
{
    (void)game;
}

void game_tick(Game *game)
{
    game->state.jumps += input_pressed(&game->input, INPUT_JUMP);
}

void game_draw(const Game *game, Frame *frame)
{
    (void)game, (void)frame;
}
