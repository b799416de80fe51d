#include "audio/score.h"
#include "base/assets.h"

#include "audio/block.h"
#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

// It replaces a file that can't be played. The rests make it less annoying in a loop.
static const SoundData beep = {.tracks = {{"A5- ..................", {WAVE_SINE, .volume = 0.5f}}}};

// For values with no padding.
static uint64_t hash_value(uint64_t hash, const void *value, size_t size)
{
    return hash_number(hash, hash_bytes(value, size));
}

static uint64_t hash_sound(const SoundData *sound)
{
    uint64_t hash = hash_text(sound->bus, sound->file ? sound->file : "");
    hash = hash_value(hash, &sound->volume, sizeof sound->volume);
    hash = hash_value(hash, &sound->step, sizeof sound->step);
    for (int i = 0; i < MAX_TRACKS; i++) {
        const Track *track = &sound->tracks[i];
        if (track->notes) {
            hash = hash_text(hash, track->notes);
            hash = hash_value(hash, &track->instrument, sizeof track->instrument);
        }
    }
    return hash;
}

// Each file is tried only once, by the first score that names it. NULL if it can't be used.
static const SoundFile *get_file(Score *score, const char *name)
{
    score->name_hash = hash_text(0, name);
    for (const Score *earlier = score->next; earlier; earlier = earlier->next) {
        if (earlier->name_hash == score->name_hash) {
            return earlier->file;
        }
    }
    Error error;
    if (!sound_file_read(name, asset_read, &score->decoded, &error)) {
        log_warning("%s; playing a beep in its place", error.text);
        return NULL;
    }
    return &score->decoded;
}

static void copy_tracks(Score *score, const SoundData *sound)
{
    score->volume = sound->volume == 0 ? 1 : bounded(sound->volume, 0, 100);
    score->step = sound->step == 0 ? 0.1f : bounded(sound->step, 0.005f, 3600);
    for (int i = 0; i < MAX_TRACKS; i++) {
        const Track *track = &sound->tracks[i];
        Error error;
        if (track->notes && !notes_parse(track->notes, &score->melodies[i], &error)) {
            log_warning_once("track %d of a sound, starting \"%.32s\": %s", i + 1, track->notes,
                             error.text);
        }
        score->instruments[i] = track->instrument;
    }
}

const Score *score_cache_get(ScoreCache *cache, const SoundData *sound)
{
    const uint64_t hash = hash_sound(sound);
    for (const Score *score = cache->scores; score; score = score->next) {
        if (score->hash == hash) {
            return score;
        }
    }
    Score *score = memory_new(sizeof *score);
    score->next = cache->scores;
    score->hash = hash;
    score->bus = sound->bus == BUS_MUSIC ? BUS_MUSIC : BUS_EFFECTS;
    score->file = sound->file ? get_file(score, sound->file) : NULL;
    copy_tracks(score, sound->file && !score->file ? &beep : sound);
    cache->scores = score;
    return score;
}

void score_cache_free(ScoreCache *cache)
{
    while (cache->scores) {
        Score *score = cache->scores;
        cache->scores = score->next;
        for (int i = 0; i < MAX_TRACKS; i++) {
            free(score->melodies[i].notes);
        }
        free(score->decoded.samples);
        free(score);
    }
}
