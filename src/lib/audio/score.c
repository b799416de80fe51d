#include "audio/score.h"

#include "audio/block.h"
#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct CachedFile {
    struct CachedFile *next;
    uint64_t name_hash;
    SoundFile file; // Empty if it failed, so that it is tried only once.
} CachedFile;

// It replaces a file that can't be played. The rests make it less annoying in a loop.
static const SoundData beep = {.tracks = {{"A5- ..................", {WAVE_SINE, .volume = 0.5f}}}};

// For structs of four-byte fields, which have no padding.
static uint64_t hash_words(uint64_t hash, const void *words, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        hash = hash_number(hash, word);
    }
    return hash;
}

static uint64_t hash_sound(const SoundData *sound)
{
    const float numbers[] = {(float)sound->bus, sound->volume, sound->step};
    uint64_t hash = hash_text(0, sound->file ? sound->file : "");
    hash = hash_words(hash, numbers, sizeof numbers);
    for (int i = 0; i < MAX_TRACKS; i++) {
        const Track *track = &sound->tracks[i];
        if (track->notes) {
            hash =
                hash_words(hash_text(hash, track->notes), &track->instrument, sizeof(Instrument));
        }
    }
    return hash;
}

// Returns NULL if the file can't be used.
static const SoundFile *get_file(ScoreCache *cache, const char *name)
{
    const uint64_t name_hash = hash_text(0, name);
    CachedFile *cached = cache->files;
    while (cached && cached->name_hash != name_hash) {
        cached = cached->next;
    }
    if (!cached) {
        cached = memory_new(sizeof *cached);
        *cached = (CachedFile){.next = cache->files, .name_hash = name_hash};
        cache->files = cached;
        Error error;
        if (!sound_file_load(name, &cached->file, &error)) {
            log_warning("%s; playing a beep in its place", error.text);
        }
    }
    return cached->file.samples ? &cached->file : NULL;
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
    score->file = sound->file ? get_file(cache, sound->file) : NULL;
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
        free(score);
    }
    while (cache->files) {
        CachedFile *cached = cache->files;
        cache->files = cached->next;
        free(cached->file.samples);
        free(cached);
    }
}
