#include "audio/player.h"

#include "math/vec.h"

#define STRUM_SECONDS 0.012f // From one string of a plucked chord to the next.
enum { EDGE_FRAMES = 64 };   // How much of each end of a file is smoothed.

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
        const double start = (double)*laps * melody->steps + note->start;
        if (start + (double)note->stacked * strum > player->position) {
            return true;
        }
        tone_start(spare_tone(player), instrument, (float)note->key,
                   (float)note->length * score->step, random_bits(&player->random));
        if (++*next_note == melody->notes_count && player->loop) {
            *next_note = 0;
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
    return player->loop ? player->score->file->loop_end : player->score->file->frames;
}

// One sample, smoothed near the file's ends and the loop's seam so that they don't click. `side` is
// 0 for left.
static float file_sample(const Player *player, ptrdiff_t frame, int side)
{
    const SoundFile *file = player->score->file;
    const int16_t *samples = file->samples + side;
    const ptrdiff_t start = file->loop_start;
    const ptrdiff_t last = end_of(player) - 1;
    if (!player->loop) {
        const ptrdiff_t margin = MIN(frame, last - frame);
        const float gain = bounded((float)margin / EDGE_FRAMES, 0, 1);
        return margin > 0 ? (float)samples[2 * frame] * gain : 0;
    }
    const ptrdiff_t length = last + 1 - start;
    if (frame > last || (frame < start && player->has_looped)) {
        frame = start + ((frame - start) % length + length) % length;
    }
    float sample = frame < 0 ? 0 : (float)samples[2 * frame];
    if (last - frame < EDGE_FRAMES && length > EDGE_FRAMES) {
        // Ramps the end toward the sample that comes before the start. A seamless loop hardly
        // changes.
        const int lead_in = start ? samples[2 * (start - 1)] : 2 * samples[0] - samples[2];
        sample += (float)(lead_in - samples[2 * last]) * (1 - (float)(last - frame) / EDGE_FRAMES);
    }
    return sample;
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
        first >= (player->has_looped ? file->loop_start : EDGE_FRAMES) &&
        first + TAPS + EDGE_FRAMES <= end_of(player);
    float sum = 0;
    for (int i = 0; i < TAPS; i++) {
        sum += weights[i] * (is_clear_of_edges ? (float)file->samples[2 * (first + i) + side]
                                               : file_sample(player, first + i, side));
    }
    return sum / 32768;
}

static bool render_file(Player *player, float pitch, Block *block)
{
    const SoundFile *file = player->score->file;
    const double speed = exp2(pitch / 12.0) * file->rate / SAMPLE_RATE;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block->left[i] += resample(player, 0);
        block->right[i] += resample(player, 1);
        player->position += speed;
        if (player->position >= end_of(player)) {
            if (!player->loop) {
                return false;
            }
            player->position = file->loop_start + fmod(player->position - file->loop_start,
                                                       file->loop_end - file->loop_start);
            player->has_looped = true;
        }
    }
    return true;
}

bool player_render(Player *player, float pitch, Block *block)
{
    return player->score->file ? render_file(player, pitch, block)
                               : render_notes(player, pitch, block);
}
