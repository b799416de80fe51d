// Plays one score, once or in a loop: it starts each note on time, or resamples the file. Volume,
// panning and fades are the mixer's job.
#pragma once

#include "audio/score.h"
#include "audio/stream.h"
#include "audio/tone.h"

enum { MAX_TONES = 32 }; // Notes ringing at once in one sound. Past it, the oldest is cut.

typedef struct {
    const Score *score;
    Stream *stream; // Only for a long file.
    bool loop;
    Random random;
    double position; // In steps, or in frames of the file or the stream.
    bool has_looped; // The file has gone back to its loop's start.
    struct {
        int next_note;
        int laps;
    } cursors[MAX_TRACKS];
    Tone tones[MAX_TONES];
} Player;

// Starts as {.score, .stream, .loop, .random}. Adds the next block, and returns false if it was the
// last.
bool player_render(Player *player, float pitch, Block *block);
