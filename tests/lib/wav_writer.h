// Writes mono 16-bit WAV files among the assets, with the loops that a test wants.
#pragma once

#include "test.h"

typedef struct {
    uint32_t rate, frames;
    const int16_t *samples;
    uint32_t loop_start, loop_end; // With no end, the file has no loop.
    uint32_t loop_direction;
} Wav;

static inline void put_numbers(FILE *stream, const char *name, const uint32_t *numbers, int count)
{
    fputs(name, stream);
    for (int i = 0; i < 4 * count; i++) {
        fputc((int)(numbers[i / 4] >> i % 4 * 8 & 255), stream);
    }
}

static inline void write_wav(const char *name, Wav wav)
{
    FILE *stream = fopen(scratch_path(name), "wb");
    assert_non_null(stream);
    put_numbers(stream, "RIFF", (uint32_t[]){36 + 2 * wav.frames + (wav.loop_end ? 68 : 0)}, 1);
    put_numbers(stream, "WAVEfmt ",
                (uint32_t[]){16, 1 | 1 << 16, wav.rate, 2 * wav.rate, 2 | 16 << 16}, 5);
    put_numbers(stream, "data", (uint32_t[]){2 * wav.frames}, 1);
    for (uint32_t i = 0; i < 2 * wav.frames; i++) {
        fputc((uint16_t)wav.samples[i / 2] >> i % 2 * 8 & 255, stream);
    }
    if (wav.loop_end) {
        put_numbers(stream, "smpl",
                    (uint32_t[16]){60, [8] = 1, [11] = wav.loop_direction, wav.loop_start,
                                   wav.loop_end - 1},
                    16);
    }
    fclose(stream);
}
