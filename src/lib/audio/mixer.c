#include "audio/mixer.h"

#include "audio/player.h"
#include "audio/reverb.h"
#include "base/memory.h"
#include "math/vec.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#define GLIDE_SECONDS 0.03f // For a loop to follow a change of volume or pan.
#define CEILING 0.9f        // The limiter's peak. The rest is headroom for the system's resampling.
#define RECOVERY 1.003f     // The limiter's gain grows by this each block: 18 dB a second.

// 12 ms. Fewer means less lag, and more risk of gaps. A browser mixes between frames, on the same
// thread, so it needs 46 ms.
enum { DEVICE_FRAMES = IN_BROWSER ? 2048 : 512 };

typedef struct {
    Player player; // Its score is NULL when the voice is free.
    Playback playback;
    Gains gains; // At the end of the last block.
    float fade;  // From 0 to 1.
    uint32_t key;
    bool renewed; // By mixer_loop(), since the last sweep.
    bool arrived; // It has begun to fade in since the last sweep.
    bool fading_out;
} Voice;

struct Mixer {
    SDL_AudioDeviceID device; // 0 for none, which SDL declines to lock.
    ScoreCache cache;
    Feeder feeder;
    Random random;

    // The audio thread uses everything from here on, so change it only with the device locked.
    float volumes[BUS_COUNT];
    Voice voices[MAX_VOICES];
    Reverb reverb;
    Block waiting; // Mixed one block early, so that the limiter sees each peak coming.
    float limiter_gain;
    float output[BLOCK_FRAMES][2];
    int output_left; // Frames not handed over yet.
};

static Gains wanted_gains(const Mixer *mixer, const Voice *voice)
{
    const Score *score = voice->player.score;
    const float volume = voice->playback.volume * score->volume * mixer->volumes[score->bus];
    // An equal-power fade: the sum of two different tunes keeps its loudness as they cross.
    return pan_gains(bounded(volume * sinf(voice->fade * GLM_PI_2f), 0, 100), voice->playback.pan,
                     1);
}

static float glide(float from, float to)
{
    return flush_tiny(from + (to - from) * (BLOCK_SECONDS / GLIDE_SECONDS));
}

static void mix_voice(const Mixer *mixer, Voice *voice, Block *mix)
{
    Block block = {0};
    const bool playing = player_render(&voice->player, voice->playback.pitch, &block);

    const float fade_step =
        (voice->fading_out ? -BLOCK_SECONDS : BLOCK_SECONDS) / voice->playback.fade;
    voice->fade = bounded(voice->fade + fade_step, 0, 1);
    const Gains from = voice->gains;
    const Gains wanted = wanted_gains(mixer, voice);
    const Gains to = {glide(from.left, wanted.left), glide(from.right, wanted.right),
                      glide(from.echo, wanted.echo)};
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        mix->left[i] += block.left[i] * ramp(from.left, to.left, i);
        mix->right[i] += block.right[i] * ramp(from.right, to.right, i);
        mix->echo[i] += block.echo[i] * ramp(from.echo, to.echo, i);
    }
    voice->gains = to;

    const bool faded_out = voice->fade == 0 && to.left + to.right < 1e-4f;
    if (voice->player.loop ? faded_out : !playing) {
        voice->player.score = NULL;
        if (voice->player.stream) {
            stream_release(voice->player.stream);
        }
    }
}

// The highest gain, up to 1, that keeps a block under the ceiling.
static float safe_gain(const Block *block)
{
    float peak = CEILING;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        peak = MAX(peak, MAX(fabsf(block->left[i]), fabsf(block->right[i])));
    }
    return CEILING / peak;
}

// The gain ramps between two values that are both safe for the waiting block, so it can't clip.
static void limit(Mixer *mixer, const Block *next)
{
    const float from = mixer->limiter_gain;
    const float to = fminf(from * RECOVERY, fminf(safe_gain(&mixer->waiting), safe_gain(next)));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        mixer->output[i][0] = mixer->waiting.left[i] * ramp(from, to, i);
        mixer->output[i][1] = mixer->waiting.right[i] * ramp(from, to, i);
    }
    mixer->limiter_gain = to;
    mixer->waiting = *next;
}

static void mix_block(Mixer *mixer)
{
    Block mix = {0};
    for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
        if (voice->player.score) {
            mix_voice(mixer, voice, &mix);
        }
    }
    reverb_render(&mixer->reverb, &mix);
    limit(mixer, &mix);
    mixer->output_left = BLOCK_FRAMES;
}

void mixer_render(Mixer *mixer, float *samples, int frames)
{
    for (int i = 0; mixer && i < frames; i++, samples += 2) {
        if (mixer->output_left == 0) {
            if (!mixer->device) { // Then this is no audio callback.
                feeder_fill(&mixer->feeder);
            }
            mix_block(mixer);
        }
        memcpy(samples, mixer->output[BLOCK_FRAMES - mixer->output_left--], 2 * sizeof(float));
    }
}

Mixer *mixer_new(void)
{
    Mixer *mixer = memory_new(sizeof *mixer);
    mixer->limiter_gain = 1;
    mixer_set_volumes(mixer, 1, 1);
    return mixer;
}

static void SDLCALL feed_device(void *mixer, Uint8 *stream, int size)
{
    mixer_render(mixer, (float *)stream, size / (int)(2 * sizeof(float)));
}

Mixer *mixer_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        log_warning_once("no sound: %s", SDL_GetError());
        return NULL;
    }
    Mixer *mixer = mixer_new();
    const SDL_AudioSpec format = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = DEVICE_FRAMES,
                                  .callback = feed_device,
                                  .userdata = mixer};
    // With no changes allowed, SDL converts to whatever the device wants.
    mixer->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    if (!mixer->device) {
        log_warning_once("no sound: %s", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(mixer);
        return NULL;
    }
    feeder_start(&mixer->feeder);
    SDL_PauseAudioDevice(mixer->device, 0);
    return mixer;
}

void mixer_close(Mixer *mixer)
{
    if (!mixer) {
        return;
    }
    if (mixer->device) {
        SDL_CloseAudioDevice(mixer->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    feeder_free(&mixer->feeder);
    score_cache_free(&mixer->cache);
    free(mixer);
}

void mixer_set_codecs(Mixer *mixer, const SoundCodecs *codecs)
{
    if (mixer) {
        mixer->cache.codecs = *codecs;
    }
}

void mixer_update(Mixer *mixer)
{
    if (mixer && !mixer->feeder.thread) {
        feeder_fill(&mixer->feeder);
    }
}

static void set_playback(Voice *voice, Playback playback)
{
    voice->playback = playback;
    voice->playback.pitch = isnan(playback.pitch) ? 0 : bounded(playback.pitch, -48, 48);
    voice->playback.fade =
        playback.fade == 0 ? LOOP_FADE_SECONDS : bounded(playback.fade, BLOCK_SECONDS, 60);
}

static Voice *find_free_voice(Mixer *mixer, Bus bus)
{
    const int usable = bus == BUS_MUSIC ? MAX_VOICES : MAX_VOICES - MUSIC_VOICES;
    for (int i = usable - 1; i >= 0; i--) { // Backwards, so that music takes its own first.
        if (!mixer->voices[i].player.score) {
            return &mixer->voices[i];
        }
    }
    log_warning_once("too many sounds at once, so some are dropped; MAX_VOICES is %d", MAX_VOICES);
    return NULL;
}

// Call it with the device locked. Returns NULL if there is no room.
static Voice *start_voice(Mixer *mixer, const Score *score, Playback playback, bool loop)
{
    Voice *voice = find_free_voice(mixer, score->bus);
    if (!voice) {
        return NULL;
    }
    memset(voice, 0, sizeof *voice); // Too big to build on a browser's stack and copy.
    if (score->file && !score->file->samples) {
        SDL_UnlockAudioDevice(mixer->device); // Decoding would starve the device.
        voice->player.stream = stream_open(&mixer->feeder, score->file, loop ? &score->loop : NULL);
        SDL_LockAudioDevice(mixer->device);
    }
    voice->player.score = score;
    voice->player.loop = loop;
    voice->player.random.key = random_bits(&mixer->random);
    voice->arrived = loop;
    set_playback(voice, playback);
    // Only a loop fades in. A short fade would only blunt the first note of an intro.
    if (!loop || voice->playback.fade <= (score->has_intro ? LOOP_FADE_SECONDS : BLOCK_SECONDS)) {
        voice->fade = 1;
        voice->gains = wanted_gains(mixer, voice);
    }
    return voice;
}

void mixer_play(Mixer *mixer, const SoundData *sound, Playback playback)
{
    if (!mixer || !(playback.volume > 0)) {
        return;
    }
    // Outside the lock, as decoding a file would starve the device.
    const Score *score = score_cache_get(&mixer->cache, sound);
    SDL_LockAudioDevice(mixer->device);
    start_voice(mixer, score, playback, false);
    SDL_UnlockAudioDevice(mixer->device);
}

void mixer_loop(Mixer *mixer, uint32_t key, const SoundData *sound, Playback playback)
{
    if (!mixer || !(playback.volume > 0)) {
        return;
    }
    const Score *score = score_cache_get(&mixer->cache, sound);
    SDL_LockAudioDevice(mixer->device);
    Voice *found = NULL;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
        if (voice->player.score == score && voice->player.loop && voice->key == key) {
            found = voice;
        }
    }
    // If the key had another sound, that voice isn't renewed, so the next sweep fades it out.
    found = found ? found : start_voice(mixer, score, playback, true);
    if (found) {
        set_playback(found, playback);
        found->key = key;
        found->renewed = true;
        found->arrived |= found->fading_out;
    }
    SDL_UnlockAudioDevice(mixer->device);
}

static bool is_music(const Voice *voice)
{
    return voice->player.score && voice->player.score->bus == BUS_MUSIC;
}

void mixer_sweep(Mixer *mixer)
{
    if (!mixer) {
        return;
    }
    SDL_LockAudioDevice(mixer->device);
    float cross_fade = 0;
    for (const Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
        cross_fade = voice->arrived && is_music(voice) ? voice->playback.fade : cross_fade;
    }
    for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
        voice->fading_out = voice->player.loop && !voice->renewed;
        if (voice->fading_out && cross_fade > 0 && is_music(voice)) {
            voice->playback.fade = cross_fade;
        }
        voice->renewed = voice->arrived = false;
    }
    SDL_UnlockAudioDevice(mixer->device);
}

void mixer_set_volumes(Mixer *mixer, float effects, float music)
{
    if (!mixer) {
        return;
    }
    SDL_LockAudioDevice(mixer->device);
    mixer->volumes[BUS_EFFECTS] = bounded(effects, 0, 1);
    mixer->volumes[BUS_MUSIC] = bounded(music, 0, 1);
    SDL_UnlockAudioDevice(mixer->device);
}
