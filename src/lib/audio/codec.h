// A format of sound file. WAV and Ogg Vorbis are built in, and the part mp3 adds another. The mixer
// keeps pointers to codecs while the game's code is reloaded, so define them only in src/lib.
#pragma once

#include "base/file.h"

#include <string.h>

// A file as it is stored.
typedef struct {
    Bytes bytes;
    char *path; // Only for a long WAV, which is read from the disk as it plays, and has no bytes.
} EncodedSound;

// A frame is one sample for each channel.
typedef struct {
    int64_t frames, rate;
    int channels;
    int64_t loop_start, loop_end; // In frames. An end of 0 is the end of the file.
    const char *loop_fault;       // Why the file's loop can't be used, or NULL.
    const char *warning;          // What else is amiss in a file that can be played, or NULL.
} SoundFacts;

typedef struct {
    bool (*matches)(Bytes bytes);

    // Checks the whole file quickly, without decoding it. It may replace or change the bytes.
    bool (*inspect)(EncodedSound *sound, SoundFacts *facts, Error *error);

    // Returns a decoder at the first frame of a sound that has passed inspect(), or NULL.
    void *(*open)(const EncodedSound *sound);
    void (*close)(void *decoder);

    // These two may run on another thread, so they must not log. read() writes pairs of left and
    // right, and returns how many: fewer than `frames` only at the end of the file.
    int (*read)(void *decoder, int16_t *samples, int frames);
    void (*seek)(void *decoder, int frame);
} Codec;

// The codecs that a game adds to the two built in. Unused rows are NULL.
typedef struct {
    const Codec *rows[4];
} SoundCodecs;

extern const Codec wav_codec, ogg_codec;

// A game with no MP3 codec knows the format too, so that it can say which part to take.
bool mp3_matches(Bytes bytes);

static inline bool bytes_have(Bytes bytes, size_t at, const char *magic)
{
    const size_t length = strlen(magic);
    return at <= bytes.size && length <= bytes.size - at &&
           memcmp(bytes.data + at, magic, length) == 0;
}
