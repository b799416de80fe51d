// The reverb that every sound shares: a feedback delay network of eight lines, which rings for
// about two seconds. A Reverb starts as {0}.
#pragma once

#include "audio/block.h"

enum { REVERB_LINES = 8, REVERB_FRAMES = 8192 }; // The frames are a power of two.

typedef struct {
    float lines[REVERB_LINES][REVERB_FRAMES];
    float filtered[REVERB_LINES];
    unsigned at;
} Reverb;

// Adds the reverberation of the block's echo to its left and right.
void reverb_render(Reverb *reverb, Block *block);
