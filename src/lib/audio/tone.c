#include "audio/tone.h"

#define PI 3.14159265f
#define FULL_VOLUME 0.25f  // The amplitude at volume 1, which leaves room for other sounds.
#define MIN_ATTACK 0.002f  // Seconds. A faster edge is heard as a click.
#define MIN_RELEASE 0.015f // Seconds.
#define BEND_SECONDS 0.03f // A bend shrinks by a factor of e in this time.
#define MAX_HERTZ 18000.0f // The oscillators and the filter need to stay under half the rate.

static float hertz_of(float key)
{
    return bounded(440 * exp2f((key - 69) / 12), 1, MAX_HERTZ);
}

// Rounds off a jump at phase 0 (PolyBLEP). A sharp one would alias into notes that are out of tune.
static float soften_jump(float phase, float step)
{
    const float nearness = 1 - MIN(phase, 1 - phase) / step;
    return nearness <= 0 ? 0 : copysignf(nearness * nearness, 0.5f - phase);
}

static float saw(float phase, float step)
{
    return 2 * phase - 1 + soften_jump(phase, step);
}

static float wave_at(Wave wave, float phase, float step)
{
    switch (wave) {
    case WAVE_SINE:
        return sinf(2 * PI * phase);
    case WAVE_TRIANGLE:
        return 1 - 4 * fabsf(phase - 0.5f);
    case WAVE_SAW:
        return saw(phase, step);
    default: // A square is the difference of two saws, half a period apart.
        return saw(phase < 0.5f ? phase + 0.5f : phase - 0.5f, step) - saw(phase, step);
    }
}

static void add_wave(Wave wave, float *phase, float hertz, float gain, float *samples)
{
    const float step = hertz / SAMPLE_RATE;
    float at = *phase;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        samples[i] += gain * wave_at(wave, at, step);
        at += at + step < 1 ? step : step - 1;
    }
    *phase = at;
}

// In frames. The averaging in add_string() delays by another half.
static float string_delay(float hertz)
{
    return bounded(SAMPLE_RATE / hertz - 0.5f, 1, STRING_FRAMES - 3);
}

static float string_past(const Tone *tone, unsigned frames_ago)
{
    return tone->string[(tone->string_at - frames_ago) % STRING_FRAMES];
}

// Fills one period with a saw, for a steady pitch, and noise, for the scrape of the pick.
static void pluck_string(Tone *tone, float hertz)
{
    const int period = (int)string_delay(hertz) + 1;
    float mean = 0;
    for (int i = 0; i < period; i++) {
        const float phase = fmodf(0.5f + (float)i / (float)period, 1); // The ends meet at zero.
        tone->string[i] = 2 * phase - 1 + random_float(&tone->random, -0.6f, 0.6f);
        mean += tone->string[i] / (float)period;
    }
    for (int i = 0; i < period; i++) {
        tone->string[i] -= mean; // A DC offset would never decay.
    }
    tone->string_at = (unsigned)period;
}

// Karplus-Strong synthesis: the string repeats its last period, a little smoother each time.
static void add_string(Tone *tone, float hertz, float *samples)
{
    const float delay = string_delay(hertz);
    const unsigned whole = (unsigned)delay;
    const float part = delay - (float)whole;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float sample = ((1 - part) * string_past(tone, whole) + string_past(tone, whole + 1) +
                              part * string_past(tone, whole + 2)) /
                             2;
        tone->string[tone->string_at++ % STRING_FRAMES] = sample;
        samples[i] += sample;
    }
}

static void add_noise(Random *random, float gain, float *samples)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        samples[i] += random_float(random, -gain, gain);
    }
}

static void add_crackle(Random *random, float hertz, float *samples)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        if (random_chance(random, hertz / SAMPLE_RATE)) {
            samples[i] += random_float(random, -4, 4); // Loud, as a filter weakens a pop.
        }
    }
}

static void add_source(Tone *tone, float key, float *samples)
{
    const Instrument *instrument = tone->instrument;
    const Wave wave = instrument->wave;
    if (wave == WAVE_PLUCK) {
        if (tone->blocks_played == 0) {
            pluck_string(tone, hertz_of(key));
        }
        add_string(tone, hertz_of(key), samples);
    } else if (wave == WAVE_NOISE) {
        add_noise(&tone->random, 1, samples);
    } else if (wave == WAVE_CRACKLE) {
        add_crackle(&tone->random, hertz_of(key), samples);
    } else if (instrument->detune != 0) {
        add_wave(wave, &tone->phases[0], hertz_of(key), 0.6f, samples);
        add_wave(wave, &tone->phases[1], hertz_of(key + instrument->detune), 0.4f, samples);
    } else {
        add_wave(wave, &tone->phases[0], hertz_of(key), 1, samples);
    }
    if (instrument->noise > 0) {
        add_noise(&tone->random, MIN(instrument->noise, 1), samples);
    }
}

// A state-variable filter in its trapezoidal form, which stays stable while the cutoff moves.
static void apply_filter(Tone *tone, float cutoff, float *samples)
{
    const Filter filter = tone->instrument->filter;
    const float speed = tanf(PI * bounded(cutoff, 20, MAX_HERTZ) / SAMPLE_RATE);
    const float damping = 1.41f - 1.35f * bounded(tone->instrument->resonance, 0, 1);
    const float scale = 1 / (1 + speed * (speed + damping));
    float last_band = tone->band;
    float last_low = tone->low;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float high = (samples[i] - (speed + damping) * last_band - last_low) * scale;
        const float band = last_band + speed * high;
        const float low = last_low + speed * band;
        last_band = band + speed * high;
        last_low = low + speed * band;
        samples[i] = filter == FILTER_LOW_PASS ? low : filter == FILTER_HIGH_PASS ? high : band;
    }
    tone->band = flush_tiny(last_band);
    tone->low = flush_tiny(last_low);
}

// Zero once the tone is over.
static float envelope_at(const Tone *tone, float time)
{
    const Instrument *instrument = tone->instrument;
    const float attack = fmaxf(instrument->attack, MIN_ATTACK);
    const float release = fmaxf(instrument->release, MIN_RELEASE);
    const float decayed = instrument->decay > 0 ? MAX(time - attack, 0) / instrument->decay : 0;
    const float unreleased = bounded(1 - (time - tone->length) / release, 0, 1);
    if (decayed > 1) {
        return 0;
    }
    return MIN(time / attack, 1) * powf(0.001f, decayed) * unreleased * unreleased;
}

void tone_start(Tone *tone, const Instrument *instrument, float key, float length, uint32_t seed)
{
    *tone = (Tone){.instrument = instrument, .key = key, .length = length, .random = {seed}};
}

void tone_render(Tone *tone, float pitch, Block *block)
{
    const Instrument *instrument = tone->instrument;
    const float time = (float)tone->blocks_played * BLOCK_SECONDS;
    const float lfo = sinf(2 * PI * instrument->lfo * time);
    const float glide = instrument->slide * time + instrument->bend * expf(-time / BEND_SECONDS);

    float samples[BLOCK_FRAMES] = {0};
    add_source(tone, tone->key + pitch + glide + instrument->vibrato * lfo, samples);
    if (instrument->cutoff > 0) {
        // The cutoff follows `pitch`, so that noise can be pitched too.
        const float octaves = pitch / 12 + instrument->sweep * time + instrument->wah * lfo;
        apply_filter(tone, instrument->cutoff * exp2f(octaves), samples);
    }

    const float envelope = envelope_at(tone, time + BLOCK_SECONDS);
    const float level = envelope * bounded(1 - instrument->tremolo * (1 - lfo) / 2, 0, 1);
    const float volume = instrument->volume == 0 ? 1 : bounded(instrument->volume, 0, 100);
    const Gains gains =
        pan_gains(FULL_VOLUME * volume, instrument->pan, bounded(instrument->echo, 0, 1));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float sample = samples[i] * ramp(tone->level, level, i);
        block->left[i] += sample * gains.left;
        block->right[i] += sample * gains.right;
        block->echo[i] += sample * gains.echo;
    }
    tone->level = level;
    tone->blocks_played++;
    if (envelope == 0) {
        tone->instrument = NULL;
    }
}
