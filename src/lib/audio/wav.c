// WAV files. Plain PCM is read here, from memory or from the disk. SDL first unpacks the other
// kinds, such as ADPCM, whole.
#include "audio/codec.h"

#include "audio/block.h"
#include "base/little_endian.h"
#include "base/memory.h"

#include <SDL.h>
#include <stdlib.h>

// After its header a WAV is chunks: each a name, a size, and content padded to an even length.
enum { WAV_HEADER = 12, CHUNK_SIZE = 4, CHUNK_HEADER = 8, MAX_CHUNKS = 10000 };

// Places in the content of the chunks "fmt " and "smpl". The last three are the first loop's.
enum { FMT_CHANNELS = 2, FMT_RATE = 4, FMT_BLOCK = 12, FMT_BITS = 14, FMT_SIZE = 16 };
enum { FMT_SUBFORMAT = 24 };
enum { SMPL_LOOPS = 28, SMPL_DIRECTION = 40, SMPL_FIRST = 44, SMPL_LAST = 48, SMPL_SIZE = 52 };

enum { FORMAT_INTEGER = 1, FORMAT_FLOAT = 3, FORMAT_EXTENSIBLE = 0xfffe };

typedef struct {
    SDL_RWops *input;
    SoundFacts facts;
    int format, bits;
    int block;                  // The bytes of a frame, if the file is plain PCM.
    int64_t data_at, data_size; // Of the samples, in bytes. With no samples, both are 0.
    int64_t next;               // The frame to read next.
} Wav;

static void write_32(uint8_t *at, int64_t value)
{
    const uint32_t number = SDL_SwapLE32((uint32_t)value);
    memcpy(at, &number, sizeof number);
}

static bool is_chunk(const uint8_t *at, int64_t room)
{
    bool is = room >= CHUNK_HEADER && bytes_read_32(at + CHUNK_SIZE) <= room - CHUNK_HEADER;
    for (int i = 0; is && i < CHUNK_SIZE; i++) {
        is = at[i] == ' ' || (at[i] < 128 && SDL_isalnum(at[i]));
    }
    return is;
}

// A program that writes to a pipe can't go back to fill in the length of the samples. It leaves 0,
// or all ones, or as sox and arecord do, about 2 GB.
static bool is_open_ended(const uint8_t *chunk, int64_t room)
{
    const uint32_t size = bytes_read_32(chunk + CHUNK_SIZE);
    return size == UINT32_MAX || (size >= 0x7fff0000 && size <= 0x80000000) ||
           (size == 0 && !is_chunk(chunk + CHUNK_HEADER, room));
}

static void read_fmt(Wav *wav, const uint8_t *content, int64_t size)
{
    wav->format = bytes_read_16(content);
    if (wav->format == FORMAT_EXTENSIBLE && size >= FMT_SUBFORMAT + 2) {
        wav->format = bytes_read_16(content + FMT_SUBFORMAT);
    }
    wav->facts.channels = bytes_read_16(content + FMT_CHANNELS);
    wav->facts.rate = bytes_read_32(content + FMT_RATE);
    wav->block = bytes_read_16(content + FMT_BLOCK);
    wav->bits = bytes_read_16(content + FMT_BITS);
}

static void read_smpl(SoundFacts *facts, const uint8_t *content)
{
    facts->loop_start = bytes_read_32(content + SMPL_FIRST);
    facts->loop_end = (int64_t)bytes_read_32(content + SMPL_LAST) + 1;
    facts->loop_fault =
        bytes_read_32(content + SMPL_DIRECTION) ? "it runs backward, or to and fro" : NULL;
}

static bool read_chunks(Wav *wav, Error *error)
{
    const int64_t file_size = SDL_RWsize(wav->input);
    int64_t at = WAV_HEADER;
    for (int i = 0; i < MAX_CHUNKS && at + CHUNK_HEADER <= file_size; i++) {
        uint8_t chunk[CHUNK_HEADER + SMPL_SIZE] = {0};
        SDL_RWseek(wav->input, at, RW_SEEK_SET);
        SDL_RWread(wav->input, chunk, 1, sizeof chunk);
        const uint8_t *content = chunk + CHUNK_HEADER;
        const int64_t room = file_size - at - CHUNK_HEADER;
        const bool is_samples = !wav->data_at && memcmp(chunk, "data", 4) == 0;
        const int64_t size = is_samples && is_open_ended(chunk, room)
                                 ? room - room % MAX(wav->block, 1)
                                 : bytes_read_32(chunk + CHUNK_SIZE);
        if (size > room) { // Anything may follow the samples.
            return wav->data_at ||
                   fail(error, "the WAV is cut short or damaged: a chunk claims %lu bytes",
                        (unsigned long)size);
        }
        if (is_samples) {
            wav->data_at = at + CHUNK_HEADER;
            wav->data_size = size;
        } else if (memcmp(chunk, "fmt ", 4) == 0 && size >= FMT_SIZE && !wav->data_at) {
            read_fmt(wav, content, size);
        } else if (memcmp(chunk, "smpl", 4) == 0 && size >= SMPL_SIZE &&
                   bytes_read_32(content + SMPL_LOOPS) > 0) {
            read_smpl(&wav->facts, content);
        }
        at += CHUNK_HEADER + size + size % 2;
    }
    return true;
}

// `wav->input` needs closing only if this succeeds.
static bool open_input(const EncodedSound *sound, Wav *wav, Error *error)
{
    *wav = (Wav){sound->path ? SDL_RWFromFile(sound->path, "rb")
                             : SDL_RWFromConstMem(sound->bytes.data, (int)sound->bytes.size)};
    if (!wav->input) {
        return fail(error, "%s", SDL_GetError());
    }
    uint8_t header[WAV_HEADER] = {0};
    SDL_RWread(wav->input, header, 1, sizeof header);
    const bool ok = wav_codec.matches((Bytes){header, sizeof header})
                        ? read_chunks(wav, error)
                        : fail(error, "the WAV is cut short");
    if (!ok) {
        SDL_RWclose(wav->input);
    }
    return ok;
}

static bool is_plain(const Wav *wav)
{
    const bool is_integer = wav->format == FORMAT_INTEGER && wav->bits % 8 == 0 && wav->bits <= 32;
    const bool is_float = wav->format == FORMAT_FLOAT && wav->bits == 32;
    return (is_integer || is_float) && wav->data_at && wav->block > 0 &&
           wav->block == wav->facts.channels * wav->bits / 8;
}

// Replaces the file with a plain one.
static bool unpack(Bytes *bytes, Wav *wav, Error *error)
{
    if (wav->data_at) { // A file that was written to a pipe lacks these two lengths.
        write_32(bytes->data + CHUNK_SIZE, (int64_t)bytes->size - CHUNK_HEADER);
        write_32(bytes->data + wav->data_at - CHUNK_SIZE, wav->data_size);
    }
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict"); // By default, half a file is no error.
    SDL_AudioSpec format;
    Uint8 *data;
    Uint32 size;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes->data, (int)bytes->size), 1, &format, &data,
                        &size)) {
        return fail(error, "the WAV is cut short, damaged or unsupported: %s", SDL_GetError());
    }
    wav->block = SDL_AUDIO_BITSIZE(format.format) / 8 * format.channels;
    wav->data_size = size;
    wav->facts.channels = format.channels;
    wav->facts.rate = format.freq;

    enum { FMT_AT = WAV_HEADER + CHUNK_HEADER, DATA_AT = FMT_AT + FMT_SIZE + CHUNK_HEADER };
    free(bytes->data);
    *bytes = (Bytes){memory_new(DATA_AT + (size_t)size + 1), DATA_AT + (size_t)size};
    memcpy(bytes->data, "RIFF....WAVEfmt ....................data", DATA_AT - CHUNK_SIZE);
    uint8_t *fmt = bytes->data + FMT_AT;
    write_32(fmt - CHUNK_SIZE, FMT_SIZE);
    write_32(fmt, (SDL_AUDIO_ISFLOAT(format.format) ? FORMAT_FLOAT : FORMAT_INTEGER) |
                      format.channels << 16);
    write_32(fmt + FMT_RATE, format.freq);
    write_32(fmt + FMT_BLOCK, wav->block | SDL_AUDIO_BITSIZE(format.format) << 16);
    write_32(bytes->data + DATA_AT - CHUNK_SIZE, size);
    if (size) {
        memcpy(bytes->data + DATA_AT, data, size);
    }
    SDL_FreeWAV(data);
    return true;
}

static bool wav_inspect(EncodedSound *sound, SoundFacts *facts, Error *error)
{
    Wav wav;
    if (!open_input(sound, &wav, error)) {
        return false;
    }
    SDL_RWclose(wav.input);
    if (!is_plain(&wav) && sound->path) {
        return fail(error, "only plain PCM can be played from the disk");
    }
    if (!is_plain(&wav) && !unpack(&sound->bytes, &wav, error)) {
        return false;
    }
    *facts = wav.facts;
    facts->frames = wav.data_size / MAX(wav.block, 1);
    return true;
}

static bool wav_matches(Bytes bytes)
{
    return bytes_have(bytes, 0, "RIFF") &&
           (bytes.size < WAV_HEADER || bytes_have(bytes, CHUNK_HEADER, "WAVE"));
}

static void wav_close(void *decoder)
{
    const Wav *wav = decoder;
    SDL_RWclose(wav->input);
    free(decoder);
}

static void wav_seek(void *decoder, int frame)
{
    Wav *wav = decoder;
    wav->next = frame;
    SDL_RWseek(wav->input, wav->data_at + wav->next * wav->block, RW_SEEK_SET);
}

static void *wav_open(const EncodedSound *sound)
{
    Wav *wav = memory_new(sizeof *wav);
    Error ignored;
    if (!open_input(sound, wav, &ignored)) {
        free(wav);
        return NULL;
    }
    if (!is_plain(wav) || wav->facts.channels > 2) { // The file on the disk may have changed.
        wav_close(wav);
        return NULL;
    }
    wav_seek(wav, 0);
    return wav;
}

static int16_t sample_at(const Wav *wav, const uint8_t *at)
{
    if (wav->format == FORMAT_FLOAT) {
        const uint32_t bits = bytes_read_32(at);
        float value;
        memcpy(&value, &bits, sizeof value);
        return (int16_t)(isnan(value) ? 0 : bounded(value, -1, 1) * INT16_MAX);
    }
    // Eight-bit samples are unsigned. Of the others, the top 16 bits come last.
    return (int16_t)(wav->bits == 8 ? (at[0] - 128) * 256 : bytes_read_16(at + wav->bits / 8 - 2));
}

static int wav_read(void *decoder, int16_t *samples, int frames)
{
    Wav *wav = decoder;
    frames = (int)MIN(frames, wav->data_size / wav->block - wav->next);
    const int right = wav->block - wav->bits / 8; // In mono, 0: the left again.
    int done = 0;
    while (done < frames) {
        uint8_t raw[8192];
        const int wanted = MIN(frames - done, COUNT(raw) / wav->block);
        const size_t count = SDL_RWread(wav->input, raw, (size_t)wav->block, (size_t)wanted);
        if (count == 0) {
            break;
        }
        for (const uint8_t *at = raw; at < raw + count * wav->block; at += wav->block) {
            *samples++ = sample_at(wav, at);
            *samples++ = sample_at(wav, at + right);
        }
        done += (int)count;
    }
    wav->next += done;
    return done;
}

const Codec wav_codec = {wav_matches, wav_inspect, wav_open, wav_close, wav_read, wav_seek};
