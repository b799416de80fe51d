// Writes small native Aseprite files into `ase`, a chunk at a time.
#pragma once

#include "test.h"

#include "base/file.h"
#include "base/little_endian.h"

enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };
enum { GROUP = 1, TILEMAP = 2 };
enum { RAW, LINKED, COMPRESSED, TILES };

static uint8_t ase_data[1 << 21];
static Bytes ase = {ase_data};
static size_t frame_start, chunk_start;

static inline void set_number(size_t at, size_t size, uint32_t number)
{
    for (size_t i = 0; i < size; i++) {
        ase.data[at + i] = i < 4 ? (uint8_t)(number >> 8 * i) : 0;
    }
}

// Each call also brings the sizes of the file, the frame and the chunk up to date.
static inline void put(size_t size, int64_t number)
{
    assert_true(ase.size + size < sizeof ase_data);
    set_number(ase.size, size, (uint32_t)number);
    ase.size += size;
    set_number(0, 4, (uint32_t)ase.size);
    set_number(frame_start, 4, (uint32_t)(ase.size - frame_start));
    set_number(chunk_start, 4, (uint32_t)(ase.size - chunk_start));
}

static inline void put_bytes(const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        put(1, ((const uint8_t *)bytes)[i]);
    }
}

static inline void put_string(const char *text)
{
    put(2, (int)strlen(text));
    put_bytes(text, strlen(text));
}

// One stored block, and a checksum of 0, which stb_image ignores.
enum { ZLIB_EXTRA_BYTES = 11 };
static inline void put_zlib(const void *bytes, size_t size)
{
    put_bytes("\x78\x01\x01", 3);
    put(2, (int)size);
    put(2, ~(int)size);
    put_bytes(bytes, size);
    put(4, 0);
}

static inline void count_one_more(size_t at)
{
    set_number(at, 2, bytes_read_32(ase.data + at) + 1);
}

static inline void put_frame(int milliseconds)
{
    count_one_more(6);
    frame_start = chunk_start = ase.size;
    put(4, 0), put(2, 0xf1fa), put(2, 0), put(2, milliseconds), put(6, 0);
}

// Starts a file and its first frame, of 100 ms. Index 0 is the transparent one.
static inline void put_header(int width, int height, int depth, int flags)
{
    ase.size = frame_start = chunk_start = 0;
    put(4, 0), put(2, 0xa5e0), put(2, 0), put(2, width), put(2, height), put(2, depth);
    put(4, flags), put(2, 70), put(108, 0);
    put_frame(100);
}

static inline void put_chunk(int type)
{
    count_one_more(frame_start + 6);
    chunk_start = ase.size;
    put(4, 0), put(2, type);
}

typedef struct {
    const char *name;
    int flags, type, level, mode, transparency;
} TestLayer;

static inline void put_layer(TestLayer layer)
{
    put_chunk(0x2004);
    put(2, layer.flags), put(2, layer.type), put(2, layer.level), put(4, 0), put(2, layer.mode);
    put(4, 255 - layer.transparency);
    put_string(layer.name);
    put(layer.type == TILEMAP ? 4 : 0, 0);
}

typedef struct {
    int layer, width, height, x, y, z, transparency;
} TestCel;

static inline void put_cel_header(TestCel cel, int type)
{
    put_chunk(0x2005);
    put(2, cel.layer), put(2, cel.x), put(2, cel.y), put(1, 255 - cel.transparency), put(2, type);
    put(2, cel.z), put(5, 0);
    if (type != LINKED) {
        put(2, cel.width), put(2, cel.height);
    }
}

// `pixels` is a string of the bytes.
#define PUT_CEL(pixels, ...) \
    (put_cel_header((TestCel){__VA_ARGS__}, COMPRESSED), put_zlib(pixels, sizeof(pixels) - 1))

static inline void put_link(TestCel cel, int frame)
{
    put_cel_header(cel, LINKED);
    put(2, frame);
}

static inline void put_tag(const char *name, int first, int last, int direction, int repeat)
{
    put_chunk(0x2018);
    put(10, 1), put(2, first), put(2, last), put(1, direction), put(2, repeat), put(10, 0);
    put_string(name);
}

// `numbers` are the bounds and then the centre.
static inline void put_nine_slice(const char *name, const int numbers[8])
{
    put_chunk(0x2022);
    put(4, 1), put(8, 1), put_string(name), put(4, 0);
    for (int i = 0; i < 8; i++) {
        put(4, numbers[i]);
    }
}
