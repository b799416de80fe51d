#include "recorder.h"

#include "base/memory.h"
#include "crash.h"
#include "snapshot.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

// Tracing takes about as long as a few ticks, so only --record does it in every one.
enum { RUN_TRACE_STEP = TICKS_PER_SECOND };

static void start_run(App *app, Scene scene)
{
    RunRecorder *recorder = app->recorder;
    replay_start(&recorder->run, app->game, scene, app->build);
    SDL_strlcpy(recorder->run.commit, SHIPPED_COMMIT, sizeof recorder->run.commit);
    recorder->run_trace = (RunTrace){app->game->ticks, RUN_TRACE_STEP};
}

static void free_run(RunRecorder *recorder)
{
    replay_free(&recorder->run);
    free(recorder->run_trace.rows);
    free(recorder->start.bytes);
    free(recorder->middle.bytes);
    recorder->start = recorder->middle = (GameCopy){0};
}

void recorder_restart(App *app)
{
    free_run(app->recorder);
    start_run(app, app->game->scene);
    app->recorder->start = game_copy_take(app->game);
}

bool recorder_open(App *app, Error *error)
{
    const Replay *playing = &app->playing;
    RunRecorder *recorder = app->recorder = memory_new(sizeof *recorder);
    recorder->recording_trace = (RunTrace){app->game->ticks, 1};
    start_run(app, app->flags.scene);
    if (playing->snapshot && !app->flags.headless) {
        recorder_restart(app);
    }
    if (SHIPPED_COMMIT[0] &&
        flags_have_player(&app->flags)) { // In development, the tools handle a crash.
        crash_call(player_replay_on_crash, app);
    }
    if (playing->commit[0] && !app->is_same_build) {
        log_warning(
            "%s: your code or assets differ from what was shipped, so it may play "
            "otherwise. The commit that was shipped is %.*s%s",
            app->flags.replay, (int)strspn(playing->commit, "0123456789abcdefghijklmnopqrstuvwxyz"),
            playing->commit, strchr(playing->commit, '+') ? ", with uncommitted changes" : "");
    }
    const JsonNode *trace = JSON_ROOT(playing->trace, "trace", error);
    if (playing->trace) {
        run_trace_read(trace, &recorder->playing_trace);
    }
    return json_ok(trace) || fail(error, "%s: %s", app->flags.replay, error->text);
}

// Makes `middle` the start.
static void drop_older_half(RunRecorder *recorder)
{
    Replay *run = &recorder->run;
    free(recorder->start.bytes);
    recorder->start = recorder->middle;
    const uint32_t tick = run->first_tick = recorder->start.tick;
    run_trace_drop_until(&recorder->run_trace, tick);
    replay_seek(run, tick + 1);
    const int first = run->next_change - 1; // The change that is in force at that tick.
    if (first >= 0) {
        run->changes_count -= first;
        memmove(run->changes, run->changes + first,
                (size_t)run->changes_count * sizeof *run->changes);
        if (run->changes[0].tick < tick) {
            run->changes[0] = (InputChange){tick, input_carried_over(run->changes[0].input)};
        }
    }
}

static void keep_within_bounds(RunRecorder *recorder, const Game *game)
{
    GameCopy *middle = &recorder->middle;
    if (middle->bytes && middle->tick > game->ticks) { // It has been rewound.
        free(middle->bytes);
        *middle = (GameCopy){0};
    }
    if (game->ticks - (middle->bytes ? middle->tick : recorder->run.first_tick) >= RECORDER_TICKS) {
        if (middle->bytes) {
            drop_older_half(recorder);
        }
        *middle = game_copy_take(game);
    }
}

void recorder_before_tick(App *app, Input input)
{
    Game *game = app->game;
    if (app->flags.headless) {
        return;
    }
    if (game->resources->unrepeatable) {
        if (app->flags.record) { // It ends here: play after a load or an edit can't be replayed.
            replay_finish(&app->recording, game);
        }
        game->resources->unrepeatable = false;
        recorder_restart(app);
    }
    keep_within_bounds(app->recorder, game);
    replay_add_input(&app->recorder->run, game->ticks, input);
    app->recorder->run.ticks = game->ticks + 1;
}

// A checkpoint of --record stands for the ticks since the last, so the message names it too.
static void report_parting(App *app, const char *sections)
{
    const Replay *replay = &app->playing;
    const uint32_t tick = app->game->ticks;
    const uint32_t step = app->recorder->playing_trace.step;
    int next = 0;
    while (next < replay->checkpoints_count - 1 && replay->checkpoints[next].tick < tick) {
        next++;
    }
    Error text;
    if (step == 1) {
        fail(&text, "at tick %u, in %s, so the checkpoint at tick %u differs", tick, sections,
             replay->checkpoints[next].tick);
    } else {
        fail(&text, "between ticks %u and %u, in %s", tick - step, tick, sections);
    }
    app->diverged = true;
    (app->is_same_build ? log_error
                        : log_warning)("%s: the runs part %s%s", app->flags.replay, text.text,
                                       app->is_same_build ? "" : "; another build recorded it");
}

void recorder_after_tick(App *app)
{
    RunRecorder *recorder = app->recorder;
    const Game *game = app->game;
    if (!app->flags.headless) {
        run_trace_add(&recorder->run_trace, game);
    }
    if (app->flags.record && !app->recording.cut) {
        run_trace_add(&recorder->recording_trace, game);
    }
    Error sections;
    if (!app->diverged && !game->quit &&
        run_trace_differs(&recorder->playing_trace, game, &sections)) {
        report_parting(app, sections.text);
    }
    if (game->resources->wants_replay && flags_have_player(&app->flags)) {
        player_replay_save(app);
    }
}

void recorder_add_trace(App *app)
{
    cJSON_Delete(app->recording.trace);
    app->recording.trace = run_trace_write(&app->recorder->recording_trace, app->recording.ticks);
}

bool recorder_save(App *app, bool has_crashed, const char *path, Error *error)
{
    const RunRecorder *recorder = app->recorder;
    if (!has_crashed && app->game->resources->unrepeatable) {
        recorder_restart(app);
    }
    Replay replay = recorder->run;
    replay.ticks = has_crashed ? replay.ticks : app->game->ticks;
    replay.checkpoints = &(Checkpoint){replay.ticks, has_crashed ? 0 : game_hash(app->game)};
    replay.checkpoints_count = 1;
    replay.trace = run_trace_write(&recorder->run_trace, replay.ticks);
    if (recorder->start.bytes) {
        Game *start = memory_new(sizeof *start);
        game_copy_restore(&recorder->start, start);
        replay.snapshot = snapshot_write(cJSON_CreateObject(), start);
        free(start);
    }
    const bool ok = replay_save(&replay, path, error);
    cJSON_Delete(replay.trace);
    cJSON_Delete(replay.snapshot);
    return ok;
}

Name recorder_date(void)
{
    Name date;
    const time_t now = time(NULL);
    strftime(date.text, sizeof date.text, "%Y%m%d-%H%M%S", gmtime(&now));
    return date;
}

void recorder_close(App *app)
{
    if (app->recorder) {
        crash_call(NULL, NULL);
        free_run(app->recorder);
        free(app->recorder->recording_trace.rows);
        free(app->recorder->playing_trace.rows);
        free(app->recorder);
    }
}
