#include "audio/player.h"

#include "audio/seam.h"
#include "math/vec.h"

#define STRUM_SECONDS 0.012f // From one string of a plucked chord to the next.

// A file is resampled by a Lanczos filter, tabulated for this many places between two frames.
enum { TAPS = 8, PHASES = 512 };

static Tone *spare_tone(Player *player)
{
    Tone *oldest = player->tones;
    for (Tone *tone = player->tones; tone < player->tones + MAX_TONES; tone++) {
        if (!tone->instrument) {
            return tone;
        }
        oldest = tone->blocks_played > oldest->blocks_played ? tone : oldest;
    }
    return oldest;
}

// Returns false once the track has no more notes to start.
static bool start_due_notes(Player *player, int track)
{
    const Score *score = player->score;
    const Melody *melody = &score->melodies[track];
    const Instrument *instrument = &score->instruments[track];
    const float strum = instrument->wave == WAVE_PLUCK ? STRUM_SECONDS / score->step : 0;
    int *next_note = &player->cursors[track].next_note;
    int *laps = &player->cursors[track].laps;
    while (*next_note < melody->notes_count) {
        const Note *note = &melody->notes[*next_note];
        const double start = (double)*laps * (melody->steps - melody->intro_steps) + note->start;
        if (start + (double)note->stacked * strum > player->position) {
            return true;
        }
        tone_start(spare_tone(player), instrument, (float)note->key,
                   (float)note->length * score->step, random_bits(&player->random));
        if (++*next_note == melody->notes_count && player->loop) {
            *next_note = melody->intro_notes;
            ++*laps;
        }
    }
    return false;
}

static bool render_notes(Player *player, float pitch, Block *block)
{
    bool playing = false;
    for (int track = 0; track < MAX_TRACKS; track++) {
        playing |= start_due_notes(player, track);
    }
    for (Tone *tone = player->tones; tone < player->tones + MAX_TONES; tone++) {
        if (tone->instrument) {
            tone_render(tone, pitch, block);
            playing = true;
        }
    }
    player->position += (double)BLOCK_SECONDS / player->score->step;
    return playing;
}

// The frame at which the file stops, or goes back.
static int end_of(const Player *player)
{
    return player->loop ? player->score->loop.end : player->score->file->frames;
}

// One sample, smoothed near the file's ends and the loop's seam so that they don't click. `side` is
// 0 for left.
static float file_sample(const Player *player, ptrdiff_t frame, int side)
{
    const SoundFile *file = player->score->file;
    const int16_t *samples = file->samples + side;
    if (!player->loop) {
        const float gain = edge_gain((double)frame, file->frames);
        return gain > 0 ? (float)samples[2 * frame] * gain : 0;
    }
    const SoundLoop loop = player->score->loop;
    const ptrdiff_t length = loop.end - loop.start;
    if (frame >= loop.end || (frame < loop.start && player->has_looped)) {
        frame = loop.start + ((frame - loop.start) % length + length) % length;
    }
    const float sample = frame < 0 ? 0 : (float)samples[2 * frame];
    return sample + seam_ramp(player->score->seam_jumps[side], loop.end - 1 - (int)frame);
}

static float sinc(float x)
{
    return x == 0 ? 1 : sinf(GLM_PIf * x) / (GLM_PIf * x);
}

// The filter's weights for the frames from TAPS / 2 - 1 before the position to TAPS / 2 after it.
// Each row is made on first use, so all mixing must be on one thread.
static const float *weights_at(double fraction)
{
    static float table[PHASES][TAPS];
    const int phase = (int)(fraction * PHASES);
    float *weights = table[phase];
    if (weights[TAPS / 2 - 1] == 0) {
        float sum = 0;
        for (int i = 0, offset = 1 - TAPS / 2; i < TAPS; i++, offset++) {
            const float distance = (float)offset - (float)phase / PHASES;
            weights[i] = sinc(distance) * sinc(2 * distance / TAPS);
            sum += weights[i];
        }
        for (int i = 0; i < TAPS; i++) {
            weights[i] /= sum;
        }
    }
    return weights;
}

static float resample(const Player *player, int side)
{
    const SoundFile *file = player->score->file;
    const ptrdiff_t frame = (ptrdiff_t)player->position;
    const ptrdiff_t first = frame + 1 - TAPS / 2;
    const float *weights = weights_at(player->position - (double)frame);
    const bool is_clear_of_edges = // Nearly always, and far quicker.
        first >= (player->has_looped ? player->score->loop.start : EDGE_FRAMES) &&
        first + TAPS + EDGE_FRAMES <= end_of(player);
    float sum = 0;
    for (int i = 0; i < TAPS; i++) {
        sum += weights[i] * (is_clear_of_edges ? (float)file->samples[2 * (first + i) + side]
                                               : file_sample(player, first + i, side));
    }
    return sum / 32768;
}

// `speed` is in frames of the file for each frame of the block.
static bool render_short_file(Player *player, double speed, Block *block)
{
    const SoundLoop loop = player->score->loop;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block->left[i] += resample(player, 0);
        block->right[i] += resample(player, 1);
        player->position += speed;
        if (player->position >= end_of(player)) {
            if (!player->loop) {
                return false;
            }
            player->position =
                loop.start + fmod(player->position - loop.start, loop.end - loop.start);
            player->has_looped = true;
        }
    }
    return true;
}

static bool render_stream(Player *player, double speed, Block *block)
{
    const int16_t *ring = stream_frames(player->stream, (int64_t)player->position - TAPS,
                                        (int)(speed * BLOCK_FRAMES) + 2 * TAPS);
    if (!ring) {
        return true; // The feeder is late, so the sound waits.
    }
    const double length = stream_length(player->stream);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const int64_t frame = (int64_t)player->position;
        const float *weights = weights_at(player->position - (double)frame);
        const float gain = (player->loop ? 1 : edge_gain(player->position, length)) / 32768;
        for (int tap = 0; tap < TAPS; tap++) {
            const int16_t *pair = ring + 2 * ((uint64_t)(frame + 1 - TAPS / 2 + tap) % RING_FRAMES);
            block->left[i] += gain * weights[tap] * (float)pair[0];
            block->right[i] += gain * weights[tap] * (float)pair[1];
        }
        player->position += speed;
    }
    return player->position < length;
}

bool player_render(Player *player, float pitch, Block *block)
{
    const SoundFile *file = player->score->file;
    if (!file) {
        return render_notes(player, pitch, block);
    }
    const double speed = exp2(pitch / 12.0) * file->rate / SAMPLE_RATE;
    return player->stream ? render_stream(player, speed, block)
                          : render_short_file(player, speed, block);
}
