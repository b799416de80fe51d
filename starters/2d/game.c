// The frame: every system, in the order that it runs.
#include "core.h"

#include "data/json.h"

static void tick_world(Game *game)
{
    // Setup
    RUN(sys_lifespan);

    // Control
    RUN(sys_hero);
    RUN(sys_patrol);

    // Pre-transform
    RUN(sys_particles);
    RUN(sys_tween);
    RUN(sys_sprite);

    // Transform
    RUN(sys_transform);
    RUN(sys_character);

    // Post-transform
    RUN(sys_collide);
    RUN(sys_trigger);
    RUN(sys_health);
    RUN(sys_hero_looks);
    RUN(sys_camera_follow);
}

void game_tick(Game *game)
{
    if (!game->state.paused) {
        game->state.ticks += !game->state.finished;
        tick_world(game);
    }

    // Render: the part that runs in every tick.
    RUN(sys_audio);
    RUN(sys_camera);
    RUN(sys_ui);
    if (game->scene != SCENE_TITLE && !game->state.paused && !game->state.finished) {
        RUN(sys_touch);
    }
    RUN(sys_transition);
}

// Render: the part that runs for every picture.
void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_camera_bounds);
    DRAW(sys_draw_tilemaps);
    DRAW(sys_draw_texts);
    DRAW(sys_draw_sprites);
    DRAW(sys_draw_particles);
    DRAW(sys_draw_transition);
}

void game_report(const Game *game, cJSON *state)
{
    cJSON_AddNumberToObject(state, "fireflies", game->state.fireflies);
    cJSON_AddNumberToObject(state, "faints", game->state.faints);
}
