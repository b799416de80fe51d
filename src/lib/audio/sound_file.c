#include "audio/sound_file.h"

#include "base/memory.h"
#include "base/names.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

enum { MIN_RATE = 4000, MAX_RATE = 192000, MAX_CHANNELS = 2 };

// After its header a WAV is chunks: each a name, a size, and content padded to an even length.
enum { WAV_HEADER = 12, CHUNK_SIZE = 4, CHUNK_HEADER = 8 };

// Places in the content of the chunks "fmt " and "smpl". The last three are the first loop's.
enum { FMT_BLOCK_SIZE = 12 };
enum { SMPL_LOOPS = 28, SMPL_DIRECTION = 40, SMPL_FIRST = 44, SMPL_LAST = 48, SMPL_SIZE = 52 };

// An Ogg page is a header, a table of segment sizes, and the segments (RFC 3533, section 6).
enum { OGG_FLAGS = 5, OGG_CHECKSUM = 22, OGG_SEGMENTS = 26, OGG_HEADER = 27, OGG_LAST_PAGE = 4 };

// A loop as the file gives it, in frames. `end` is one past its last frame.
typedef struct {
    int64_t start, end;
    const char *fault; // Why it can't be used, or NULL.
} Loop;

// Makes room for the samples, if the format is within the limits.
static bool allocate(SoundFile *file, size_t frames, int64_t rate, int channels, Error *error)
{
    if (rate < MIN_RATE || rate > MAX_RATE) {
        return fail(error, "its sample rate is %.0f Hz, outside %d to %d", (double)rate, MIN_RATE,
                    MAX_RATE);
    }
    if (channels > MAX_CHANNELS) {
        return fail(error, "it has %d channels; export it as mono or stereo", channels);
    }
    if (frames == 0) {
        return fail(error, "it has no samples");
    }
    if (frames > (size_t)rate * MAX_SOUND_SECONDS) {
        return fail(error, "it is longer than MAX_SOUND_SECONDS (%d)", MAX_SOUND_SECONDS);
    }
    *file = (SoundFile){memory_new(frames * 2 * sizeof(int16_t)), (int)frames, (int)rate};
    return true;
}

static bool convert_wav(const SDL_AudioSpec *format, const Uint8 *data, Uint32 size,
                        SoundFile *file, Error *error)
{
    SDL_AudioStream *stream = SDL_NewAudioStream(format->format, format->channels, format->freq,
                                                 AUDIO_S16SYS, 2, format->freq);
    const int wanted = file->frames * 2 * (int)sizeof(int16_t);
    const bool converted = stream && SDL_AudioStreamPut(stream, data, (int)size) == 0 &&
                           SDL_AudioStreamFlush(stream) == 0 &&
                           SDL_AudioStreamGet(stream, file->samples, wanted) == wanted;
    SDL_FreeAudioStream(stream);
    return converted || fail(error, "its samples can't be converted: %s", SDL_GetError());
}

static void write_32(uint8_t *at, size_t value)
{
    const uint32_t number = SDL_SwapLE32((uint32_t)value);
    memcpy(at, &number, sizeof number);
}

static bool is_chunk(const uint8_t *at, size_t room)
{
    bool is = room >= CHUNK_HEADER && bytes_read_32(at + CHUNK_SIZE) <= room - CHUNK_HEADER;
    for (int i = 0; is && i < CHUNK_SIZE; i++) {
        is = at[i] == ' ' || (at[i] < 128 && SDL_isalnum(at[i]));
    }
    return is;
}

// A program that writes to a pipe can't go back to fill in the length of the samples. It leaves 0,
// or all ones, or as sox and arecord do, about 2 GB.
static bool is_open_ended(const uint8_t *chunk, size_t room)
{
    const uint32_t size = bytes_read_32(chunk + CHUNK_SIZE);
    return size == UINT32_MAX || (size >= 0x7fff0000 && size <= 0x80000000) ||
           (size == 0 && !is_chunk(chunk + CHUNK_HEADER, room));
}

static Loop read_smpl(const uint8_t *content)
{
    return (Loop){
        bytes_read_32(content + SMPL_FIRST), (int64_t)bytes_read_32(content + SMPL_LAST) + 1,
        bytes_read_32(content + SMPL_DIRECTION) ? "it runs backward, or to and fro" : NULL};
}

// Finds the loop, and writes in the lengths that a streamed file lacks. It also checks the chunks,
// since SDL takes as much memory as one claims, up to 4 GB, before it finds the file shorter.
static bool prepare_wav(Bytes bytes, Loop *loop, Error *error)
{
    size_t block_size = 1;
    bool has_samples = false;
    for (size_t at = WAV_HEADER; at + CHUNK_HEADER <= bytes.size;) {
        uint8_t *chunk = bytes.data + at;
        const uint8_t *content = chunk + CHUNK_HEADER;
        const size_t room = bytes.size - at - CHUNK_HEADER;
        const bool is_samples = !has_samples && memcmp(chunk, "data", 4) == 0;
        if (is_samples && is_open_ended(chunk, room)) {
            write_32(chunk + CHUNK_SIZE, room - room % block_size);
            write_32(bytes.data + CHUNK_SIZE, bytes.size - CHUNK_HEADER);
        }
        const size_t size = bytes_read_32(chunk + CHUNK_SIZE);
        if (size > room) { // SDL reads nothing after the samples, so anything may follow them.
            return has_samples ||
                   fail(error, "the WAV is cut short or damaged: a chunk claims %lu bytes",
                        (unsigned long)size);
        }
        if (memcmp(chunk, "fmt ", 4) == 0 && size >= FMT_BLOCK_SIZE + 4) {
            block_size = MAX(bytes_read_32(content + FMT_BLOCK_SIZE) & 0xffff, 1);
        } else if (memcmp(chunk, "smpl", 4) == 0 && size >= SMPL_SIZE &&
                   bytes_read_32(content + SMPL_LOOPS) > 0) {
            *loop = read_smpl(content);
        }
        has_samples |= is_samples;
        at += CHUNK_HEADER + size + size % 2;
    }
    return true;
}

static bool decode_wav(Bytes bytes, SoundFile *file, Loop *loop, Error *error)
{
    if (!prepare_wav(bytes, loop, error)) {
        return false;
    }
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict"); // By default, half a file is no error.
    SDL_AudioSpec format;
    Uint8 *data;
    Uint32 size;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), 1, &format, &data,
                        &size)) {
        return fail(error, "the WAV is cut short, damaged or unsupported: %s", SDL_GetError());
    }
    const size_t frames = size / (SDL_AUDIO_BITSIZE(format.format) / 8 * format.channels);
    const bool decoded = allocate(file, frames, format.freq, format.channels, error) &&
                         convert_wav(&format, data, size, file, error);
    SDL_FreeWAV(data);
    return decoded;
}

static bool ogg_page_is_intact(const uint8_t *page, size_t size)
{
    uint32_t stored = 0;
    uint32_t computed = 0;
    for (size_t i = 0; i < size; i++) {
        if (i >= OGG_CHECKSUM && i < OGG_SEGMENTS) {
            stored = stored >> 8 | (uint32_t)page[i] << 24; // And it counts as zeros.
        } else {
            computed ^= (uint32_t)page[i] << 24;
        }
        for (int bit = 0; bit < 8; bit++) {
            computed = computed << 1 ^ (computed >> 31) * 0x04c11db7U;
        }
    }
    return computed == stored;
}

// stb_vorbis skips the checksums when it decodes, and can crash on a damaged header.
static bool check_ogg_pages(Bytes bytes, Error *error)
{
    for (size_t at = 0; at + OGG_HEADER <= bytes.size;) {
        const uint8_t *page = bytes.data + at;
        const size_t left = bytes.size - at;
        size_t size = OGG_HEADER + page[OGG_SEGMENTS];
        for (int i = 0; i < page[OGG_SEGMENTS] && size <= left; i++) {
            size += page[OGG_HEADER + i];
        }
        if (size > left) {
            break;
        }
        if (!ogg_page_is_intact(page, size)) {
            return fail(error, "the Ogg page at byte %lu is damaged", (unsigned long)at);
        }
        if (page[OGG_FLAGS] & OGG_LAST_PAGE) {
            return true;
        }
        at += size;
    }
    return fail(error, "the Ogg is cut short");
}

// Reads the loop from comments such as "LOOPSTART=44100", whatever their case or underscores.
static void read_loop_comments(stb_vorbis_comment comments, Loop *loop)
{
    int64_t length = 0;
    for (int i = 0; i < comments.comment_list_length; i++) {
        const char *comment = comments.comment_list[i];
        const size_t name_length = strcspn(comment, "=");
        char name[16];
        SDL_strlcpy(name, comment, MIN(name_length + 1, sizeof name));
        int64_t *number = names_match(name, "LOOPSTART")    ? &loop->start
                          : names_match(name, "LOOPEND")    ? &loop->end
                          : names_match(name, "LOOPLENGTH") ? &length
                                                            : NULL;
        if (number && comment[name_length]) {
            char *rest = NULL;
            *number = strtoll(comment + name_length + 1, &rest, 10);
            if (*number < 0 || *number > UINT32_MAX || rest[strspn(rest, " ")]) {
                loop->fault = "LOOPSTART, LOOPLENGTH and LOOPEND must be whole numbers of samples";
                return;
            }
        }
    }
    loop->end = length ? loop->start + length : loop->end;
}

static bool decode_ogg(Bytes bytes, SoundFile *file, Loop *loop, Error *error)
{
    if (!check_ogg_pages(bytes, error)) {
        return false;
    }
    int code = 0;
    stb_vorbis *vorbis = stb_vorbis_open_memory(bytes.data, (int)bytes.size, &code, NULL);
    if (!vorbis) {
        return fail(error, "the Ogg doesn't hold Vorbis (stb_vorbis error %d); is it Opus?", code);
    }
    read_loop_comments(stb_vorbis_get_comment(vorbis), loop);
    const stb_vorbis_info info = stb_vorbis_get_info(vorbis);
    const size_t frames = stb_vorbis_stream_length_in_samples(vorbis);
    bool decoded = allocate(file, frames, info.sample_rate, info.channels, error);
    if (decoded) {
        // It may give fewer: the length counts from zero, and a stream can start later.
        file->frames =
            stb_vorbis_get_samples_short_interleaved(vorbis, 2, file->samples, 2 * file->frames);
        decoded = file->frames > 0 || fail(error, "it has no samples");
    }
    stb_vorbis_close(vorbis);
    return decoded;
}

static void set_loop(const char *name, SoundFile *file, Loop loop)
{
    const int64_t end = loop.end ? MIN(loop.end, file->frames) : file->frames;
    if (!loop.fault && loop.start >= end) {
        loop.fault = "it starts at or after its end";
    }
    if (loop.fault) {
        log_warning_once("%s: its loop is ignored: %s", name, loop.fault);
    }
    file->loop_start = loop.fault ? 0 : (int)loop.start;
    file->loop_end = loop.fault ? file->frames : (int)end;
}

static bool starts_with(Bytes bytes, const char magic[4])
{
    return bytes.size >= 4 && memcmp(bytes.data, magic, 4) == 0;
}

bool sound_file_read(const char *name, FileReader *read, SoundFile *file, Error *error)
{
    *file = (SoundFile){0};
    Bytes bytes;
    if (!read(name, &bytes, error)) {
        return false;
    }
    Loop loop = {0};
    const bool decoded =
        starts_with(bytes, "RIFF") ? decode_wav(bytes, file, &loop, error)
        : starts_with(bytes, "OggS")
            ? decode_ogg(bytes, file, &loop, error)
            : fail(error, bytes.size ? "it is neither WAV nor Ogg Vorbis" : "it is empty");
    free(bytes.data);
    if (!decoded) {
        free(file->samples);
        *file = (SoundFile){0};
        return fail(error, "%s: %s", name, error->text);
    }
    set_loop(name, file, loop);
    return true;
}

bool sound_file_is(Bytes bytes)
{
    return starts_with(bytes, "OggS") || (starts_with(bytes, "RIFF") && bytes.size >= WAV_HEADER &&
                                          memcmp(bytes.data + CHUNK_HEADER, "WAVE", 4) == 0);
}
