#include "history.h"

#include "base/memory.h"
#include "snapshot.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

enum { KEYFRAME_TICKS = TICKS_PER_SECOND / 2, LEAST_REACH = 10 * TICKS_PER_SECOND };

// The Game is these arrays, and then all from `updates` to `resources`.
#define ARRAY(name) {offsetof(Game, world.name), SIZE_OF(Game, world.name[0])},
#define COMPONENT_ARRAY(Type, name, NAME) ARRAY(name)
static const struct {
    size_t offset, step;
} arrays[] = {
    // clang-format off
    ARRAY(blueprint)
    ARRAY(signature) ARRAY(generation) ARRAY(node) COMPONENTS(COMPONENT_ARRAY)
    ARRAY(placed) ARRAY(matrix) ARRAY(last_matrix) ARRAY(moved_tick) ARRAY(snap_tick)
    // clang-format on
};
#define REST_OFFSET offsetof(Game, world.updates)
#define REST_SIZE (offsetof(Game, resources) - REST_OFFSET)

static HistoryFrame capture(const App *app)
{
    const Game *game = app->game;
    HistoryFrame frame = {game->ticks, game->world.last + 1, app->bot, .size = REST_SIZE};
    for (int i = 0; i < COUNT(arrays); i++) {
        frame.size += frame.slots * arrays[i].step;
    }
    char *at = frame.bytes = memory_new(frame.size);
    for (int i = 0; i < COUNT(arrays); i++) {
        memcpy(at, (const char *)game + arrays[i].offset, frame.slots * arrays[i].step);
        at += frame.slots * arrays[i].step;
    }
    memcpy(at, (const char *)game + REST_OFFSET, REST_SIZE);
    return frame;
}

static void restore(const HistoryFrame *frame, Game *game)
{
    world_clear(&game->world);
    const char *at = frame->bytes;
    for (int i = 0; i < COUNT(arrays); i++) {
        memcpy((char *)game + arrays[i].offset, at, frame->slots * arrays[i].step);
        at += frame->slots * arrays[i].step;
    }
    memcpy((char *)game + REST_OFFSET, at, REST_SIZE);
}

static void drop_frames_after(DevHistory *history, int64_t tick)
{
    while (history->count && history->frames[history->count - 1].tick > tick) {
        free(history->frames[--history->count].bytes);
    }
}

static bool is_full(const DevHistory *history, size_t more)
{
    for (int i = 0; i < history->count; i++) {
        more += history->frames[i].size;
    }
    return history->count == MAX_HISTORY_FRAMES || (history->count > 1 && more > MAX_HISTORY_BYTES);
}

static bool is_frame_due(const DevHistory *history, uint32_t tick)
{
    if (!history->count) {
        return true;
    }
    const HistoryFrame *last = &history->frames[history->count - 1];
    const size_t gaps = MAX(MAX_HISTORY_BYTES / last->size, 2) - 1;
    return tick - last->tick >= MAX(KEYFRAME_TICKS, LEAST_REACH / gaps + 1);
}

static void add_frame(DevHistory *history, const App *app)
{
    const HistoryFrame frame = capture(app);
    while (is_full(history, frame.size)) {
        free(history->frames[0].bytes); // NOLINT(clang-analyzer-unix.Malloc): memmove replaces it.
        memmove(history->frames, history->frames + 1, --history->count * sizeof frame);
    }
    history->frames[history->count++] = frame;
}

void history_open(DevHistory *history, const App *app)
{
    history->newest = app->game->ticks;
    if (app->playing.snapshot) {
        replay_start(&history->replay, app->game, app->game->scene, app->build);
        history->start = capture(app);
    } else {
        history->replay = app->recording; // So far it holds only its header.
    }
}

void history_free(DevHistory *history)
{
    drop_frames_after(history, -1);
    free(history->start.bytes);
    replay_free(&history->replay);
    *history = (DevHistory){0};
}

// Makes the game's tick the newest one. After an edit or a load, the history starts again.
static void catch_up(DevHistory *history, App *app)
{
    Game *game = app->game;
    if (game->resources->unrepeatable) {
        if (app->flags.record) {
            // Finish the recording here: play after a world load or an edit can't be replayed.
            replay_finish(&app->recording, game);
        }
        game->resources->unrepeatable = false;
        history_free(history);
        replay_start(&history->replay, game, game->scene, app->build);
        history->start = capture(app);
    }
    drop_frames_after(history, game->ticks);
    history->newest = game->ticks;
}

void history_record(DevHistory *history, App *app, Input input)
{
    catch_up(history, app);
    if (is_frame_due(history, history->newest)) {
        add_frame(history, app);
    }
    replay_add_input(&history->replay, history->newest++, input);
}

// The tick after the first keyframe, since the game's UI is drawn only by running a tick.
uint32_t history_oldest(const DevHistory *history, const Game *game)
{
    return history->count && !game->resources->unrepeatable
               ? MIN(history->frames[0].tick + 1, history->newest)
               : game->ticks;
}

MutedResources resources_mute(Resources *resources)
{
    const MutedResources muted = {resources->mixer, resources->options, resources->save_folder[0]};
    resources->mixer = NULL;
    resources->save_folder[0] = '\0';
    return muted;
}

void resources_unmute(Resources *resources, MutedResources muted)
{
    resources->mixer = muted.mixer;
    resources->options = muted.options;
    resources->save_folder[0] = muted.first_letter;
}

void history_seek(DevHistory *history, App *app, int64_t tick)
{
    Game *game = app->game;
    if (game->resources->unrepeatable || !history->count) {
        return;
    }
    tick = MIN(MAX(tick, history_oldest(history, game)), history->newest);
    app->ticks += (uint32_t)tick - game->ticks;
    const HistoryFrame *frame = &history->frames[history->count - 1];
    while (frame > history->frames && frame->tick >= tick) {
        frame--;
    }
    const bool restores = tick < game->ticks || frame->tick > game->ticks;
    if (restores) {
        const uint32_t scene_began = game->ticks - game->world.ticks;
        restore(frame, game);
        app->bot = frame->bot;
        game->resources->steps++;
        game->resources->scenes += game->ticks - game->world.ticks != scene_began;
    }
    const MutedResources muted = resources_mute(game->resources);
    replay_seek(&history->replay, game->ticks);
    while (game->ticks < tick) {
        if (app->flags.autoplay && !(restores && game->ticks == frame->tick)) {
            bot_input(game, &app->bot); // So that the bot's memory keeps up.
        }
        game_step(game, replay_input(&history->replay, game));
    }
    resources_unmute(game->resources, muted);
    replay_seek(&app->playing, game->ticks);
}

bool history_save(DevHistory *history, App *app, const char *path, Error *error)
{
    Replay *replay = &history->replay;
    if (app) {
        catch_up(history, app);
        replay_finish(replay, app->game);
    } else {
        replay->ticks = history->newest;
        replay->checkpoints_count = 0;
        APPEND(replay->checkpoints, (Checkpoint){replay->ticks});
    }
    if (history->start.bytes) {
        Game *start = memory_new(sizeof *start);
        restore(&history->start, start);
        replay->snapshot = snapshot_write(cJSON_CreateObject(), start);
        free(start);
    }
    const bool ok = replay_save(replay, path, error);
    cJSON_Delete(replay->snapshot);
    replay->snapshot = NULL;
    return ok;
}
