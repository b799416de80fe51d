// Plays sounds. The mixer copies what it needs from a SoundData and keeps no pointer to it, so the
// game's code can be reloaded while sounds play. Every function accepts a NULL mixer and then does
// nothing, so a game with no sound device needs no checks. Call them all from one thread.
#pragma once

#include "audio/codec.h"
#include "audio/sound.h"

enum {
    MAX_VOICES = 48,  // Sounds and loops at once. Past it, new ones are dropped.
    MUSIC_VOICES = 4, // Of those, how many are kept free for the music bus.
};

#define LOOP_FADE_SECONDS 0.4f // For a loop to come or go, unless the game says otherwise.

typedef struct Mixer Mixer;

typedef struct {
    float volume; // 1 is as written, and 0 is silent.
    float pan;    // From -1 (left) to 1 (right).
    float pitch;  // Semitones; 0 is as written. A file also changes speed.
    float fade;   // Seconds for a loop to fade in, and later out. 0 means LOOP_FADE_SECONDS.
} Playback;

// With no sound device, warns once and returns NULL.
Mixer *mixer_open(void);
void mixer_close(Mixer *mixer);

// Adds formats to WAV and Ogg Vorbis. Call it before any file plays.
void mixer_set_codecs(Mixer *mixer, const SoundCodecs *codecs);

// Call it in every frame. In a browser, which has no threads, it decodes the next part of long
// files.
void mixer_update(Mixer *mixer);

// Plays a sound once.
void mixer_play(Mixer *mixer, const SoundData *sound, Playback playback);

// Call it every tick. It fades in the loop with this key, or smoothly updates it. Giving a key
// another sound, or an edited one, cross-fades to that. At volume 0 it takes no voice. A sound with
// an intro starts at full volume, unless its fade is longer than LOOP_FADE_SECONDS.
void mixer_loop(Mixer *mixer, uint32_t key, const SoundData *sound, Playback playback);

// Call it once a tick. It fades out the loops that have had no mixer_loop() since the last sweep.
// When a tune has just come in on the music bus, those that leave that bus take its fade time.
void mixer_sweep(Mixer *mixer);

// Each from 0 to 1. Both start at 1.
void mixer_set_volumes(Mixer *mixer, float effects, float music);

// A mixer with no device, for tests. It advances only in mixer_render(), which writes `frames`
// pairs of left and right samples.
Mixer *mixer_new(void);
void mixer_render(Mixer *mixer, float *samples, int frames);
