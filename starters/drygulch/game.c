// The frame: every system, in the order that it runs.
#include "progress.h"

static void tick_world(Game *game)
{
    // Setup
    RUN(sys_lifespan);
    RUN(sys_select);

    // Control
    RUN(sys_control_player);
    RUN(sys_control_ai);
    RUN(sys_control_projectile);

    // Pre-transform
    RUN(sys_navigate);
    RUN(sys_aim);
    RUN(sys_particles);
    RUN(sys_shake);
    RUN(sys_animate);
    RUN(sys_move);

    // Transform
    RUN(sys_transform);

    // Post-transform
    RUN(sys_collide);
    RUN(sys_trigger);
    RUN(sys_shoot);
    RUN(sys_health);
    RUN(sys_mimic);
    RUN(sys_objective);
    RUN(sys_transform); // Again, for what those spawned or moved.
}

void game_tick(Game *game)
{
    if (game->state.screen == SCREEN_NONE) {
        tick_world(game);
        progress_tick(game);
    }

    // Render: the part that runs in every tick.
    RUN(sys_cull);
    RUN(sys_audio);
    RUN(sys_camera);
    RUN(sys_ui);
    RUN(sys_transition);
}

// Render: the part that runs for every picture.
void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_render);
    DRAW(sys_draw_particles);
    DRAW(sys_draw);
    DRAW(sys_draw_transition);
}
