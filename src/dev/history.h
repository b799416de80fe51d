// The rewind history: all of the run's input, and a keyframe (a copy of the game) for every half
// second of the last minute. A tick between keyframes is reached by replaying the input. Whenever
// the game becomes unrepeatable, the history starts again from there.
#pragma once

#include "app/app.h"

// A large world gets fewer copies, further apart, which still reach back ten seconds.
enum { MAX_HISTORY_FRAMES = 120, MAX_HISTORY_BYTES = 256 << 20 };

typedef struct {
    uint32_t tick;
    Entity slots; // Only those that the scene has used are copied.
    Bot bot;      // As it was after it chose this tick's input.
    char *bytes;
    size_t size;
} HistoryFrame;

typedef struct {
    Replay replay;
    HistoryFrame start; // It has no bytes if the replay starts from the seed.
    HistoryFrame frames[MAX_HISTORY_FRAMES];
    int count;
    uint32_t newest; // The latest tick that can be reached.
} DevHistory;

void history_open(DevHistory *history, const App *app);
void history_free(DevHistory *history);

// Call it before each tick. After a seek, it drops the later ticks.
void history_record(DevHistory *history, App *app, Input input);

// The earliest tick that can be reached.
uint32_t history_oldest(const DevHistory *history, const Game *game);

// Goes as near to the tick as it can.
void history_seek(DevHistory *history, App *app, int64_t tick);

// Saves a replay up to the game's tick. With no `app`, as after a crash, it goes up to the newest
// tick, and has no hash.
bool history_save(DevHistory *history, App *app, const char *path, Error *error);

// Between these two calls, the game makes no sound, touches no save and can't change its options.
typedef struct {
    struct Mixer *mixer;
    Options options;
    char first_letter; // Of the save folder, which is blanked meanwhile.
} MutedResources;
MutedResources resources_mute(Resources *resources);
void resources_unmute(Resources *resources, MutedResources muted);
