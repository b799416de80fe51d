// Starts each one-off sound, keeps the loops going, and lets the loops that are gone fade out.
#include "core.h"

void sys_audio(Game *game)
{
    World *world = &game->world;
    Mixer *mixer = game->resources->mixer;
    EACH (world, e, HAS_AUDIO) {
        const Audio *audio = &world->audio[e];
        Playback playback = audio->everywhere ? (Playback){.volume = 1}
                                              : audio_heard_at(world, position_of(world, e));
        playback.volume *= audio->volume;
        playback.fade = fmaxf(audio->fade, FLT_MIN); // The mixer takes 0 for its default.
        if (!audio->loop) {
            mixer_play(mixer, sound_data(audio->sound), playback);
            world->signature[e] &= ~HAS_AUDIO;
        } else if (audio->everywhere) {
            // The loop's id is its sound, so that a tune carries on into the next scene.
            mixer_loop(mixer, ~(uint32_t)audio->sound, sound_data(audio->sound), playback);
        } else if (playback.volume > 0) {
            mixer_loop(mixer, world->generation[e], sound_data(audio->sound), playback);
        }
    }
    mixer_sweep(mixer);
}
