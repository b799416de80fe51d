// Decodes a WAV or Ogg Vorbis asset, whole, into memory. A file that is cut short is an error.
#pragma once

#include "base/file.h"

enum { MAX_SOUND_SECONDS = 600 };

typedef struct {
    int16_t *samples; // Pairs of left and right. Release them with free().
    int frames;       // How many pairs.
    int rate;         // Frames a second.

    // A loop plays from the first frame, and goes back to `loop_start` on reaching `loop_end`. They
    // are 0 and `frames`, unless the file has loop points.
    int loop_start, loop_end;
} SoundFile;

// `read` is asset_read or file_read. On failure, `file` is left empty.
bool sound_file_read(const char *name, FileReader *read, SoundFile *file, Error *error);

// Whether the bytes start as a WAV or an Ogg file does.
bool sound_file_is(Bytes bytes);
