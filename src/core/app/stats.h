// Gathers what --stats prints.
#pragma once

#include "core.h"

typedef struct {
    float *seconds;
    int seconds_count, seconds_capacity;
} Timings;

typedef struct {
    Timings ticks;
    Timings frames;
    int draw_calls; // In the busiest frame.
    int triangles;
    Scene scenes[SCENE_COUNT]; // In order of first visit.
    int scene_count;
} Stats;

void stats_add_scene(Stats *stats, Scene scene);
void stats_add_frame(Stats *stats, const Frame *frame, double seconds);
void stats_print(Stats *stats, const Game *game);
void stats_free(Stats *stats);
