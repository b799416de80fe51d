// The program bench-desert, which `bench desert` runs: whole ticks of Dry Gulch, from the moment
// that an enemy first goes for the hero. The bot plays them once untimed, and its input is
// replayed.
#include "../workload.h"
#include "core.h"

#include "base/assets.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Game *game;
    Game before; // The game as the fight starts.
    Input inputs[FRAMES];
    int ticks;
} Fight;

static bool is_fighting(const World *world)
{
    EACH (world, e, HAS_CONTROL_AI) {
        if (world->control_ai[e].alert > 0) {
            return true;
        }
    }
    return false;
}

static Game *walk_to_a_fight(Bot *bot)
{
    Game *game = game_new(1);
    game_start(game);
    game_begin(game, SCENE_DESERT);
    while (!is_fighting(&game->world) && game->ticks < 60 * TICKS_PER_SECOND) {
        game_step(game, bot_input(game, bot));
    }
    return game;
}

static void *start(const Workload *workload)
{
    (void)workload;
    Fight *fight = memory_new(sizeof(Fight));
    Bot bot = {0};
    Game *game = fight->game = walk_to_a_fight(&bot);
    fight->before = *game;
    for (int i = 0; i < FRAMES; i++) {
        fight->inputs[i] = bot_input(game, &bot);
        game_step(game, fight->inputs[i]);
    }
    if (game->scene != SCENE_DESERT || game->state.run.kills == 0) {
        log_error("desert: the bot won no fight there, so the workload needs another seed");
        exit(1);
    }
    *game = fight->before;
    return fight;
}

static void frame(void *state)
{
    Fight *fight = state;
    game_step(fight->game, fight->inputs[fight->ticks++]);
}

static uint64_t finish(void *state)
{
    Fight *fight = state;
    const uint64_t checksum = game_hash(fight->game);
    game_free(fight->game);
    free(fight);
    return checksum;
}

int main(int argc, char **argv)
{
    assets_add_folder(STARTER_ASSETS);
    assets_add_folder(SOURCE_ASSETS);
    Game *game = walk_to_a_fight(&(Bot){0});
    const Variant variants[] = {{"game", start, frame, finish}, {0}};
    const Workload workload = {"desert", variants, .entities = game->world.count};
    game_free(game);
    return workload_run(&workload, strcmp(argv[argc - 1], "--json") == 0) ? 0 : 1;
}
