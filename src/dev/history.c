#include "history.h"

#include <stdlib.h>
#include <string.h>

enum { KEYFRAME_TICKS = TICKS_PER_SECOND / 2, LEAST_REACH = 10 * TICKS_PER_SECOND };

static void drop_frames_after(DevHistory *history, int64_t tick)
{
    while (history->count && history->frames[history->count - 1].game.tick > tick) {
        free(history->frames[--history->count].game.bytes);
    }
}

static bool is_full(const DevHistory *history, size_t more)
{
    for (int i = 0; i < history->count; i++) {
        more += history->frames[i].game.size;
    }
    return history->count == MAX_HISTORY_FRAMES || (history->count > 1 && more > MAX_HISTORY_BYTES);
}

static bool is_frame_due(const DevHistory *history, uint32_t tick)
{
    if (!history->count) {
        return true;
    }
    const GameCopy *last = &history->frames[history->count - 1].game;
    const size_t gaps = MAX(MAX_HISTORY_BYTES / last->size, 2) - 1;
    return tick - last->tick >= MAX(KEYFRAME_TICKS, LEAST_REACH / gaps + 1);
}

static void add_frame(DevHistory *history, const App *app)
{
    const HistoryFrame frame = {game_copy_take(app->game), app->bot};
    while (is_full(history, frame.game.size)) {
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): memmove replaces it.
        free(history->frames[0].game.bytes);
        memmove(history->frames, history->frames + 1, --history->count * sizeof frame);
    }
    history->frames[history->count++] = frame;
}

void history_free(DevHistory *history)
{
    drop_frames_after(history, -1);
    free(history->replay_start.bytes);
    *history = (DevHistory){0};
}

void history_record(DevHistory *history, const App *app)
{
    const Game *game = app->game;
    if (game->resources->unrepeatable) {
        history_free(history);
    } else if (app->flags.replay && !app->ticks && !history->replay_start.bytes) {
        history->replay_start = game_copy_take(game);
    }
    drop_frames_after(history, game->ticks);
    if (is_frame_due(history, game->ticks)) {
        add_frame(history, app);
    }
}

static bool can_seek(const DevHistory *history, const App *app)
{
    return history->count && !app->game->resources->unrepeatable;
}

uint32_t history_newest(const DevHistory *history, const App *app)
{
    return can_seek(history, app) ? app->recorder->run.ticks : app->game->ticks;
}

// The tick after the first keyframe, since the game's UI is drawn only by running a tick.
uint32_t history_oldest(const DevHistory *history, const App *app)
{
    const uint32_t newest = history_newest(history, app);
    return can_seek(history, app) ? MIN(history->frames[0].game.tick + 1, newest) : newest;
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

static void restore(const GameCopy *copy, Game *game)
{
    const uint32_t scene_began = game->ticks - game->world.ticks;
    game_copy_restore(copy, game);
    game->resources->steps++;
    game->resources->scenes += game->ticks - game->world.ticks != scene_began;
}

// With `is_sound`, the game is as its tick left it, so this may go on from there.
static void go_to(const DevHistory *history, App *app, uint32_t tick, bool is_sound)
{
    Game *game = app->game;
    const HistoryFrame *frame = &history->frames[history->count - 1];
    while (frame > history->frames && frame->game.tick >= tick) {
        frame--;
    }
    const bool restores = !is_sound || tick < game->ticks || frame->game.tick > game->ticks;
    if (restores) {
        restore(&frame->game, game);
        app->bot = frame->bot;
    }
    const MutedResources muted = resources_mute(game->resources);
    Replay *run = &app->recorder->run;
    replay_seek(run, game->ticks);
    while (game->ticks < tick) {
        if (app->flags.autoplay && !(restores && game->ticks == frame->game.tick)) {
            bot_input(game, &app->bot); // So that the bot's memory keeps up.
        }
        game_step(game, replay_input(run, game));
    }
    resources_unmute(game->resources, muted);
    replay_seek(&app->playing, game->ticks);
}

void history_seek(DevHistory *history, App *app, int64_t tick)
{
    if (can_seek(history, app)) {
        tick = MIN(MAX(tick, history_oldest(history, app)), history_newest(history, app));
        app->ticks += (uint32_t)tick - app->game->ticks;
        go_to(history, app, (uint32_t)tick, true);
    }
}

void history_restart_replay(DevHistory *history, App *app)
{
    drop_frames_after(history, -1);
    restore(&history->replay_start, app->game);
    app->ticks = 0;
    replay_seek(&app->playing, app->game->ticks);
    recorder_restart(app);
}

void history_undo_tick(DevHistory *history, App *app)
{
    app->game->resources->unrepeatable = false; // Only this tick can have set it.
    go_to(history, app, --app->recorder->run.ticks, false);
}
