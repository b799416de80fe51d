// A sound that comes from an entity: synthesised, or from a file. Sounds are the rows
// of SOUNDS in ids.h. They are panned and faded by where the Listener is.
#pragma once

#include "audio/mixer.h"
#include "types.h"

typedef struct {
    Sound sound;
    float volume;
    bool loop;       // Otherwise it plays once, and the component switches itself off.
    bool everywhere; // For music and weather.
    // Seconds for a loop to fade in, and later out, up to 60. The tune that it replaces fades out
    // over the same time.
    float fade;
} Audio;
#define AUDIO_FIELDS                                                                  \
    FIELD_ENUM(Audio, sound, SOUNDS), FIELD_OR(Audio, volume, 1), FIELD(Audio, loop), \
        FIELD(Audio, everywhere), FIELD_OR(Audio, fade, LOOP_FADE_SECONDS)

// These need no entity. audio_play_at() also varies the pitch a little, so that repeats differ.
void audio_play(const Game *game, Sound sound);
void audio_play_at(const Game *game, Sound sound, vec3s position);

// As the nearest Listener hears it. With none, every sound is at full volume.
Playback audio_heard_at(const World *world, vec3s position);
const SoundData *sound_data(Sound sound);

// The rows X(codec) of SOUND_CODECS in world.h, which each name a Codec. For mixer_set_codecs().
extern const SoundCodecs sound_codecs;
