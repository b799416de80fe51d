// Keeps the ends of a file, and the seam where a loop goes back, from clicking.
#pragma once

#include "audio/block.h"
#include "base/common.h"

#include <stdlib.h>

enum { EDGE_FRAMES = 64 }; // How much of each end is smoothed.

// The gain at `frame` of a file that plays once. It is 0 at both ends and outside them.
static inline float edge_gain(double frame, double frames)
{
    return bounded((float)(fmin(frame, frames - 1 - frame) / EDGE_FRAMES), 0, 1);
}

// `tail` and `head` are one side of a loop's last and first EDGE_FRAMES stereo frames. Returns the
// jump from one to the other if it would click, and otherwise 0, so a seamless loop stays exact.
static inline int seam_jump(const int16_t *tail, const int16_t *head)
{
    int steepest = 0;
    for (int i = 2; i < 2 * EDGE_FRAMES; i += 2) {
        steepest = MAX(steepest, MAX(abs(tail[i] - tail[i - 2]), abs(head[i] - head[i - 2])));
    }
    const int jump = head[0] - tail[2 * EDGE_FRAMES - 2];
    return abs(jump) > 2 * steepest ? jump : 0;
}

// What to add to the frame that lies `frames_left` before a loop's last, to ramp over the jump.
static inline float seam_ramp(int jump, int frames_left)
{
    return (float)jump * bounded(1 - (float)frames_left / EDGE_FRAMES, 0, 1);
}
