// The frame, and the other hooks that core.h asks for.
#include "core.h"
#include "rules.h"

#include <cJSON.h>

// Every system, in the order that it runs.
void game_tick(Game *game)
{
    if (!game->state.paused) {
        RUN(sys_lifespan);
        RUN(sys_paint);
        RUN(sys_spout);
        RUN(sys_flow);
        RUN(sys_react);
    }
    RUN(sys_audio);
    RUN(sys_ui);
}

// For every picture. It changes nothing.
void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_draw_tiles);
}

void game_start(Game *game)
{
    game->state = (State){.brush = MATERIAL_WATER, .cursor = {240, 100}};
}

static void discover(Game *game, int row)
{
    State *state = &game->state;
    if (game->scene != SCENE_BOARD || state->discovered >> row & 1) {
        return;
    }
    state->discovered |= 1U << row;
    state->newest = row;
    state->news = 3;
    if (count_discovered(state->discovered) == reaction_count) {
        game->outcome = OUTCOME_WON;
    }
    audio_play(game, game->outcome == OUTCOME_WON ? SOUND_WIN : SOUND_DISCOVER);
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    const World *world = &game->world;
    switch (action) {
    case ACTION_NONE:
        break;
    case ACTION_DISCOVER:
        discover(game, reaction_between(world->tile[self].material, world->tile[other].material));
        break;
    }
}

void game_report(const Game *game, cJSON *state)
{
    cJSON_AddNumberToObject(state, "discovered", count_discovered(game->state.discovered));
}
