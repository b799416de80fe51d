// Long files, which are decoded as they play; intros and loops; and cross-fades.
#include "tape.h"
#include "wav_writer.h"

#include "audio/stream.h"
#include "base/assets.h"

#include <SDL.h>

extern const Codec mp3_codec;
static const SoundCodecs codecs = {{&mp3_codec}};

enum { LONG_FRAMES = 6 * SAMPLE_RATE, LIMITER_LAG = 64 };
static int16_t noise[LONG_FRAMES];

static const SoundData tune_a = {.bus = BUS_MUSIC, .step = 9, .tracks = {{"A4", {WAVE_SINE}}}};
static const SoundData tune_e = {.bus = BUS_MUSIC, .step = 9, .tracks = {{"E5", {WAVE_SINE}}}};

static void loop_until(double seconds, const SoundData *sound, float fade)
{
    while (recorded < frame_at(seconds)) {
        mixer_loop(mixer, sound == &tune_e, sound, (Playback){.volume = 1, .fade = fade});
        mixer_sweep(mixer);
        record_until(fmin((double)recorded / SAMPLE_RATE + 1 / 60.0, seconds));
    }
}

static SoundFile load(const char *name)
{
    SoundFile file;
    Error error;
    if (!sound_file_read(name, asset_read, &codecs, &file, &error)) {
        FAIL("%s", error.text);
    }
    return file;
}

static int looped(int frame, SoundLoop loop)
{
    return frame < loop.end ? frame : loop.start + (frame - loop.start) % (loop.end - loop.start);
}

// Every sample of the mix must be the sample of `noise` that the loop puts there.
static void assert_plays_noise(const SoundData *sound, SoundLoop loop, int frames)
{
    start_over();
    mixer_loop(mixer, 1, sound, plain);
    mixer_render(mixer, tape[0], LIMITER_LAG);
    for (int frame = 0; frame < frames; frame++) {
        mixer_render(mixer, tape[0], 1);
        if (lroundf(tape[0][LEFT] * 32768) != noise[looped(frame, loop)]) {
            FAIL("frame %d of the loop from %d to %d is wrong", frame, loop.start, loop.end);
        }
    }
}

TEST(an_intro_leads_into_a_loop_to_the_sample)
{
    const SoundLoop loops[] = {{1001, 40003}, {1001, 3002}, {700, 703}};
    const uint32_t lengths[] = {SAMPLE_RATE, LONG_FRAMES}; // Decoded whole, and streamed.
    for (int i = 0; i < COUNT(loops) * COUNT(lengths); i++) {
        const SoundLoop loop = loops[i / 2];
        write_wav("noise.wav", (Wav){SAMPLE_RATE, lengths[i % 2], noise, loop.start, loop.end});
        assert_plays_noise(&(SoundData){.file = "noise.wav"}, loop, 2 * loop.end + 2000);
        start_over(); // Windows lets no one write a file that is open.
    }
}

TEST(loop_points_in_the_sound_replace_those_of_the_file)
{
    write_wav("noise.wav", (Wav){SAMPLE_RATE, LONG_FRAMES, noise, 10, 20});
    assert_plays_noise(&(SoundData){"noise.wav", .loop_start = 0.1, .loop_end = 9001 / 44100.0},
                       (SoundLoop){4410, 9001}, 20000);
    assert_plays_noise(&(SoundData){"noise.wav", .loop_start = 5.5},
                       (SoundLoop){242550, LONG_FRAMES}, LONG_FRAMES + 1000);
    stderr_begin();
    mixer_loop(mixer, 2, &(SoundData){"noise.wav", .loop_start = 7}, plain);
    mixer_loop(mixer, 3, &(SoundData){"noise.wav", .loop_start = NAN, .loop_end = -1e300}, plain);
    mixer_loop(mixer, 4, &(SoundData){.tracks = {{"C4"}}, .loop_start = 1}, plain);
    const char *said = stderr_end();
    assert_contains(said, "noise.wav: its loop is ignored: it starts at or after its end");
    assert_contains(said, "in notes, start the loop with |:");
    start_over();
}

TEST(a_long_file_is_not_decoded_whole_and_a_long_wav_is_not_even_read)
{
    write_wav("noise.wav", (Wav){SAMPLE_RATE, LONG_FRAMES, noise});
    const char *const names[] = {"noise.wav", "sounds/long.ogg", "sounds/long.mp3"};
    for (int i = 0; i < COUNT(names); i++) {
        SoundFile file = load(names[i]);
        assert_int_equal(file.frames, 6 * file.rate);
        assert_null(file.samples);
        assert_in_range(file.encoded.bytes.size, 0, i ? 12000 : 0);
        sound_file_free(&file);
    }
}

TEST(a_seek_gives_the_same_samples_as_playing_through)
{
    static int16_t whole[48000][2];
    const char *const names[] = {"sounds/long.ogg", "sounds/long.mp3"};
    for (int i = 0; i < COUNT(names); i++) {
        SoundFile file = load(names[i]);
        void *decoder = file.codec->open(&file.encoded);
        assert_int_equal(file.codec->read(decoder, (int16_t *)whole, COUNT(whole)), COUNT(whole));
        double error = 0;
        for (int frame = 0; frame < COUNT(whole); frame++) {
            const double time = frame / 8000.0;
            error += fabs(whole[frame][LEFT] / 32768.0 - 0.5 * sin(TAU * (100 + 25 * time) * time));
        }
        assert_near(error / COUNT(whole), 0, 0.02); // A frame early or late would give 0.06.
        for (int frame = 47 * 1009; frame >= 0; frame -= 1009) {
            int16_t part[2 * 500];
            file.codec->seek(decoder, frame);
            assert_int_equal(file.codec->read(decoder, part, 500), 500);
            assert_memory_equal(part, whole[frame], sizeof part);
        }
        file.codec->close(decoder);
        sound_file_free(&file);
    }
}

TEST(an_mp3_loops_with_no_gap)
{
    start_over();
    mixer_set_codecs(mixer, &codecs);
    loop_until(1.5, &(SoundData){.file = "sounds/stereo.mp3"}, 0);
    assert_near(strength(440, 0.7, 1.5), 0.5, 0.02); // Far less, if a lap were a few frames out.
    for (int i = 700; i < 1490; i++) {
        assert_true(peak(LEFT, i / 1000.0, (i + 2) / 1000.0) > 0.4);
    }
}

TEST(a_long_file_has_no_click_at_a_rough_seam_or_at_its_ends)
{
    static int16_t samples[6 * 4000];
    for (int i = 0; i < COUNT(samples); i++) {
        samples[i] = (int16_t)(16000 * cos(TAU * 2.04 * i / 4000));
    }
    write_wav("rough.wav", (Wav){4000, COUNT(samples), samples, 1, 12000});
    const Playback fast = {.volume = 1, .pitch = 36}; // 6 s take 0.75.
    for (int loops = 0; loops < 2; loops++) {
        start_over();
        if (loops) {
            mixer_loop(mixer, 1, &(SoundData){.file = "rough.wav", .loop_end = 5.1}, fast);
        } else {
            mixer_play(mixer, &(SoundData){.file = "rough.wav"}, fast);
        }
        record_until(1.5);
        for (int i = 1; i < recorded; i++) {
            assert_near(tape[i][LEFT] - tape[i - 1][LEFT], 0, 0.02);
        }
        assert_near(peak(LEFT, 0.6, 0.75), 0.49, 0.01);
        assert_near(peak(LEFT, 0.76, 1.5), loops ? 0.49 : 0, 0.01);
    }
}

TEST(a_stream_waits_for_a_late_feeder_and_is_freed_once_released)
{
    SoundFile file = load("sounds/long.mp3");
    Feeder feeder = {0};
    Stream *stream = stream_open(&feeder, &file, NULL);
    assert_non_null(stream_frames(stream, 0, 4000));
    assert_null(stream_frames(stream, 4000, 8000));
    feeder_fill(&feeder);
    assert_non_null(stream_frames(stream, 4000, 8000));
    assert_near(stream_length(stream), 48000, 0);
    stream_release(stream);
    feeder_fill(&feeder);
    assert_null(feeder.streams);
    feeder_free(&feeder);
    sound_file_free(&file);
}

TEST(a_thread_feeds_a_long_file_to_a_device_while_the_game_does_nothing)
{
    const char *path = scratch_path("mix.raw");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
    int loud = 0; // The file gives 220,000 frames that loud, and its first part 38,000.
    for (Uint32 milliseconds = 3000; loud < 100000 && milliseconds < 30000; milliseconds *= 2) {
        Mixer *live = mixer_open();
        mixer_play(live, &(SoundData){.file = "sounds/long.ogg"}, plain);
        SDL_Delay(milliseconds);
        mixer_close(live);
        FILE *file = fopen(path, "rb");
        assert_non_null(file);
        for (loud = 0; fread(tape[0], sizeof tape[0], 1, file);) {
            loud += fabsf(tape[0][LEFT]) > 0.125f;
        }
        fclose(file);
    }
    assert_in_range(loud, 100000, 230000);
}

TEST(a_wav_that_shrinks_or_vanishes_as_it_plays_does_no_harm)
{
    const SoundData sound = {.file = "gone.wav"};
    write_wav("gone.wav", (Wav){SAMPLE_RATE, LONG_FRAMES, noise});
    start_over();
    loop_until(0.5, &sound, 0);
#ifndef _WIN32 // There, an open file can't be changed.
    write_wav("gone.wav", (Wav){SAMPLE_RATE, 10, noise});
    loop_until(3, &sound, 0);
    assert_int_equal(remove(scratch_path("gone.wav")), 0);
    stderr_begin();
    mixer_play(mixer, &sound, plain);
    assert_contains(stderr_end(), "gone.wav: it can no longer be read");
    record_until(3.1);
#endif
}

TEST(notes_before_a_repeat_sign_play_once)
{
    start_over();
    const SoundData sound = {
        .tracks = {{"C5 C5 |: A4 . | . . |", {WAVE_SINE}}, {"E5-|:", {WAVE_SINE}}}};
    loop_until(2, &sound, 0);
    for (int step = 0; step < 19; step++) {
        const double from = step * 0.1 + 0.02;
        assert_near(strength(523.25, from, from + 0.07), step < 2 ? FULL : 0, 0.01);
        assert_near(strength(659.26, from, from + 0.07), step < 2 ? FULL : 0, 0.01);
        assert_near(strength(440, from, from + 0.07), step % 4 == 2 ? FULL : 0, 0.01);
    }
    stderr_begin();
    mixer_play(mixer, &(SoundData){.tracks = {{"C4 |: D4 |: E4"}}}, plain);
    assert_contains(stderr_end(), "bar 3: a track can have only one repeat sign");
}

TEST(tunes_cross_fade_at_equal_power_in_the_time_of_the_new_one)
{
    start_over();
    loop_until(0.5, &tune_a, 0.001f);
    assert_near(strength(440, 0.02, 0.1), FULL, 0.005);
    loop_until(3, &tune_e, 2);
    for (int i = 1; i <= 8; i++) {
        const double time = 0.53 + i * 0.25; // The gain lags by 30 ms.
        const double angle = TAU / 4 * i / 8;
        assert_near(strength(440, time - 0.03, time + 0.03), FULL * cos(angle), 0.006);
        assert_near(strength(659.26, time - 0.03, time + 0.03), FULL * sin(angle), 0.006);
    }
    loop_until(3.5, &tune_a, 0.001f);
    assert_near(strength(659.26, 3.2, 3.3), 0, 0.001);
}

TEST(a_long_fade_applies_to_an_intro_too)
{
    start_over();
    loop_until(1, &(SoundData){.step = 9, .tracks = {{"A4 |: C4", {WAVE_SINE}}}}, 1);
    assert_near(strength(440, 0.33, 0.39), FULL / 2, 0.006);
}

int main(void)
{
    uint32_t state = 1;
    for (int i = 0; i < LONG_FRAMES; i++) {
        state = state * 1664525 + 1013904223;
        noise[i] = (int16_t)((int)(state >> 17) - 16384);
    }
    assets_add_folder(FIXTURES);
    assets_add_folder(scratch_path(""));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_intro_leads_into_a_loop_to_the_sample),
        cmocka_unit_test(loop_points_in_the_sound_replace_those_of_the_file),
        cmocka_unit_test(a_long_file_is_not_decoded_whole_and_a_long_wav_is_not_even_read),
        cmocka_unit_test(a_seek_gives_the_same_samples_as_playing_through),
        cmocka_unit_test(an_mp3_loops_with_no_gap),
        cmocka_unit_test(a_long_file_has_no_click_at_a_rough_seam_or_at_its_ends),
        cmocka_unit_test(a_stream_waits_for_a_late_feeder_and_is_freed_once_released),
        cmocka_unit_test(a_thread_feeds_a_long_file_to_a_device_while_the_game_does_nothing),
        cmocka_unit_test(a_wav_that_shrinks_or_vanishes_as_it_plays_does_no_harm),
        cmocka_unit_test(notes_before_a_repeat_sign_play_once),
        cmocka_unit_test(tunes_cross_fade_at_equal_power_in_the_time_of_the_new_one),
        cmocka_unit_test(a_long_fade_applies_to_an_intro_too),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    mixer_close(mixer);
    return failures;
}
