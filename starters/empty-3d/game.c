// The frame: every system, in the order that it runs. ./jam take and ./jam new add lines here.
// core.h lists the other hooks, such as game_dispatch(), which you may define when you need them.
#include "core.h"

// 60 times a second.
void game_tick(Game *game)
{
    // Setup

    // Control
    RUN(sys_steer);

    // Pre-transform
    RUN(sys_particles);

    // Transform
    RUN(sys_transform);

    // Post-transform

    // Render
    RUN(sys_camera);
    RUN(sys_touch);
}

// For every picture. It changes nothing.
void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_render);
    DRAW(sys_draw_particles);
}
