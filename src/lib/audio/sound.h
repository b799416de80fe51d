// Describes a sound: either notes for the synthesiser, or a file among the assets. Every field may
// be left at zero. docs/sound.md has more examples.
//
//     const SoundData sound_coin = {.tracks = {{"B5 E6--"}}};
//     const SoundData sound_zap = {.tracks = {{"A6-", {WAVE_SAW, .slide = -120, .decay = 0.3f}}}};
//     const SoundData sound_door = {.file = "sounds/door.ogg"};
#pragma once

enum { SAMPLE_RATE = 44100, MAX_TRACKS = 8 };

typedef enum { BUS_EFFECTS, BUS_MUSIC, BUS_COUNT } Bus;

typedef enum {
    WAVE_SQUARE,
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_PLUCK,   // A string, from F1 up. It dulls as it rings, and its chords are strummed.
    WAVE_NOISE,   // Has no pitch: shape it with the filter.
    WAVE_CRACKLE, // Random pops, as many in a second as the note has hertz.
} Wave;

typedef enum { FILTER_LOW_PASS, FILTER_BAND_PASS, FILTER_HIGH_PASS } Filter;

typedef struct {
    Wave wave;
    float volume; // 0 means 1.
    float pan;    // From -1 (left) to 1 (right).
    float echo;   // How much goes to the reverb, from 0 to 1.
    float noise;  // How much noise is added to the wave, from 0 to 1.
    float detune; // Adds a second oscillator this many semitones away, to the first four waves.

    float attack;  // Seconds to swell to full volume.
    float decay;   // Seconds to die away by 60 dB, even while the note is held. 0 never does.
    float release; // Seconds to fade out after the note ends.

    float slide; // Semitones a second.
    float bend;  // Starts this many semitones off, and reaches the note in about 0.1 s.

    Filter filter;
    float cutoff;    // Hertz. 0 means no filter.
    float resonance; // From 0 to 1.
    float sweep;     // Moves the cutoff, in octaves a second.

    float lfo;     // Hertz of the slow wave that drives the next three.
    float vibrato; // Semitones each way.
    float wah;     // Octaves of cutoff each way.
    float tremolo; // How far the volume dips, from 0 to 1.
} Instrument;

typedef struct {
    // A note (C4, F#3, Bb5), a chord (C4+E4+G4), a hold (-) and a rest (.) take one step each.
    // Spaces mean nothing. Bar lines (|) are optional, and check that the bars are equally long.
    // In a loop, each track repeats at its own length. If it has a repeat sign (|:), what comes
    // before that is an intro, which plays once.
    const char *notes;
    Instrument instrument;
} Track;

typedef struct {
    const char *file; // A WAV, Ogg Vorbis or MP3 asset, played in place of the tracks.
    Bus bus;
    float volume; // 0 means 1.
    float step;   // Seconds. 0 means 0.1.
    Track tracks[MAX_TRACKS];

    // Seconds, rounded to the nearest sample. A looping file goes back to `loop_start` on reaching
    // `loop_end`, where 0 is the end of the file. With both at 0, the file's own loop points apply.
    double loop_start, loop_end;
} SoundData;
