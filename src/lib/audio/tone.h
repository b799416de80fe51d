// The synthesiser: it plays one note of one instrument, from its attack to the end of its release.
// The signal runs from the oscillator, with noise added, through the filter to the envelope.
#pragma once

#include "audio/block.h"
#include "math/random.h"

enum { STRING_FRAMES = 1024 }; // One period of the lowest plucked note. A power of two.

typedef struct {
    const Instrument *instrument; // NULL once the tone has ended.
    float key;                    // 69 is A4, and 1 is a semitone.
    float length;                 // Seconds until the release.
    int blocks_played;
    float level; // The envelope, at the end of the last block.
    Random random;
    float phases[2]; // From 0 to 1: the oscillator, and the detuned one.
    float band, low; // The filter's state.
    unsigned string_at;
    float string[STRING_FRAMES];
} Tone;

// `instrument` must outlive the tone. `seed` picks its noise.
void tone_start(Tone *tone, const Instrument *instrument, float key, float length, uint32_t seed);

// Adds the next block, `pitch` semitones up.
void tone_render(Tone *tone, float pitch, Block *block);
