#include "math/frame_clip.h"

#include <math.h>

// A clip is a sequence of steps, each of which shows one frame. After this many it starts again.
static int steps_in_round(FrameClip clip)
{
    return clip.pingpong && clip.frames > 1 ? 2 * clip.frames - 2 : clip.frames;
}

// 0 if it loops.
static int64_t steps_in_all(FrameClip clip)
{
    const bool turns = clip.pingpong && clip.frames > 1 && clip.passes;
    return turns ? (int64_t)clip.passes * (clip.frames - 1) + 1
                 : (int64_t)clip.passes * clip.frames;
}

static int frame_of(FrameClip clip, int step)
{
    const int frame = step < clip.frames ? step : steps_in_round(clip) - step;
    return clip.backward ? clip.frames - 1 - frame : frame;
}

static double duration_of(FrameClip clip, int step)
{
    return clip.durations[(size_t)frame_of(clip, step) * clip.stride / sizeof(float)];
}

static double duration_of_first(FrameClip clip, int64_t steps)
{
    const int round = steps_in_round(clip);
    double total = 0;
    for (int step = 0; step < round; step++) {
        const int64_t showings = steps / round + (step < steps % round);
        total += (double)showings * duration_of(clip, step);
    }
    return total;
}

double clip_duration(FrameClip clip)
{
    return duration_of_first(clip, clip.passes ? steps_in_all(clip) : steps_in_round(clip));
}

int clip_frame_at(FrameClip clip, double time)
{
    const int round = steps_in_round(clip);
    if (clip.passes && time >= clip_duration(clip)) {
        return clip.first + frame_of(clip, (int)((steps_in_all(clip) - 1) % round));
    }
    double left = fmod(time, duration_of_first(clip, round));
    int step = 0;
    while (step < round - 1 && left >= duration_of(clip, step)) {
        left -= duration_of(clip, step++);
    }
    return clip.first + frame_of(clip, step);
}
