// Dry Gulch's music: one looping tune for each scene. The band, the chords and the ways to play a
// bar come first. A short track, such as one bar of drums, repeats under the long ones.
#include "audio/sound.h"

// clang-format off

// The band. Each track adds its own volume and pan.
#define WHISTLE .wave = WAVE_SINE, .noise = 0.06f, .cutoff = 3500, .attack = 0.04f, \
    .release = 0.12f, .bend = -1.2f, .lfo = 5.6f, .vibrato = 0.2f, .echo = 0.5f
#define TRUMPET .wave = WAVE_SAW, .cutoff = 2400, .resonance = 0.3f, .attack = 0.03f, \
    .release = 0.08f, .bend = -0.7f, .lfo = 6, .vibrato = 0.12f, .echo = 0.35f
#define HARMONICA .wave = WAVE_SQUARE, .detune = 12.04f, .cutoff = 1900, .resonance = 0.3f, \
    .attack = 0.05f, .release = 0.1f, .bend = -0.8f, .lfo = 5, .wah = 0.3f, .echo = 0.3f
#define TWANG .wave = WAVE_PLUCK, .cutoff = 2600, .resonance = 0.5f, .decay = 5, .release = 0.2f, \
    .bend = -0.4f, .lfo = 6, .tremolo = 0.4f, .echo = 0.45f
#define GUITAR .wave = WAVE_PLUCK, .cutoff = 2200, .sweep = -1.5f, .decay = 2, .echo = 0.15f
#define PIANO .wave = WAVE_SAW, .detune = 0.14f, .cutoff = 3000, .sweep = -3, .decay = 2, \
    .release = 0.1f, .echo = 0.2f
#define CHOIR .wave = WAVE_SAW, .detune = 0.1f, .cutoff = 750, .resonance = 0.4f, .attack = 0.6f, \
    .release = 0.9f, .lfo = 4.7f, .vibrato = 0.08f, .echo = 0.6f
#define MUSIC_BOX .wave = WAVE_SINE, .detune = 24, .decay = 2.5f, .release = 2, .echo = 0.7f
#define BELL .wave = WAVE_SINE, .detune = 15.1f, .decay = 4, .release = 4, .echo = 0.5f
#define BASS .wave = WAVE_SAW, .cutoff = 520, .sweep = -1.5f, .attack = 0.006f, .decay = 3, \
    .release = 0.06f
#define DRUM .wave = WAVE_SINE, .bend = 10, .decay = 0.4f, .release = 0.4f, .echo = 0.1f
#define SNARE .wave = WAVE_NOISE, .filter = FILTER_BAND_PASS, .cutoff = 2400, .decay = 0.16f, \
    .release = 0.1f, .echo = 0.15f
#define SHAKER .wave = WAVE_NOISE, .filter = FILTER_BAND_PASS, .cutoff = 6500, .attack = 0.02f, \
    .decay = 0.14f
#define HOOVES .wave = WAVE_SINE, .noise = 0.4f, .cutoff = 2000, .bend = 2, .decay = 0.07f, \
    .echo = 0.2f

// Chords, voiced close together so that they change smoothly.
#define A_MAJOR "A3+C#4+E4 "
#define A_MINOR "A3+C4+E4 "
#define A_SEVENTH "G3+C#4+E4 "
#define A_FLAT "Ab3+C4+Eb4 "
#define B_MINOR "F#3+B3+D4 "
#define B_SEVENTH "A3+B3+D#4 "
#define B_FLAT "Bb3+D4+F4 "
#define C_MAJOR "G3+C4+E4 "
#define C_MINOR "G3+C4+Eb4 "
#define C_SEVENTH "Bb3+C4+E4 "
#define D_MAJOR "A3+D4+F#4 "
#define D_MINOR "A3+D4+F4 "
#define D_FLAT "Ab3+Db4+F4 "
#define E_MAJOR "G#3+B3+E4 "
#define E_MINOR "G3+B3+E4 "
#define F_MAJOR "A3+C4+F4 "
#define F_MINOR "Ab3+C4+F4 "
#define G_MAJOR "G3+B3+D4 "
#define G_MINOR "G3+Bb3+D4 "
#define G_SEVENTH "G3+B3+F4 "

// A tune's chart lists its bars as X(chord, root, fifth). Each of these plays such a bar.
#define GALLOP(chord, root, fifth) chord "-" chord chord chord "-" chord chord \
    chord "-" chord chord chord "-" chord chord "|"
#define GALLOP_BASS(chord, root, fifth) root "--." fifth "--." root "--." fifth "-" fifth ".|"
#define SHUFFLE(chord, root, fifth) "..." chord "-. ..." chord "-" chord "|"
#define SHUFFLE_BASS(chord, root, fifth) root "---.." fifth "---..|"
#define WALTZ(chord, root, fifth) ".." chord "." chord ".|"
#define WALTZ_BASS(chord, root, fifth) root "---" fifth ".|"
#define SLOW_STRUM(chord, root, fifth) root "-" chord "-" fifth chord chord "-|"
#define SLOW_BASS(chord, root, fifth) root "----" root fifth "-|"
#define HOLD_8(chord, root, fifth) chord "-------|"
#define HOLD_16(chord, root, fifth) chord "---------------|"

#define EIGHT_TIMES(bar) bar bar bar bar bar bar bar bar
#define REST_8 "........|"
#define REST_12 "............|"
#define REST_16 "................|"

// Title: a ride in D minor. The whistle asks, and the trumpet answers. A step is a sixteenth.

#define TITLE_CHART(X) \
    X(D_MINOR, "D2", "A1") X(D_MINOR, "D2", "A1") X(C_MAJOR, "C2", "G2") X(D_MINOR, "D2", "A1") \
    X(F_MAJOR, "F2", "C2") X(C_MAJOR, "C2", "G2") X(B_FLAT, "Bb1", "F2") X(A_MAJOR, "A1", "E2") \
    X(G_MINOR, "G2", "D2") X(D_MINOR, "D2", "A1") X(B_FLAT, "Bb1", "F2") X(F_MAJOR, "F2", "C2") \
    X(G_MINOR, "G2", "D2") X(D_MINOR, "D2", "A1") X(A_MAJOR, "A1", "E2") X(D_MINOR, "D2", "A1")

const SoundData sound_music_title = {.bus = BUS_MUSIC, .step = 0.14f, .volume = 0.26f, .tracks = {
    {"A5--- D6-- E6 F6----- E6 D6 | A6----------- ....        |"
     "G6--- E6-- F6 G6----- C7-   | A6- G6 F6 D6------- ....  |"
     "C6--- F6-- G6 A6----- G6 F6 | C7----- G6- E6-------     |"
     "F6--- D6-- F6 Bb6--- A6- G6- | E6----- C#6- A5----- ..  |" EIGHT_TIMES(REST_16),
     {WHISTLE, .volume = 0.45f}},
    {EIGHT_TIMES(REST_16)
     "D5-- D5 D5--- G5----- F5 E5 | F5--- D5- A4---------     |"
     "Bb4-- C5 D5--- F5----- G5-  | A5----------- ....        |"
     "Bb5-- A5 G5--- D5--- G5---  | A5-- G5 F5--- D5--- F5--- |"
     "E5--- G5- F5- E5--- C#5---  | D5----------- ....        |",
     {TRUMPET, .volume = 0.7f, .pan = 0.15f}},
    {"D3--------------- | ........ A2- C3- D3- F3- |"
     "E3--------------- | ........ D3- F3- A3- G3- |"
     "F3--------------- | ........ C3- E3- G3- E3- |"
     "D3--------------- | ........ A3- G3- E3- A2- |"
     "Bb2--------------- | ........ D3- E3- F3- A3- |"
     "F3--------------- | ........ F3- A3- C4- A3- |"
     "G3--------------- | F3--------------- |"
     "E3------- A2------- | D3------- A3- F3- E3- A2- |",
     {TWANG, .volume = 0.8f, .pan = -0.35f}},
    {TITLE_CHART(GALLOP), {GUITAR, .release = 0.05f, .volume = 0.27f, .pan = 0.45f}},
    {TITLE_CHART(HOLD_16), {CHOIR, .volume = 0.2f, .pan = -0.2f}},
    {TITLE_CHART(GALLOP_BASS), {BASS, .volume = 0.7f}},
    {"A1... .... A1... .... | A1... .... A1... ..A1.", {DRUM, .volume = 0.6f}},
    {"..C4C4 C4... ..C4C4 C4... | ..C4C4 C4... ..C4C4 C4.C4C4", {SNARE, .volume = 1.5f}},
}};

// Town: an amble in G major, in the form A B C B. A step is a third of a beat.

#define TOWN_CHART_B(X) \
    X(G_MAJOR, "G2", "D2") X(G_SEVENTH, "G2", "B1") X(C_MAJOR, "C2", "G2") X(C_MINOR, "C2", "G2") \
    X(G_MAJOR, "G2", "D2") X(D_MAJOR, "D2", "A1") X(G_MAJOR, "G2", "D2") X(G_MAJOR, "G2", "D2")
#define TOWN_CHART(X) \
    X(G_MAJOR, "G2", "D2") X(G_MAJOR, "G2", "D2") X(C_MAJOR, "C2", "E2") X(G_MAJOR, "G2", "D2") \
    X(E_MINOR, "E2", "B1") X(A_SEVENTH, "A1", "E2") X(D_MAJOR, "D2", "A1") X(D_MAJOR, "D2", "F#2") \
    TOWN_CHART_B(X) \
    X(E_MINOR, "E2", "B1") X(B_MINOR, "B1", "F#2") X(C_MAJOR, "C2", "G2") X(G_MAJOR, "G2", "D2") \
    X(E_MINOR, "E2", "G2") X(B_SEVENTH, "B1", "F#2") X(C_MAJOR, "C2", "G2") X(D_MAJOR, "D2", "A1") \
    TOWN_CHART_B(X)

const SoundData sound_music_town = {.bus = BUS_MUSIC, .step = 0.2f, .volume = 0.3f, .tracks = {
    {"D4- E4 G4-- B4---- A4   | G4- E4 D4----- ...      | E4- G4 C5-- E5---- D5 | B4-------- ... |"
     "B4- D5 E5-- B4- A4 G4-- | A4- B4 C#5-- E5-- C#5-- | D5----- A4- G4 F#4--  | A4-------- ... |"
     "D4- E4 G4-- B4---- A4 | G4- B4 F5----- ... |"
     "E5- D5 C5-- G4---- C5 | Eb5----- D5-- C5-- |"
     "B4- D5 B4-- G4---- E4   | F#4- A4 D5-- C5-- A4--  | G4-------- ...        |" REST_12
     EIGHT_TIMES(REST_12) EIGHT_TIMES(REST_12),
     {HARMONICA, .volume = 0.5f, .pan = -0.15f}},
    {EIGHT_TIMES(REST_12) EIGHT_TIMES(REST_12)
     "E3-- B3---- A3 G3- A3 | B3-- F#3--------    | E3-- C4---- B3 A3- C4 | D4-- B3-------- |"
     "E4-- G4---- F#4 E4--  | D#4-- F#4-- B3----- | C4- D4 E4-- G4-- E4-- | D4----- C4-- A3-- |"
     "G3----------- | F3----------- | E3----------- | Eb3----------- |"
     "D3----------- | F#3----- A3----- | G3-------- D3-- | G3- E3 D3-- B2-- A2-- |",
     {TWANG, .pan = -0.3f}},
    {EIGHT_TIMES(REST_12) EIGHT_TIMES(REST_12) EIGHT_TIMES(REST_12)
     "D5- E5 G5-- B5---- A5 | G5- B5 F6----- ...     | E6- D6 C6-- G5---- C6 | Eb6----- D6-- C6-- |"
     "B5- D6 B5-- G5---- E5 | F#5- A5 D6-- C6-- A5-- | G5-------- ...        |" REST_12,
     {WHISTLE, .volume = 0.4f, .pan = 0.1f}},
    {TOWN_CHART(SHUFFLE), {GUITAR, .release = 0.1f, .volume = 0.45f, .pan = 0.4f}},
    {TOWN_CHART(SHUFFLE_BASS), {BASS, .volume = 0.8f}},
    {"G5.. D5.D5 G5.. D5..", {HOOVES, .volume = 0.7f, .pan = -0.5f}},
}};

// Store: a waltz in F major, on a piano that nobody tunes. A step is an eighth.

#define STORE_CHART(X) \
    X(F_MAJOR, "F2", "C3") X(A_SEVENTH, "A2", "E2") X(D_MINOR, "D2", "A2") X(D_MINOR, "D3", "A2") \
    X(B_FLAT, "Bb2", "F2") X(F_MAJOR, "F2", "C3") \
    X(G_SEVENTH, "G2", "D3") X(C_SEVENTH, "C3", "G2") \
    X(F_MAJOR, "F2", "C3") X(A_SEVENTH, "A2", "E2") X(D_MINOR, "D2", "A2") X(B_FLAT, "Bb2", "F2") \
    X(F_MAJOR, "C3", "F2") X(C_SEVENTH, "C3", "G2") X(F_MAJOR, "F2", "C3") X(F_MAJOR, "F2", "C2")

const SoundData sound_music_store = {.bus = BUS_MUSIC, .step = 0.21f, .volume = 0.36f, .tracks = {
    {"A4 C5 F5- A5-    | G5-- E5 C#5- | D5 E5 F5- A5- | D5--- ..       |"
     "D5 F5 Bb5- A5 G5 | A5-- F5 C5-  | B4 D5 G5- F5- | E5- D5 C5 Bb4- |"
     "A4 C5 F5- A5-    | C#6-- A5 G5- | F5 A5 D6- A5- | Bb5--- A5 G5   |"
     "A5 G#5 A5- F5-   | G5 E5 C5- E5- | F5- C5 A4 C5- | A4+F5- ....   |",
     {PIANO, .volume = 1.1f, .pan = 0.2f}},
    {STORE_CHART(WALTZ), {PIANO, .volume = 0.4f, .pan = -0.2f}},
    {STORE_CHART(WALTZ_BASS), {PIANO, .volume = 0.8f, .pan = -0.3f}},
    {".. C4. C4C4", {SHAKER, .volume = 0.5f, .pan = 0.5f}},
}};

// Desert: a slow walk in A minor, in the form A B A. A step is an eighth.

#define DESERT_CHART_A(X) \
    X(A_MINOR, "A2", "E2") X(A_MINOR, "A2", "E2") X(D_MAJOR, "D2", "A2") X(A_MINOR, "A2", "E2") \
    X(F_MAJOR, "F2", "C2") X(G_MAJOR, "G2", "D2") X(E_MAJOR, "E2", "B1") X(A_MINOR, "A1", "E2")
#define DESERT_CHART(X) \
    DESERT_CHART_A(X) \
    X(D_MINOR, "D2", "A2") X(A_MINOR, "A2", "E2") X(F_MAJOR, "F2", "C2") X(C_MAJOR, "C2", "G2") \
    X(D_MINOR, "D2", "A2") X(A_MINOR, "A2", "E2") X(B_SEVENTH, "B1", "F#2") X(E_MAJOR, "E2", "B1") \
    DESERT_CHART_A(X)
#define DESERT_THEME \
    "A2- E3- A3-- B3 | C4 B3 A3- E3--- | F#3- A3- D4-- C4   | A3----- .. |" \
    "F3- A3- C4-- E4 | D4-- B3 G3- B3- | B3 C4 B3- G#3- E3- | A3----- .. |"

const SoundData sound_music_desert = {.bus = BUS_MUSIC, .step = 0.33f, .volume = 0.3f, .tracks = {
    {DESERT_THEME EIGHT_TIMES(REST_8) DESERT_THEME, {TWANG, .volume = 1.1f, .pan = -0.2f}},
    {EIGHT_TIMES(REST_8)
     "D5- A5--- G5 F5 | E5----- ..      | F5- C6--- B5 A5    | G5----- .. |"
     "A5- D6--- C6 A5 | C6-- B5 A5- E5- | F#5-- A5 D#5- F#5- | E5----- .. |"
     ".... E6---      | ------ ..       | F#6--- D6---       | E6----- .. |"
     "A5--- C6---     | B5--- D6---     | B5--- G#5---       | A5----- .. |",
     {WHISTLE, .volume = 0.35f, .pan = 0.2f}},
    {DESERT_CHART(SLOW_STRUM), {GUITAR, .release = 0.3f, .volume = 0.27f, .pan = 0.5f}},
    {DESERT_CHART(HOLD_8), {CHOIR, .volume = 0.15f, .pan = -0.4f}},
    {DESERT_CHART(SLOW_BASS), {BASS, .volume = 0.6f}},
    {"A1.. A1 .... | A1.. A1 .. D2.", {DRUM, .volume = 0.45f}},
    {".. C4. .. C4C4", {SHAKER, .volume = 0.6f, .pan = -0.5f}},
}};

// Mine: a music box in E minor over a heartbeat, and then a far-off harmonica. A step is an eighth.

#define MINE_CHART(X) \
    X(E_MINOR, "E2", "B1") X(E_MINOR, "E2", "B1") X(F_MAJOR, "F2", "C2") X(E_MINOR, "E2", "B1") \
    X(A_MINOR, "A1", "E2") X(A_MINOR, "A1", "E2") X(F_MAJOR, "F2", "C2") X(B_SEVENTH, "B1", "F#2") \
    X(E_MINOR, "E2", "B1") X(E_MINOR, "E2", "B1") X(C_MAJOR, "C2", "G2") X(C_MAJOR, "C2", "G2") \
    X(A_MINOR, "A1", "E2") X(F_MAJOR, "F2", "C2") \
    X(B_SEVENTH, "B1", "F#2") X(B_SEVENTH, "B1", "F#2")

const SoundData sound_music_mine = {.bus = BUS_MUSIC, .step = 0.4f, .volume = 0.38f, .tracks = {
    {"B5- G5- E5-- F#5 | G5- B4--- ..  | C6- A5- F5-- G5 | E5--- ....     |"
     "E6- C6- A5-- B5  | C6- E5--- ..  | A5- F5- C5- E5- | D#5--- ....    |"
     "........         | .... B5 G5 E5- | ........       | .... C6 G5 E5- |"
     "........         | ........      | ........        | .... B4 D#5 F#5 A5 |",
     {MUSIC_BOX, .volume = 0.7f, .pan = 0.3f}},
    {EIGHT_TIMES(REST_8)
     "E4--- G4- B4- | Bb4 B4---- .. | C5--- B4- G4-  | E4----- ..  |"
     "A4--- C5- E5- | F5--- C5- A4- | B4--- A4- F#4- | D#4----- .. |",
     {HARMONICA, .volume = 0.28f, .pan = -0.35f}},
    {MINE_CHART(HOLD_8), {CHOIR, .volume = 0.2f}},
    {MINE_CHART(SLOW_BASS), {TWANG, .volume = 0.45f, .pan = -0.15f}},
    {"E2 B1 ..", {DRUM, .volume = 0.55f}},
}};

// Boss: a chase in C minor. A riff, the trumpet's theme, and its climb. A step is a sixteenth.

#define BOSS_CHART(X) \
    X(C_MINOR, "C2", "G2") X(C_MINOR, "C2", "G2") X(D_FLAT, "Db2", "Ab2") X(C_MINOR, "C2", "G2") \
    X(C_MINOR, "C2", "G2") X(C_MINOR, "C2", "G2") X(A_FLAT, "Ab1", "Eb2") X(G_MAJOR, "G1", "D2") \
    X(F_MINOR, "F2", "C2") X(C_MINOR, "C2", "G2") X(G_MAJOR, "G2", "D2") X(C_MINOR, "C2", "G2") \
    X(F_MINOR, "F2", "C2") X(C_MINOR, "C2", "G2") X(D_FLAT, "Db2", "Ab2") X(G_MAJOR, "G2", "D2") \
    X(A_FLAT, "Ab1", "Eb2") X(B_FLAT, "Bb1", "F2") X(C_MINOR, "C2", "G2") X(C_MINOR, "C2", "G2") \
    X(A_FLAT, "Ab1", "Eb2") X(D_FLAT, "Db2", "Ab2") X(G_MAJOR, "G2", "D2") X(G_MAJOR, "G1", "D2")
#define BOSS_RIFF "C3- C3 C3 G3- C3- Eb3- C3- F#3- G3- |"

const SoundData sound_music_boss = {.bus = BUS_MUSIC, .step = 0.1f, .volume = 0.24f, .tracks = {
    {BOSS_RIFF "C4-- Bb3-- G3- F3- Eb3- C3--- |"
     "Db3- Db3 Db3 Ab3- Db3- F3- Db3- G3- Ab3- | G3-- Eb3-- Db3- C3------- |"
     BOSS_RIFF "C4-- D4-- Eb4- D4- C4- G3--- |"
     "Ab3- Ab3 Ab3 C4- Ab3- Eb4- C4- Ab3- C4- | B3-- G3-- D3- G3 Ab3 G3 F3 Eb3- D3- |"
     "F3--------------- | Eb3------- G3------- | D3--------------- |" BOSS_RIFF
     "F3--------------- | Eb3------- G3------- |"
     "F3------- Ab3------- | G3- G3 G3 D4- G3- B3- G3- F3- G3- |"
     "Ab3-- Ab3-- Ab3- Eb3------- | Bb3-- Bb3-- Bb3- F3------- |" BOSS_RIFF BOSS_RIFF
     "Ab3-- Ab3-- Ab3- Eb3------- | Ab3-- Ab3-- Ab3- F3------- | G3-- G3-- G3- D3------- |"
     "G3 G3 Ab3 Ab3 G3 G3 F3 F3 Eb3 Eb3 D3 D3 B2 B2 G2 G2 |",
     {TWANG, .pan = -0.3f}},
    {EIGHT_TIMES(REST_16)
     "C5- C5 C5 F5------- G5- Ab5- | G5----- Eb5- C5------- |"
     "B4- B4 B4 D5------- Eb5- F5- | Eb5- D5- C5------- .... |"
     "C5- C5 C5 Ab5------- G5- F5- | G5----- C6- G5--- Eb5--- |"
     "F5----- Ab5- F5--- Db5---    | D5----------- ....      |"
     "Eb5----- C5- Eb5--- Ab5---   | F5----- D5- F5--- Bb5--- |"
     "C6----------- Bb5 C6 Bb5 Ab5 | G5----------- ....      |"
     "C6----- Ab5- Eb5--- C6---    | Db6----- C6- Ab5--- F5--- |"
     "G5 Ab5 G5 F5 G5--- B5--- D6--- | B5----------- ....    |",
     {TRUMPET, .volume = 0.85f, .pan = 0.2f}},
    {BOSS_CHART(GALLOP), {GUITAR, .release = 0.04f, .volume = 0.25f, .pan = 0.5f}},
    {BOSS_CHART(HOLD_16), {CHOIR, .volume = 0.2f, .pan = -0.3f}},
    {BOSS_CHART(GALLOP_BASS), {BASS, .volume = 0.75f}},
    {"G1.. G1 ..G1. G1... ..G1.", {DRUM, .volume = 0.65f}},
    {".... C4... .... C4..C4 | .... C4... ..C4C4 C4C4C4C4", {SNARE, .volume = 2.2f}},
    {"C4............... |" REST_16 REST_16 REST_16, {BELL, .volume = 0.5f, .pan = 0.3f}},
}};
