#include "image/exif.h"

#include <string.h>

enum { JPEG_APP1 = 0xe1, JPEG_SCAN = 0xda, ORIENTATION_TAG = 0x112, TIFF_ENTRY = 12 };

// Bytes past the end count as zeros.
static uint32_t read_number(Bytes bytes, uint64_t at, int size, bool little_endian)
{
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        const uint64_t place = at + (uint64_t)(little_endian ? size - 1 - i : i);
        value = value << 8 | (place < bytes.size ? bytes.data[place] : 0);
    }
    return value;
}

static bool has_at(Bytes bytes, uint64_t at, const char *text, size_t size)
{
    return at + size <= bytes.size && memcmp(bytes.data + at, text, size) == 0;
}

// A JPEG is a row of segments. Each has 0xFF, a marker, and a length that counts itself.
static Bytes find_in_jpeg(Bytes file)
{
    static const char name[] = "Exif\0"; // Six bytes, with the final zero.
    for (uint64_t at = 2; has_at(file, at, "\xff", 1);) {
        const uint32_t marker = read_number(file, at + 1, 1, false);
        const uint64_t start = at + 4 + sizeof name;
        const uint64_t end = at + 2 + read_number(file, at + 2, 2, false);
        if (marker == JPEG_SCAN) {
            break;
        }
        if (marker == JPEG_APP1 && has_at(file, at + 4, name, sizeof name) && start <= end &&
            end <= file.size) {
            return (Bytes){file.data + start, (size_t)(end - start)};
        }
        at = marker == 0xff ? at + 1 : end; // 0xFF may be repeated, as padding.
    }
    return (Bytes){0};
}

// A PNG is a row of chunks. Each has a length, a name, the content and a checksum.
static Bytes find_in_png(Bytes file)
{
    for (uint64_t at = 8; at + 8 <= file.size;) {
        const uint32_t size = read_number(file, at, 4, false);
        if (has_at(file, at + 4, "eXIf", 4) && at + 8 + size <= file.size) {
            return (Bytes){file.data + at + 8, size};
        }
        at += (uint64_t)size + 12;
    }
    return (Bytes){0};
}

Orientation exif_orientation(Bytes file)
{
    static const Orientation orientations[] = {
        [2] = {.mirror_x = true},
        [3] = {.mirror_x = true, .mirror_y = true},
        [4] = {.mirror_y = true},
        [5] = {.transpose = true},
        [6] = {.mirror_y = true, .transpose = true},
        [7] = {.mirror_x = true, .mirror_y = true, .transpose = true},
        [8] = {.mirror_x = true, .transpose = true},
    };
    // EXIF data is laid out as a TIFF file. The orientation is in its first directory.
    const Bytes tiff = has_at(file, 0, "\xff\xd8", 2)  ? find_in_jpeg(file)
                       : has_at(file, 0, "\x89PNG", 4) ? find_in_png(file)
                                                       : (Bytes){0};
    const bool little = has_at(tiff, 0, "II", 2);
    const uint64_t directory = read_number(tiff, 4, 4, little);
    const uint32_t count = read_number(tiff, directory, 2, little);
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t entry = directory + 2 + TIFF_ENTRY * i;
        const uint32_t value = read_number(tiff, entry + 8, 2, little);
        if (read_number(tiff, entry, 2, little) == ORIENTATION_TAG && value < COUNT(orientations)) {
            return orientations[value];
        }
    }
    return (Orientation){0};
}
