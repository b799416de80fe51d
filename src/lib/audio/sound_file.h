// Opens a sound file. A short one is decoded whole. A long one stays as it is stored, for a Stream
// to decode as it plays. A file that is cut short is an error.
#pragma once

#include "audio/codec.h"

enum {
    MAX_SOUND_SECONDS = 600,
    STREAM_SECONDS = 5, // A file that is longer than this is long.
};

// A loop plays from the first frame, and goes back to `start` on reaching `end`.
typedef struct {
    int start, end;
} SoundLoop;

typedef struct {
    int frames;     // A frame is a pair of samples, left and right.
    int rate;       // Frames a second.
    SoundLoop loop; // From 0 to `frames`, unless the file has loop points.

    int16_t *samples; // NULL if the file is long. Then it has the next two.
    const Codec *codec;
    EncodedSound encoded;
} SoundFile;

// `read` is asset_read or file_read, and `codecs` may be NULL. On failure, `file` is left empty.
bool sound_file_read(const char *name, FileReader *read, const SoundCodecs *codecs, SoundFile *file,
                     Error *error);
void sound_file_free(SoundFile *file);

// The loop between these frames, where an `end` of 0 is the end of the file. If the loop would be
// empty, this warns and gives the whole file.
SoundLoop sound_file_loop(const SoundFile *file, const char *name, int64_t start, int64_t end);

// Whether the bytes start as a WAV, an Ogg or an MP3 file does.
bool sound_file_is(Bytes bytes);
