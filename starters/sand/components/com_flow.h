// Lets a tile fall or rise, and slide off what is in its way.
#pragma once

#include "types.h"

typedef struct {
    int weight;  // It sinks through what is lighter. Air is 0, so a negative weight rises.
    float runny; // The chance that it goes sideways when it is blocked.
    float sloth; // The chance that it skips a tick.
} Flow;
#define FLOW_FIELDS FIELD(Flow, weight), FIELD(Flow, runny), FIELD(Flow, sloth)
