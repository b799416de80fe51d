#include "kit/palette.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { BIN_BITS = 6, BIN_COUNT = 1 << 3 * BIN_BITS };

// The pixels that agree in the top bits of each channel. Their mean keeps a flat colour exact.
typedef struct {
    uint32_t key;
    double count, sums[3];
} Bin;

typedef struct {
    Bin *bins;
    int count;
    int axis;        // The channel that varies most,
    double variance; // and by how much, summed over the pixels.
    double mean[3];
} ColorBox;

static uint32_t key_of(const uint8_t *pixel)
{
    const int drop = 8 - BIN_BITS;
    return (uint32_t)((pixel[0] >> drop << BIN_BITS | pixel[1] >> drop) << BIN_BITS |
                      pixel[2] >> drop);
}

static ColorBox box_of(Bin *bins, int count)
{
    ColorBox box = {bins, count};
    for (int axis = 0; axis < 3; axis++) {
        double pixels = 0, sum = 0, squares = 0;
        for (int i = 0; i < count; i++) {
            pixels += bins[i].count;
            sum += bins[i].sums[axis];
            squares += bins[i].sums[axis] * bins[i].sums[axis] / bins[i].count;
        }
        box.mean[axis] = sum / pixels;
        const double variance = squares - sum * box.mean[axis];
        if (variance > box.variance + 0.01) { // Less is only rounding.
            box.axis = axis;
            box.variance = variance;
        }
    }
    return box;
}

// Leaves the bins below the mean in `box`, and returns the others.
static ColorBox split(ColorBox *box)
{
    const ColorBox whole = *box;
    int below = 0;
    for (int i = 0; i < whole.count; i++) {
        const Bin bin = whole.bins[i];
        if (bin.sums[whole.axis] < whole.mean[whole.axis] * bin.count) {
            whole.bins[i] = whole.bins[below];
            whole.bins[below++] = bin;
        }
    }
    below = clamp_int(below, 1, whole.count - 1);
    *box = box_of(whole.bins, below);
    return box_of(whole.bins + below, whole.count - below);
}

// Returns how many there are.
static int make_boxes(Bin *bins, int count, ColorBox boxes[MAX_PALETTE_COLORS])
{
    boxes[0] = box_of(bins, count);
    int made = 1;
    for (; made < MIN(count, MAX_PALETTE_COLORS); made++) {
        ColorBox *widest = NULL;
        for (ColorBox *box = boxes; box < boxes + made; box++) {
            widest = box->count > 1 && (!widest || box->variance > widest->variance) ? box : widest;
        }
        if (!widest) {
            break;
        }
        boxes[made] = split(widest);
    }
    return made;
}

DevPalette palette_choose(const uint8_t *pixels, size_t count, uint8_t *indices)
{
    uint32_t *by_key = memory_new(BIN_COUNT * sizeof *by_key); // A bin from 1, and later a colour.
    Bin *bins = memory_new(MIN(count, BIN_COUNT) * sizeof *bins);
    uint32_t used = 0;
    for (const uint8_t *pixel = pixels; pixel < pixels + 4 * count; pixel += 4) {
        const uint32_t key = key_of(pixel);
        by_key[key] = by_key[key] ? by_key[key] : ++used;
        Bin *bin = &bins[by_key[key] - 1];
        bin->key = key;
        bin->count++;
        for (int axis = 0; axis < 3; axis++) {
            bin->sums[axis] += pixel[axis];
        }
    }
    ColorBox boxes[MAX_PALETTE_COLORS];
    DevPalette palette = {.count = make_boxes(bins, (int)used, boxes)};
    for (int i = 0; i < palette.count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            palette.colors[i][axis] = (uint8_t)lround(boxes[i].mean[axis]);
        }
        for (int bin = 0; bin < boxes[i].count; bin++) {
            by_key[boxes[i].bins[bin].key] = (uint32_t)i;
        }
    }
    for (size_t i = 0; i < count; i++) {
        indices[i] = (uint8_t)by_key[key_of(pixels + 4 * i)];
    }
    free(by_key);
    free(bins);
    return palette;
}
