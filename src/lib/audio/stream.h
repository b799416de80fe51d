// Decodes long files as they play. Each Stream has a ring buffer, which a feeder fills and the
// audio thread drains, so the audio thread never decodes, reads a file, allocates or waits. The
// feeder follows the loop, so frames are numbered in the order that they are heard.
#pragma once

#include "audio/sound_file.h"

#include <SDL_atomic.h>
#include <SDL_mutex.h>
#include <SDL_thread.h>

enum { RING_FRAMES = 1 << 16 }; // A power of two: 1.5 s at 44.1 kHz.

typedef struct Stream Stream;

// Starts as {0}.
typedef struct {
    Stream *streams;
    SDL_Thread *thread; // With none, call feeder_fill() often.
    SDL_mutex *lock;    // For `streams`, if there is a thread.
    SDL_atomic_t is_closing;
} Feeder;

// Starts a thread that calls feeder_fill(), if the platform has threads.
void feeder_start(Feeder *feeder);

// Fills every ring, and frees the streams that have been released.
void feeder_fill(Feeder *feeder);

// Ends the thread, and frees every stream.
void feeder_free(Feeder *feeder);

// Its first frames are ready at once. With a NULL `loop` it plays once. `file` must outlive it.
Stream *stream_open(Feeder *feeder, const SoundFile *file, const SoundLoop *loop);

// The rest are for the audio thread.

// Gives up the frames before `first`. Returns the ring if the `count` frames from there are ready,
// or else NULL. Frame N is the pair of samples at 2 * (N % RING_FRAMES), and frames just before the
// start and all after the end are silent.
const int16_t *stream_frames(Stream *stream, int64_t first, int count);

// How many frames are heard in all, or INFINITY until the end is near.
double stream_length(Stream *stream);

void stream_release(Stream *stream);
