// A recorded run: its start, its input, and hashes of the game at checkpoints. docs/formats.md has
// the file format.
#pragma once

#include "core.h"

typedef struct {
    uint32_t tick; // How many ticks came before.
    Input input;
} InputChange;

typedef struct {
    uint32_t tick;
    uint64_t hash; // 0 if it isn't known, as after a crash.
} Checkpoint;

typedef struct {
    char build[32];  // Names the source. Checkpoints are sure to match only if it is the same.
    char commit[32]; // Empty unless a shipped game recorded it.
    uint32_t seed;
    Scene scene;
    State state;
    uint32_t ticks;         // The tick at which it ends.
    struct cJSON *snapshot; // If not NULL, the run starts from this, and not from the seed.
    struct cJSON *trace;    // Or NULL. src/dev/recorder/trace.h explains it.

    uint32_t first_tick; // Where the recording began.
    bool cut;            // The recording stopped early, since play became unrepeatable.

    InputChange *changes;
    int changes_count, changes_capacity;
    Checkpoint *checkpoints; // The last is at the end of the run.
    int checkpoints_count, checkpoints_capacity;

    int next_change, next_checkpoint; // While it is played.
} Replay;

// To record: start just before game_begin(), record after each game_step(), and finish. Once
// the game is unrepeatable, the replay ends at its last checkpoint, with a warning.
void replay_start(Replay *replay, const Game *game, Scene scene, const char *build);
void replay_record(Replay *replay, const Game *game);
void replay_finish(Replay *replay, const Game *game);

// Records only the input, with no checkpoint. Like the calls above, it drops any later ticks.
void replay_add_input(Replay *replay, uint32_t tick, Input input);

// To play: take the input before each game_step(), and verify after it.
Input replay_input(Replay *replay, const Game *game);
bool replay_verify(Replay *replay, const Game *game);
void replay_seek(Replay *replay, uint32_t tick);

bool replay_save(const Replay *replay, const char *path, Error *error);
bool replay_load(Replay *replay, const char *path, Error *error);
void replay_free(Replay *replay);

// The next tick's input if nothing changes: the same, without its presses and one-tick events.
Input input_carried_over(Input input);
