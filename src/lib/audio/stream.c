#include "audio/stream.h"

#include "audio/seam.h"
#include "base/memory.h"

#include <SDL_timer.h>

enum {
    CHUNK_FRAMES = 1024,    // Decoded at a time.
    FIRST_FRAMES = 8192,    // Decoded before a stream starts, to last until the feeder comes.
    FEED_MILLISECONDS = 10, // From one round of the feeder's thread to the next.
};

// The counts of frames are unsigned, and wrap round after 27 hours, so compare only differences.
struct Stream {
    Stream *next;
    const Codec *codec;
    void *decoder; // NULL if the file could not be opened again.
    bool loops;
    SoundLoop span;   // With no loop, the whole file.
    int at;           // The decoder's next frame in the file.
    uint32_t written; // Frames put in the ring.
    uint32_t period;  // Unless 0, the ring holds the whole loop, of this many frames.

    // Both threads use these. Adding is the only change that SDL makes with a full memory barrier.
    SDL_atomic_t ready;    // Frames that may be played.
    SDL_atomic_t used;     // Frames that have been given up.
    SDL_atomic_t ended_at; // 0, or the frames in all.
    SDL_atomic_t is_released;
    int16_t ring[RING_FRAMES][2];
};

static void publish(SDL_atomic_t *count, uint32_t value)
{
    SDL_AtomicAdd(count, (int)(value - (uint32_t)SDL_AtomicGet(count)));
}

static void push(Stream *stream, const int16_t *samples, int frames)
{
    for (int i = 0; i < frames; i++, samples += 2) {
        memcpy(stream->ring[stream->written++ % RING_FRAMES], samples, 2 * sizeof *samples);
    }
}

static int decode(Stream *stream, int16_t *samples, int frames)
{
    frames = MIN(frames, stream->span.end - stream->at);
    frames = stream->decoder ? stream->codec->read(stream->decoder, samples, frames) : 0;
    stream->at += frames;
    return frames;
}

// The loop's end is the last that was written, and isn't ready yet, so it can still be changed.
static void mend_seam(Stream *stream, const int16_t *head)
{
    int16_t tail[EDGE_FRAMES][2];
    stream->written -= EDGE_FRAMES;
    for (uint32_t i = 0; i < EDGE_FRAMES; i++) {
        memcpy(tail[i], stream->ring[(stream->written + i) % RING_FRAMES], sizeof tail[i]);
    }
    for (int side = 0; side < 2; side++) {
        const int jump = seam_jump((const int16_t *)tail + side, head + side);
        for (int i = 0; i < EDGE_FRAMES; i++) {
            const float mended = (float)tail[i][side] + seam_ramp(jump, EDGE_FRAMES - 1 - i);
            tail[i][side] = (int16_t)bounded(mended, INT16_MIN, INT16_MAX);
        }
    }
    push(stream, (const int16_t *)tail, EDGE_FRAMES);
}

// Returns false if there is nothing to go back to.
static bool go_back(Stream *stream)
{
    const int length = stream->at - stream->span.start;
    if (!stream->loops || length <= 0) {
        return false;
    }
    stream->codec->seek(stream->decoder, stream->span.start);
    stream->at = stream->span.start;
    int16_t head[2 * EDGE_FRAMES] = {0};
    const int count = decode(stream, head, EDGE_FRAMES);
    if (length > 2 * EDGE_FRAMES) {
        mend_seam(stream, head);
    }
    if (length <= RING_FRAMES / 2) { // Seeking for each lap of a tiny loop would be too slow.
        stream->period = (uint32_t)length;
    } else {
        push(stream, head, count);
    }
    return count > 0;
}

static void write_chunk(Stream *stream)
{
    int16_t chunk[2 * CHUNK_FRAMES] = {0};
    if (SDL_AtomicGet(&stream->ended_at)) {
        push(stream, chunk, CHUNK_FRAMES);
    } else if (stream->period) {
        for (int i = 0; i < CHUNK_FRAMES; i++) {
            memcpy(chunk, stream->ring[(stream->written - stream->period) % RING_FRAMES],
                   sizeof stream->ring[0]);
            push(stream, chunk, 1);
        }
    } else {
        const int count = decode(stream, chunk, CHUNK_FRAMES);
        push(stream, chunk, count);
        if (count == 0 && !go_back(stream)) {
            publish(&stream->ended_at, MAX(stream->written, 1));
        }
    }
}

// `ahead` must leave room in the ring for one more chunk.
static void fill(Stream *stream, uint32_t ahead)
{
    const uint32_t used = (uint32_t)SDL_AtomicGet(&stream->used);
    while (stream->written - used < ahead) {
        write_chunk(stream);
    }
    publish(&stream->ready, stream->written - EDGE_FRAMES);
}

static void stream_free(Stream *stream)
{
    if (stream->decoder) {
        stream->codec->close(stream->decoder);
    }
    free(stream);
}

Stream *stream_open(Feeder *feeder, const SoundFile *file, const SoundLoop *loop)
{
    Stream *stream = memory_new(sizeof *stream);
    stream->codec = file->codec;
    stream->decoder = file->codec->open(&file->encoded);
    if (!stream->decoder) {
        log_warning_once("%s: it can no longer be read, so it is silent",
                         file->encoded.path ? file->encoded.path : "a sound file");
    }
    stream->loops = loop != NULL;
    stream->span = loop ? *loop : (SoundLoop){0, file->frames};
    fill(stream, FIRST_FRAMES);

    SDL_LockMutex(feeder->lock); // SDL declines to lock NULL.
    stream->next = feeder->streams;
    feeder->streams = stream;
    SDL_UnlockMutex(feeder->lock);
    return stream;
}

const int16_t *stream_frames(Stream *stream, int64_t first, int count)
{
    publish(&stream->used, (uint32_t)first);
    const uint32_t ready = (uint32_t)SDL_AtomicGet(&stream->ready) - (uint32_t)first;
    return ready >= (uint32_t)count ? (const int16_t *)stream->ring : NULL;
}

double stream_length(Stream *stream)
{
    const uint32_t frames = (uint32_t)SDL_AtomicGet(&stream->ended_at);
    return frames ? (double)frames : INFINITY;
}

void stream_release(Stream *stream)
{
    publish(&stream->is_released, true);
}

void feeder_fill(Feeder *feeder)
{
    SDL_LockMutex(feeder->lock);
    for (Stream **link = &feeder->streams; *link;) {
        Stream *stream = *link;
        if (SDL_AtomicGet(&stream->is_released)) {
            *link = stream->next;
            stream_free(stream);
        } else {
            fill(stream, RING_FRAMES - 2 * CHUNK_FRAMES);
            link = &stream->next;
        }
    }
    SDL_UnlockMutex(feeder->lock);
}

static int SDLCALL keep_feeding(void *data)
{
    Feeder *feeder = data;
    while (!SDL_AtomicGet(&feeder->is_closing)) {
        feeder_fill(feeder);
        SDL_Delay(FEED_MILLISECONDS);
    }
    return 0;
}

void feeder_start(Feeder *feeder)
{
    feeder->lock = SDL_CreateMutex();
    feeder->thread = IN_BROWSER ? NULL : SDL_CreateThread(keep_feeding, "sound feeder", feeder);
}

void feeder_free(Feeder *feeder)
{
    publish(&feeder->is_closing, true);
    SDL_WaitThread(feeder->thread, NULL);
    SDL_DestroyMutex(feeder->lock);
    while (feeder->streams) {
        Stream *stream = feeder->streams;
        feeder->streams = stream->next;
        stream_free(stream);
    }
}
