// The rewind history: a keyframe (a copy of the game) for every half second of the last minute. A
// tick between keyframes is reached by replaying the recorder's input. Whenever the game becomes
// unrepeatable, the history starts again from there.
#pragma once

#include "recorder/recorder.h"

// A large world gets fewer copies, further apart, which still reach back ten seconds.
enum { MAX_HISTORY_FRAMES = 120, MAX_HISTORY_BYTES = 256 << 20 };

typedef struct {
    GameCopy game;
    Bot bot; // As it was after it chose this tick's input.
} HistoryFrame;

typedef struct {
    HistoryFrame frames[MAX_HISTORY_FRAMES];
    int count;
    GameCopy replay_start; // It has bytes only with --replay, until the game is edited.
} DevHistory;

void history_free(DevHistory *history);

// Call it before each tick. After a seek, it drops the later ticks.
void history_record(DevHistory *history, const App *app);

// The earliest and the latest tick that history_seek() can reach.
uint32_t history_oldest(const DevHistory *history, const App *app);
uint32_t history_newest(const DevHistory *history, const App *app);

// Goes as near to the tick as it can.
void history_seek(DevHistory *history, App *app, int64_t tick);

// Goes back to `replay_start`, from where the replay can bring the game to any tick.
void history_restart_replay(DevHistory *history, App *app);

// Takes back the newest tick, which has stopped halfway.
void history_undo_tick(DevHistory *history, App *app);

// Between these two calls, the game makes no sound, touches no save and can't change its options.
typedef struct {
    struct Mixer *mixer;
    Options options;
    char first_letter; // Of the save folder, which is blanked meanwhile.
} MutedResources;
MutedResources resources_mute(Resources *resources);
void resources_unmute(Resources *resources, MutedResources muted);
