// A run of the test's game with the recorder and the history, as in a window.
#pragma once

#include "play.h"

#include "history.h"
#include "snapshot.h"

#include <stdlib.h>

static App app;
static DevHistory history;

static inline void open_run(Scene first)
{
    assets_add_folder(STARTER_ASSETS);
    assets_add_folder(SOURCE_ASSETS);
    game = game_new(4);
    app = (App){.flags = {.autoplay = true, .scene = first}, .build = "test", .game = game};
    game_start(game);
    Error error;
    assert_true(recorder_open(&app, &error));
    game_begin(game, first);
}

static inline void close_run(void)
{
    history_free(&history);
    recorder_close(&app);
}

static inline void step(Input input)
{
    history_record(&history, &app);
    recorder_before_tick(&app, input);
    game_step(game, input);
    recorder_after_tick(&app);
}

static inline void let_bot_play(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        step(bot_input(game, &app.bot));
    }
}

// With caches of its own.
static inline Game *game_from(const cJSON *snapshot)
{
    Error error;
    Game *other = game_new(0);
    const JsonNode *root = JSON_ROOT(snapshot, "snapshot", &error);
    snapshot_read(root, other);
    assert_true(json_ok(root));
    game_drop_caches(other);
    return other;
}

// Saves the run, and plays the file in a new game, which must agree with its trace.
static inline uint64_t hash_of_replay(bool has_snapshot)
{
    Error error;
    Replay replay;
    assert_true(recorder_save(&app, false, scratch_path("run.replay"), &error));
    assert_true(replay_load(&replay, scratch_path("run.replay"), &error));
    assert_int_equal(replay.snapshot != NULL, has_snapshot);
    RunTrace trace;
    run_trace_read(JSON_ROOT(replay.trace, "trace", &error), &trace);
    Game *other = has_snapshot ? game_from(replay.snapshot) : game_new(replay.seed);
    if (!has_snapshot) {
        other->state = replay.state;
        game_begin(other, replay.scene);
    }
    assert_int_equal(trace.rows_count, (replay.ticks - trace.from) / TICKS_PER_SECOND);
    while (other->ticks < replay.ticks) {
        game_step(other, replay_input(&replay, other));
        assert_false(run_trace_differs(&trace, other, &error));
        assert_true(replay_verify(&replay, other));
    }
    const uint64_t hash = game_hash(other);
    game_free(other);
    replay_free(&replay);
    free(trace.rows);
    return hash;
}
