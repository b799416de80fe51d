// Every asset loads, every shader compiles and every sound plays.
// Label: render
#include "screen.h"

#include "audio/mixer.h"

// As a share of the picture, the pixels where one channel is well above the other two.
static float share_of(int channel)
{
    static uint8_t pixels[160 * 90][4];
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glReadPixels(0, 0, 160, 90, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    int count = 0;
    for (int i = 0; i < COUNT(pixels); i++) {
        const uint8_t *pixel = pixels[i];
        count += pixel[channel] > 20 + MAX(pixel[(channel + 1) % 3], pixel[(channel + 2) % 3]);
    }
    return (float)count / (160 * 90);
}

TEST(the_game_shows_land_and_sea_with_no_warning)
{
    enum { GREEN = 1, BLUE = 2 };
    stderr_begin();
    begin(1, SCENE_ISLANDS);
    idle(1);
    const Frame frame = draw(160, 90, QUALITY_LOW);
    const float land = share_of(GREEN);
    press(INPUT_MAP);
    draw(160, 90, QUALITY_LOW);
    assert_string_equal(stderr_end(), "");
    assert_true(land > 0.25f);
    assert_true(share_of(BLUE) > 0.5f);
    assert_in_range(frame.draw_calls, 10, 100);
}

TEST(every_sound_is_audible_and_has_no_typo)
{
    static float samples[SAMPLE_RATE];
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Mixer *mixer = mixer_new();
        mixer_set_codecs(mixer, &sound_codecs);
        stderr_begin();
        mixer_play(mixer, sound_data(sound), (Playback){.volume = 1});
        mixer_render(mixer, samples, COUNT(samples) / 2);
        assert_string_equal(stderr_end(), "");
        mixer_close(mixer);
        float peak = 0;
        for (int i = 0; i < COUNT(samples); i++) {
            peak = fmaxf(peak, fabsf(samples[i]));
        }
        assert_in_range(100 * peak, 1, 80);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_game_shows_land_and_sea_with_no_warning),
        PLAYED(every_sound_is_audible_and_has_no_typo),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
