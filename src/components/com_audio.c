#include "check_kinds.h"
#include "core.h"

#include "audio/sound_file.h"
#include "base/assets.h"

#include <stdio.h>

#define DECLARE_SOUND(id, name) extern const SoundData name;
SOUNDS(DECLARE_SOUND)

const SoundData sound_silence = {0}; // For the row SOUND_NONE.

#ifndef SOUND_CODECS
#define SOUND_CODECS(X)
#endif
#define DECLARE_CODEC(codec) extern const Codec codec;
SOUND_CODECS(DECLARE_CODEC)
#define AS_CODEC_POINTER(codec) &(codec),
const SoundCodecs sound_codecs = {{SOUND_CODECS(AS_CODEC_POINTER) NULL}};

void speakers_open(Resources *resources)
{
    resources->mixer = mixer_open();
    mixer_set_codecs(resources->mixer, &sound_codecs);
}

void speakers_update(Resources *resources)
{
    const Options *options = &resources->options;
    mixer_set_volumes(resources->mixer, options->effects_volume, options->music_volume);
    mixer_update(resources->mixer);
}

void speakers_close(Resources *resources)
{
    mixer_close(resources->mixer);
    resources->mixer = NULL;
}

bool speakers_can_play(const char *name, Error *error)
{
    SoundFile sound;
    const bool ok = sound_file_read(name, asset_read, &sound_codecs, &sound, error);
    sound_file_free(&sound);
    return ok;
}

const SoundData *sound_data(Sound sound)
{
#define AS_SOUND_POINTER(id, name) [id] = &(name),
    static const SoundData *const sounds[] = {SOUNDS(AS_SOUND_POINTER)};
    return sounds[sound];
}

// Distances count in each listener's own range, so the nearest is the one that hears it loudest.
static Entity nearest_listener(const World *world, vec3s position)
{
    Entity nearest = 0;
    float least = INFINITY;
    EACH (world, e, HAS_LISTENER) {
        const float distance = glms_vec3_distance(position, position_of(world, e)) /
                               MAX(world->listener[e].range, FLT_EPSILON);
        nearest = distance < least || !nearest ? e : nearest;
        least = fminf(distance, least);
    }
    return nearest;
}

Playback audio_heard_at(const World *world, vec3s position)
{
    const Entity ears = nearest_listener(world, position);
    if (!ears) {
        return (Playback){.volume = 1};
    }
    const vec3s offset = glms_vec3_divs(glms_vec3_sub(position, position_of(world, ears)),
                                        MAX(world->listener[ears].range, FLT_EPSILON));
    const vec3s right = glms_vec3_normalize(matrix_column(&world->matrix[ears], 0));
    return (Playback){.volume = 1 - glm_smoothstep(0.1f, 1, glms_vec3_norm(offset)),
                      .pan = 0.8f * glm_clamp(2 * glms_vec3_dot(offset, right), -1, 1)};
}

void audio_play(const Game *game, Sound sound)
{
    mixer_play(game->resources->mixer, sound_data(sound), (Playback){.volume = 1});
}

void audio_play_at(const Game *game, Sound sound, vec3s position)
{
    const World *world = &game->world;
    Playback playback = audio_heard_at(world, position);
    playback.pitch = random_float(&(Random){game->ticks, sound}, -0.8f, 0.8f);
    if (playback.volume > 0) {
        mixer_play(game->resources->mixer, sound_data(sound), playback);
    }
}

const CheckKind sound_file_kind = {"a sound", sound_file_is};

bool sound_file_check(Game *game, const char *path, Error *error)
{
    (void)game;
    SoundFile file;
    if (!sound_file_read(path, file_read, &sound_codecs, &file, error)) {
        return false;
    }
    printf("{\"format\": \"sound\", \"seconds\": %.9g, \"loop_start\": %.9g}\n",
           (double)file.frames / file.rate, (double)file.loop.start / file.rate);
    sound_file_free(&file);
    return true;
}
