#include "core.h"

void sce_empty(Game *game)
{
    (void)game;
}

void game_tick(Game *game)
{
    RUN(sys_select);
    RUN(sys_screen_effects);
    RUN(sys_particles);
    RUN(sys_sprite);
    RUN(sys_animation);
    RUN(sys_tween);
    RUN(sys_transform);
    RUN(sys_collide);
    RUN(sys_camera_follow);
    RUN(sys_trails);
    if (!game->state.paused) {
        RUN(sys_slow_motion);
    }
    RUN(sys_cull);
    RUN(sys_camera);
    RUN(sys_transition);
}

void game_draw(const Game *game, Frame *frame)
{
    if (game->state.backdrop) {
        static Canvas canvas;
        canvas_clear(&canvas);
        canvas_fill(&canvas, game->state.backdrop);
        painter_paint(&game->resources->painter, &canvas, frame);
    }
    DRAW(sys_camera_bounds);
    DRAW(sys_sprite_shaders);
    if (!game->state.only_2d) {
        DRAW(sys_draw_billboards);
        DRAW(sys_render);
    }
    DRAW(sys_draw_tilemaps);
    DRAW(sys_draw_texts);
    DRAW(sys_draw_sprites);
    DRAW(sys_draw_trails);
    DRAW(sys_draw_particles);
    DRAW(sys_draw_darkness);
    DRAW(sys_draw_screen_effects);
    DRAW(sys_draw);
    DRAW(sys_draw_transition);
}
