// Renders Dry Gulch's sounds and checks their levels. It prints the figures in docs/sound.md.
#include "test.h"

#include "audio/mixer.h"
#include "audio/notes.h"
#include "base/assets.h"

#include <time.h>

// Each row gives the level that the sound was mixed to: its loudest 0.1 s, in dB under full scale.
// clang-format off
#define EFFECTS(X) \
    X(click, -23) X(focus, -27) X(denied, -20) X(buy, -21) X(talk, -22) X(paper, -25) \
    X(shot, -17) X(enemy_shot, -20) X(rifle_shot, -18) X(rifle_aim, -24) X(ricochet, -24) \
    X(reload, -25) X(reloaded, -25) X(step, -35) X(hit, -20) X(hurt, -16) X(death, -20) \
    X(dodge, -24) X(swipe, -21) X(alert, -21) X(roar, -16) X(throw, -24) X(explosion, -12) \
    X(rubble, -20) X(gate, -18) X(gold, -22) X(heal, -22) X(reward, -18) X(lose, -17) X(win, -17)
#define LOOPS(X) \
    X(fuse, -33) X(fire, -34) X(wind, -34) X(drips, -33) \
    X(music_title, -25) X(music_town, -27) X(music_store, -24) X(music_desert, -25) \
    X(music_mine, -26) X(music_boss, -25)
// clang-format on

typedef struct {
    const char *name;
    const SoundData *sound;
    double loudest;
} Row;

#define DECLARE(name, loudest) extern const SoundData sound_##name;
#define AS_ROW(name, loudest) {#name, &sound_##name, loudest},
EFFECTS(DECLARE)
LOOPS(DECLARE)
extern const SoundData sound_none;
static const Row effects[] = {EFFECTS(AS_ROW)};
static const Row loops[] = {LOOPS(AS_ROW)};

enum { SLICE = SAMPLE_RATE / 10, MAX_SLICES = 150 };

static const Playback plain = {.volume = 1};
static float tape[MAX_SLICES][2 * SLICE];

// All in dB under full scale.
typedef struct {
    double peak, rms, loudest, last, offset;
} Levels;

static Levels measure(const char *name, int slices)
{
    double peak = 0, sum = 0, total = 0, loudest = 0, power = 0;
    for (int slice = 0; slice < slices; slice++) {
        power = 0;
        for (int i = 0; i < 2 * SLICE; i++) {
            const double sample = tape[slice][i];
            peak = fmax(peak, fabs(sample));
            sum += sample / (2 * SLICE);
            power += sample * sample / (2 * SLICE);
        }
        total += power;
        loudest = fmax(loudest, power);
    }
    const Levels levels = {20 * log10(peak), 10 * log10(total / slices), 10 * log10(loudest),
                           10 * log10(power), 20 * log10(fabs(sum) / slices)};
    printf("%-13s peak %5.1f  loudest 0.1 s %5.1f  RMS %5.1f\n", name, levels.peak, levels.loudest,
           levels.rms);
    return levels;
}

static Levels play_alone(const SoundData *sound, const char *name, bool loop)
{
    Mixer *mixer = mixer_new();
    stderr_begin();
    if (loop) {
        mixer_loop(mixer, 1, sound, plain);
    } else {
        mixer_play(mixer, sound, plain);
    }
    assert_string_equal(stderr_end(), ""); // No typo, uneven bar or missing file.
    const int slices = loop ? MAX_SLICES : 60;
    for (int slice = 0; slice < slices; slice++) {
        mixer_render(mixer, tape[slice], SLICE);
    }
    mixer_close(mixer);
    return measure(name, slices);
}

static void assert_mixed(const Row *row, Levels levels)
{
    assert_near(levels.loudest, row->loudest, 3);
    assert_true(levels.peak < -1); // Alone, nothing needs the limiter.
    assert_true(levels.offset < -60);
}

TEST(every_effect_is_at_its_level_and_ends)
{
    for (const Row *row = effects; row < effects + COUNT(effects); row++) {
        const Levels levels = play_alone(row->sound, row->name, false);
        assert_mixed(row, levels);
        assert_true(levels.last < -70);
        assert_int_equal(row->sound->bus, BUS_EFFECTS);
    }
    assert_true(play_alone(&sound_none, "none", false).peak < -200);
}

TEST(every_loop_is_at_its_level_and_under_the_gunfire)
{
    const double shot = play_alone(&sound_enemy_shot, "enemy_shot", false).loudest;
    for (const Row *row = loops; row < loops + COUNT(loops); row++) {
        const Levels levels = play_alone(row->sound, row->name, true);
        assert_mixed(row, levels);
        assert_true(levels.rms < shot - 6);
        assert_int_equal(row->sound->bus, strstr(row->name, "music") ? BUS_MUSIC : BUS_EFFECTS);
    }
}

TEST(the_tracks_of_a_tune_stay_together_as_it_loops)
{
    for (const Row *row = loops; row < loops + COUNT(loops); row++) {
        const Track *tracks = row->sound->tracks;
        int tune_steps = 0; // The first track is the melody, which runs the whole length.
        for (int i = 0; row->sound->bus == BUS_MUSIC && i < MAX_TRACKS && tracks[i].notes; i++) {
            Melody melody;
            Error error;
            assert_true(notes_parse(tracks[i].notes, &melody, &error));
            free(melody.notes);
            tune_steps = i == 0 ? melody.steps : tune_steps;
            if (melody.steps == 0 || tune_steps % melody.steps != 0) {
                FAIL("%s: track %d has %d steps of %d", row->name, i + 1, melody.steps, tune_steps);
            }
        }
    }
}

// With MIX_FILE set, it also saves the mix there, as stereo 32-bit floats.
TEST(a_fight_stands_out_from_the_music_and_never_clips)
{
    enum { SLICES = 120 };
    const struct {
        const SoundData *sound;
        int slice;
        float pan;
    } cues[] = {{&sound_alert, 30, 0.8f},
                {&sound_enemy_shot, 36, 0.8f},
                {&sound_ricochet, 38, -0.5f},
                {&sound_shot, 44},
                {&sound_hit, 46, 0.8f},
                {&sound_shot, 49},
                {&sound_hit, 51, 0.8f},
                {&sound_death, 51, 0.8f},
                {&sound_rifle_aim, 60, -0.8f},
                {&sound_rifle_shot, 67, -0.8f},
                {&sound_hurt, 68},
                {&sound_throw, 74},
                {&sound_explosion, 84, -0.5f},
                {&sound_explosion, 84},
                {&sound_shot, 84},
                {&sound_rubble, 85, -0.5f},
                {&sound_gold, 105}};
    Mixer *mixer = mixer_new();
    mixer_loop(mixer, 1, &sound_music_boss, plain);
    mixer_loop(mixer, 2, &sound_wind, plain);
    const clock_t start = clock();
    for (int slice = 0, cue = 0; slice < SLICES; slice++) {
        for (; cue < COUNT(cues) && cues[cue].slice == slice; cue++) {
            mixer_play(mixer, cues[cue].sound, (Playback){1, cues[cue].pan});
        }
        mixer_render(mixer, tape[slice], SLICE);
    }
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("The fight took %.1f%% of a core.\n", 100 * seconds / (SLICES * 0.1));
    mixer_close(mixer);

    const Levels calm = measure("calm", cues[0].slice);
    const Levels fight = measure("fight", SLICES);
    assert_true(fight.loudest > calm.loudest + 9);
    assert_near(fight.peak, -0.9, 0.1);

    const char *path = getenv("MIX_FILE");
    if (path) {
        FILE *file = fopen(path, "wb");
        assert_non_null(file);
        assert_int_equal(fwrite(tape, sizeof tape[0], SLICES, file), SLICES);
        fclose(file);
    }
}

int main(void)
{
    assets_add_folder(STARTER_ASSETS); // Template only.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_is_at_its_level_and_ends),
        cmocka_unit_test(every_loop_is_at_its_level_and_under_the_gunfire),
        cmocka_unit_test(the_tracks_of_a_tune_stay_together_as_it_loops),
        cmocka_unit_test(a_fight_stands_out_from_the_music_and_never_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
