// The frame: every system, in the order that it runs.
#include "core.h"

#include <cJSON.h>

static void tick_world(Game *game)
{
    // Setup
    RUN(sys_lifespan);
    RUN(sys_task);
    RUN(sys_toggle);

    // Control
    if (game->scene == SCENE_ISLANDS && game->state.screen == SCREEN_NONE) {
        RUN(sys_control_camera);
        RUN(sys_control_player);
    }

    // Pre-transform
    RUN(sys_drift);
    RUN(sys_particles);

    // Transform, physics, and transform again for what that moved.
    RUN(sys_transform);
    RUN(sys_character);
    RUN(sys_rigid_body);
    RUN(sys_transform);

    // Post-transform
    RUN(sys_collide);
    RUN(sys_trigger);
    RUN(sys_spawn);
    RUN(sys_look_at);
    RUN(sys_orbit);
    RUN(sys_pose_player);
    RUN(sys_transform);
}

void game_tick(Game *game)
{
    State *state = &game->state;
    if (state->screen == SCREEN_NONE || state->screen == SCREEN_WON) {
        tick_world(game);
    }
    state->seconds += state->screen == SCREEN_NONE ? TICK : 0;

    // Render: the part that runs in every tick.
    RUN(sys_cull);
    RUN(sys_audio);
    RUN(sys_camera);
    RUN(sys_ui);
}

// Render: the part that runs for every picture.
void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_render);
    DRAW(sys_draw_particles);
    if (game->state.screen == SCREEN_NONE) {
        DRAW(sys_draw);
    }
}

void game_report(const Game *game, cJSON *state)
{
    cJSON_AddNumberToObject(state, "stars", game->state.stars);
}
