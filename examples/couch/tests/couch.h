// Plays by gamepads and keys while it records, and plays the recording back.
#pragma once

#include "pad.h"

#include "app/app.h"

#define COUCH(test) cmocka_unit_test_teardown(test, leave_couch)

static Replay recording;

static inline void record_tick(void)
{
    replay_record(&recording, game);
}

static inline void sit_down(const char *save_folder)
{
    begin_with_saves(1, SCENE_RING, save_folder);
    keymap_load(game);
    replay_start(&recording, game, SCENE_RING, "test");
    after_pad_tick = record_tick;
    pads_begin();
    pad_ticks(1);
}

static inline int leave_couch(void **unused)
{
    replay_free(&recording);
    SDL_Quit();
    return end_game(unused);
}

// Plays the file as --replay would, with these saves. Closing the App ends SDL, and its gamepads.
static inline void assert_replay_matches(const char *save_folder)
{
    Error error;
    replay_finish(&recording, game);
    assert_true(replay_save(&recording, scratch_path("couch.replay"), &error));
    const Flags flags = {
        .headless = true, .replay = scratch_path("couch.replay"), .save_dir = save_folder};
    static App app;
    assert_true(app_open(&app, flags, "test"));
    Controls *controls = app.game->resources->controls;
    memcpy(controls->player_pads, game->resources->controls->player_pads,
           sizeof controls->player_pads);
    const Keymap before = controls->keymap;
    while (app_step(&app)) {
    }
    assert_memory_equal(&controls->keymap, &before, sizeof before);
    assert_int_equal(game_hash(app.game), game_hash(game));
    assert_int_equal(app_close(&app), 0);
}

static inline Entity puck_of(int player)
{
    return ref_get(world, game->state.pucks[player]);
}

// A bit for each player who holds the action.
static inline int holders_of(InputAction action)
{
    int players = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        players |= input_held(player_input(game, player), action) << player;
    }
    return players;
}

static inline int holders_with_key(SDL_Scancode key, InputAction action)
{
    key_set_down(key, true);
    pad_ticks(1);
    const int players = holders_of(action);
    key_set_down(key, false);
    pad_ticks(1);
    return players;
}
