// Used if the game has no game_bot(). It presses inputs and moves the pointer at random.
#include "core.h"

enum { HOLD_TICKS = 20, GIVE_UP_TICKS = 5 * 60 * TICKS_PER_SECOND };

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)bot;
    Random random = {hash_number(game->seed, game->ticks / HOLD_TICKS)};
    for (int action = 0; action < INPUT_COUNT; action++) {
        input->values[action] = random_chance(&random, 0.3f) ? 255 : 0;
    }
    input->pointer.x = random_float(&random, 0, CANVAS_WIDTH);
    input->pointer.y = random_float(&random, 0, CANVAS_HEIGHT);
    for (int i = 0; i < MAX_INPUT_PLAYERS * INPUT_COUNT && game->resources->has_players; i++) {
        input->players[i / INPUT_COUNT].values[i % INPUT_COUNT] =
            random_chance(&random, 0.3f) ? 255 : 0;
    }
    game->resources->bot_gave_up = game->ticks + 1 >= GIVE_UP_TICKS;
}
