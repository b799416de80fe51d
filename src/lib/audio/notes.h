// Reads a track's text, such as "C4 - E4+G4 . |", into timed notes. sound.h has the notation.
#pragma once

#include "base/log.h"

typedef struct {
    int key;     // 69 is A4, and 1 is a semitone.
    int start;   // Steps.
    int length;  // Steps.
    int stacked; // How many notes of its chord come before it.
} Note;

typedef struct {
    Note *notes; // In order of starting. Release them with free().
    int notes_count, notes_capacity;
    int steps; // The length, with any rests at the end.

    // What comes before the repeat sign, and so plays only once in a loop.
    int intro_steps, intro_notes;
} Melody;

// Always fills in `melody`, with a rest for each typo. The error describes the first mistake.
bool notes_parse(const char *text, Melody *melody, Error *error);
