#include "wav_writer.h"

#include "audio/sound_file.h"
#include "base/assets.h"

// Where sox puts these in a 16-bit WAV.
enum { WAV_SIZE = 4, WAV_CHANNELS = 22, WAV_RATE = 24, WAV_DATA_SIZE = 40 };

extern const Codec mp3_codec;
static const SoundCodecs codecs = {{&mp3_codec}};
static Error error;

static Bytes fixture(const char *name)
{
    Bytes bytes;
    assert_true(asset_read(name, &bytes, &error));
    return bytes;
}

// A refusal must name the file, and leave nothing to free.
static bool loads(const void *data, size_t size)
{
    FILE *stream = fopen(scratch_path("odd.snd"), "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(data, 1, size, stream), size);
    fclose(stream);
    SoundFile file;
    const bool loaded = sound_file_read("odd.snd", asset_read, &codecs, &file, &error);
    if (!loaded) {
        assert_contains(error.text, "odd.snd: ");
        assert_null(file.samples);
    }
    sound_file_free(&file);
    return loaded;
}

static double amplitude(const SoundFile *file, int side, double hertz)
{
    double sum = 0;
    for (int i = 0; i < file->rate / 10; i++) {
        sum += file->samples[2 * i + side] * sin(6.283185307 * hertz * i / file->rate);
    }
    return 2 * sum / 32768 / (file->rate * 0.1);
}

TEST(every_format_decodes_to_the_same_stereo_tones)
{
    const char *const names[] = {
        "sounds/stereo_16.wav", "sounds/stereo_24.wav",  "sounds/stereo.ogg",
        "sounds/mono_8.wav",    "sounds/mono_float.wav", "sounds/mono_adpcm.wav",
        "sounds/mono.ogg",      "sounds/stereo.mp3",     "sounds/mono_vbr_picture.mp3"};
    for (int i = 0; i < COUNT(names); i++) {
        SoundFile file;
        if (!sound_file_read(names[i], asset_read, &codecs, &file, &error)) {
            FAIL("%s", error.text);
        }
        assert_in_range(file.frames, file.rate / 10, file.rate / 8); // ADPCM pads its last block.
        assert_near(amplitude(&file, 0, 440), 0.5, 0.03);
        assert_near(amplitude(&file, 1, strstr(names[i], "mono") ? 440 : 660), 0.5, 0.03);
        sound_file_free(&file);
    }
}

TEST(a_file_cut_anywhere_is_refused)
{
    const char *const names[] = {"sounds/stereo_16.wav", "sounds/mono_adpcm.wav", "sounds/mono.ogg",
                                 "sounds/stereo.mp3"};
    for (int i = 0; i < COUNT(names); i++) {
        const Bytes bytes = fixture(names[i]);
        assert_true(loads(bytes.data, bytes.size));
        for (size_t size = 4; size < bytes.size; size += size < 100 ? 1 : 37) {
            assert_false(loads(bytes.data, size));
            assert_contains(error.text, "cut short");
        }
        free(bytes.data);
    }
}

TEST(an_ogg_damaged_anywhere_is_refused)
{
    const Bytes bytes = fixture("sounds/mono.ogg");
    for (size_t at = 0; at < bytes.size; at += at < 200 ? 1 : 37) {
        bytes.data[at] ^= 0x40;
        assert_false(loads(bytes.data, bytes.size));
        bytes.data[at] ^= 0x40;
    }
    free(bytes.data);
}

TEST(a_wav_with_an_absurd_header_is_refused)
{
    const struct {
        int at;
        uint32_t value;
        const char *cause;
    } cases[] = {{WAV_RATE, 1, "sample rate is 1 Hz"},
                 {WAV_RATE, 2000000000, "sample rate is 2000000000 Hz"},
                 {WAV_CHANNELS, 0, "damaged"},
                 {WAV_DATA_SIZE, 1000000, "cut short"},
                 {WAV_DATA_SIZE, 3000000000, "a chunk claims 3000000000 bytes"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Bytes bytes = fixture("sounds/stereo_16.wav");
        for (int byte = 0; byte < 4; byte++) {
            bytes.data[cases[i].at + byte] = (uint8_t)(cases[i].value >> 8 * byte);
        }
        assert_false(loads(bytes.data, bytes.size));
        assert_contains(error.text, cases[i].cause);
        free(bytes.data);
    }
}

TEST(other_unusable_files_are_explained)
{
    assert_false(loads("", 0));
    assert_contains(error.text, "empty");
    assert_false(loads("fLaC", 4));
    assert_contains(error.text, "isn't WAV, Ogg Vorbis or MP3");
    assert_false(loads("....ftypM4A ", 12));
    assert_contains(error.text, "M4A");
    assert_false(loads("\xff\xfd\x90\x00", 4));
    assert_contains(error.text, "MP2");
    assert_false(loads("\xff\xfb\x00\x00", 4));
    assert_contains(error.text, "free-format");
    assert_false(loads("ID3\4\0\0\0\0\0\0fLaC", 14));
    assert_contains(error.text, "no MP3 sound");

    SoundFile file;
    assert_false(sound_file_read("sounds/stereo.mp3", asset_read, NULL, &file, &error));
    assert_contains(error.text, "sounds/stereo.mp3: it is an MP3, which needs `./jam take mp3`");
    assert_false(sound_file_read("sounds/surround.wav", asset_read, &codecs, &file, &error));
    assert_contains(error.text, "sounds/surround.wav: it has 6 channels");
    assert_false(sound_file_read("sounds/too_long.ogg", asset_read, &codecs, &file, &error));
    assert_contains(error.text, "sounds/too_long.ogg: it is longer than MAX_SOUND_SECONDS");
}

static SoundFile load(const char *name)
{
    SoundFile file;
    if (!sound_file_read(name, asset_read, &codecs, &file, &error)) {
        FAIL("%s", error.text);
    }
    const SoundFile facts = {file.frames, file.rate, file.loop};
    sound_file_free(&file);
    return facts;
}

TEST(a_streamed_wav_runs_to_the_end_of_the_file)
{
    const uint32_t lengths[] = {0, UINT32_MAX, 0x7ffff000};
    for (int i = 0; i < COUNT(lengths); i++) {
        const Bytes bytes = fixture("sounds/stereo_16.wav");
        for (int byte = 0; byte < 4; byte++) {
            bytes.data[WAV_DATA_SIZE + byte] = (uint8_t)(lengths[i] >> 8 * byte);
            bytes.data[WAV_SIZE + byte] = (uint8_t)((lengths[i] + 36) >> 8 * byte);
        }
        assert_true(loads(bytes.data, bytes.size));
        assert_int_equal(load("odd.snd").frames, 2205);
        assert_true(loads(bytes.data, bytes.size - 1)); // It stopped in the middle of a frame.
        assert_int_equal(load("odd.snd").frames, 2204);
        free(bytes.data);
    }
    write_wav("empty.wav", (Wav){8000, .loop_end = 1}); // What follows is a chunk, not samples.
    assert_false(sound_file_read("empty.wav", asset_read, &codecs, &(SoundFile){0}, &error));
    assert_contains(error.text, "no samples");
}

TEST(loop_points_are_read)
{
    static const int16_t silence[1000];
    write_wav("loop.wav", (Wav){8000, 1000, silence, 300, 700});
    const char *const names[] = {"loop.wav", "sounds/loop_length.ogg", "sounds/loop_end.ogg"};
    for (int i = 0; i < COUNT(names); i++) {
        assert_int_equal(load(names[i]).loop.start, 300);
        assert_int_equal(load(names[i]).loop.end, 700);
    }
    write_wav("long.wav", (Wav){8000, 1000, silence, 300, 1001});
    assert_int_equal(load("long.wav").loop.end, 1000);
}

TEST(a_loop_that_cannot_be_used_warns_and_gives_the_whole_file)
{
    static const int16_t silence[1000];
    write_wav("late.wav", (Wav){8000, 1000, silence, 1000, 2000});
    write_wav("back.wav", (Wav){8000, 1000, silence, 300, 700, 2});
    const char *const cases[][2] = {{"late.wav", "late.wav: its loop is ignored: it starts at"},
                                    {"back.wav", "backward"},
                                    {"sounds/loop_in_time.ogg", "numbers of samples"}};
    for (int i = 0; i < COUNT(cases); i++) {
        stderr_begin();
        const SoundFile file = load(cases[i][0]);
        assert_contains(stderr_end(), cases[i][1]);
        assert_true(file.loop.start == 0 && file.loop.end == file.frames);
    }
}

TEST(an_mp3_loses_its_encoders_delay_and_padding)
{
    assert_int_equal(load("sounds/stereo.mp3").frames, 4410);
    assert_int_equal(load("sounds/mono_vbr_picture.mp3").frames, 2205);
    assert_int_equal(load("sounds/no_length.mp3").frames, 5 * 1152); // It doesn't state them.
}

TEST(tags_and_junk_around_an_mp3_change_nothing)
{
    const Bytes mp3 = fixture("sounds/stereo.mp3");
    const struct {
        const char *bytes;
        size_t size;
    } starts[] = {{"", 0},
                  {"\0\0\0", 3},
                  {"ID3\4\0\0\0\0\0\4\xff\xfb\x90\0", 14},         // Its content looks like sound.
                  {"ID3\4\0\x10\0\0\0\1.3DI\4\0\x10\0\0\0\1", 21}, // With a footer.
                  {"ID3\3\0\0\0\0\0\1too long", 18}};
    static const char end[] = "APETAGEX\xff\xfb\x90 and so on";
    static uint8_t file[4000];
    for (int i = 0; i < COUNT(starts); i++) {
        memcpy(file, starts[i].bytes, starts[i].size);
        memcpy(file + starts[i].size, mp3.data, mp3.size);
        memcpy(file + starts[i].size + mp3.size, end, sizeof end);
        assert_true(loads(file, starts[i].size + mp3.size + sizeof end));
        assert_int_equal(load("odd.snd").frames, 4410);
    }
    free(mp3.data);
}

TEST(a_damaged_or_oversized_mp3_is_explained)
{
    Bytes bytes = fixture("sounds/long.mp3");
    memset(bytes.data + 2000, '?', 1000);
    assert_false(loads(bytes.data, bytes.size));
    assert_contains(error.text, "the MP3 is damaged at byte 2");
    free(bytes.data);

    bytes = fixture("sounds/no_length.mp3");
    stderr_begin();
    assert_true(loads(bytes.data, bytes.size - 10));
    assert_contains(stderr_end(), "odd.snd: the MP3 ends abruptly");
    free(bytes.data);

    static uint8_t silence[8334][72]; // Packets of 72 ms: 8 kbit/s, at 8 kHz.
    for (int i = 0; i < COUNT(silence); i++) {
        memcpy(silence[i], (uint8_t[]){0xff, 0xe3, 0x18, 0xc0}, 4);
    }
    assert_true(loads(silence, sizeof silence - sizeof silence[0]));
    assert_false(loads(silence, sizeof silence));
    assert_contains(error.text, "longer than MAX_SOUND_SECONDS");
    silence[9][2] = 0x14;
    assert_false(loads(silence, sizeof silence));
    assert_contains(error.text, "changes its sample rate, at byte 648");
}

int main(void)
{
    assets_add_folder(FIXTURES);
    assets_add_folder(scratch_path(""));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_decodes_to_the_same_stereo_tones),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(an_ogg_damaged_anywhere_is_refused),
        cmocka_unit_test(a_wav_with_an_absurd_header_is_refused),
        cmocka_unit_test(other_unusable_files_are_explained),
        cmocka_unit_test(a_streamed_wav_runs_to_the_end_of_the_file),
        cmocka_unit_test(loop_points_are_read),
        cmocka_unit_test(a_loop_that_cannot_be_used_warns_and_gives_the_whole_file),
        cmocka_unit_test(an_mp3_loses_its_encoders_delay_and_padding),
        cmocka_unit_test(tags_and_junk_around_an_mp3_change_nothing),
        cmocka_unit_test(a_damaged_or_oversized_mp3_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
