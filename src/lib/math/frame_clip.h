// Picks the frame that an animation shows at a given time. It serves Aseprite's tags and the
// billboards' JSON clips alike, and keeps no state.
#pragma once

#include "base/common.h"

typedef struct {
    int first; // The number of its first frame.
    int frames;
    const float *durations; // One for each frame, in any unit. Times are in the same unit.
    size_t stride;          // Bytes from one duration to the next.
    bool backward;          // It starts at the last frame.
    bool pingpong;          // It turns round at each end, and shows the end frames once.
    int passes;             // Before it stops; a ping-pong's way back is another. 0 loops for ever.
} FrameClip;

// A clip that is over stays on the frame where it ended.
int clip_frame_at(FrameClip clip, double time);

// With all its passes, or one round if it loops.
double clip_duration(FrameClip clip);
