// Keeps the recent part of every run that has a window, so that it can be saved as a replay at any
// time: by F9, from the options menu, or after a crash. It also traces what --record and --replay
// do. This folder is the only part of src/dev that is in a shipped game. app.h has its hooks.
#pragma once

#include "app/app.h"
#include "game_copy.h"
#include "trace.h"

// The recorder has the whole run until that is twice this long, and then from one to two times
// this.
enum { RECORDER_TICKS = 15 * 60 * TICKS_PER_SECOND };

typedef struct RunRecorder {
    Replay run; // The input. Its `ticks` is the newest tick that has begun.
    RunTrace run_trace;
    GameCopy start;  // Where the input starts from. It has no bytes if that is the seed.
    GameCopy middle; // The next start, or no bytes.

    RunTrace recording_trace; // For --record,
    RunTrace playing_trace;   // and from --replay.
} RunRecorder;

// Forgets the run so far, and starts from the game as it is.
void recorder_restart(App *app);

// Saves the run up to the game's tick. After a crash it goes up to the newest tick, with no hash.
bool recorder_save(App *app, bool has_crashed, const char *path, Error *error);

// The time in UTC, for the name of a file.
Name recorder_date(void);

// player_replay.c. These save the run where the player can find it, and say so.
void player_replay_save(App *app);
void player_replay_on_crash(void *app, int signal_number);
