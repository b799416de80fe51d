#include "audio/score.h"

#include "audio/seam.h"
#include "base/assets.h"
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
    hash = hash_value(hash, &sound->loop_start, sizeof sound->loop_start);
    hash = hash_value(hash, &sound->loop_end, sizeof sound->loop_end);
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
static const SoundFile *get_file(Score *score, const char *name, const SoundCodecs *codecs)
{
    score->name_hash = hash_text(0, name);
    for (const Score *earlier = score->next; earlier; earlier = earlier->next) {
        if (earlier->name_hash == score->name_hash) {
            return earlier->file;
        }
    }
    Error error;
    if (!sound_file_read(name, asset_read, codecs, &score->opened, &error)) {
        log_warning("%s; playing a beep in its place", error.text);
        return NULL;
    }
    return &score->opened;
}

// A time that is negative or NaN gives frame 0.
static int64_t frame_at(const SoundFile *file, double seconds)
{
    return llround(fmin(fmax(seconds * file->rate, 0), file->frames));
}

static void set_loop(Score *score, const SoundData *sound)
{
    const SoundFile *file = score->file;
    const SoundLoop loop =
        sound->loop_start == 0 && sound->loop_end == 0
            ? file->loop
            : sound_file_loop(file, sound->file, frame_at(file, sound->loop_start),
                              frame_at(file, sound->loop_end));
    score->loop = loop;
    score->has_intro = loop.start > 0;
    if (file->samples && loop.end - loop.start > 2 * EDGE_FRAMES) {
        const int16_t *tail = file->samples + 2 * (ptrdiff_t)(loop.end - EDGE_FRAMES);
        const int16_t *head = file->samples + 2 * (ptrdiff_t)loop.start;
        score->seam_jumps[0] = seam_jump(tail, head);
        score->seam_jumps[1] = seam_jump(tail + 1, head + 1);
    }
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
        score->has_intro |= score->melodies[i].intro_steps > 0;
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
    score->file = sound->file ? get_file(score, sound->file, &cache->codecs) : NULL;
    copy_tracks(score, sound->file && !score->file ? &beep : sound);
    if (score->file) {
        set_loop(score, sound);
    } else if (!sound->file && (sound->loop_start != 0 || sound->loop_end != 0)) {
        log_warning_once("loop_start and loop_end are for files; in notes, start the loop with |:");
    }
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
        sound_file_free(&score->opened);
        free(score);
    }
}
