// The unit of work inside the mixer. Notes start, and pitches and filters move, once a block.
// Gains ramp across the block, since a step in gain is a click.
#pragma once

#include "audio/sound.h"

#include <math.h>

enum { BLOCK_FRAMES = 64 };
#define BLOCK_SECONDS ((float)BLOCK_FRAMES / SAMPLE_RATE)

typedef struct {
    float left[BLOCK_FRAMES];
    float right[BLOCK_FRAMES];
    float echo[BLOCK_FRAMES]; // What is sent to the reverb.
} Block;

typedef struct {
    float left, right, echo;
} Gains;

// Turns NaN into `low`, so that a bad number can't get into a filter and stay there.
static inline float bounded(float value, float low, float high)
{
    return value > low ? (value < high ? value : high) : low;
}

// Reaches `to` on the block's last frame.
static inline float ramp(float from, float to, int frame)
{
    return from + (to - from) * ((float)(frame + 1) / BLOCK_FRAMES);
}

// Constant-power panning: the power is the same at every pan, and the centre has a gain of `volume`
// on each side.
static inline Gains pan_gains(float volume, float pan, float echo)
{
    pan = isnan(pan) ? 0 : bounded(pan, -1, 1);
    return (Gains){volume * sqrtf(1 - pan), volume * sqrtf(1 + pan), volume * echo};
}

// Turns denormals into 0. Arithmetic on them is slow, and anything with feedback decays into them.
static inline float flush_tiny(float value)
{
    return fabsf(value) < 1e-12f ? 0 : value;
}
