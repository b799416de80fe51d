// Plays a game from a test: with no window, one tick at a time.
#pragma once

#include "test.h"

#include "core.h"

#include "base/assets.h"

#define PLAYED(test) cmocka_unit_test_teardown(test, end_game)

static Game *game;
static World *world;
static Bot bot;

static inline int end_game(void **unused)
{
    (void)unused;
    if (game) {
        game_free(game);
    }
    game = NULL;
    return 0;
}

// With no folder, nothing is loaded or saved.
static inline void begin_with_saves(uint32_t seed, Scene scene, const char *folder)
{
    assets_add_folder(STARTER_ASSETS); // Template only.
    assets_add_folder(SOURCE_ASSETS);
    end_game(NULL);
    game = game_new(seed);
    world = &game->world;
    bot = (Bot){0};
    snprintf(game->resources->save_folder, MAX_PATH_BYTES, "%s", folder);
    game_start(game);
    game_begin(game, scene);
}

static inline void begin(uint32_t seed, Scene scene)
{
    begin_with_saves(seed, scene, "");
}

// Whether the program was asked for its slow, thorough form.
static inline bool wants_all(int argc, char **argv)
{
    return argc > 1 && strcmp(argv[1], "--all") == 0;
}

static inline void idle(float seconds)
{
    for (int i = 0; i < (int)ceilf(seconds * TICKS_PER_SECOND); i++) {
        game_step(game, (Input){.pointer = game->input.pointer});
    }
}

static inline void press_at(InputAction action, vec2s pointer)
{
    Input input = {.pressed = 1U << action, .pointer = pointer};
    input.values[action] = 255;
    game_step(game, input);
}

static inline void press(InputAction action)
{
    press_at(action, game->input.pointer);
}

// For a game that has taken `players`: a press by one of them, numbered from 0.
static inline void press_as(int player, InputAction action)
{
    Input input = {.pressed = 1U << action, .pointer = game->input.pointer};
    input.players[player].pressed = input.pressed;
    input.values[action] = input.players[player].values[action] = 255;
    game_step(game, input);
}

static inline bool has_button(const char *label)
{
    vec2s at;
    idle(TICK);
    return ui_find(game, label, &at);
}

static inline void click_button(const char *label)
{
    vec2s at;
    idle(TICK);
    if (!ui_find(game, label, &at)) {
        FAIL("there is no button \"%s\" to click", label);
    }
    press_at(INPUT_CLICK, at);
    idle(TICK);
}

// The bot plays until it has won or lost, or the time is up.
static inline void autoplay(float seconds)
{
    for (int i = 0; i < (int)(seconds * TICKS_PER_SECOND) && game->outcome == OUTCOME_PLAYING;
         i++) {
        game_step(game, bot_input(game, &bot));
    }
}
