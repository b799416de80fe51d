// Walks a native file's frames and chunks, and reads its palettes, tags and slices.
#include "aseprite/chunks.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

enum { HEADER_BYTES = 128, FRAME_HEADER_BYTES = 16, CHUNK_HEADER_BYTES = 6 };
enum { FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa };
enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_OLD_PALETTE_6_BIT = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023,
};

bool aseprite_is_native(Bytes bytes)
{
    return bytes.size >= 6 && (bytes.data[4] | bytes.data[5] << 8) == FILE_MAGIC;
}

bool ase_string(AseCursor *cursor, char *text, size_t size)
{
    const AseCursor bytes = ase_take(cursor, (size_t)ase_word(cursor));
    snprintf(text, size, "%.*s", (int)bytes.left, (const char *)bytes.at);
    return bytes.left < size;
}

// A palette chunk changes the colours from its own frame on, so that frame gets its own copy.
static AseColor *palette_to_change(AseFile *file)
{
    AseFrame *frame = &file->frames[file->frames_count - 1];
    if (file->frames_count > 1 && frame->palette == frame[-1].palette) {
        const AsePalette copy = file->palettes[frame->palette++];
        APPEND(file->palettes, copy);
    }
    return file->palettes[frame->palette].colors;
}

static void read_old_palette(AseColor *colors, AseCursor *chunk, int brightest)
{
    int index = 0;
    for (int packets = ase_word(chunk); packets > 0 && !chunk->is_short; packets--) {
        index += ase_byte(chunk);
        const int count = ase_byte(chunk);
        for (const int end = index + (count ? count : 256); index < end; index++) {
            AseColor color = {{0, 0, 0, 255}};
            for (int i = 0; i < 3; i++) {
                color.rgba[i] = (uint8_t)(ase_byte(chunk) * 255 / brightest);
            }
            if (index < 256) {
                colors[index] = color;
            }
        }
    }
}

static void read_palette(AseColor *colors, AseCursor *chunk)
{
    enum { HAS_NAME = 1 };
    ase_take(chunk, 4);
    const uint32_t first = ase_dword(chunk);
    const uint32_t last = ase_dword(chunk);
    ase_take(chunk, 8);
    for (uint32_t index = first; index <= last && index < 256; index++) {
        const int flags = ase_word(chunk);
        for (int i = 0; i < 4; i++) {
            colors[index].rgba[i] = (uint8_t)ase_byte(chunk);
        }
        ase_take(chunk, flags & HAS_NAME ? (size_t)ase_word(chunk) : 0);
    }
}

static bool read_name(AseFile *file, AseCursor *chunk, const char *kind, int count, char *name)
{
    if (!ase_string(chunk, name, ASEPRITE_MAX_NAME_BYTES + 1)) {
        return fail(file->error, "a %s's name is longer than the limit of %d bytes", kind,
                    ASEPRITE_MAX_NAME_BYTES);
    }
    return count < ASEPRITE_MAX_TAGS ||
           fail(file->error, "it has more than the limit of %d %ss", ASEPRITE_MAX_TAGS, kind);
}

static bool read_tags(AseFile *file, AseCursor *chunk)
{
    AsepriteSheet *sheet = file->sheet;
    const int count = ase_word(chunk);
    ase_take(chunk, 8);
    for (int i = 0; i < count && !chunk->is_short; i++) {
        AsepriteTag tag = {.first = ase_word(chunk)};
        tag.last = ase_word(chunk);
        const int direction = ase_byte(chunk);
        tag.direction = direction <= ASEPRITE_PINGPONG_REVERSE ? direction : ASEPRITE_FORWARD;
        tag.repeat = ase_word(chunk);
        ase_take(chunk, 10);
        if (!read_name(file, chunk, "tag", sheet->tags_count, tag.name)) {
            return false;
        }
        if (tag.first > tag.last || tag.first >= sheet->frames_count) {
            return fail(file->error, "the tag \"%s\" runs from frame %d to %d, of %d", tag.name,
                        tag.first + 1, tag.last + 1, sheet->frames_count);
        }
        tag.last = MIN(tag.last, sheet->frames_count - 1);
        sheet->tags =
            memory_reserve(sheet->tags, &file->tags_capacity, sheet->tags_count + 1, sizeof tag);
        sheet->tags[sheet->tags_count++] = tag;
    }
    return true;
}

static int read_length(AseCursor *chunk, int least)
{
    const int32_t length = (int32_t)ase_dword(chunk);
    return clamp_int(length, least, ASEPRITE_MAX_NUMBER);
}

static AsepriteBox read_box(AseCursor *chunk)
{
    AsepriteBox box;
    box.x = read_length(chunk, -ASEPRITE_MAX_NUMBER);
    box.y = read_length(chunk, -ASEPRITE_MAX_NUMBER);
    box.width = read_length(chunk, 0);
    box.height = read_length(chunk, 0);
    return box;
}

static bool read_slice(AseFile *file, AseCursor *chunk)
{
    enum { HAS_CENTER = 1 };
    AsepriteSheet *sheet = file->sheet;
    const uint32_t keys = ase_dword(chunk);
    const uint32_t flags = ase_dword(chunk);
    ase_take(chunk, 4);
    AsepriteSlice slice = {0};
    if (!read_name(file, chunk, "slice", sheet->slices_count, slice.name)) {
        return false;
    }
    if (keys) {
        ase_take(chunk, 4);
        const AsepriteBox bounds = read_box(chunk);
        slice.x = bounds.x;
        slice.y = bounds.y;
        slice.width = bounds.width;
        slice.height = bounds.height;
        slice.center = flags & HAS_CENTER ? read_box(chunk) : slice.center;
    }
    sheet->slices = memory_reserve(sheet->slices, &file->slices_capacity, sheet->slices_count + 1,
                                   sizeof slice);
    sheet->slices[sheet->slices_count++] = slice;
    return true;
}

static bool read_chunk(AseFile *file, AseCursor *chunk, int type)
{
    const bool is_indexed = file->pixel_bytes == 1;
    switch (type) {
    case CHUNK_LAYER:
        return ase_read_layer(file, chunk);
    case CHUNK_CEL:
        return ase_read_cel(file, chunk);
    case CHUNK_TILESET:
        return ase_read_tileset(file, chunk);
    case CHUNK_TAGS:
        return read_tags(file, chunk);
    case CHUNK_SLICE:
        return read_slice(file, chunk);
    case CHUNK_PALETTE:
        if (is_indexed) {
            file->has_new_palette = true;
            read_palette(palette_to_change(file), chunk);
        }
        return true;
    case CHUNK_OLD_PALETTE:
    case CHUNK_OLD_PALETTE_6_BIT:
        if (is_indexed && !file->has_new_palette) {
            read_old_palette(palette_to_change(file), chunk, type == CHUNK_OLD_PALETTE ? 255 : 63);
        }
        return true;
    default: // Such as user data, or a kind that a later Aseprite has added.
        return true;
    }
}

// A frame and a chunk both start with their size, which counts its own four bytes.
static AseCursor take_sized(AseCursor *cursor, uint32_t least)
{
    const uint32_t size = ase_dword(cursor);
    cursor->is_short |= size < least;
    return ase_take(cursor, MAX(size, least) - 4);
}

static bool read_frame(AseFile *file, AseCursor *rest, int default_milliseconds)
{
    AseCursor frame = take_sized(rest, FRAME_HEADER_BYTES);
    if (rest->is_short || ase_word(&frame) != FRAME_MAGIC) {
        return fail(file->error, "the file is damaged or cut short");
    }
    const uint32_t old_count = ase_number(&frame, 2);
    const int milliseconds = ase_word(&frame);
    ase_take(&frame, 2);
    const uint32_t new_count = ase_dword(&frame);
    file->sheet->frames[file->frames_count].milliseconds =
        (float)(milliseconds ? milliseconds : default_milliseconds);
    APPEND(file->frames, (AseFrame){file->cels_count, .palette = file->palettes_count - 1});

    for (uint32_t left = new_count ? new_count : old_count; left > 0; left--) {
        AseCursor chunk = take_sized(&frame, CHUNK_HEADER_BYTES);
        const int type = ase_word(&chunk);
        const bool ok = !frame.is_short && read_chunk(file, &chunk, type);
        if (frame.is_short || chunk.is_short) {
            return fail(file->error, "a chunk of type 0x%04x is damaged or cut short", type);
        }
        if (!ok) {
            return false;
        }
    }
    return ase_end_frame(file);
}

bool ase_read_chunks(AseFile *file, Bytes bytes)
{
    if (!aseprite_is_native(bytes)) {
        return fail(file->error, bytes.size ? "it isn't an Aseprite file" : "it is empty");
    }
    AseCursor rest = {bytes.data, bytes.size};
    AseCursor header = ase_take(&rest, HEADER_BYTES);
    ase_take(&header, 6);
    const int frames = ase_word(&header);
    file->width = ase_word(&header);
    file->height = ase_word(&header);
    const int depth = ase_word(&header);
    file->pixel_bytes = depth / 8;
    file->flags = ase_dword(&header);
    const int speed = ase_word(&header); // Very old files have this one duration for all frames.
    ase_take(&header, 8);
    file->transparent_index = ase_byte(&header);
    if (rest.is_short) {
        return fail(file->error, "its header is cut short");
    }
    if (!frames || !file->width || !file->height || (depth != 8 && depth != 16 && depth != 32)) {
        return fail(file->error, "its header is damaged: %d frames of %dx%d, at %d bits a pixel",
                    frames, file->width, file->height, depth);
    }

    file->sheet->frames = memory_new((size_t)frames * sizeof *file->sheet->frames);
    file->sheet->frames_count = frames;
    APPEND(file->palettes, (AsePalette){0});
    for (int i = 0; i < frames; i++) {
        if (!read_frame(file, &rest, speed ? speed : 100)) {
            return fail(file->error, "frame %d: %s", i + 1, file->error->text);
        }
    }
    return true;
}

void ase_file_free(AseFile *file)
{
    for (int i = 0; i < file->tilesets_count; i++) {
        free(file->tilesets[i].pixels);
    }
    free(file->frames);
    free(file->layers);
    free(file->cels);
    free(file->tilesets);
    free(file->palettes);
}
