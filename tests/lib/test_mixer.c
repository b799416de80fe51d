// The mixer: panning, buses, loops, files, and a device or the lack of one.
#include "tape.h"
#include "wav_writer.h"

#include "base/assets.h"

#include <SDL.h>

static const SoundData hum = {.step = 0.3f, .tracks = {{"A2", {WAVE_SINE}}}};
static const SoundData long_e = {.bus = BUS_MUSIC, .step = 9, .tracks = {{"E5", {WAVE_SINE}}}};

// Names the loop every tick, as a game does. With no sound, it only sweeps.
static void loop_until(double seconds, const SoundData *sound, Playback playback)
{
    while (recorded < frame_at(seconds)) {
        if (sound) {
            mixer_loop(mixer, 7, sound, playback);
        }
        mixer_sweep(mixer);
        record_until(fmin((double)recorded / SAMPLE_RATE + 1 / 60.0, seconds));
    }
}

// A low sine moves by under 0.01 from one sample to the next, so more is a click.
static void assert_no_click(void)
{
    assert_true(peak(LEFT, 0, (double)recorded / SAMPLE_RATE) > 0.1);
    for (int i = 0; i < recorded; i++) {
        assert_near(tape[i][LEFT] - (i ? tape[i - 1][LEFT] : 0), 0, 0.025);
    }
}

TEST(panning_keeps_the_power)
{
    const float pans[] = {-1, -0.5f, 0, 1};
    for (int i = 0; i < COUNT(pans); i++) {
        record(&hum, (Playback){.volume = 0.5f, .pan = pans[i]});
        assert_near(peak(LEFT, 0, 1), FULL / 2 * sqrt(1.0 - pans[i]), 0.002);
        assert_near(peak(RIGHT, 0, 1), FULL / 2 * sqrt(1.0 + pans[i]), 0.002);
    }
}

TEST(each_bus_has_its_own_volume)
{
    record(&long_a, plain);
    mixer_play(mixer, &long_e, plain);
    mixer_set_volumes(mixer, 0.5f, 0.2f);
    record_until(2);
    assert_near(strength(440, 1.8, 2), FULL * 0.5, 0.002);
    assert_near(strength(659.26, 1.8, 2), FULL * 0.2, 0.002);
}

TEST(a_pile_of_sounds_neither_clips_nor_crowds_out_the_music)
{
    start_over();
    stderr_begin();
    for (int i = 0; i < 3 * MAX_VOICES; i++) {
        mixer_play(mixer, &hum, plain);
    }
    mixer_play(mixer, &long_e, plain);
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, "\n"), 1);
    assert_contains(said, "MAX_VOICES");
    record_until(2);
    assert_near(peak(LEFT, 0, 2), 0.9, 0.001);
    assert_true(strength(330, 0.1, 0.3) < 0.005); // Clipping would make this harmonic.
    assert_near(strength(659.26, 1.8, 2), FULL, 0.005);

    mixer_play(mixer, &long_a, plain); // The voices are free again.
    record_until(2.2);
    assert_near(strength(440, 2, 2.2), FULL, 0.005);
}

TEST(a_loop_fades_in_repeats_and_fades_out_without_a_click)
{
    start_over();
    loop_until(1.5, &hum, plain);
    loop_until(2, &hum, (Playback){.volume = 0.2f, .pan = -1});
    loop_until(3, NULL, plain);
    assert_true(peak(LEFT, 0, 0.1) < FULL / 3);
    assert_near(peak(LEFT, 1.3, 1.4), FULL, 0.01);
    assert_near(peak(RIGHT, 1.8, 2), 0, 0.001);
    assert_true(peak(LEFT, 2.2, 2.3) > 0.02);
    assert_near(peak(LEFT, 2.8, 3), 0, 1e-6);
    assert_no_click();
}

TEST(each_track_of_a_loop_repeats_at_its_own_length)
{
    start_over();
    loop_until(2, &(SoundData){.tracks = {{"A4..", {WAVE_SINE}}, {"E5....", {WAVE_SINE}}}}, plain);
    for (int step = 6; step < 19; step++) {
        const double from = step * 0.1 + 0.02;
        assert_near(strength(440, from, from + 0.07), step % 3 ? 0 : FULL, 0.01);
        assert_near(strength(659.26, from, from + 0.07), step % 5 ? 0 : FULL, 0.01);
    }
}

TEST(an_edited_loop_cross_fades_and_no_pointer_is_kept)
{
    char notes[] = "A4";
    SoundData sound = {.step = 9, .tracks = {{notes, {WAVE_SINE}}}};
    start_over();
    loop_until(1, &sound, plain);
    notes[1] = '5';
    loop_until(2, &sound, plain);
    assert_true(sounds_at(440, 1.1, 1.3) && sounds_at(880, 1.1, 1.3));
    assert_near(strength(440, 1.8, 2), 0, 0.001);

    memset(notes, '?', sizeof notes);
    memset(&sound, 0xff, sizeof sound);
    record_until(2.2);
    assert_near(strength(880, 2, 2.2), FULL, 0.005);
}

TEST(absurd_numbers_leave_the_mixer_working)
{
    const float numbers[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f, 1e-30f, -1};
    for (int i = 0; i < COUNT(numbers) * (WAVE_CRACKLE + 1); i++) {
        const float n = numbers[i % COUNT(numbers)];
        const Instrument odd = {(Wave)(i / COUNT(numbers)), 1,   n, n, n, n, 0, 0, 0, n, n,
                                FILTER_HIGH_PASS,           500, n, n, n, n, n, n};
        const Instrument slow = {.volume = n, .attack = n, .decay = n, .release = n, .cutoff = n};
        start_over();
        mixer_play(mixer, &(SoundData){.tracks = {{"C0+B9", odd}, {"C4", slow}}}, plain);
        mixer_loop(mixer, 1, &(SoundData){.volume = n, .step = n, .tracks = {{"C4"}}}, plain);
        mixer_play(mixer, &hum, (Playback){n, n, n});
        mixer_play(mixer, &(SoundData){.file = "sounds/mono_8.wav"}, (Playback){1, n, n});
        record_until(0.2);
        assert_near(peak(LEFT, 0, 0.2), 0.5, 0.401);
    }
}

TEST(a_file_plays_at_its_own_rate_or_as_pitched)
{
    const SoundData sound = {.file = "sounds/stereo_16.wav"};
    record(&sound, plain);
    assert_near(strength(440, 0.01, 0.09), 0.5, 0.01);
    assert_near(peak(LEFT, 0.11, 1), 0, 1e-6);
    record(&sound, (Playback){.volume = 1, .pitch = -12});
    assert_near(strength(220, 0.1, 0.19), 0.5, 0.01);
}

TEST(a_file_with_rough_ends_does_not_click)
{
    const SoundData sound = {.file = "sounds/rough_ends.wav"};
    record(&sound, plain);
    assert_no_click();
    start_over();
    loop_until(1, &sound, plain);
    assert_true(peak(LEFT, 0.9, 1) > 0.4);
    assert_no_click();
}

TEST(a_missing_file_warns_once_and_beeps)
{
    stderr_begin();
    record(&(SoundData){.file = "sounds/nope.wav"}, plain);
    mixer_play(mixer, &(SoundData){.file = "sounds/nope.wav", .volume = 2}, plain);
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, "\n"), 1);
    assert_contains(said, "sounds/nope.wav: not found");
    assert_true(sounds_at(880, 0, 0.2));
}

TEST(with_no_device_it_warns_once_and_every_call_is_harmless)
{
    SDL_setenv("SDL_AUDIODRIVER", "no_such_driver", 1);
    stderr_begin();
    mixer_close(mixer_open());
    Mixer *none = mixer_open();
    mixer_play(none, &hum, plain);
    mixer_loop(none, 1, &hum, plain);
    mixer_sweep(none);
    mixer_set_volumes(none, 1, 1);
    const char *said = stderr_end();
    assert_null(none);
    assert_int_equal(count_occurrences(said, "warning: no sound: "), 1);

    SDL_setenv("SDL_AUDIODRIVER", "disk", 1); // This one starts, and then has no device.
    SDL_setenv("SDL_DISKAUDIOFILE", scratch_path("no_such_folder/mix.raw"), 1);
    stderr_begin();
    none = mixer_open();
    assert_contains(stderr_end(), "warning: no sound: ");
    assert_null(none);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

TEST(the_mix_reaches_a_device)
{
    const char *path = scratch_path("mix.raw");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
    // Windows lets no one read the file until the device is closed. A busy machine needs longer.
    bool heard = false;
    for (Uint32 milliseconds = 300; !heard && milliseconds < 30000; milliseconds *= 2) {
        Mixer *live = mixer_open();
        assert_non_null(live);
        mixer_loop(live, 1, &long_a, plain);
        SDL_Delay(milliseconds);
        mixer_close(live);
        FILE *file = fopen(path, "rb");
        assert_non_null(file);
        while (!heard && fread(tape, sizeof tape[0] * frame_at(0.1), 1, file)) {
            heard = strength(440, 0, 0.1) > 0.9 * FULL; // The tone has faded in.
        }
        fclose(file);
    }
    assert_true(heard && sounds_at(440, 0, 0.1));
}

TEST(a_loop_plays_its_intro_once_and_never_its_tail)
{
    enum { RATE = 32000, PART = RATE / 5 };
    static int16_t samples[3 * PART]; // An intro, a loop and a tail, each with its own tone.
    for (int i = 0; i < COUNT(samples); i++) {
        const int hertz = (int[]){100, 150, 250}[i / PART];
        samples[i] = (int16_t)(8192 * sin(TAU * hertz * i / RATE));
    }
    write_wav("song.wav", (Wav){RATE, COUNT(samples), samples, PART, 2 * PART});
    start_over();
    loop_until(1.5, &(SoundData){.file = "song.wav"}, plain);
    assert_near(strength(100, 0, 0.2), FULL, 0.005);
    assert_near(strength(150, 0.25, 1.5), FULL, 0.001); // Less, if a lap were a frame out.
    assert_near(strength(100, 0.25, 1.5) + strength(250, 0.25, 1.5), 0, 0.001);
    assert_no_click();
    record(&(SoundData){.file = "song.wav"}, plain);
    assert_near(strength(250, 0.42, 0.58), FULL, 0.005);
}

TEST(a_file_at_another_rate_keeps_its_treble_and_gains_no_whistle)
{
    enum { RATE = 48000, HERTZ = 12000 };
    static int16_t samples[RATE / 2];
    for (int i = 0; i < COUNT(samples); i++) {
        samples[i] = (int16_t)(8192 * sin(TAU * HERTZ * i / RATE));
    }
    write_wav("treble.wav", (Wav){RATE, COUNT(samples), samples});
    record(&(SoundData){.file = "treble.wav"}, plain);
    assert_near(strength(HERTZ, 0.1, 0.4), FULL, 0.005);
    assert_near(strength(SAMPLE_RATE - (RATE - HERTZ), 0.1, 0.4), 0, 0.002); // Its alias.
}

int main(void)
{
    assets_add_folder(FIXTURES);
    assets_add_folder(scratch_path(""));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(panning_keeps_the_power),
        cmocka_unit_test(each_bus_has_its_own_volume),
        cmocka_unit_test(a_pile_of_sounds_neither_clips_nor_crowds_out_the_music),
        cmocka_unit_test(a_loop_fades_in_repeats_and_fades_out_without_a_click),
        cmocka_unit_test(each_track_of_a_loop_repeats_at_its_own_length),
        cmocka_unit_test(an_edited_loop_cross_fades_and_no_pointer_is_kept),
        cmocka_unit_test(absurd_numbers_leave_the_mixer_working),
        cmocka_unit_test(a_file_plays_at_its_own_rate_or_as_pitched),
        cmocka_unit_test(a_file_with_rough_ends_does_not_click),
        cmocka_unit_test(a_missing_file_warns_once_and_beeps),
        cmocka_unit_test(with_no_device_it_warns_once_and_every_call_is_harmless),
        cmocka_unit_test(the_mix_reaches_a_device),
        cmocka_unit_test(a_loop_plays_its_intro_once_and_never_its_tail),
        cmocka_unit_test(a_file_at_another_rate_keeps_its_treble_and_gains_no_whistle),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    mixer_close(mixer);
    return failures;
}
