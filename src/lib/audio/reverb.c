#include "audio/reverb.h"

#define FEEDBACK 0.76f  // What is left after each trip along a line.
#define BRIGHTNESS 0.4f // From 0 to 1. A low-pass filter, since rooms absorb high notes first.
#define WETNESS 0.35f

// In frames. They are primes, so that their echoes don't pile up into a pitch.
static const unsigned delays[REVERB_LINES] = {1559, 1907, 2459, 2903, 3571, 4327, 5231, 6421};

void reverb_render(Reverb *reverb, Block *block)
{
    float *filtered = reverb->filtered;
    for (int i = 0; i < BLOCK_FRAMES; i++, reverb->at++) {
        float sum = 0;
        for (int line = 0; line < REVERB_LINES; line++) {
            const float oldest = reverb->lines[line][(reverb->at - delays[line]) % REVERB_FRAMES];
            filtered[line] = flush_tiny(filtered[line] + BRIGHTNESS * (oldest - filtered[line]));
            sum += filtered[line];
        }
        for (int line = 0; line < REVERB_LINES; line++) {
            // A Householder reflection: it scatters each line into all, and keeps the energy.
            const float scattered = filtered[line] - sum * 2 / REVERB_LINES;
            reverb->lines[line][reverb->at % REVERB_FRAMES] = FEEDBACK * scattered + block->echo[i];
        }
        block->left[i] += WETNESS * (filtered[0] - filtered[3] + filtered[5] - filtered[6]);
        block->right[i] += WETNESS * (filtered[1] - filtered[2] + filtered[4] - filtered[7]);
    }
}
