// Times the systems for the inspector. Each one's time runs from the end of the one before.
#pragma once

#include "base/names.h"

typedef enum { PROFILER_TICK, PROFILER_FRAME, PROFILER_PASS_COUNT } ProfilerPass;

typedef struct {
    struct {
        Name name;
        double seconds; // A moving average, over about 20 runs.
    } list[128];
    int count;
} SystemTimes;

extern SystemTimes profiler_times[PROFILER_PASS_COUNT];

void profiler_begin(ProfilerPass kind);
void profiler_add(const char *name);
