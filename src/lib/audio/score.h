// The mixer's own copy of a SoundData, with its notes parsed or its file opened. Scores are found
// by content, not by address, so an edited sound is a new score and an unchanged one is reused.
#pragma once

#include "audio/notes.h"
#include "audio/sound.h"
#include "audio/sound_file.h"

typedef struct Score {
    struct Score *next;
    uint64_t hash;
    Bus bus;
    float volume;
    float step;
    const SoundFile *file; // NULL for notes. Scores that name one file share it.
    SoundFile opened;      // Only in the first of those.
    uint64_t name_hash;    // Of the file.
    SoundLoop loop;        // Of the file.
    int seam_jumps[2];     // Of the loop of a short file, on each side. See seam_jump().
    bool has_intro;
    Melody melodies[MAX_TRACKS];
    Instrument instruments[MAX_TRACKS];
} Score;

// Starts as {0}. Nothing in it moves or changes until it is freed, so the audio thread can read
// scores while the game adds more.
typedef struct {
    Score *scores;
    SoundCodecs codecs;
} ScoreCache;

// Never fails. It warns once about a mistake, and a file that can't be used becomes a beep.
const Score *score_cache_get(ScoreCache *cache, const SoundData *sound);
void score_cache_free(ScoreCache *cache);
