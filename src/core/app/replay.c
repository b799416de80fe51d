#include "app/replay.h"

#include "base/memory.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHECKPOINT_TICKS = 2 * TICKS_PER_SECOND };

Input input_carried_over(Input input)
{
    input.pressed = 0;
    input.look = VEC2(0);
    input.typed = 0;
    input.wheel = 0;
    input.focus_lost = input.rebound = false;
    for (int i = 0; i < MAX_INPUT_PLAYERS; i++) {
        input.players[i].pressed = 0;
    }
    return input;
}

static bool same_input(const Input *a, const Input *b)
{
    return memcmp(a->values, b->values, sizeof a->values) == 0 && a->pressed == b->pressed &&
           glms_vec2_eqv(a->pointer, b->pointer) && glms_vec2_eqv(a->margin, b->margin) &&
           glms_vec2_eqv(a->look, b->look) && a->device == b->device && a->typed == b->typed &&
           a->wheel == b->wheel && a->focus_lost == b->focus_lost && a->rebound == b->rebound &&
           memcmp(a->players, b->players, sizeof a->players) == 0;
}

void replay_start(Replay *replay, const Game *game, Scene scene, const char *build)
{
    *replay = (Replay){.seed = game->seed, .scene = scene, .state = game->state};
    replay->ticks = replay->first_tick = game->ticks;
    snprintf(replay->build, sizeof replay->build, "%s", build);
}

// Whether the recording has stopped. It must end at its last checkpoint, since no later state is
// left to hash.
static bool has_stopped(Replay *replay, const Game *game)
{
    if (game->resources->unrepeatable && !replay->cut) {
        replay->cut = true;
        if (!replay->checkpoints_count) {
            APPEND(replay->checkpoints, (Checkpoint){replay->ticks}); // It has no hash.
        }
        log_warning("the recording ends at tick %u: after that the game loaded a save, failed "
                    "to save a world or was edited, which a replay can't repeat",
                    replay->ticks);
    }
    return replay->cut;
}

// Drops what was recorded from this tick on. There is something only after a rewind.
static void drop_from(Replay *replay, uint32_t tick)
{
    while (replay->changes_count && replay->changes[replay->changes_count - 1].tick >= tick) {
        replay->changes_count--;
    }
    while (replay->checkpoints_count && replay->ticks > tick) {
        const int count = --replay->checkpoints_count;
        replay->ticks = count ? replay->checkpoints[count - 1].tick : replay->first_tick;
    }
}

// The input of a tick that has no change of its own, and comes after `count` changes.
static Input input_after(const Replay *replay, int count)
{
    return count ? input_carried_over(replay->changes[count - 1].input) : (Input){0};
}

void replay_add_input(Replay *replay, uint32_t tick, Input input)
{
    drop_from(replay, tick);
    const Input expected = input_after(replay, replay->changes_count);
    if (!same_input(&expected, &input)) {
        APPEND(replay->changes, (InputChange){tick, input});
    }
}

void replay_record(Replay *replay, const Game *game)
{
    if (has_stopped(replay, game)) {
        return;
    }
    replay_add_input(replay, game->ticks - 1, game->input);
    if (game->ticks % CHECKPOINT_TICKS == 0) {
        replay_finish(replay, game);
    }
}

void replay_finish(Replay *replay, const Game *game)
{
    if (has_stopped(replay, game)) {
        return;
    }
    drop_from(replay, game->ticks);
    if (!replay->checkpoints_count || replay->ticks != game->ticks) {
        replay->ticks = game->ticks;
        APPEND(replay->checkpoints, (Checkpoint){game->ticks, game_hash(game)});
    }
}

Input replay_input(Replay *replay, const Game *game)
{
    const int next = replay->next_change;
    if (next < replay->changes_count && replay->changes[next].tick == game->ticks) {
        return replay->changes[replay->next_change++].input;
    }
    return input_after(replay, next);
}

bool replay_verify(Replay *replay, const Game *game)
{
    bool same = true;
    while (replay->next_checkpoint < replay->checkpoints_count &&
           replay->checkpoints[replay->next_checkpoint].tick <= game->ticks) {
        const Checkpoint checkpoint = replay->checkpoints[replay->next_checkpoint++];
        same &=
            checkpoint.tick < game->ticks || !checkpoint.hash || checkpoint.hash == game_hash(game);
    }
    return same;
}

void replay_seek(Replay *replay, uint32_t tick)
{
    replay->next_change = replay->next_checkpoint = 0;
    while (replay->next_change < replay->changes_count &&
           replay->changes[replay->next_change].tick < tick) {
        replay->next_change++;
    }
}

void replay_free(Replay *replay)
{
    cJSON_Delete(replay->snapshot);
    cJSON_Delete(replay->trace);
    free(replay->changes);
    free(replay->checkpoints);
    *replay = (Replay){0};
}
