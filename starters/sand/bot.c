// The player for --autoplay. It doesn't know the reactions, so it pours each material over each
// other one, with the mouse, until it has seen them all.
#include "core.h"
#include "rules.h"

enum { POUR_TICKS = 50, CLEAN_TICKS = 26 };

static bool click(const Game *game, Input *input, const char *label)
{
    const bool found = ui_find(game, label, &input->pointer);
    input_hold(input, INPUT_CLICK, found && !input_held(&game->input, INPUT_CLICK));
    return found;
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    if (click(game, input, "Play") || click(game, input, "Fresh board")) {
        return;
    }
    const int round = CLEAN_TICKS + 2 * POUR_TICKS;
    const int pair = bot->ticks / round;
    const int time = bot->ticks++ % round;
    const int under = pair % (TILE_MATERIAL_COUNT - 1);
    const int over = (under + 1 + pair / (TILE_MATERIAL_COUNT - 1)) % (TILE_MATERIAL_COUNT - 1);
    const TileMaterial wanted = 1 + (time < CLEAN_TICKS + POUR_TICKS ? under : over);
    if (time == 1) {
        click(game, input, "Menu");
    } else if (time > 1 && game->state.brush != wanted) {
        click(game, input, materials[wanted].name);
    } else if (time >= CLEAN_TICKS) {
        input->pointer = VEC2(115 + 25 * sinf((float)time / 5), 295);
        input_hold(input, INPUT_CLICK, true);
    }
}
