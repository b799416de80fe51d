// Dry Gulch's sound effects. audio/sound.h explains each field, and docs/sound.md has recipes.
// Most are layers, one to a track: a crack of noise, a thump that drops in pitch, a tail of echo.
#include "audio/sound.h"

// clang-format off

// A bright, dying ring, like a coin or a small bell.
#define CHIME .wave = WAVE_SINE, .detune = 19.02f, .decay = 0.6f, .release = 0.6f
// Steel on steel, as in a gun's action. It needs a cutoff.
#define CLACK .wave = WAVE_NOISE, .filter = FILTER_BAND_PASS, .resonance = 0.8f, .decay = 0.06f
// Moving air. It needs a cutoff.
#define RUSH .wave = WAVE_NOISE, .filter = FILTER_BAND_PASS, .resonance = 0.6f
#define STRUM .wave = WAVE_PLUCK, .cutoff = 3500, .decay = 3, .release = 0.5f, .echo = 0.3f
#define HORN .wave = WAVE_SAW, .cutoff = 2400, .resonance = 0.3f, .attack = 0.03f, \
    .release = 0.2f, .bend = -0.7f, .lfo = 6, .vibrato = 0.12f, .echo = 0.35f

const SoundData sound_none = {0};

// Menus and people.

const SoundData sound_click = {.step = 0.04f, .tracks = {
    {"A4 E5-", {WAVE_TRIANGLE, .decay = 0.15f}},
    {"C4", {CLACK, .cutoff = 2500, .volume = 0.6f}},
}};

const SoundData sound_focus = {.tracks = {
    {"E5", {WAVE_TRIANGLE, .decay = 0.12f, .bend = 2}},
}};

const SoundData sound_denied = {.step = 0.05f, .tracks = {
    {"D3- . Ab2---", {WAVE_SQUARE, .cutoff = 1200, .detune = 0.3f, .volume = 0.45f}},
}};

const SoundData sound_buy = {.step = 0.05f, .tracks = {
    {"C4 C4", {CLACK, .cutoff = 1500, .volume = 1.2f}},
    {".. E6+A6", {CHIME, .echo = 0.15f, .volume = 0.75f}},
    {"... C4---", {WAVE_CRACKLE, .filter = FILTER_BAND_PASS, .cutoff = 5200, .resonance = 1,
                   .decay = 0.5f, .volume = 0.3f}},
}};

const SoundData sound_talk = {.step = 0.06f, .tracks = {
    {"D3 . F3 E3 . C3-", {WAVE_SAW, .cutoff = 700, .resonance = 0.7f, .sweep = 6, .bend = -2,
                          .attack = 0.01f, .release = 0.04f, .volume = 0.5f}},
}};

const SoundData sound_paper = {.step = 0.07f, .tracks = {
    {"C4 . C4--", {RUSH, .cutoff = 2600, .sweep = 3, .attack = 0.04f, .decay = 0.4f,
                   .release = 0.06f, .lfo = 31, .tremolo = 0.7f, .volume = 1.5f}},
    {"C5----", {WAVE_CRACKLE, .filter = FILTER_BAND_PASS, .cutoff = 3500, .volume = 0.6f}},
}};

// Guns.

const SoundData sound_shot = {.tracks = {
    {"C4---", {WAVE_NOISE, .cutoff = 6500, .sweep = -10, .decay = 0.55f, .echo = 0.3f,
               .volume = 2}},
    {"A2--", {WAVE_TRIANGLE, .bend = 22, .slide = -50, .decay = 0.4f, .volume = 1.5f}},
}};

const SoundData sound_enemy_shot = {.tracks = {
    {"C4--", {WAVE_NOISE, .cutoff = 3200, .resonance = 0.4f, .sweep = -8, .decay = 0.45f,
              .echo = 0.4f, .volume = 1.9f}},
    {"E3-", {WAVE_TRIANGLE, .bend = 16, .slide = -70, .decay = 0.28f, .volume = 1.2f}},
}};

const SoundData sound_rifle_shot = {.tracks = {
    {"C4", {WAVE_NOISE, .filter = FILTER_HIGH_PASS, .cutoff = 1800, .decay = 0.12f, .echo = 0.6f}},
    {"C4------", {WAVE_NOISE, .cutoff = 4000, .sweep = -6, .decay = 0.7f, .echo = 0.7f,
                  .volume = 1.7f}},
    {"F2---", {WAVE_TRIANGLE, .bend = 30, .slide = -25, .decay = 0.35f, .volume = 1.3f}},
}};

// The lever, and then a rising note that says "move".
const SoundData sound_rifle_aim = {.tracks = {
    {"C4 C4", {CLACK, .cutoff = 1900, .volume = 1.8f}},
    {". A5----", {WAVE_TRIANGLE, .slide = 14, .attack = 0.3f, .lfo = 18, .tremolo = 0.6f,
                  .volume = 0.55f}},
}};

const SoundData sound_ricochet = {.tracks = {
    {"C4", {CLACK, .cutoff = 3800, .volume = 0.8f}},
    {"G7-----", {WAVE_SINE, .bend = 5, .slide = -30, .detune = 0.5f, .lfo = 45, .vibrato = 0.4f,
                 .attack = 0.015f, .decay = 0.6f, .echo = 0.35f, .volume = 0.7f}},
}};

// The cylinder swings out, and spins.
const SoundData sound_reload = {.step = 0.035f, .tracks = {
    {"C4-", {CLACK, .cutoff = 1400, .volume = 3}},
    {".... C4 C4 C4 C4. C4. C4.. C4", {CLACK, .cutoff = 3200, .volume = 1.3f}},
}};

const SoundData sound_reloaded = {.step = 0.07f, .tracks = {
    {"C4", {CLACK, .cutoff = 1700, .volume = 1.8f}},
    {". C4", {CLACK, .cutoff = 2800, .volume = 1.8f}},
    {". B6-", {WAVE_SINE, .detune = 7.4f, .decay = 0.15f, .volume = 0.5f}},
}};

// Bodies.

const SoundData sound_step = {.tracks = {
    {"C4", {WAVE_NOISE, .cutoff = 1100, .sweep = -10, .attack = 0.006f, .decay = 0.1f}},
    {"G2", {WAVE_SINE, .bend = 7, .decay = 0.07f, .volume = 0.3f}},
}};

const SoundData sound_hit = {.tracks = {
    {"C4", {RUSH, .cutoff = 1500, .sweep = -12, .decay = 0.2f, .volume = 2.4f}},
    {"D3-", {WAVE_TRIANGLE, .bend = 12, .slide = -60, .decay = 0.2f, .volume = 1.6f}},
}};

const SoundData sound_hurt = {.tracks = {
    {"G3--", {WAVE_SAW, .cutoff = 1300, .resonance = 0.7f, .sweep = -4, .slide = -28,
              .noise = 0.4f, .decay = 0.7f, .release = 0.05f, .volume = 1.2f}},
    {"G2--", {WAVE_SINE, .bend = 14, .slide = -30, .decay = 0.3f, .volume = 1.4f}},
}};

// A groan, and the fall.
const SoundData sound_death = {.tracks = {
    {"E3---", {WAVE_SAW, .cutoff = 1100, .resonance = 0.7f, .sweep = -3, .slide = -20, .lfo = 11,
               .vibrato = 0.5f, .attack = 0.02f, .decay = 1.2f, .release = 0.1f, .volume = 0.8f}},
    {".... C4-", {WAVE_NOISE, .cutoff = 600, .decay = 0.25f, .echo = 0.15f, .volume = 2.5f}},
    {".... C2-", {WAVE_SINE, .bend = 10, .decay = 0.25f}},
}};

const SoundData sound_dodge = {.tracks = {
    {"C4-", {RUSH, .cutoff = 450, .sweep = 5, .attack = 0.1f, .release = 0.15f, .volume = 1.5f}},
    {"... C4", {WAVE_NOISE, .cutoff = 800, .attack = 0.01f, .decay = 0.15f, .volume = 1.2f}},
}};

const SoundData sound_swipe = {.tracks = {
    {"C4-", {RUSH, .cutoff = 4500, .sweep = -11, .attack = 0.06f, .decay = 0.25f, .volume = 1.8f}},
}};

const SoundData sound_alert = {.step = 0.07f, .tracks = {
    {"E4 Bb4+E5----", {STRUM, .bend = -1, .volume = 0.55f}},
}};

const SoundData sound_roar = {.tracks = {
    {"A2+Eb3-------", {WAVE_SAW, .detune = -12.2f, .noise = 0.8f, .cutoff = 1300, .resonance = 0.7f,
                       .sweep = -1.2f, .bend = -7, .slide = -5, .lfo = 27, .tremolo = 0.6f,
                       .attack = 0.08f, .release = 0.5f, .echo = 0.4f, .volume = 1.1f}},
}};

// Dynamite.

const SoundData sound_throw = {.tracks = {
    {"C4--", {RUSH, .cutoff = 700, .sweep = 2.5f, .lfo = 12, .tremolo = 0.8f, .attack = 0.04f,
              .release = 0.15f, .volume = 1.8f}},
}};

const SoundData sound_explosion = {.tracks = {
    {"C4---", {WAVE_NOISE, .cutoff = 6000, .sweep = -8, .decay = 0.5f, .echo = 0.4f,
               .volume = 1.6f}},
    {"C4-----------------", {WAVE_NOISE, .cutoff = 900, .sweep = -1.8f, .decay = 2, .echo = 0.4f,
                             .volume = 5}},
    {"C2--------", {WAVE_SINE, .bend = 16, .slide = -12, .decay = 1, .volume = 1.4f}},
    {". C3-----------", {WAVE_CRACKLE, .cutoff = 2500, .slide = -24, .decay = 2, .volume = 2}},
}};

const SoundData sound_rubble = {.tracks = {
    {"C3--------", {WAVE_CRACKLE, .cutoff = 1400, .resonance = 0.6f, .slide = -30, .decay = 1.8f,
                    .echo = 0.2f, .volume = 3.5f}},
    {"C4-------", {WAVE_NOISE, .cutoff = 350, .lfo = 13, .tremolo = 0.6f, .decay = 1, .volume = 6}},
}};

// Loops. Their tracks differ in length, so that the whole takes long to repeat.

const SoundData sound_fuse = {.step = 1, .tracks = {
    {"C4", {RUSH, .cutoff = 5500, .lfo = 17, .tremolo = 0.4f, .volume = 0.25f}},
    {"C2-", {WAVE_CRACKLE, .filter = FILTER_BAND_PASS, .cutoff = 3500, .volume = 0.6f}},
}};

const SoundData sound_fire = {.step = 1, .tracks = {
    {"C4--", {WAVE_NOISE, .cutoff = 320, .lfo = 2.3f, .wah = 0.4f, .attack = 0.5f, .release = 1,
              .volume = 0.8f}},
    {"C0-", {WAVE_CRACKLE, .filter = FILTER_BAND_PASS, .cutoff = 2600, .resonance = 0.4f,
             .volume = 0.7f}},
}};

const SoundData sound_wind = {.step = 1, .tracks = {
    {"C4------", {RUSH, .cutoff = 420, .lfo = 0.13f, .wah = 0.6f, .attack = 2, .release = 4,
                  .pan = -0.6f, .volume = 0.3f}},
    {"C4----------", {RUSH, .cutoff = 300, .lfo = 0.21f, .wah = 0.5f, .attack = 2, .release = 4,
                      .pan = 0.6f, .volume = 0.3f}},
    {"... C4--- ......", {WAVE_NOISE, .filter = FILTER_BAND_PASS, .cutoff = 800, .resonance = 1,
                          .lfo = 0.12f, .wah = 0.4f, .attack = 3, .release = 3, .volume = 0.07f}},
}};

const SoundData sound_drips = {.step = 0.37f, .tracks = {
    {". E6 ...... G6 ....", {WAVE_SINE, .bend = -9, .slide = 30, .decay = 0.13f, .echo = 0.9f,
                             .pan = -0.6f, .volume = 0.3f}},
    {"..... A5 ........ C6 B5 ...", {WAVE_SINE, .bend = -9, .slide = 30, .decay = 0.16f, .echo = 1,
                                     .pan = 0.7f, .volume = 0.25f}},
}};

// Rewards, and the ends of a run.

const SoundData sound_gate = {.file = "sounds/gate.ogg", .volume = 0.6f};

const SoundData sound_gold = {.step = 0.06f, .tracks = {
    {"A6 D7", {CHIME, .echo = 0.1f, .volume = 0.8f}},
}};

const SoundData sound_heal = {.step = 0.08f, .tracks = {
    {"G4 B4 D5 A5 B5-", {WAVE_TRIANGLE, .detune = 0.08f, .attack = 0.03f, .decay = 1.2f,
                         .release = 0.6f, .echo = 0.4f, .volume = 0.6f}},
}};

const SoundData sound_reward = {.step = 0.11f, .volume = 0.75f, .tracks = {
    {"D4 G4 B4 D5-- B4 D5 G5------", {HORN, .volume = 0.7f}},
    {"... D3+A3+D4+F#4---- G2+D3+G3+B3------", {STRUM, .volume = 0.5f}},
    {"........ G6 B6 D7 G7", {CHIME, .echo = 0.3f, .volume = 0.25f}},
}};

const SoundData sound_lose = {.step = 0.22f, .volume = 0.7f, .tracks = {
    {"A4- F4- E4- Eb4- D4------", {HORN, .volume = 0.6f}},
    {"D3+A3+F4--- A2+G3+C#4--- D2+A2+D3+F3------", {STRUM, .volume = 0.5f}},
    {"........ D3+F4", {WAVE_SINE, .detune = 12.1f, .decay = 4, .release = 4, .echo = 0.4f,
                        .volume = 0.5f}},
}};

const SoundData sound_win = {.step = 0.13f, .volume = 0.75f, .tracks = {
    {"A4-- D5 E5 F#5 | F5-- D5 F5 Bb5 | G5-- E5 G5 C6 | A5----- | ------",
     {HORN, .volume = 0.6f}},
    {"F#4-- A4-- | D5-- Bb4-- | E5-- C5-- | F#5----- | ------", {HORN, .volume = 0.35f}},
    {"D3+A3+F#4----- | Bb2+F3+D4----- | C3+G3+E4----- | D2+A2+D3+A3----- | ------",
     {STRUM, .volume = 0.5f}},
    {"D2..... | D2..... | D2..D2D2D2 | D2..... | ......",
     {WAVE_SINE, .bend = 7, .decay = 0.6f, .release = 0.6f, .volume = 0.8f}},
}};
