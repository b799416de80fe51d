// MP3 files. dr_mp3 decodes one packet at a time. This finds the packets among the tags, and trims
// what the encoder added at each end, so that a loop has no gap. The format calls a packet a frame,
// but here a frame is a pair of samples.
#include "audio/codec.h"

#include "base/memory.h"

#include <dr_mp3.h>
#include <stdlib.h>

enum { HEADER_BYTES = 4, ID3_HEADER = 10, ID3_V1_BYTES = 128 };

enum {
    DECODER_DELAY = 529, // Frames that every decoder adds to the encoder's own delay.
    // A packet's sound overlaps the two before it, and its data may start in earlier packets still:
    // the "bit reservoir", which spans up to 85 of the smallest.
    OVERLAP_PACKETS = 2,
    RESERVOIR_PACKETS = 90,
};

typedef struct {
    size_t size; // In bytes. 0 if there is no header here.
    int rate, channels, frames;
    size_t side_info; // Bytes between the header and the data.
} Packet;

// What the first packet says, if it has a Xing, Info or VBRI tag in place of sound.
typedef struct {
    size_t at;       // Where the sound's packets start.
    Packet first;    // Every packet has this rate and this many frames.
    int64_t packets; // 0 if unknown.
    int delay;       // Frames to drop at the start,
    int padding;     // and at the end.
} Layout;

typedef struct {
    Bytes bytes;
    Layout layout;
    size_t at; // Of the next packet.
    drmp3dec decoder;
    int16_t samples[DRMP3_MAX_SAMPLES_PER_FRAME]; // Of the last packet.
    int channels, frames, frames_read;
} Mp3;

static uint32_t read_big_endian(const uint8_t *at, int size)
{
    uint32_t number = 0;
    for (int i = 0; i < size; i++) {
        number = number << 8 | at[i];
    }
    return number;
}

// Reads a header of MPEG 1, 2 or 2.5, layer III. The packet may run past the end of the file.
static Packet packet_at(Bytes bytes, size_t at)
{
    static const int rates[4] = {44100, 48000, 32000};
    static const int kilobits[2][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
    const uint32_t header =
        at + HEADER_BYTES <= bytes.size ? read_big_endian(bytes.data + at, 4) : 0;
    const uint32_t version = header >> 19 & 3; // MPEG 2.5, none, MPEG 2, MPEG 1.
    const bool is_mpeg_1 = version == 3;
    const int rate = rates[header >> 10 & 3] / (is_mpeg_1 ? 1 : version == 2 ? 2 : 4);
    const int bit_rate = 1000 * kilobits[is_mpeg_1][header >> 12 & 15];
    if ((header & 0xffe60000) != 0xffe20000 || version == 1 || !rate || !bit_rate) {
        return (Packet){0};
    }
    const int frames = is_mpeg_1 ? 1152 : 576;
    const bool is_mono = (header >> 6 & 3) == 3;
    return (Packet){.size = (size_t)(frames / 8 * bit_rate / rate) + (header >> 9 & 1),
                    .rate = rate,
                    .channels = is_mono ? 1 : 2,
                    .frames = frames,
                    .side_info = is_mpeg_1 ? (is_mono ? 17 : 32) : (is_mono ? 9 : 17)};
}

static bool is_whole(Bytes bytes, size_t at, Packet packet)
{
    return packet.size && at + packet.size <= bytes.size;
}

// Steps over ID3 tags, which may hold a picture, and over zeros. It may step past the end.
static size_t skip_tags(Bytes bytes, size_t at)
{
    while (at < bytes.size) {
        const uint8_t *tag = bytes.data + at;
        if (tag[0] == 0) {
            at++;
        } else if (bytes_have(bytes, at, "TAG")) {
            at += ID3_V1_BYTES;
        } else if (bytes_have(bytes, at, "ID3")) {
            if (at + ID3_HEADER > bytes.size) {
                return at + ID3_HEADER;
            }
            size_t size = 0;
            for (int i = 6; i < ID3_HEADER; i++) {
                size = size << 7 | (tag[i] & 127);
            }
            const bool has_footer = tag[5] & 0x10;
            at += ID3_HEADER + size + (has_footer ? ID3_HEADER : 0);
        } else {
            break;
        }
    }
    return at;
}

// Where several packets in a row next begin, which a picture hardly ever imitates, or else the end.
static size_t find_packets(Bytes bytes, size_t at)
{
    enum { IN_A_ROW = 4 };
    for (; at < bytes.size; at++) {
        const int rate = bytes.data[at] == 0xff ? packet_at(bytes, at).rate : 0;
        int count = 0;
        for (size_t next = at; rate && packet_at(bytes, next).rate == rate;) {
            next += packet_at(bytes, next).size;
            if (++count == IN_A_ROW) {
                return at;
            }
        }
    }
    return bytes.size;
}

// `tag` is the rest of the packet. LAME and FFmpeg add the delay and the padding after Xing's part.
static void read_xing(Bytes tag, Layout *layout)
{
    enum { FLAGS = 4, FIELDS = 8, LAME_GAPS = 21 };
    static const size_t field_sizes[] = {4, 4, 100, 4}; // Packets, bytes, seek table, quality.
    if (tag.size < FIELDS + field_sizes[0]) {
        return;
    }
    const uint32_t flags = read_big_endian(tag.data + FLAGS, 4);
    layout->packets = flags & 1 ? read_big_endian(tag.data + FIELDS, 4) : 0;
    size_t lame = FIELDS;
    for (int i = 0; i < COUNT(field_sizes); i++) {
        lame += flags >> i & 1 ? field_sizes[i] : 0;
    }
    if (lame + LAME_GAPS + 3 <= tag.size && tag.data[lame]) { // It starts with the encoder's name.
        const int gaps = (int)read_big_endian(tag.data + lame + LAME_GAPS, 3); // 12 bits each.
        layout->delay = (gaps >> 12) + DECODER_DELAY;
        layout->padding = MAX((gaps & 0xfff) - DECODER_DELAY, 0);
    }
}

static Layout read_layout(Bytes bytes)
{
    enum { VBRI_AT = 36 };
    size_t at = skip_tags(bytes, 0);
    at = packet_at(bytes, at).size ? at : find_packets(bytes, at); // A tag may misstate its size.
    Layout layout = {at, packet_at(bytes, at)};
    if (!is_whole(bytes, at, layout.first)) {
        return layout;
    }
    const Bytes packet = {bytes.data + at, layout.first.size};
    const size_t xing = HEADER_BYTES + layout.first.side_info;
    const bool has_xing = bytes_have(packet, xing, "Xing") || bytes_have(packet, xing, "Info");
    if (has_xing) {
        read_xing((Bytes){packet.data + xing, packet.size - xing}, &layout);
    }
    if (has_xing || bytes_have(packet, VBRI_AT, "VBRI")) {
        layout.at = skip_tags(bytes, at + packet.size);
    }
    return layout;
}

static bool fail_with_no_packets(Bytes bytes, Error *error)
{
    const size_t at = skip_tags(bytes, 0);
    if (at + HEADER_BYTES > bytes.size) {
        return fail(error, "the MP3 is cut short: it ends before its sound begins");
    }
    const uint32_t header = read_big_endian(bytes.data + at, 4);
    return fail(error, "%s",
                (header & 0xffe60000) == 0xffe40000 ? "it is MP2 (MPEG layer II); export it as MP3"
                : (header & 0xffe6f000) == 0xffe20000
                    ? "the MP3 has a free-format bit rate; export it with a standard one"
                    : "the MP3 is damaged, or is another format: no MP3 sound is found in it");
}

static bool mp3_inspect(EncodedSound *sound, SoundFacts *facts, Error *error)
{
    const Bytes bytes = sound->bytes;
    const Layout layout = read_layout(bytes);
    if (!layout.first.size) {
        return fail_with_no_packets(bytes, error);
    }
    int64_t packets = 0;
    size_t at = layout.at;
    Packet packet;
    for (; is_whole(bytes, at, packet = packet_at(bytes, at)); packets++) {
        if (packet.rate != layout.first.rate) {
            return fail(error, "the MP3 is damaged, or changes its sample rate, at byte %lu",
                        (unsigned long)at);
        }
        at = skip_tags(bytes, at + packet.size);
    }
    // Anything may follow the sound, such as an APE tag, but not more sound.
    const bool ends_in_a_packet = packet.size > 0;
    const bool has_more = !ends_in_a_packet && find_packets(bytes, at) < bytes.size;
    // Some encoders count the tag's own packet, but not those that state their delay.
    const bool has_too_few = packets + (layout.delay == 0) < layout.packets;
    if (has_more || (has_too_few && !ends_in_a_packet && at + HEADER_BYTES <= bytes.size)) {
        return fail(error, "the MP3 is damaged at byte %lu", (unsigned long)at);
    }
    if (has_too_few || packets == 0) {
        return fail(error, "the MP3 is cut short or damaged: it has only %.1f of its %.1f seconds",
                    (double)packets * layout.first.frames / layout.first.rate,
                    (double)MAX(layout.packets, 1) * layout.first.frames / layout.first.rate);
    }
    *facts = (SoundFacts){packets * layout.first.frames - layout.delay - layout.padding,
                          layout.first.rate, layout.first.channels};
    // With no stated length, this can't be told from the many files that were always so.
    facts->warning = ends_in_a_packet ? "the MP3 ends abruptly, so it may be cut short" : NULL;
    return true;
}

typedef enum { STEP_OVER, STEP_RESERVOIR, STEP_DECODE } Step;

// Returns false at the end. A packet that can't be decoded is silent.
static bool next_packet(Mp3 *mp3, Step step)
{
    const Packet packet = packet_at(mp3->bytes, mp3->at);
    if (!is_whole(mp3->bytes, mp3->at, packet)) {
        return false;
    }
    drmp3dec_frame_info info;
    int16_t *samples = step == STEP_DECODE ? mp3->samples : NULL;
    if (step != STEP_OVER && !drmp3dec_decode_frame(&mp3->decoder, mp3->bytes.data + mp3->at,
                                                    (int)packet.size, samples, &info)) {
        memset(mp3->samples, 0, sizeof mp3->samples);
    }
    mp3->at = skip_tags(mp3->bytes, mp3->at + packet.size);
    mp3->channels = packet.channels;
    mp3->frames = packet.frames;
    mp3->frames_read = 0;
    return true;
}

static void mp3_seek(void *decoder, int frame)
{
    Mp3 *mp3 = decoder;
    frame += mp3->layout.delay;
    drmp3dec_init(&mp3->decoder);
    mp3->at = mp3->layout.at;
    bool found = true;
    for (int left = frame / mp3->layout.first.frames; found && left >= 0; left--) {
        found = next_packet(mp3, left <= OVERLAP_PACKETS     ? STEP_DECODE
                                 : left <= RESERVOIR_PACKETS ? STEP_RESERVOIR
                                                             : STEP_OVER);
    }
    mp3->frames_read = found ? frame % mp3->frames : mp3->frames;
}

static void *mp3_open(const EncodedSound *sound)
{
    Mp3 *mp3 = memory_new(sizeof *mp3);
    mp3->bytes = sound->bytes;
    mp3->layout = read_layout(sound->bytes);
    mp3_seek(mp3, 0);
    return mp3;
}

static int mp3_read(void *decoder, int16_t *samples, int frames)
{
    Mp3 *mp3 = decoder;
    int done = 0;
    while (done < frames && (mp3->frames_read < mp3->frames || next_packet(mp3, STEP_DECODE))) {
        const int left = mp3->frames_read++ * mp3->channels;
        *samples++ = mp3->samples[left];
        *samples++ = mp3->samples[left + mp3->channels - 1];
        done++;
    }
    return done;
}

const Codec mp3_codec = {mp3_matches, mp3_inspect, mp3_open, free, mp3_read, mp3_seek};
