// Every picture that the quest needs loads, and every sound plays.
// Label: render
#include "screen.h"

#include "audio/mixer.h"

TEST(the_whole_quest_is_drawn_with_no_warning_in_few_calls)
{
    int most = 0;
    stderr_begin();
    begin(1, SCENE_TITLE);
    glEnable(GL_RASTERIZER_DISCARD);
    while (game->outcome == OUTCOME_PLAYING && game->ticks < 400 * TICKS_PER_SECOND) {
        autoplay(2);
        const Frame frame = draw(64, 36, QUALITY_LOW);
        most = MAX(most, frame.draw_calls);
    }
    glDisable(GL_RASTERIZER_DISCARD);
    assert_string_equal(stderr_end(), "");
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_in_range(most, 10, 80);
}

// Effects must stand clear of the music, and all leave room for a few more at once.
TEST(sounds_are_louder_than_music_and_none_clips)
{
    static float samples[2 * SAMPLE_RATE / 10];
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        const bool is_music = sound_data(sound)->bus == BUS_MUSIC;
        Mixer *mixer = mixer_new();
        mixer_set_codecs(mixer, &sound_codecs);
        double loudest = 0; // The power of any tenth of a second.
        float peak = 0;
        stderr_begin();
        mixer_play(mixer, sound_data(sound), (Playback){.volume = 1});
        for (int slice = 0; slice < (is_music ? 40 : 12); slice++) {
            mixer_render(mixer, samples, COUNT(samples) / 2);
            double power = 0;
            for (int i = 0; i < COUNT(samples); i++) {
                power += (double)samples[i] * samples[i] / COUNT(samples);
                peak = fmaxf(peak, fabsf(samples[i]));
            }
            loudest = fmax(loudest, power);
        }
        mixer_close(mixer);
        assert_string_equal(stderr_end(), "");
        printf("Sound %d: peak %.2f, loudest %.1f dB\n", (int)sound, peak, 10 * log10(loudest));
        assert_true(peak < 0.7f);
        assert_near(10 * log10(loudest), is_music ? -27 : -21.5, is_music ? 2 : 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_whole_quest_is_drawn_with_no_warning_in_few_calls),
        PLAYED(sounds_are_louder_than_music_and_none_clips),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
