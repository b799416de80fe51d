#include "audio/sound_file.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/path.h"

#include <stdlib.h>

enum { MIN_RATE = 4000, MAX_RATE = 192000, MAX_CHANNELS = 2 };

bool mp3_matches(Bytes bytes)
{
    size_t at = 0;
    while (at < bytes.size && bytes.data[at] == 0) { // Some taggers leave zeros in a tag's place.
        at++;
    }
    const int second = at + 1 < bytes.size && bytes.data[at] == 0xff ? bytes.data[at + 1] : 0;
    const int sync_and_layer = second & 0xe6;
    return bytes_have(bytes, 0, "ID3") || sync_and_layer == 0xe2 || sync_and_layer == 0xe4;
}

bool sound_file_is(Bytes bytes)
{
    return wav_codec.matches(bytes) || ogg_codec.matches(bytes) || mp3_matches(bytes);
}

static const Codec *find_codec(Bytes bytes, const SoundCodecs *codecs, Error *error)
{
    for (int i = 0; codecs && i < COUNT(codecs->rows) && codecs->rows[i]; i++) {
        if (codecs->rows[i]->matches(bytes)) {
            return codecs->rows[i];
        }
    }
    if (wav_codec.matches(bytes)) {
        return &wav_codec;
    }
    if (ogg_codec.matches(bytes)) {
        return &ogg_codec;
    }
    fail(error, "%s",
         bytes.size == 0                ? "it is empty"
         : mp3_matches(bytes)           ? "it is an MP3, which needs `./jam take mp3`"
         : bytes_have(bytes, 4, "ftyp") ? "it is an MP4 or M4A; export it as WAV, Ogg Vorbis or MP3"
                                        : "it isn't WAV, Ogg Vorbis or MP3");
    return NULL;
}

static bool inspect(SoundFile *file, SoundFacts *facts, Error *error)
{
    if (!file->codec->inspect(&file->encoded, facts, error)) {
        return false;
    }
    if (facts->rate < MIN_RATE || facts->rate > MAX_RATE) {
        return fail(error, "its sample rate is %.0f Hz, outside %d to %d", (double)facts->rate,
                    MIN_RATE, MAX_RATE);
    }
    if (facts->channels > MAX_CHANNELS) {
        return fail(error, "it has %d channels; export it as mono or stereo", facts->channels);
    }
    if (facts->frames <= 0) {
        return fail(error, "it has no samples");
    }
    if (facts->frames > facts->rate * MAX_SOUND_SECONDS) {
        return fail(error, "it is longer than MAX_SOUND_SECONDS (%d)", MAX_SOUND_SECONDS);
    }
    file->frames = (int)facts->frames;
    file->rate = (int)facts->rate;
    return true;
}

static bool is_long(const SoundFile *file)
{
    return file->frames > file->rate * STREAM_SECONDS;
}

static bool decode_whole(SoundFile *file, Error *error)
{
    int16_t *samples = memory_new((size_t)file->frames * 2 * sizeof(int16_t));
    void *decoder = file->codec->open(&file->encoded);
    const SoundFile decoded = {decoder ? file->codec->read(decoder, samples, file->frames) : 0,
                               file->rate, .samples = samples};
    if (decoder) {
        file->codec->close(decoder);
    }
    sound_file_free(file);
    *file = decoded;
    return file->frames > 0 || fail(error, "it has no samples");
}

// A long WAV is too large to read at once. Live reload must, since the file may be overwritten
// while it plays. If this fails, reading the file whole will say why.
static bool leave_on_disk(const char *name, SoundFile *file, SoundFacts *facts)
{
    AssetPath path;
    Error ignored;
    if (!path_has_extension(name, ".wav") || assets_are_intercepted() ||
        !asset_find(name, &path, &ignored)) {
        return false;
    }
    file->codec = &wav_codec;
    file->encoded.path = (char *)bytes_copy(path.text, strlen(path.text)).data;
    if (inspect(file, facts, &ignored) && is_long(file)) {
        return true;
    }
    sound_file_free(file);
    return false;
}

static SoundLoop ignore_loop(const SoundFile *file, const char *name, const char *fault)
{
    log_warning_once("%s: its loop is ignored: %s", name, fault);
    return (SoundLoop){0, file->frames};
}

SoundLoop sound_file_loop(const SoundFile *file, const char *name, int64_t start, int64_t end)
{
    end = end ? MIN(end, file->frames) : file->frames;
    return start < end ? (SoundLoop){(int)start, (int)end}
                       : ignore_loop(file, name, "it starts at or after its end");
}

bool sound_file_read(const char *name, FileReader *read, const SoundCodecs *codecs, SoundFile *file,
                     Error *error)
{
    *file = (SoundFile){0};
    SoundFacts facts = {0};
    if (read != asset_read || !leave_on_disk(name, file, &facts)) {
        if (!read(name, &file->encoded.bytes, error)) {
            return false;
        }
        file->codec = find_codec(file->encoded.bytes, codecs, error);
        if (!file->codec || !inspect(file, &facts, error) ||
            (!is_long(file) && !decode_whole(file, error))) {
            sound_file_free(file);
            return fail(error, "%s: %s", name, error->text);
        }
    }
    if (facts.warning) {
        log_warning_once("%s: %s", name, facts.warning);
    }
    file->loop = facts.loop_fault ? ignore_loop(file, name, facts.loop_fault)
                                  : sound_file_loop(file, name, facts.loop_start, facts.loop_end);
    return true;
}

void sound_file_free(SoundFile *file)
{
    free(file->samples);
    free(file->encoded.bytes.data);
    free(file->encoded.path);
    memset(file, 0, sizeof *file);
}
