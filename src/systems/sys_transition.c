// Moves the curtain of a transition, and changes the scene when it covers all. It must run while
// the game is paused too.
#include "core.h"

#define ROUNDING 1e-4f // What the steps may fall short by, so that none takes a tick too many.

static void change_scene(Game *game)
{
    Transition *transition = &game->curtain.transition;
    transition->center = (vec2s)CANVAS_MIDDLE;
    if (game->scene_ending) {
        return;
    }
    if (transition->repeats) {
        scene_repeat(game);
    } else {
        scene_change(game, transition->scene);
    }
}

void sys_transition(Game *game)
{
    Curtain *curtain = &game->curtain;
    const float step = TICK / fmaxf(curtain->transition.seconds, TICK);
    curtain->last_cover = curtain->cover;
    if (!game->world.departure.under_way) {
        curtain->cover = curtain->cover > step + ROUNDING ? curtain->cover - step : 0;
    } else if (curtain->cover + step < 1 - ROUNDING) {
        curtain->cover += step;
    } else {
        curtain->cover = curtain->last_cover = 1; // So that no picture shows the change.
        change_scene(game);
    }
}
