// Ogg Vorbis files, decoded by stb_vorbis.
#include "audio/codec.h"

#include "base/little_endian.h"
#include "base/names.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

// An Ogg page is a header, a table of segment sizes, and the segments (RFC 3533, section 6).
enum { OGG_FLAGS = 5, OGG_CHECKSUM = 22, OGG_SEGMENTS = 26, OGG_HEADER = 27, OGG_LAST_PAGE = 4 };

enum { CRC_SLICES = 8 };
static uint32_t crc_table[CRC_SLICES][256]; // The CRC of each byte, followed by 0 to 7 zeros.

static void make_crc_table(void)
{
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte << 24;
        for (int bit = 0; bit < 8 * CRC_SLICES; bit++) {
            crc = crc << 1 ^ (crc >> 31) * 0x04c11db7U;
            crc_table[bit / 8][byte] = crc;
        }
    }
}

// Ogg's own CRC-32, by slicing-by-8. A byte at a time, a long tune would cost a whole frame.
static uint32_t add_to_crc(uint32_t crc, const uint8_t *at, size_t size)
{
    if (!crc_table[0][1]) {
        make_crc_table();
    }
    for (; size >= CRC_SLICES; size -= CRC_SLICES, at += CRC_SLICES) {
        crc = crc_table[7][at[0] ^ crc >> 24] ^ crc_table[6][at[1] ^ (crc >> 16 & 255)] ^
              crc_table[5][at[2] ^ (crc >> 8 & 255)] ^ crc_table[4][at[3] ^ (crc & 255)] ^
              crc_table[3][at[4]] ^ crc_table[2][at[5]] ^ crc_table[1][at[6]] ^ crc_table[0][at[7]];
    }
    for (; size > 0; size--, at++) {
        crc = crc << 8 ^ crc_table[0][*at ^ crc >> 24];
    }
    return crc;
}

static bool page_is_intact(const uint8_t *page, size_t size)
{
    static const uint8_t zeros[OGG_SEGMENTS - OGG_CHECKSUM] = {0}; // In the checksum's own place.
    uint32_t crc = add_to_crc(0, page, OGG_CHECKSUM);
    crc = add_to_crc(crc, zeros, sizeof zeros);
    crc = add_to_crc(crc, page + OGG_SEGMENTS, size - OGG_SEGMENTS);
    return crc == bytes_read_32(page + OGG_CHECKSUM);
}

// stb_vorbis skips the checksums when it decodes, and can crash on a damaged header. Whatever
// follows the last page is dropped, since it hasn't been checked.
static bool check_pages(Bytes *bytes, Error *error)
{
    for (size_t at = 0; at + OGG_HEADER <= bytes->size;) {
        const uint8_t *page = bytes->data + at;
        const size_t left = bytes->size - at;
        size_t size = OGG_HEADER + page[OGG_SEGMENTS];
        for (int i = 0; i < page[OGG_SEGMENTS] && size <= left; i++) {
            size += page[OGG_HEADER + i];
        }
        if (size > left) {
            break;
        }
        if (!page_is_intact(page, size)) {
            return fail(error, "the Ogg page at byte %lu is damaged", (unsigned long)at);
        }
        at += size;
        if (page[OGG_FLAGS] & OGG_LAST_PAGE) {
            bytes->size = at;
            return true;
        }
    }
    return fail(error, "the Ogg is cut short");
}

// Reads the loop from comments such as "LOOPSTART=44100", whatever their case or underscores.
static void read_loop_comments(stb_vorbis_comment comments, SoundFacts *facts)
{
    int64_t length = 0;
    for (int i = 0; i < comments.comment_list_length; i++) {
        const char *comment = comments.comment_list[i];
        const size_t name_length = strcspn(comment, "=");
        char name[16];
        SDL_strlcpy(name, comment, MIN(name_length + 1, sizeof name));
        int64_t *number = names_match(name, "LOOPSTART")    ? &facts->loop_start
                          : names_match(name, "LOOPEND")    ? &facts->loop_end
                          : names_match(name, "LOOPLENGTH") ? &length
                                                            : NULL;
        if (number && comment[name_length]) {
            char *rest = NULL;
            *number = strtoll(comment + name_length + 1, &rest, 10);
            if (*number < 0 || *number > UINT32_MAX || rest[strspn(rest, " ")]) {
                facts->loop_fault =
                    "LOOPSTART, LOOPLENGTH and LOOPEND must be whole numbers of samples";
                return;
            }
        }
    }
    facts->loop_end = length ? facts->loop_start + length : facts->loop_end;
}

static bool ogg_inspect(EncodedSound *sound, SoundFacts *facts, Error *error)
{
    if (!check_pages(&sound->bytes, error)) {
        return false;
    }
    int code = 0;
    stb_vorbis *vorbis =
        stb_vorbis_open_memory(sound->bytes.data, (int)sound->bytes.size, &code, NULL);
    if (!vorbis) {
        return fail(error, "the Ogg doesn't hold Vorbis (stb_vorbis error %d); is it Opus?", code);
    }
    const stb_vorbis_info info = stb_vorbis_get_info(vorbis);
    // There may be fewer frames: the length counts from zero, and a stream can start later.
    *facts =
        (SoundFacts){stb_vorbis_stream_length_in_samples(vorbis), info.sample_rate, info.channels};
    read_loop_comments(stb_vorbis_get_comment(vorbis), facts);
    stb_vorbis_close(vorbis);
    return true;
}

static bool ogg_matches(Bytes bytes)
{
    return bytes_have(bytes, 0, "OggS");
}

static void *ogg_open(const EncodedSound *sound)
{
    return stb_vorbis_open_memory(sound->bytes.data, (int)sound->bytes.size, &(int){0}, NULL);
}

static void ogg_close(void *decoder)
{
    stb_vorbis_close(decoder);
}

static int ogg_read(void *decoder, int16_t *samples, int frames)
{
    return stb_vorbis_get_samples_short_interleaved(decoder, 2, samples, 2 * frames);
}

static void ogg_seek(void *decoder, int frame)
{
    if (frame == 0) {
        stb_vorbis_seek_start(decoder);
    } else {
        stb_vorbis_seek(decoder, (unsigned)frame);
    }
}

const Codec ogg_codec = {ogg_matches, ogg_inspect, ogg_open, ogg_close, ogg_read, ogg_seek};
