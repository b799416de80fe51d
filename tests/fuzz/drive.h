// Starts, plays and draws whichever game it is compiled against, on the OpenGL of null_gl.h.
#pragma once

#include "core.h"

#include "base/assets.h"

#include <stdio.h>

// It has no scene yet. With "" for the folder, it loads and saves nothing.
static inline Game *drive_new(uint32_t seed, const char *save_folder)
{
    assets_add_folder(STARTER_ASSETS);
    Game *game = game_new(seed);
    snprintf(game->resources->save_folder, MAX_PATH_BYTES, "%s", save_folder);
    game_start(game);
    return game;
}

static inline void drive_draw(const Game *game)
{
#ifdef RENDER_FIELDS // Opening would make a noise texture, which takes longer than all the rest.
    game->resources->meshes.renderer.opened = true;
    game->resources->meshes.renderer.opened_quality = QUALITY_LOW;
#endif
    Frame frame = frame_begin(0, CANVAS_WIDTH, CANVAS_HEIGHT);
    frame.quality = QUALITY_LOW;
    frame.blend = 0.5f;
    game_paint(game, &frame);
}

static inline void drive_bot(Game *game, int ticks)
{
    Bot bot = {0};
    for (int i = 0; i < ticks; i++) {
        game_step(game, bot_input(game, &bot));
    }
}

// One tick with the action down, and one with it up.
static inline void drive_press(Game *game, InputAction action)
{
    Input input = {.pressed = 1U << action};
    input.values[action] = 255;
    game_step(game, input);
    game_step(game, (Input){0});
}
